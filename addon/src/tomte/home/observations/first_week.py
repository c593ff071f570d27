"""What Tomte has made of its first week."""

from collections.abc import Iterator
from statistics import median

from tomte.home.observations.habits import busy_hours
from tomte.home.observations.nights import nights
from tomte.home.observations.observation import Claim, Figure, Observation
from tomte.home.observations.past import Past, Series, daily, is_weekend

FIRST_WEEK_DAYS, FIRST_WEEK_LIVED = 6, 4
STEADY_NIGHTS, STEADY_SHARE, STEADY_MINUTES = 3, 0.7, 45


def first_week(past: Past) -> Iterator[Observation]:
    """The fullest account first, then those that tell nothing of anyone's mornings."""
    if len(past.days) < FIRST_WEEK_DAYS or len(past.ordinary) < FIRST_WEEK_LIVED or not past.house:
        return
    opening = Claim("first_week", {"known": Figure(len(past.days), "days")})
    workdays = ({day: at for day, at in series.items() if not is_weekend(day)} for series in nights(past))
    wakings, bedtimes = workdays
    if waking := _steady("usual_waking", wakings):
        claims = [opening, waking, *filter(None, [_steady("usual_bedtime", bedtimes)])]
        yield past.observation("first_week", "", claims, daily(wakings, "clock"), "movements")
    if busy := busy_hours(past, past.house, standing_out=1.0):
        facts, evidence, reveals = busy
        yield past.observation("first_week", "", [opening, Claim("busy_house", facts)], evidence, reveals)
    stirs = {page.day: past.house.minutes(page).bit_count() for page in past.ordinary}
    if most := stirs[day := max(stirs, key=stirs.__getitem__)]:
        known = Figure(len(stirs), "days")
        claim = Claim("busy_day", {"day": Figure(day, "day"), "most": Figure(most), "known": known})
        yield past.observation("first_week", "", [opening, claim], daily(stirs, "minutes"), "use")


def _steady(template: str, series: Series) -> Claim | None:
    if len(series) < STEADY_NIGHTS:
        return None
    usual = 5 * round(median(series.values()) / 5)  # as it is said, so that the count is of that time
    kept = sum(abs(minute - usual) <= STEADY_MINUTES for minute in series.values())
    facts: dict[str, Figure | str] = {
        "time": Figure(usual, "clock"),
        "kept": Figure(kept),
        "known": Figure(len(series)),
        "within": Figure(STEADY_MINUTES, "minutes"),
    }
    return Claim(template, facts) if kept >= max(STEADY_NIGHTS, STEADY_SHARE * len(series)) else None
