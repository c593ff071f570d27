"""Words that name no reminder but may be about one: "move the dentist to five", "the bins are done"."""

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.readers import changing, managing
from tomte.conversation.grammar.requests import Change, MarkDone, Request, Selection, Snooze
from tomte.conversation.grammar.selection import select
from tomte.conversation.grammar.sentence import Match
from tomte.conversation.grammar.times.phrases import find_phrases


def read_done(frame: Match, context: Context) -> Request | None:
    """A deed at another time is not the one that a reminder is waiting for."""
    task = frame.words("task").dropping("implied.aside")
    if frame.sentence.find("implied.not_done") or frame.sentence.text.rstrip().endswith("?"):
        return None
    if not task or find_phrases(task, context.now.date()):
        return None
    return MarkDone(Selection(subject=task.worded("deed"), implied=True))


def read_snooze(_frame: Match, _context: Context) -> Request | None:
    return Snooze(Selection(that=True, implied=True))


def read_change(frame: Match, context: Context) -> Request | None:
    if "wording" in frame:
        return Change(select(frame, context), subject=frame.words("wording").spelled())
    request = changing.read_change(frame, context)
    return _if_named(request) if isinstance(request, Change) and request.time else None


def read_cancel(frame: Match, context: Context) -> Request | None:
    return _if_named(managing.read_cancel(frame, context))


def read_skip(frame: Match, context: Context) -> Request | None:
    return _if_named(managing.read_skip(frame, context))


def _if_named(request: Request | None) -> Request | None:
    which = getattr(request, "which", Selection())
    return request if which.subject or which.that or which.position is not None else None
