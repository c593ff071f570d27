"""A reading as `tomte understand` prints it."""

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.errands import AddEvent, AskCalendar, ListRequest
from tomte.conversation.grammar.requests import (
    Change,
    CreateAlarm,
    CreateReminder,
    Request,
    Selection,
    Snooze,
    TimedCommand,
    Weather,
    When,
)
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.spoken import SpokenTime
from tomte.conversation.grammar.watch_requests import CreateWatch, SendMessage


def summarise(text: str, request: Request | None, context: Context) -> dict[str, str | None]:
    """Where something is to be asked, `time` is the guess that the question would offer."""
    which = getattr(request, "which", None)
    what, said = (which.subject, which.time) if isinstance(which, Selection) else ("", SpokenTime())
    when: When | None = None
    match request:
        case CreateReminder():
            what, when = request.subject, request.when
        case CreateAlarm():
            what, when = request.label, request.when
        case TimedCommand():
            what, when = request.command, request.when
        case CreateWatch():
            what, when = request.clause, request.when
        case SendMessage():
            what, when = request.text, request.when
        case Snooze():
            when = request.when
        case Change():
            # Where a promise is moved by an offset, the new time depends on the promise.
            what, said = request.subject or request.addition or what, request.time.without("shift")
        case ListRequest():
            what = ", ".join(request.items)
        case AddEvent():
            what, when = request.summary, request.when
        case AskCalendar(about=what, time=said):
            pass
        case Weather(topic=what, time=said):
            pass
    schedules = (when or resolve(said, context, waking=getattr(which, "kind", None) == "alarm")).schedules
    return {
        "text": text,
        "intent": request.intent if request else None,
        "what": what or None,
        "time": schedules[0].first.isoformat(timespec="seconds") if schedules else None,
        "repeat": schedules[0].rrule if schedules else None,
        "ask": request.ask if request else None,
    }
