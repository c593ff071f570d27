"""A viewer's agenda: each occurrence of their promises, and what they may do about it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from tomte.audience import Viewer
from tomte.home.times import at_minute
from tomte.mind.moment import Moment
from tomte.promises.listing import has_come, waiting
from tomte.promises.promise import Promise
from tomte.promises.reminding import waiting_drafts
from tomte.promises.table import PromiseTable
from tomte.promises.timing import ROUNDING, occurrences
from tomte.promises.wording import when_words
from tomte.protocol import AgendaAction, AgendaRow, AgendaState, AgendaView

MAX_LISTED = 100  # promises with a time, and as many without
MAX_A_DAY = 4  # occurrences of one promise, so that an hourly one leaves room for the rest
CLOCKS_COMPARED = 8  # occurrences, to see whether a repeat has one time of day


def view_agenda(m: Moment, table: PromiseTable, viewer: Viewer, language: str, days: int) -> AgendaView:
    zone = m.home.description.zone
    today = datetime.fromtimestamp(m.now, zone).date()
    end = at_minute(zone, today + timedelta(days=days), 0)
    found = [one for one in waiting(m, table, None, viewer) if one.promise.kind != "wish"]
    timed = [one.promise for one in found if one.time is not None]
    untimed = [one.promise for one in found if one.time is None]
    listed = {one.id: one for one in (*timed[:MAX_LISTED], *untimed[:MAX_LISTED])}
    left_out = len(found) - len(listed)
    listed |= {one.id: one for one in _on_phones(m, table) if one.is_visible_to(viewer)}
    rows = []
    for promise in listed.values():
        if come := _come(m, table, promise):
            rows.append(_row(m, promise, viewer, language, *come))
        rows += _rows_ahead(m, promise, viewer, language, end)
    rows.sort(key=lambda row: row["time"] or math.inf)
    return {"today": today.isoformat(), "rows": rows, "left_out": left_out}


def listed_row(
    m: Moment, table: PromiseTable, promise: Promise, viewer: Viewer, language: str, time: float | None
) -> AgendaRow | None:
    """The promise's row at this time, if the viewer's agenda still has one."""
    if not promise.is_visible_to(viewer) or promise.kind == "wish":
        return None
    if (come := _come(m, table, promise)) and come[0] == time:
        return _row(m, promise, viewer, language, *come)
    if time is None:
        is_listed = _has_no_time(promise)
    else:
        following = next(occurrences(promise, m.home.description.zone, after=time - 1), math.inf)
        is_listed = not promise.presence and abs(following - time) < ROUNDING
    return _row(m, promise, viewer, language, time, "ahead") if is_listed else None


def planned_row(m: Moment, promise: Promise, viewer: Viewer, language: str) -> AgendaRow:
    """The first row of a promise that is not made yet."""
    row = _row(m, promise, viewer, language, None if _has_no_time(promise) else promise.due, "ahead")
    return row | {"actions": []}


def _on_phones(m: Moment, table: PromiseTable) -> Iterator[Promise]:
    """The reminders that have been told, and not yet ticked off."""
    for sent in m.mind.sent:
        for draft in sent.drafts:
            promise = table.by_id.get(draft.origin or "")
            if promise and promise.kind == "reminder" and promise.subject in sent.standing:
                yield promise


def _come(m: Moment, table: PromiseTable, promise: Promise) -> tuple[float, AgendaState] | None:
    """The occurrence that has come, and is not dealt with."""
    if promise.kind == "alarm" and promise.unanswered:
        return promise.unanswered.since, "ringing" if promise.id in table.ringing else "put_off"
    if promise.kind == "watch" and not promise.is_finished:
        return None
    if drafts := waiting_drafts(m, promise):
        time = min(draft.not_before for draft in drafts)
        return time, "put_off" if time > m.now else "held"
    if promise.unheard:
        return promise.handled, "held"
    if promise.kind != "reminder":
        return None
    told = [sent.time for sent in m.mind.sent if promise.subject in sent.standing]
    if not (promise.unanswered or (told and has_come(m, promise))):
        return None
    return max(told) if promise.presence and told else promise.handled, "told"


def _has_no_time(promise: Promise) -> bool:
    if promise.presence:
        return bool(promise.awaited) or promise.due is not None
    return promise.watch is not None and promise.due is None


def _rows_ahead(m: Moment, promise: Promise, viewer: Viewer, language: str, end: float) -> list[AgendaRow]:
    if _has_no_time(promise):
        return [_row(m, promise, viewer, language, None, "ahead")]
    if promise.due is None:
        return []
    zone, first = m.home.description.zone, _row(m, promise, viewer, language, promise.due, "ahead")
    actions: list[AgendaAction] = [action for action in first["actions"] if action != "finish"]
    later: list[AgendaRow] = [
        {**first, "time": time, "local": _local(time, zone), "actions": actions}
        for time in _times(promise, zone, end)
        if time > promise.due
    ]
    return [first, *later]


def _times(promise: Promise, zone: ZoneInfo, end: float) -> Iterator[float]:
    """The first few of each day."""
    coming, day, shown = occurrences(promise, zone), None, 0
    while (time := next(coming, end)) < end:
        its_day = datetime.fromtimestamp(time, zone).date()
        day, shown = its_day, shown + 1 if its_day == day else 1
        yield time
        if shown == MAX_A_DAY:
            coming = occurrences(promise, zone, after=at_minute(zone, day + timedelta(days=1), 0) - 1)


def _row(
    m: Moment, promise: Promise, viewer: Viewer, language: str, time: float | None, state: AgendaState
) -> AgendaRow:
    people = () if promise.people == (viewer,) else promise.people
    return {
        "promise_id": promise.id,
        "kind": promise.kind,
        "text": promise.text,
        "time": time,
        "local": None if time is None else _local(time, m.home.description.zone),
        "state": state,
        "when": when_words(m, promise, language) if time is None or promise.repeats else "",
        "has_others": promise.has_others or (state != "ahead" and promise.due is not None),
        "people": [m.mind.people[person].name for person in people],
        "set_by": m.mind.people[promise.owner].name if promise.owner and promise.owner != viewer else None,
        "shared": not promise.private_to,
        "actions": _actions(m, promise, viewer, time, state),
    }


def _actions(
    m: Moment, promise: Promise, viewer: Viewer, time: float | None, state: AgendaState
) -> list[AgendaAction]:
    """Only its owner moves or skips a promise. Whom it is for may tick it off, or cancel it for themself."""
    is_theirs, is_ahead = promise.owner in (None, viewer), state == "ahead"
    if is_ahead:
        is_next = time in (None, promise.due) and not has_come(m, promise)
        finishes = promise.kind == "reminder" and is_next and (is_theirs or not promise.has_others)
        moves = time is not None or not (promise.kind == "watch" or promise.has_others)
    else:
        finishes = promise.kind in ("reminder", "alarm")
        moves = promise.kind in ("reminder", "message") and promise.due is None and not promise.unheard
    is_one_of_several = is_ahead and time is not None and promise.has_others
    allowed: dict[AgendaAction, object] = {
        "finish": finishes,
        "move": is_theirs and moves,
        "move_all": is_theirs and is_one_of_several and _has_one_clock(promise, m.home.description.zone),
        "skip": is_theirs and is_one_of_several,
        "cancel": is_ahead or promise.due is not None or state != "told",
    }
    return [action for action, is_allowed in allowed.items() if is_allowed]


def _has_one_clock(promise: Promise, zone: ZoneInfo) -> bool:
    coming = islice(occurrences(replace(promise, times=()), zone), CLOCKS_COMPARED)
    return len({datetime.fromtimestamp(time, zone).time() for time in coming}) == 1


def _local(time: float, zone: ZoneInfo) -> str:
    return f"{datetime.fromtimestamp(time, zone):%Y-%m-%dT%H:%M}"
