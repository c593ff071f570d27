"""When a promise is due: its single times and its repeats, less what has come or is skipped."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr

from tomte.home.times import MINUTE
from tomte.mind.timestamps import Move
from tomte.promises.promise import Passed, Promise, Repeat
from tomte.promises.schedule import Schedule

ROUNDING = 1e-6  # an occurrence has been through a datetime, which keeps only microseconds


def schedules(promise: Promise, zone: ZoneInfo) -> list[Schedule]:
    """What is still to come, soonest first. The skipped occurrences are among it."""
    handled = datetime.fromtimestamp(promise.handled, zone)
    single = [Schedule(datetime.fromtimestamp(time, zone), None, promise.grain) for time in promise.times]
    repeating = [replace(_schedule(repeat, zone), grain=promise.grain) for repeat in promise.repeats]
    left = (schedule.remaining(handled) for schedule in (*single, *repeating))
    return sorted(filter(None, left), key=lambda schedule: schedule.first.timestamp())


def occurrences(promise: Promise, zone: ZoneInfo, after: float = 0.0) -> Iterator[float]:
    if after > promise.handled:
        promise = replace(promise, handled=after)
    each = (map(datetime.timestamp, schedule.occurrences()) for schedule in schedules(promise, zone))
    return (time for time, _ in groupby(heapq.merge(*each)) if time not in promise.skipped)


def scheduled(promise: Promise, new: Iterable[Schedule]) -> Promise:
    """The promise with these schedules in place of its own."""
    new = list(dict.fromkeys(new))
    return replace(
        promise,
        times=tuple(schedule.first.timestamp() for schedule in new if not schedule.rrule),
        repeats=tuple(Repeat(_wall(schedule.first), schedule.rrule) for schedule in new if schedule.rrule),
        grain=new[0].grain if new else promise.grain,
    )


def with_due(promise: Promise, zone: ZoneInfo) -> Promise:
    if promise.repeats and promise.zone not in ("", zone.key):
        promise = _rezoned(promise, ZoneInfo(promise.zone), zone)
    return replace(promise, due=next(occurrences(promise, zone), None), zone=zone.key)


def advanced(promise: Promise, zone: ZoneInfo, occurrence: float, *, surely: bool) -> Promise:
    """The promise once this occurrence has come. What `surely` has come is never gone through again."""
    promise = replace(promise, handled=occurrence)
    if not surely:
        return promise
    moment = datetime.fromtimestamp(occurrence, zone)
    rests = ((repeat, _schedule(repeat, zone).remaining(moment)) for repeat in promise.repeats)
    return replace(
        promise,
        surely_handled=occurrence,
        before_jumps=(),
        repeats=tuple(replace(one, resume=_wall(rest.first)) if rest else one for one, rest in rests),
        skipped=tuple(time for time in promise.skipped if time > occurrence),
    )


def rewound(promise: Promise, to: float) -> Promise:
    """The promise with the occurrences after this time still to come."""
    handled = min(promise.surely_handled, to)
    if handled < promise.surely_handled:
        promise = replace(promise, repeats=tuple(replace(repeat, resume=None) for repeat in promise.repeats))
    promise = replace(promise, came=None, before_jumps=(), awaited=(), unanswered=None)
    return replace(promise, handled=handled, surely_handled=handled)


def is_early(occurrence: float, came: float) -> bool:
    """Whether it came by a clock that was ahead, and has been put right since."""
    return came < occurrence - MINUTE


def taken_back(promise: Promise, came: float) -> Promise:
    """The promise with what `came` early still to come. What came in time before the jump stays done."""
    kept = [one for one in promise.before_jumps if not is_early(one.occurrence, one.came)]
    promise = rewound(promise, came)
    if not kept:
        return promise
    return replace(promise, handled=kept[-1].occurrence, came=kept[-1].came, before_jumps=tuple(kept[:-1]))


def times_in(promise: Promise) -> set[float]:
    """Those that `moved` would replace."""
    found: set[float] = set()

    def note(time: float) -> float:
        found.add(time)
        return time

    moved(promise, note)
    return found


def moved(promise: Promise, to: Move) -> Promise:
    """The promise with what it took from a wrong clock put right. A repeat keeps its time of day."""
    days = timedelta(days=round((to(promise.created) - promise.created) / timedelta(days=1).total_seconds()))
    waiting, watch, wish = promise.unanswered, promise.watch, promise.wish
    if watch:
        targets = tuple(
            replace(t, since=t.since and to(t.since), began=t.began and to(t.began)) for t in watch.targets
        )
        starts, until = watch.starts and to(watch.starts), watch.until and to(watch.until)
        watch = replace(watch, targets=targets, starts=starts, until=until)

    def occurrence(time: float) -> float:
        return time if promise.repeats and not days else to(time)

    # The times may be by different clocks, and so move apart. What was still to come stays so.
    ahead = [to(time) - 1 for time in promise.times if time > promise.handled + ROUNDING]
    return replace(
        promise,
        watch=watch,
        wish=wish and replace(wish, since=wish.since and to(wish.since), until=wish.until and to(wish.until)),
        next_look=promise.next_look and to(promise.next_look),
        created=to(promise.created),
        times=tuple(map(to, promise.times)),
        repeats=tuple(_shifted(repeat, days) for repeat in promise.repeats) if days else promise.repeats,
        handled=min([occurrence(promise.handled), *ahead]),
        surely_handled=min([to(promise.surely_handled), *ahead]),
        before_jumps=tuple(Passed(occurrence(one.occurrence), to(one.came)) for one in promise.before_jumps),
        came=promise.came and to(promise.came),
        unanswered=waiting and replace(waiting, since=to(waiting.since), next_try=to(waiting.next_try)),
    )


def _rezoned(promise: Promise, old: ZoneInfo, new: ZoneInfo) -> Promise:
    """A repeat keeps its wall times, so the same ones are skipped, and the one that was next stays so."""

    def same_wall_time(time: float) -> float:
        return (
            time
            if time in promise.times
            else datetime.fromtimestamp(time, old).replace(tzinfo=new).timestamp()
        )

    handled = promise.handled
    if promise.due and not promise.times:
        handled = min(handled, same_wall_time(promise.due) - 1)
    skipped = tuple(map(same_wall_time, promise.skipped))
    return replace(
        promise, skipped=skipped, handled=handled, surely_handled=min(promise.surely_handled, handled)
    )


def _shifted(repeat: Repeat, days: timedelta) -> Repeat:
    start = datetime.fromisoformat(repeat.start) + days
    return Repeat(_wall(next(iter(rrulestr(repeat.rrule, dtstart=start)), start)), repeat.rrule)


def _schedule(repeat: Repeat, zone: ZoneInfo) -> Schedule:
    return Schedule(datetime.fromisoformat(repeat.resume or repeat.start).replace(tzinfo=zone), repeat.rrule)


def _wall(moment: datetime) -> str:
    return moment.replace(tzinfo=None).isoformat()
