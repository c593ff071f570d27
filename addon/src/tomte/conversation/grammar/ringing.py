"""What someone half asleep says to a ringing alarm. Its word counts wherever it stands in a short text."""

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.readers.managing import read_snooze
from tomte.conversation.grammar.reading import MAX_CHARACTERS
from tomte.conversation.grammar.requests import Request, Selection, Stop
from tomte.conversation.grammar.sentence import Sentence

MAX_WORDS = 10


def read_over_ringing(text: str, context: Context) -> Request | None:
    """A snooze wins over a stop, since a sleeper who says both still wants waking."""
    words = Sentence.of(text[:MAX_CHARACTERS], context.language).dropping("filler")
    if len(words) > MAX_WORDS or words.find("ringing.other") or words.find("other_alarm"):
        return None
    words = words.dropping("ringing.denied")
    if found := words.find("ringing.snooze"):
        frame = words[found.start :].match("ringing.snooze")
        return read_snooze(frame, context) if frame else None
    return Stop(Selection("alarm")) if words.find("ringing.stop") else None
