"""The tool that sets a reminder."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from tomte import protocol
from tomte.conversation import sentences, when
from tomte.conversation.exchange import Exchange
from tomte.conversation.reminders import commit_to, needs_a_name
from tomte.conversation.tool import MisuseError, Outcome, Tool, ToolContext


@dataclass(frozen=True)
class Remind(Tool):
    """Set a reminder."""

    rank = 4
    acts = True

    text: str
    when: str = field(metadata={"description": "As the person said it, or ISO 8601"})
    person: str | None = field(default=None, metadata={"description": "A name, if not the speaker"})

    async def run(self, context: ToolContext) -> Outcome:
        x = context.x
        who = sentences.addressee(self.person, x.language, x.names) if self.person else "me"
        if who is None or context.intent == "question":
            raise MisuseError(f"Remind only when asked to, and only one of: {', '.join(x.names.values())}.")
        if when.repeats(x.request.text, x.language) or when.repeats(self.when, "en"):
            x.unset_reminder = True
            return Outcome(x.words("cannot_repeat"), report=True)
        at = _time_of(x, self.when)
        x.acted = True
        if who == "me" and needs_a_name(x):
            return Outcome(x.ask_who(), report=True)
        reminder = sentences.Reminder(who, self.text[: protocol.MAX_TEXT_CHARS // 4], at)
        return Outcome(await commit_to(x, reminder, context.turn), report=True)


def _time_of(x: Exchange, words: str) -> when.When | None:
    """None is on coming home. Words that are left over may have changed the time, so none may be."""
    now = x.now
    with suppress(ValueError, OverflowError):
        written = datetime.fromisoformat(words)
        written = written.replace(tzinfo=written.tzinfo or now.tzinfo).astimezone(now.tzinfo)
        at = when.When(written, "exact", "")
        at = at if ":" in words else when.When(written.replace(hour=when.DAY_HOUR), "day", "")
        if now < at.time < now + when.FARTHEST:
            return at
    for language in (x.language, "en"):
        if (said := sentences.split_off_time(words, language, now)) and not said[1]:
            return said[0]
        if (length := when.future(words, language, now, bare_length=True)) and not length.rest:
            return length
    raise MisuseError("That is no coming time. Give ISO 8601, or ask when.")
