"""The tool that sets a reminder."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from tomte.conversation import grammar
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import CreateReminder, When, Who
from tomte.conversation.handlers import handle
from tomte.conversation.tool import MisuseError, Outcome, Tool, ToolContext
from tomte.promises import MAX_SUBJECT_CHARS, Schedule

DAY_HOUR = 9
FARTHEST = timedelta(days=5 * 365)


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
        who = grammar.read_who(self.person, x.context) if self.person else Who(me=True)
        if who is None or who.unknown or context.intent == "question":
            raise MisuseError(f"Remind only when asked to, and only one of: {', '.join(x.names.values())}.")
        when = _time_of(x, self.when)
        if grammar.find_time(x.request.text, x.context)[0].said.repeat and not when.said.repeat:
            raise MisuseError("They asked for a repeat. Give `when` in their own words.")
        x.acted, x.source = True, context.turn
        request = CreateReminder(self.text[:MAX_SUBJECT_CHARS], when, who)
        return Outcome(await handle(x, request) or "", report=True)


def _time_of(x: Exchange, words: str) -> When:
    """Words that are left over may have changed the time, so none may be."""
    with suppress(ValueError, OverflowError):
        written = datetime.fromisoformat(words)
        written = written.replace(tzinfo=written.tzinfo or x.zone).astimezone(x.zone)
        at = Schedule(written) if ":" in words else Schedule(written.replace(hour=DAY_HOUR), grain="day")
        if x.now < at.first < x.now + FARTHEST:
            return When(schedules=(at,), doubt=None)
    for language in (x.language, "en"):
        context = replace(x.context, language=language)
        if said := grammar.read_time(words, context):
            said = (
                replace(said.without("length"), delay=said.length)
                if said.length and not said.repeat
                else said
            )
            if (when := grammar.resolve(said, context)).doubt not in ("when", "passed"):
                return when
    raise MisuseError("That is no coming time. Give ISO 8601, or ask when.")
