"""The days that a test may compare: not those of an outage, a holiday or a visit."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from statistics import median

from tomte.home.entities import Kind
from tomte.home.model import SIGNS_OF_LIFE, Home
from tomte.home.observations import subjects
from tomte.home.observations.daybook import Page
from tomte.home.observations.observation import Claim, Evidence, Observation, ObservationKind, Reveals, Unit
from tomte.home.observations.subjects import Subject
from tomte.home.times import HOUR

SATURDAY = 5
FULL_DAY_QUANTILE = 0.75  # a holiday may fill half of the days
LIVED_SHARE = 0.35  # of a full day's hours with a sign of life. Feeding the cat is less
HOME_FOR = 4 * HOUR  # of a day, to have been there
CROWDED_FACTOR = 1.3

Series = Mapping[int, float]  # by the date's ordinal, oldest first
_Company = tuple[frozenset[str], frozenset[str]]  # the residents who were away, and the guests who were there


class Past:
    """The home's whole days up to yesterday.

    They are `lived` if anyone was there and seen, and `ordinary` if that was also the usual company.
    """

    def __init__(self, home: Home, now: float) -> None:
        self.home, self.description = home, home.description
        *self.days, self.today = home.daybook.pages(now)
        entities = home.description.entities
        self._life = [entity.id for entity in entities if entity.kind in SIGNS_OF_LIFE]
        self._life = self._life or [
            entity.id for entity in entities if entity.kind in (Kind.LIGHT, Kind.MEDIA)
        ]
        hours = {page.day: self._lived_hours(page) for page in self.days}
        some = sorted(filter(None, hours.values())) or [1]
        enough = LIVED_SHARE * some[int(FULL_DAY_QUANTILE * len(some))]
        self.lived = [
            page
            for page in self.days
            if hours[page.day] >= enough and len(self._company(page)[0]) < home.daybook.residents
        ]
        companies = Counter(self._company(page) for page in self.lived)
        self._usual = max(companies, key=companies.__getitem__, default=(frozenset(), frozenset()))
        self.absent = tuple(sorted(self._usual[0]))
        self.ordinary = [page for page in self.lived if self.has_usual_company(page)]

    @cached_property
    def things(self) -> list[Subject]:
        """The most used first."""
        return self._ranked(subjects.things(self.description, self.ordinary))

    @cached_property
    def rooms(self) -> list[Subject]:
        return self._ranked(subjects.rooms(self.description))

    @cached_property
    def house(self) -> Subject | None:
        """Every sign of life but those of beds, bathrooms and one person's things."""
        known = self.description
        sensors = tuple(one for one in self._life if not subjects.is_intimate(known.by_id[one], known))
        return Subject("", sensors, "minutes", "use") if sensors else None

    def has_usual_company(self, page: Page) -> bool:
        return self._company(page) == self._usual

    def series(self, figure: Callable[[Page], float | None], pages: Iterable[Page] | None = None) -> Series:
        """Of the ordinary days unless others are given, without those that have no figure."""
        figures = ((page.day, figure(page)) for page in (self.ordinary if pages is None else pages))
        return {day: value for day, value in figures if value is not None}

    def was_crowded(self, days: Collection[int], but_for: Collection[str] = ()) -> bool:
        """Whether the house was far busier than on other days of their kind, as with visitors."""
        return self.bustle(days, but_for) > CROWDED_FACTOR

    def bustle(self, days: Collection[int], but_for: Collection[str] = ()) -> float:
        """How many times as busy the house was as on other days of their kind."""
        sensors = [one for one in self._life if one not in but_for]
        kinds = {is_weekend(day) for day in days}
        bustle = {
            page.day: sum(page.minutes.get(one, 0).bit_count() for one in sensors)
            for page in self.lived
            if is_weekend(page.day) in kinds
        }
        own = [value for day, value in bustle.items() if day in days]
        others = [value for day, value in bustle.items() if day not in days]
        return median(own) / max(1, median(others)) if own and others else 1.0

    def observation(
        self,
        kind: ObservationKind,
        about: str,
        claims: Sequence[Claim],
        evidence: Evidence,
        reveals: Reveals,
        entity_ids: Sequence[str] = (),
    ) -> Observation:
        return Observation(
            kind, about, tuple(claims), evidence, tuple(entity_ids), reveals, absent=self.absent
        )

    def _ranked(self, found: Iterable[Subject]) -> list[Subject]:
        totals = {subject: sum(self.series(subject.amount).values()) for subject in found}
        return sorted(filter(totals.__getitem__, totals), key=totals.__getitem__, reverse=True)

    def _lived_hours(self, page: Page) -> int:
        """A home that senses no life is taken to be lived in whenever it is heard from."""
        if not self._life:
            return page.hours_heard.bit_count()
        stirs = 0
        for entity_id in self._life:
            stirs |= page.minutes.get(entity_id, 0)
        return sum(map(bool, by_hour(stirs)))

    def _company(self, page: Page) -> _Company:
        tracked = [e for e in self.description.presence if e.person and subjects.is_known(page, e.id)]
        there = {e.person or "" for e in tracked if page.active.get(e.id, 0.0) >= HOME_FOR}
        residents = set(self.description.people)
        return frozenset({e.person or "" for e in tracked} & residents - there), frozenset(there - residents)


def is_weekend(day: int) -> bool:
    return (day - 1) % 7 >= SATURDAY


def by_hour(minutes: int) -> list[int]:
    """How many of a page's `minutes` fall in each hour."""
    return [(minutes >> 60 * hour & (1 << 60) - 1).bit_count() for hour in range(24)]


def first_after(minutes: int, minute: int) -> int | None:
    later = minutes >> minute
    return minute + (later & -later).bit_length() - 1 if later else None


def daily(series: Series, unit: Unit, usual: float | None = None, since: int | None = None) -> Evidence:
    """The days from `since` on are those that were compared with what is usual."""
    first, last = min(series), max(series)
    values = tuple(round(series[day], 1) if day in series else None for day in range(first, last + 1))
    recent = 0 if since is None else last + 1 - since
    return Evidence(unit, values, first, usual=None if usual is None else round(usual, 1), recent=recent)
