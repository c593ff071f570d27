"""When Tomte looks over the home for observations: once each evening, and when a window calls for it."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from itertools import chain
from zlib import crc32

from tomte.home.observations import (
    first_week,
    habits,
    new_habits,
    plugs,
    power,
    records,
    routines,
    silence,
    weekly_note,
    windows,
)
from tomte.home.observations.observation import Observation
from tomte.home.observations.past import Past
from tomte.home.times import DAY, HOUR, MINUTE, at_minute, local_date, next_minute
from tomte.mind.moment import Moment
from tomte.mind.noticing import discretion, offers, remarks
from tomte.mind.noticing.kinds import MANNERS
from tomte.protocol import Surroundings

# In the evening most of the day's concerns are behind, and most people are home and up.
EVENING_MINUTE, EVENING_MINUTES = 18 * 60 + 30, 75
STILL_EVENING = 2 * HOUR
NOTHING_NEW_AFTER = 7 * DAY  # without any change in the home
HISTORY_ARRIVES_IN = 30 * MINUTE

# Each gives all that it finds true today, the best first.
DAILY: tuple[Callable[[Past], Iterable[Observation]], ...] = (
    power.fridges,
    power.standby_loads,
    silence.silent_sensors,
    routines.moved,
    first_week.first_week,
    weekly_note.weekly_note,
    plugs.in_use,
    new_habits.begun,
    records.records,
    habits.findings,
)


def beat(m: Moment) -> None:
    """On whole minutes, while the home is in sight."""
    if m.mind.next_look > m.now + 2 * DAY:  # the clock was set back
        m.mind.next_look = m.now
    while m.reached(m.mind.next_look):
        m.mind.next_look = _evening(m, local_date(m.home.description.zone, m.now) + timedelta(days=1))
        _keep(m, _look(m) if m.now - m.home.daybook.changed_at < NOTHING_NEW_AFTER else {})
        remarks.bring_up(m)
    if m.home.description.heaters and any([*map(m.reached, windows.heated_from(m.home))]):
        look_at_windows(m, Surroundings())


def look_at_windows(m: Moment, around: Surroundings) -> None:
    for observation in windows.open_windows(m.home, m.now, around):
        concern = m.mind.concerns.get(f"open:{observation.while_active}")
        # Whoever was told that it is open knows about their own heating, but not about the weather.
        if not (observation.about == "heating" and concern and concern.told_at):
            remarks.note(m, observation)


def await_history(m: Moment) -> None:
    """Home Assistant is back. Until it has sent what was missed, the last days would seem empty."""
    ready = next_minute(m.now + HISTORY_ARRIVES_IN)
    if m.mind.next_look < ready:
        today = local_date(m.home.description.zone, m.now)
        in_time = ready < _evening(m, today) + STILL_EVENING
        m.mind.next_look = max(ready, _evening(m, today if in_time else today + timedelta(days=1)))


def _evening(m: Moment, day: date) -> float:
    minute = EVENING_MINUTE + crc32(day.isoformat().encode()) % EVENING_MINUTES
    return at_minute(m.home.description.zone, day, minute)


def _look(m: Moment) -> dict[str, Observation]:
    past, found = Past(m.home, m.now), dict[str, Observation]()
    for observation in chain(*(find(past) for find in DAILY), offers.find(m, past)):
        # Of two accounts of one thing, the one that more people may hear.
        if _reach(m, observation) > _reach(m, found.get(observation.key)):
            found[observation.key] = observation
    return found


def _keep(m: Moment, found: dict[str, Observation]) -> None:
    """Bring those that wait up to date, and add the new ones."""
    for noticed in remarks.waiting(m):
        if fresh := found.get(noticed.observation.key):
            noticed.observation = fresh
        elif not _stands(m, noticed.observation):
            remarks.withdraw(m, noticed.observation.key)
    for observation in found.values():
        in_stock = any(noticed.observation.kind == observation.kind for noticed in remarks.waiting(m))
        if not (in_stock and MANNERS[observation.kind].pace == "spare"):
            remarks.note(m, observation)


def _stands(m: Moment, observation: Observation) -> bool:
    """Whether one that was not found again may still be told."""
    if MANNERS[observation.kind].only_while_found:
        return False
    return m.home.description.by_id.keys() >= set(observation.entity_ids)


def _reach(m: Moment, observation: Observation | None) -> int:
    allowed = discretion.audience(m, observation) if observation else ()
    return len(m.home.description.people if allowed is None else allowed)
