"""Each day's figures for each entity, summed as the changes come. Like the home, it is never stored."""

import math
from dataclasses import dataclass, field
from datetime import date, datetime
from zoneinfo import ZoneInfo

from tomte.home import units
from tomte.home.entities import Entity, Kind
from tomte.home.rhythm.clock import MEMORY_DAYS
from tomte.home.times import DAY, HOUR, at_minute, local_date
from tomte.protocol import Change

_UNRECORDED = frozenset({Kind.BATTERY, Kind.ALARM})
RUNNING_WATTS = 20  # above a fridge's lamp and electronics, and below its compressor
IMPLAUSIBLE_POWER = 1e6
LONGEST_DAY_HOURS = 25


@dataclass(slots=True)
class Page:
    """One local day. Its tables are by entity id. `minutes` has a bit for each on the wall clock."""

    day: int  # the date's ordinal
    start: float
    end: float
    hours_heard: int = 0  # a bit for each hour in which anything at all changed
    uses: dict[str, int] = field(default_factory=dict)  # times that it opened or came on, but for automations
    minutes: dict[str, int] = field(default_factory=dict)  # of those, or of a person's arrivals
    departures: dict[str, int] = field(default_factory=dict)  # minutes too
    switched_off: dict[str, int] = field(default_factory=dict)  # likewise, of lights and switches
    known: dict[str, float] = field(default_factory=dict)  # seconds in which it had a state
    active: dict[str, float] = field(default_factory=dict)  # seconds open, on, running or at home
    lowest: dict[str, list[float]] = field(default_factory=dict)  # watts, for each hour
    highest: dict[str, float] = field(default_factory=dict)  # watts

    @property
    def weekday(self) -> int:
        return (self.day - 1) % 7


@dataclass(slots=True)
class _Spell:
    """An entity's present state, and the time up to which it is on the pages."""

    since: float
    active: bool
    watts: float | None


class Daybook:
    """The last weeks, a page for each day. `residents` also counts those who are no person of Tomte's."""

    def __init__(self, zone: ZoneInfo, residents: int) -> None:
        self.zone, self.residents = zone, residents
        self._pages: dict[int, Page] = {}
        self._latest = Page(0, 0.0, 0.0)
        self._spells: dict[str, _Spell] = {}
        self._began, self.changed_at = math.inf, -math.inf

    def write(self, entity: Entity, active: bool | None, change: Change, power: float | None = None) -> None:
        """Take a change. `active` is None while it is unavailable, and `power` is a meter's reading."""
        if entity.kind in _UNRECORDED:
            return
        time = max(change.time, 0.0)
        before = self._spells.pop(entity.id, None)
        if before:
            self._credit(entity.id, before, time)
            time = before.since
            # A first state is no change: it may date from long before anything was recorded.
            self._began, self.changed_at = min(self._began, time), max(self.changed_at, time)
        page = self._page(time)
        page.hours_heard |= 1 << int((time - page.start) // HOUR)
        if active is None:
            return
        if is_meter(entity):
            if power is not None and abs(power) < IMPLAUSIBLE_POWER:
                watts = units.watts(power, entity.unit)
                self._spells[entity.id] = _Spell(time, watts > RUNNING_WATTS, watts)
            return
        self._spells[entity.id] = _Spell(time, active, None)
        if before and before.active != active and change.cause != "automation":
            self._turn(page, entity, time, active=active)

    def pages(self, now: float) -> list[Page]:
        """Each whole day that has ended, oldest first, and then today."""
        for entity_id, spell in self._spells.items():
            self._credit(entity_id, spell, now)
        today = self._page(now).day
        began = local_date(self.zone, min(self._began, now)).toordinal()
        return [
            self._page_of(day) for day in range(min(today, max(began + 1, today - MEMORY_DAYS)), today + 1)
        ]

    def _turn(self, page: Page, entity: Entity, time: float, *, active: bool) -> None:
        is_presence = entity.kind is Kind.PRESENCE
        if not (active or is_presence or entity.id.startswith(("light.", "switch."))):
            return
        local = datetime.fromtimestamp(time, self.zone)
        table = page.minutes if active else page.departures if is_presence else page.switched_off
        table[entity.id] = table.get(entity.id, 0) | 1 << (60 * local.hour + local.minute)
        page.uses[entity.id] = page.uses.get(entity.id, 0) + active

    def _credit(self, entity_id: str, spell: _Spell, until: float) -> None:
        start = max(spell.since, until - (MEMORY_DAYS + 1) * DAY)
        while start < until:
            page = self._page(start)
            end = min(until, page.end)
            page.known[entity_id] = page.known.get(entity_id, 0.0) + end - start
            if spell.active:
                page.active[entity_id] = page.active.get(entity_id, 0.0) + end - start
            if spell.watts is not None:
                page.highest[entity_id] = max(page.highest.get(entity_id, 0.0), spell.watts)
                lowest = page.lowest.get(entity_id) or page.lowest.setdefault(
                    entity_id, [math.inf] * LONGEST_DAY_HOURS
                )
                for hour in range(int((start - page.start) // HOUR), math.ceil((end - page.start) / HOUR)):
                    lowest[hour] = min(lowest[hour], spell.watts)
            start = spell.since = end

    def _page(self, time: float) -> Page:
        if not self._latest.start <= time < self._latest.end:
            self._latest = self._page_of(local_date(self.zone, time).toordinal())
        return self._latest

    def _page_of(self, day: int) -> Page:
        if day not in self._pages:
            start, end = (at_minute(self.zone, date.fromordinal(each), 0) for each in (day, day + 1))
            self._pages = {old: page for old, page in self._pages.items() if old >= day - MEMORY_DAYS - 1}
            self._pages[day] = Page(day, start, end)
        return self._pages[day]


def is_meter(entity: Entity) -> bool:
    """Whether its state is the power that something draws."""
    return (
        entity.device_class == "power"
        and entity.id.startswith("sensor.")
        and (entity.unit or "W") in units.WATTS_IN
    )
