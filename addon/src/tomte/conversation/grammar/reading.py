"""Reading a text: the earliest frame in it chooses the reader.

A new kind of request needs a type, its patterns in each language's files, and a row here.
"""

from collections.abc import Callable, Iterator

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.readers import (
    calendars,
    changing,
    commands,
    creating,
    implied,
    lists,
    managing,
    messages,
    noticed,
    watches,
    weather,
    wishes,
)
from tomte.conversation.grammar.requests import Cancel, Change, CreateAlarm, CreateReminder, Request, Skip
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.times.phrases import whole_time

MAX_CHARACTERS = 4000  # a longer text is no request
MAX_WORDS = 800  # nor is one of more words and numbers, about what that many characters of prose hold
MAX_IMPLIED_WORDS = 20
MAX_TRIES = 3  # matches of one pattern that are weighed

# Tried in order before any frame. Each accounts for the whole sentence, and a message may hold any words.
WHOLE: tuple[Callable[[Sentence, Context], Request | None], ...] = (
    watches.read_watch,
    messages.read_message,
    messages.read_inbox,
    wishes.read_wish,
    watches.read_managing,
    noticed.read_noticed,
)
# By the name of the frame's patterns. Of two frames that begin at one word, the earlier row is tried first.
FRAMED: dict[str, Callable[[Match, Context], Request | None]] = {
    "frame.item_add": lists.read_add,
    "frame.item_strike": lists.read_strike,
    "frame.list_clear": lists.read_clear,
    "frame.event": calendars.read_new_event,
    "frame.next_page": managing.read_next_page,
    "frame.snooze": managing.read_snooze,
    "frame.done": managing.read_done,
    "frame.skip": managing.read_skip,
    "frame.change": changing.read_change,
    "frame.cancel": managing.read_cancel,
    "frame.stop": managing.read_stop,
    "frame.list": managing.read_list,
    "frame.alarm": creating.read_alarm,
    "frame.reminder": creating.read_reminder,
    "frame.mention": managing.read_list,
}
# Tried in order, where no frame gave a request.
UNFRAMED: tuple[Callable[[Sentence, Context], Request | None], ...] = (
    commands.read_timed_command,
    lists.read_list_question,
    weather.read_weather,
    calendars.read_plain_question,
)
# Tried in order, and only after every other reader of the conversation has passed.
IMPLIED: dict[str, Callable[[Match, Context], Request | None]] = {
    "implied.snooze": implied.read_snooze,
    "implied.skip": implied.read_skip,
    "implied.change": implied.read_change,
    "implied.cancel": implied.read_cancel,
    "implied.done": implied.read_done,
}


def read(text: str, context: Context) -> Request | None:
    """The request that the text makes, if it makes one of those known here."""
    sentence = prepared(text, context)
    if whole := next(filter(None, (reader(sentence, context) for reader in WHOLE)), None):
        return whole
    if not sentence or sentence.match("other_request"):
        return None
    frames = [(frame, reader) for name, reader in FRAMED.items() for frame in _frames(sentence, name)]
    is_denied = False
    for frame, reader in sorted(frames, key=lambda entry: ("last_resort" in entry[0], entry[0].start)):
        if not _is_asked(frame, context):
            is_denied = is_denied or "verb" in frame or bool(frame.before.ends_with("negation"))
        elif is_denied and "last_resort" in frame:
            return None
        elif request := reader(frame, context):
            return request if _is_whole(request, frame) else None
        elif "verb" in frame and "needs_time" not in frame:
            return None
    return next(filter(None, (reader(sentence, context) for reader in UNFRAMED)), None)


def read_implied(text: str, context: Context) -> Request | None:
    """What the text asks if it is about a promise, which only the waiting promises can show."""
    sentence = prepared(text, context)
    if len(sentence) > MAX_IMPLIED_WORDS or sentence.find("other_alarm"):
        return None
    for name, reader in IMPLIED.items():
        if (frame := sentence.match(name)) and (request := reader(frame, context)):
            return request if _is_whole(request, frame) else None
    return None


def prepared(text: str, context: Context) -> Sentence:
    """The words that matter: no wake word, no "could you", no "please"."""
    sentence = Sentence.of(text if len(text) <= MAX_CHARACTERS else "", context.language)
    if len(sentence) > MAX_WORDS:
        return sentence[:0]
    return sentence.dropping("filler").trimmed("courtesy", "courtesy.closing")


def _is_whole(request: Request, frame: Match) -> bool:
    """Not about a burglar alarm, not taken back, and not half of "cancel my alarm and set one for eight"."""
    if request.intent.startswith("alarm") and frame.sentence.find("other_alarm"):
        return False
    if isinstance(request, CreateReminder | CreateAlarm | Change) and frame.after.find("withdrawn"):
        return False
    return not (isinstance(request, Cancel | Change | Skip) and frame.after.find("second_request"))


def _frames(sentence: Sentence, name: str) -> Iterator[Match]:
    """Each pattern's first matches that stay within a clause, the longest first."""
    found = []
    for pattern in sentence.lexicon.patterns(name):
        start = 0
        for _ in range(MAX_TRIES):
            if start >= len(sentence) or not (frame := sentence.search(pattern, start)):
                break
            if not _is_broken(frame):
                found.append(frame)
            start = frame.start + 1
    yield from sorted(found, key=lambda frame: -frame.end)


def _is_broken(frame: Match) -> bool:
    """In "I had to cancel, delete the reminder", the first verb is not the noun's."""
    between = frame.words("about") or frame.words("label")
    return any(
        token.pause and between[place:].match("clause_start") for place, token in enumerate(between.tokens)
    )


def _is_asked(frame: Match, context: Context) -> bool:
    """Whether the words before a frame leave it a request: not "don't", "did you" or "she said she would"."""
    before, tokens = frame.before, frame.sentence.tokens
    lead = before.trimmed(None, "connector")
    if not lead or tokens[len(lead)].pause or tokens[frame.start].pause:
        return True
    if lead.ends_with("negation") or lead.match("hearsay"):
        return False
    if len(lead) < len(before) or tokens[frame.start].cut or whole_time(lead, context.now.date()):
        return True
    # Speech comes with no punctuation, so a reason may run straight into "remind me".
    return "run_on" in frame and not lead.ends_with("not_a_request")
