"""Findings: the steady ways of the house, and what its meters show. Each is worth telling once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, permutations, zip_longest
from statistics import median

from tomte.home.entities import Kind
from tomte.home.observations import power, subjects
from tomte.home.observations.daybook import Page
from tomte.home.observations.nights import nights
from tomte.home.observations.observation import Claim, Evidence, Figure, Observation, Reveals
from tomte.home.observations.past import Past, Series, by_hour, daily, first_after, is_weekend
from tomte.home.observations.routines import DAY_BEGINS_MINUTE, NOON
from tomte.home.observations.subjects import Subject
from tomte.home.times import HOUR

FIRST_DAYS, KNOWN_DAYS = 3, 6  # for a plain count, and for a pattern
MOST_SUBJECTS, MOST_OF_A_SORT = 8, 3
LEAD = 1.2  # of a first over the second
LEAST_USES_A_DAY = 3
YEAR_DAYS = 365
BUSY_HOURS, BUSY_DAYS_SHARE = 2, 0.6
SOCIABLE_HOURS = range(6, 22)  # in which the busy hours may begin and still tell of nobody's night
WEEKEND_DAYS, WEEKEND_FACTOR, WEEKEND_MINUTES = 4, 1.5, 45
WEEKEND_WINS = 0.85  # of all pairs of a weekend day and a working day
OPENER_SHARE = 0.6
FOLLOWS_MINUTES, FOLLOWS_SHARE, FOLLOWS_TIMES = 2, 0.6, 15
FOLLOWS_LIFT = 4  # times what chance would give, in the hours in which the first is used
LIGHT_HOURS = (1, 18)
STANDBY_WATTS = 5
FRIDGE_PERCENT = (10, 90)

_Facts = dict[str, Figure | str]


def findings(past: Past) -> Iterator[Observation]:
    """One of each sort, then the second of each, and mere counts last."""
    if len(past.ordinary) < FIRST_DAYS:
        return iter(())
    if len(past.ordinary) < KNOWN_DAYS:
        return _first_impression(past)
    sorts = (
        _standby,
        _lie_in,
        _busiest_room,
        _opener,
        _rush_hours,
        _fridge,
        _weekends,
        _pairs,
        _light,
    )
    by_turns = filter(None, chain.from_iterable(zip_longest(*(sort(past) for sort in sorts))))
    return chain(by_turns, _most_used(past, [thing for thing in past.things if not thing.is_minor]))


def busy_hours(
    past: Past, subject: Subject, standing_out: float = LEAD
) -> tuple[_Facts, Evidence, Reveals] | None:
    """The two hours with most of its use, if they lead all others and are kept on most days."""
    days = [by_hour(subject.minutes(page)) for page in past.ordinary]
    hours = [sum(counts) for counts in zip(*days, strict=True)]
    spans = [sum(hours[start : start + BUSY_HOURS]) for start in range(25 - BUSY_HOURS)]
    start = spans.index(max(spans))
    second = max(total for other, total in enumerate(spans) if abs(other - start) >= BUSY_HOURS)
    kept = sum(any(day[start : start + BUSY_HOURS]) for day in days)
    if spans[start] <= standing_out * second or kept < BUSY_DAYS_SHARE * len(days):
        return None
    facts: _Facts = {
        "name": subject.name,
        "start": Figure(60 * start, "clock"),
        "end": Figure(60 * (start + BUSY_HOURS), "clock"),
        "share": Figure(100 * spans[start] / sum(hours), "percent"),
        "known": Figure(len(days), "days"),
    }
    reveals = subject.reveals if start in SOCIABLE_HOURS else "movements"
    return facts, Evidence("minutes", tuple(hours), step="hour"), reveals


def _finding(
    past: Past, template: str, subject: Subject, facts: _Facts, evidence: Evidence, about: str | None = None
) -> Observation:
    claims = [Claim(template, {"name": subject.name} | facts)]
    about = f"{template}:{subject.id}" if about is None else about
    return past.observation("finding", about, claims, evidence, subject.reveals, subject.entity_ids)


def _in_daily_use(past: Past) -> list[Subject]:
    """Things and rooms by turns."""
    both = filter(None, chain.from_iterable(zip_longest(past.things, past.rooms)))
    daily_use = (one for one in both if _usual(past.series(one.amount)) >= LEAST_USES_A_DAY)
    return list(islice(daily_use, MOST_SUBJECTS))


def _usual(series: Series) -> float:
    return median(series.values()) if len(series) >= FIRST_DAYS else 0.0


def _range(series: Series) -> _Facts:
    values = series.values()
    return {"least": Figure(min(values)), "most": Figure(max(values)), "known": Figure(len(series), "days")}


def _first_impression(past: Past) -> Iterator[Observation]:
    """It may be the first that the home hears from Tomte, so it says what to expect."""
    things = sorted(past.things, key=lambda thing: thing.is_minor)
    for found in islice(chain(_busiest_room(past), _most_used(past, things)), 1):
        yield replace(found, claims=(Claim("new_here"), found.claims[0], Claim("will_mention")))


def _most_used(past: Past, things: Sequence[Subject]) -> Iterator[Observation]:
    """The tally of the most used of the things that everyone shares, and of the others."""
    for reveals in ("use", "movements"):
        for thing in (thing for thing in things if thing.reveals == reveals):
            if (usual := _usual(series := past.series(thing.amount))) >= LEAST_USES_A_DAY:
                facts = _range(series) | {"uses": thing.figure(usual)}
                evidence = daily(series, thing.unit, usual)
                found = _finding(past, "tally", thing, facts, evidence, f"tally:{reveals}")
                a_year = Claim("a_year", {"times": Figure(round(YEAR_DAYS * round(usual), -2))})
                yield replace(found, claims=(*found.claims, a_year))
                break


def _busiest_room(past: Past) -> Iterator[Observation]:
    rooms = [(room, past.series(room.amount)) for room in past.rooms if room.reveals == "use"]
    rooms.sort(key=lambda row: -_usual(row[1]))
    if len(rooms) > 1 and (usual := _usual(rooms[0][1])) > LEAD * (next_usual := _usual(rooms[1][1])) > 0:
        (room, series), (second, _) = rooms[:2]
        facts: _Facts = {"usual": Figure(usual), "second": second.name, "next": Figure(next_usual)}
        facts |= _range(series)
        yield _finding(past, "busiest_room", room, facts, daily(series, "minutes", usual), "busiest_room")


def _rush_hours(past: Past) -> Iterator[Observation]:
    """One for each time of day, since the fridge's, the cupboard's and the kitchen's are all supper."""
    for subject in _in_daily_use(past):
        if busy := busy_hours(past, subject):
            facts, evidence, reveals = busy
            part = evidence.values.index(max(filter(None, evidence.values))) // 6
            template = "busy_room" if subject.is_room else "busy_thing"
            claims = [Claim(template, facts)]
            yield past.observation("finding", f"busy:{part}", claims, evidence, reveals, subject.entity_ids)


def _weekend_and_week(series: Series) -> tuple[float, float, _Facts] | None:
    """Their medians, if nearly every weekend day lies to one side of nearly every working day."""
    weekend = [value for day, value in series.items() if is_weekend(day)]
    week = [value for day, value in series.items() if not is_weekend(day)]
    if min(len(weekend), len(week)) < WEEKEND_DAYS:
        return None
    sign = 1 if median(weekend) > median(week) else -1
    wins = sum(sign * (a - b) > 0 for a in weekend for b in week) / (len(weekend) * len(week))
    counts: _Facts = {"weekend_days": Figure(len(weekend)), "working_days": Figure(len(week))}
    return (median(weekend), median(week), counts) if wins >= WEEKEND_WINS else None


def _weekends(past: Past) -> Iterator[Observation]:
    for subject in _in_daily_use(past):
        if both := _weekend_and_week(series := past.series(subject.amount)):
            weekend, week, facts = both
            if max(weekend, week) >= WEEKEND_FACTOR * min(weekend, week):
                template = "weekend_room" if subject.is_room else "weekend_thing"
                amounts = {"weekend": Figure(weekend) if subject.is_room else subject.figure(weekend)}
                facts |= amounts | {"week": Figure(week)}
                about = f"{template}:{weekend > week}"
                yield _finding(past, template, subject, facts, daily(series, subject.unit, week), about)


def _lie_in(past: Past) -> Iterator[Observation]:
    wakings, _ = nights(past)
    if (both := _weekend_and_week(wakings)) and both[0] - both[1] >= WEEKEND_MINUTES:
        weekend, week, facts = both
        facts |= {"weekend": Figure(weekend, "about"), "week": Figure(week, "about")}
        evidence = daily(wakings, "clock", week)
        yield past.observation("finding", "lie_in", [Claim("lie_in", facts)], evidence, "movements")


def _opener(past: Past) -> Iterator[Observation]:
    """The shared thing that is used first on most days, if there are several."""
    shared = [thing for thing in past.things if thing.reveals == "use"]

    def first(page: Page) -> Subject | None:
        times = {thing: first_after(thing.minutes(page), DAY_BEGINS_MINUTE) for thing in shared}
        earliest = min(filter(None, times.values()), default=None)
        firsts = [thing for thing, minute in times.items() if minute and minute == earliest and minute < NOON]
        return firsts[0] if len(firsts) == 1 else None

    firsts = {page.day: first(page) for page in past.ordinary}
    for thing, days in Counter(filter(None, firsts.values())).most_common(1):
        if len(shared) >= MOST_OF_A_SORT and days >= OPENER_SHARE * len(firsts):
            facts: _Facts = {
                "kept": Figure(days),
                "known": Figure(len(firsts)),
                "things": Figure(len(shared)),
            }
            evidence = daily({day: float(one == thing) for day, one in firsts.items()}, "number")
            yield _finding(past, "opener", thing, facts, evidence, "opener")


def _pairs(past: Past) -> Iterator[Observation]:
    """A thing that is seldom used without another."""
    shared = [thing for thing in past.things if thing.reveals == "use"][:MOST_SUBJECTS]
    for one, other in permutations(shared, 2):
        together = {
            page.day: (one.minutes(page) & _around(other.minutes(page))).bit_count() for page in past.ordinary
        }
        times = sum(one.minutes(page).bit_count() for page in past.ordinary)
        if sum(together.values()) < max(FOLLOWS_TIMES, FOLLOWS_SHARE * times):
            continue
        chance = sum(
            own * near / 60
            for page in past.ordinary
            for own, near in zip(
                by_hour(one.minutes(page)), by_hour(_around(other.minutes(page))), strict=True
            )
        )
        if sum(together.values()) >= FOLLOWS_LIFT * chance:
            facts: _Facts = {
                "other": other.name,
                "share": Figure(100 * sum(together.values()) / times, "percent"),
                "together": Figure(sum(together.values())),
                "times": Figure(times),
                "known": Figure(len(together), "days"),
                "within": Figure(FOLLOWS_MINUTES, "minutes"),
            }
            found = _finding(past, "pair", one, facts, daily(together, "number"), f"pair:{other.id}")
            yield replace(found, entity_ids=(one.id, other.id))
            return


def _around(minutes: int) -> int:
    for _ in range(FOLLOWS_MINUTES):
        minutes |= minutes << 1 | minutes >> 1
    return minutes


def _light(past: Past) -> Iterator[Observation]:
    """How long the most used light of the shared rooms burns."""
    known = past.description
    lights = {
        entity: {
            p.day: p.active.get(entity.id, 0.0) / 60 for p in past.ordinary if subjects.is_known(p, entity.id)
        }
        for entity in known.entities
        if entity.kind is Kind.LIGHT and subjects.reveals(entity) == "use"
        if not subjects.is_intimate(entity, known)
    }
    for entity, series in sorted(lights.items(), key=lambda row: -_usual(row[1]))[:1]:
        if (
            len(series) >= KNOWN_DAYS
            and LIGHT_HOURS[0] <= (usual := _usual(series)) * 60 / HOUR <= LIGHT_HOURS[1]
        ):
            facts: _Facts = {
                "usual": Figure(10 * round(usual / 10), "minutes"),
                "known": Figure(len(series), "days"),
            }
            light = Subject(entity.name, (entity.id,), "used", "use")
            yield _finding(past, "light", light, facts, daily(series, "minutes", usual), "light")


def _standby(past: Past) -> Iterator[Observation]:
    loads = sorted(power.standby_watts(past), key=lambda row: -_usual(row[2]))
    for meter, name, series in loads[:MOST_OF_A_SORT]:
        if len(series) >= KNOWN_DAYS and (watts := round(_usual(series))) >= STANDBY_WATTS:
            facts = _range(series) | {
                "usual": Figure(watts, "watts"),
                "kwh": Figure(watts * power.KWH_A_YEAR),
            }
            plug = Subject(name, (meter.id,), "watts", "things")
            yield _finding(past, "standby", plug, facts, daily(series, "watts", watts))


def _fridge(past: Past) -> Iterator[Observation]:
    for meter, name, series in power.running_shares(past):
        if len(series) >= KNOWN_DAYS and FRIDGE_PERCENT[0] <= (share := _usual(series)) <= FRIDGE_PERCENT[1]:
            facts = _range(series) | {"usual": Figure(share, "percent")}
            fridge = Subject(name, (meter.id,), "percent", "things")
            yield _finding(past, "fridge_share", fridge, facts, daily(series, "percent", share))
