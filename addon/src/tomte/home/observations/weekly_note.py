"""The weekly note: the liveliest day from Monday to Sunday, and one thing more."""

from collections.abc import Iterator, Sequence
from statistics import median

from tomte.home.observations.daybook import Page
from tomte.home.observations.nights import nights
from tomte.home.observations.observation import Claim, Evidence, Figure, Observation, Reveals
from tomte.home.observations.past import Past, Series, is_weekend
from tomte.home.observations.subjects import Subject

WEEK_DAYS = 7
LEAST_DAYS = 3  # lived in a week, for it to have a note
LAST_WEEKDAY = 3  # after Thursday, last week is old news
STANDS_OUT, LAGS = 1.15, 0.9  # beside a typical day
AHEAD = 1.05  # of the second liveliest
CHANGED_SHARE, CHANGED_USES, CHANGED_MINUTES = 0.25, 10, 60
LEAST_USES = 7
THINGS_IN_TURN = 3
MORNINGS, MORNINGS_WITHIN_MINUTES = 4, 150

_Line = tuple[Claim, tuple[str, ...]]  # with the entities that it is about


def weekly_note(past: Past) -> Iterator[Observation]:
    """The fullest account first, then one without the days and things that could tell of one person."""
    monday = past.today.day - past.today.weekday - WEEK_DAYS
    if past.today.weekday > LAST_WEEKDAY or not past.house or not past.days or past.days[0].day > monday + 1:
        return
    week = range(monday, monday + WEEK_DAYS)
    hidden = {page.day for page in past.lived if not past.has_usual_company(page)}
    accounts: dict[Reveals, list[Page]] = {"movements": past.lived, "use": past.ordinary}
    for reveals, lived in accounts.items():
        stirs = {page.day: past.house.minutes(page).bit_count() for page in lived if page.day in week}
        if len(stirs) < LEAST_DAYS or not any(stirs.values()):
            continue
        seen = [page for page in past.days if reveals == "movements" or page.day not in hidden]
        allowed = (one for one in (*past.things, *past.rooms) if one.reveals in ("use", reveals))
        subjects = [one for one in allowed if not one.is_minor]
        lines = _changes(past, subjects, lived, week)[:1] or [
            *_tallies(past, subjects, seen, week),
            *(_mornings(past, week) if reveals == "movements" else ()),
            *_quietest(stirs),
        ]
        claims = [_liveliest(stirs, whole={page.day for page in seen} >= set(week))]
        entity_ids: tuple[str, ...] = ()
        if lines:
            more, entity_ids = lines[monday // WEEK_DAYS % len(lines)]
            claims.append(more)
        evidence = Evidence("minutes", tuple(stirs.get(day) for day in week), monday)
        yield past.observation("weekly", str(monday), claims, evidence, reveals, entity_ids)


def _liveliest(stirs: Series, *, whole: bool) -> Claim:
    day, second, *_ = sorted(stirs, key=stirs.__getitem__, reverse=True)
    usual = median(stirs.values())
    facts: dict[str, Figure | str] = {
        "day": Figure(day, "weekday"),
        "earlier": Figure(min(day, second), "weekday"),
        "later": Figure(max(day, second), "weekday"),
        "most": Figure(stirs[day]),
        "usual": Figure(usual),
        "known": Figure(len(stirs), "days"),
    }
    template = "week_liveliest" if stirs[day] >= AHEAD * stirs[second] else "week_two"
    template = template if stirs[day] >= STANDS_OUT * usual else "week_even"
    return Claim(template if whole else f"{template}_in_part", facts)


def _quietest(stirs: Series) -> Iterator[_Line]:
    day = min(stirs, key=stirs.__getitem__)
    if len(stirs) == WEEK_DAYS and stirs[day] <= LAGS * median(stirs.values()):
        yield Claim("week_quietest", {"day": Figure(day, "weekday"), "least": Figure(stirs[day])}), ()


def _total(past: Past, subject: Subject, pages: Sequence[Page], days: range) -> float:
    """Zero unless each of these days is among the pages, and has a figure."""
    series = past.series(subject.amount, (page for page in pages if page.day in days))
    return sum(series.values()) if len(series) == len(days) else 0


def _changes(past: Past, subjects: Sequence[Subject], lived: Sequence[Page], week: range) -> list[_Line]:
    """Between two weeks that were lived at home throughout, the largest first."""
    found: list[tuple[float, _Line]] = []
    for subject in subjects:
        now = _total(past, subject, lived, week)
        before = _total(past, subject, lived, range(week[0] - WEEK_DAYS, week[0]))
        least = max(CHANGED_MINUTES if subject.is_room else CHANGED_USES, CHANGED_SHARE * before)
        if now and before and abs(now - before) >= least:
            share = abs(now - before) / before
            facts: dict[str, Figure | str] = {
                "name": subject.name,
                "uses": Figure(now) if subject.is_room else subject.figure(now),
                "before": Figure(before),
                "share": Figure(100 * share, "percent"),
            }
            template = ("week_more" if now > before else "week_less") if subject.is_room else "week_compared"
            found.append((share, (Claim(template, facts), subject.entity_ids)))
    return [line for _, line in sorted(found, key=lambda row: -row[0])]


def _tallies(past: Past, subjects: Sequence[Subject], seen: Sequence[Page], week: range) -> list[_Line]:
    totals = ((thing, _total(past, thing, seen, week)) for thing in subjects if not thing.is_room)
    return [
        (Claim("week_tally", {"name": thing.name, "uses": thing.figure(uses)}), thing.entity_ids)
        for thing, uses in totals
        if uses >= LEAST_USES
    ][:THINGS_IN_TURN]


def _mornings(past: Past, week: range) -> Iterator[_Line]:
    wakings = [minute for day, minute in nights(past)[0].items() if day in week and not is_weekend(day)]
    if len(wakings) >= MORNINGS and max(wakings) - min(wakings) <= MORNINGS_WITHIN_MINUTES:
        facts: dict[str, Figure | str] = {
            "time": Figure(median(wakings), "about"),
            "least": Figure(min(wakings), "clock"),
            "most": Figure(max(wakings), "clock"),
        }
        yield Claim("week_mornings", facts), ()
