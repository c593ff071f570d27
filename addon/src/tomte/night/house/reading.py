"""Read the facts of the house's day from its history."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tomte.core.store import ReadHistory
from tomte.home.entities import UNKNOWN_STATES, Entity, Kind
from tomte.home.model import Description
from tomte.home.times import DAY, HOUR
from tomte.night.house import judging
from tomte.night.house.absence import days_with_someone_away
from tomte.night.house.calendar import EARLIER_DAYS, Calendar, date_of
from tomte.night.house.choosing import choose, is_surprise
from tomte.night.house.diary import Diary
from tomte.night.house.facts import (
    Alarm,
    Anniversary,
    Blind,
    Fact,
    HouseDay,
    Noticed,
    Ordinary,
    Theory,
    Usage,
)
from tomte.night.house.measuring import Runs, Use, daily_use
from tomte.night.house.theories import theories_of
from tomte.night.house.things import things_in
from tomte.night.house.weather import daily_weather, snow_lies
from tomte.protocol import Change
from tomte.words import stems

ANNIVERSARIES = (0, 7, 30, 100)  # days, and then each year
BLIND_TOLD_FROM = HOUR
MAX_THEORIES = 3
USUAL_SHARE = 0.4  # of the things that were used on an ordinary day


@dataclass(frozen=True)
class House:
    """What the mind knows of the home. `names` are its people's, and `born` is when Tomte moved in."""

    description: Description
    names: Collection[str]
    born: float
    all_agree: bool = False  # that the others may hear of their day
    noticed: Sequence[Noticed] = ()
    runs: Mapping[str, Runs] = field(default_factory=dict)  # of each machine


def read_house_day(
    house: House, history: ReadHistory, calendar: Calendar, diary: Diary, corrections: Collection[str] = ()
) -> HouseDay:
    """The household's. No theory is held of a thing that a correction names. Belongs on a worker thread."""
    home, today = house.description, calendar.dates[-1]
    things = tuple(things_in(home, house.names, all_agree=house.all_agree))
    alarms = [entity for entity in home.entities if entity.kind is Kind.ALARM]
    skies = [entity.id for entity in home.entities if entity.id.startswith("weather.")][:1]
    trackers = [] if house.all_agree else [one for one in home.presence if one.person in home.people]
    wanted = [*(one.id for one in (*alarms, *trackers)), *(thing.id for thing in things), *skies]
    changes = _by_entity(history(0, calendar.until, wanted) if wanted else (), house.runs, calendar.start)
    weather = daily_weather(changes[skies[0]] if skies else (), calendar)
    facts: list[Fact] = [*filter(None, weather[-1:]), *house.noticed]
    theories, corrected = list[Theory](), set(stems(" ".join(corrections)))
    # To whoever was away, the use of anything would tell what the others did; so would a comparison with it.
    private, last = days_with_someone_away(trackers, changes, calendar), len(calendar.dates) - 1
    if last in private:
        things = tuple(replace(thing, use_is_told=False) for thing in things)
    for thing in things:
        runs = house.runs.get(thing.id, Runs()) if thing.measure == "ran" else None
        uses = daily_use(thing, changes[thing.id], calendar, runs)
        for number in private - {last}:
            uses[number] = Use()
        facts += judging.judge(thing, uses, calendar, _of_the_day(changes[thing.id], calendar))
        uses[-1].is_known &= calendar.is_over and last not in private
        if corrected.isdisjoint(stems(thing.entity.name)):
            theories += theories_of(thing, uses, calendar.dates, weather, diary.theories)
    # An alarm in the small hours came after the last entry, and before this day began.
    since = min(calendar.start, max(diary.until, calendar.start - DAY)) if diary.until else calendar.start
    facts += (fact for alarm in alarms for fact in _alarm(alarm, changes[alarm.id], since))
    facts += _as_a_whole(house, calendar, facts)
    held = [theory for theory in theories if theory.holds and theory.key in diary.theories]
    facts += (t for t in theories if not t.holds or (t not in held and len(held) < MAX_THEORIES))
    is_retold = bool(diary.until) and date_of(home.zone, diary.until) == today
    told = choose(facts, diary, today.toordinal(), is_retold=is_retold)
    held += (fact for fact in told if isinstance(fact, Theory) and fact.holds)
    return HouseDay(today, calendar.until, told, (), tuple(held), things, weather[-1], snow_lies(weather))


def _by_entity(history: Iterable[Change], machines: Container[str], today: float) -> dict[str, list[Change]]:
    """Of a machine's many readings before `today`, it only matters when there were none."""
    changes = defaultdict[str, list[Change]](list)
    for change in history:
        own = changes[change.entity_id]
        is_spare = own and change.entity_id in machines and change.time < today
        if not is_spare or not UNKNOWN_STATES.isdisjoint((change.state, own[-1].state)):
            own.append(change)
    return changes


def _of_the_day(changes: Sequence[Change], calendar: Calendar) -> tuple[Change, ...]:
    """With the last change before it, which is the state that the day began in."""
    before = sum(change.time < calendar.start for change in changes)
    return tuple(changes[max(before - 1, 0) :])


def _alarm(entity: Entity, changes: Sequence[Change], since: float) -> list[Alarm]:
    """The first time that it went off."""
    known = pairwise(change for change in changes if change.state not in UNKNOWN_STATES)
    went_off = (new for old, new in known if new.time > since and new.state == "on" != old.state)
    return [Alarm(entity, change.time, events=(change,)) for change in went_off][:1]


def _as_a_whole(house: House, calendar: Calendar, facts: Sequence[Fact]) -> list[Fact]:
    def found() -> Iterator[Fact]:
        if (blind := calendar.blind(EARLIER_DAYS)) >= BLIND_TOLD_FROM:
            yield Blind(blind)
        age = (calendar.dates[-1] - date_of(calendar.zone, house.born)).days
        if calendar.is_over and (age in ANNIVERSARIES or (age > 0 and age % 365 == 0)):
            yield Anniversary(age)
        usual = [fact for fact in facts if isinstance(fact, Usage) and fact.verdict == "usual"]
        used = {fact.thing for fact in facts if isinstance(fact, Usage)}
        if (
            usual
            and len(usual) >= USUAL_SHARE * len(used)
            and not any(is_surprise(fact) or isinstance(fact, Alarm | Noticed) for fact in facts)
        ):
            yield Ordinary(events=tuple(event for fact in usual for event in fact.events))

    return list(found())
