"""Finishing, moving, skipping or cancelling a row of the agenda, by the handlers that words would reach."""

from datetime import date, datetime, time

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.times.spoken import Clock
from tomte.conversation.handlers.promises.answering import stop_these
from tomte.conversation.handlers.promises.cancelling import cancel_these, skip_this
from tomte.conversation.handlers.promises.changing import move_all_to, move_to
from tomte.conversation.handlers.promises.ticking_off import tick_off_these
from tomte.errors import TomteError
from tomte.mind.moment import Moment
from tomte.promises import MAX_YEARS, Promise, listed_row
from tomte.protocol import AgendaRow, ChangePromise


async def change_row(x: Exchange, request: ChangePromise) -> str:
    """A row that has gone, as after a first tap, is passed over in silence. So is another's private one."""

    def find(m: Moment) -> tuple[Promise, AgendaRow] | None:
        promise = x.promises.by_id.get(request.promise_id)
        row = promise and listed_row(m, x.promises, promise, x.person, x.language, request.time)
        return (promise, row) if promise and row else None

    if (found := await x.peek(find)) is None:
        return ""
    promise, row = found
    if request.action not in row["actions"]:
        return x.words("not_yours_to_change", name=row["set_by"]) if row["set_by"] else ""
    return await _carry_out(x, request, promise, row) or ""


async def _carry_out(x: Exchange, request: ChangePromise, promise: Promise, row: AgendaRow) -> str | None:
    match request.action:
        case "finish":
            return await (stop_these if promise.kind == "alarm" else tick_off_these)(x, [promise])
        case "cancel":
            return await cancel_these(x, [promise])
        case "skip":
            assert row["time"]
            return await skip_this(x, promise, row["time"])
        case "move_all":
            clock = _clock(request)
            return await move_all_to(x, promise, Clock(clock.hour, clock.minute, settled=True))
        case "move":
            wanted = datetime.combine(_day(x, request), _clock(request), x.zone)
            return await move_to(x, promise, wanted, row["time"] if row["has_others"] else None)


def _clock(request: ChangePromise) -> time:
    if request.minute is None or not 0 <= request.minute < 24 * 60:
        raise TomteError("move_to_when")
    return time(*divmod(request.minute, 60))


def _day(x: Exchange, request: ChangePromise) -> date:
    try:
        day = date.fromisoformat(request.day or "")
    except ValueError:
        raise TomteError("move_to_when") from None
    if abs(day.year - x.now.year) > MAX_YEARS:
        raise TomteError("promise_too_far", years=MAX_YEARS)
    return day
