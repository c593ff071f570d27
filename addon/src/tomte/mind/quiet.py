"""Quiet hours: the learned verdict, the fixed window and each person's own."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import product
from typing import Literal

from tomte.home.times import DAY, HOUR, MINUTE, in_window
from tomte.mind import wishes
from tomte.mind.moment import Moment
from tomte.mind.state import Person
from tomte.protocol import Window

BEDTIME_EARLY_BY = 2 * HOUR  # stillness long before the usual night is a nap or a film
BEDTIME_IS_NEWS_FOR = 2 * HOUR
FIXED_BEDTIME_MINUTES = 60
ONE_NIGHT = 14 * HOUR
STAYS_UP_FOR = 30 * MINUTE  # what a forecast expects of someone who is up past their bedtime


def is_quiet(m: Moment, person: Person) -> bool:
    if wishes.wants_quiet(m, person):
        return True
    if wishes.is_at_work(m, person):
        return False
    if (mark := _mark(m, person)) is not None:
        # "I am up by then" is said of the usual week, and their own bed knows about today.
        return mark or (m.mind.quiet_mode == "learned" and m.home.rhythm.shows_sleep(person.id))
    return _own_window(m, person) or _verdict(m, person.id)


def household_is_quiet(m: Moment) -> bool:
    if not any(person.quiet or person.quiet_marks for person in m.mind.people.values()):
        return _verdict(m, None)
    at_home = [p for p in m.mind.people.values() if p.address and m.home.is_home(p.id) is not False]
    marked = [is_quiet(m, person) for person in at_home if _mark(m, person) is not None]
    others = [person for person in at_home if _mark(m, person) is None]
    if any(marked) or (marked and not others):
        return any(marked)
    return _verdict(m, None) or any(_own_window(m, person) for person in others)


def source(m: Moment) -> Literal["learned", "learning", "fixed", "off"]:
    if m.mind.quiet_mode == "learned" and m.home.rhythm.quiet() is None:
        return "learning"
    return m.mind.quiet_mode


def notice_bedtime(m: Moment) -> None:
    """The household settles for the night once, when the quiet begins at about its usual time."""
    if not _went_to_bed_within(m, ONE_NIGHT) and _verdict(m, None):
        night = m.home.rhythm.usual_quiet(m.now) if source(m) == "learned" else None
        if night:
            usual_time = m.reached(night[0] - BEDTIME_EARLY_BY) and m.now < (night[0] + night[1]) / 2
        else:
            start = m.home.description.fixed_quiet.start
            usual_time = in_window(
                Window(start, start + FIXED_BEDTIME_MINUTES), m.home.description.zone, m.now
            )
        if usual_time:
            m.mind.bedtime = m.now // MINUTE * MINUTE


def bedtime(m: Moment) -> float | None:
    """Tonight's bedtime, while it is recent."""
    return m.mind.bedtime if _went_to_bed_within(m, BEDTIME_IS_NEWS_FOR) else None


def would_be_bedtime(m: Moment) -> bool:
    """For a forecast: whether the household is expected to have settled for a new night by then."""
    return not _went_to_bed_within(m, ONE_NIGHT) and _verdict(m, None)


def is_unforeseeable(m: Moment, person: str | None) -> bool:
    """Whether they sleep at an hour that is no part of their usual night, so that no end can be named."""
    asleep = m.mind.quiet_mode == "learned" and m.home.rhythm.quiet(person)
    return bool(asleep) and _usual_night(m, person, m.now, early_by=BEDTIME_EARLY_BY) is None


def edges(m: Moment) -> Iterator[float]:
    """When each window and marked hour next begins or ends, unless the clocks are changed before."""
    local = datetime.fromtimestamp(m.now, m.home.description.zone)
    people, fixed = m.mind.people.values(), m.home.description.fixed_quiet
    minutes = [fixed.start, fixed.end]
    for person in people:
        minutes += (person.quiet.start, person.quiet.end) if person.quiet else ()
        minutes += (60 * (local.hour + 1),) if person.quiet_marks else ()
    for minute in minutes:
        yield m.now + ((minute - 60 * local.hour - local.minute) * MINUTE % DAY or DAY)


def _went_to_bed_within(m: Moment, seconds: float) -> bool:
    last = m.mind.bedtime
    return last is not None and last <= m.now and not m.reached(last + seconds)


def _mark(m: Moment, person: Person) -> bool | None:
    """What they have said of this hour of the week, on the Rhythm card."""
    if not person.quiet_marks:
        return None
    local = datetime.fromtimestamp(m.now, m.home.description.zone)
    return person.quiet_marks.get(str(24 * local.weekday() + local.hour))


def _own_window(m: Moment, person: Person) -> bool:
    return person.quiet is not None and in_window(person.quiet, m.home.description.zone, m.now)


def _verdict(m: Moment, person: str | None) -> bool:
    if m.mind.quiet_mode == "off":
        return False
    learned = m.home.rhythm.quiet(person) if m.mind.quiet_mode == "learned" else None
    if learned is None:
        return in_window(m.home.description.fixed_quiet, m.home.description.zone, m.now)
    return learned if m.foreseen_at is None else _expected(m, person, m.foreseen_at, asleep=learned)


def _expected(m: Moment, person: str | None, present: float, *, asleep: bool) -> bool:
    """The sensors speak for the present night, and the usual week for what comes after it."""
    if night := _usual_night(m, person, present, early_by=BEDTIME_EARLY_BY if asleep else 0):
        start, end = night
        if m.now < end:
            is_up_late = present < (start + end) / 2
            return asleep or (is_up_late and m.now >= present + STAYS_UP_FOR)
    elif asleep and m.now < present + ONE_NIGHT:
        return True
    return _usual_night(m, person, m.now) is not None


def _usual_night(
    m: Moment, person: str | None, time: float, early_by: float = 0
) -> tuple[float, float] | None:
    """The one that this time falls in, or `early_by` before."""
    local = datetime.fromtimestamp(time, m.home.description.zone)
    monday = local.replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days=local.weekday())
    for week, night in product((-1, 0, 1), m.home.rhythm.usual_nights(person)):
        start, end = ((monday + timedelta(weeks=week, minutes=round(edge))).timestamp() for edge in night)
        if start - early_by <= time < end:
            return start, end
    return None
