"""The evidence for two concerns that rest on the home's past: a late start, and a silent sensor."""

from statistics import median

from tomte.home.findings import Finding
from tomte.home.model import Home
from tomte.home.observations import silence
from tomte.home.observations.nights import nights
from tomte.home.observations.observation import Claim, Figure, Observation
from tomte.home.observations.past import Past, daily, is_weekend


def behind(finding: Finding, home: Home, now: float) -> Observation | None:
    if finding.kind == "routine" and finding.about.startswith("waking:"):
        return _late_start(Past(home, now))
    if finding.kind == "silent" and not finding.detail:
        return silence.of_sensor(Past(home, now), home.description.by_id[finding.about])
    return None


def _late_start(past: Past) -> Observation | None:
    wakings, _ = nights(past)
    alike = {
        day: at
        for day, at in wakings.items()
        if day < past.today.day and is_weekend(day) == is_weekend(past.today.day)
    }
    if not alike:
        return None
    facts: dict[str, Figure | str] = {
        "usual": Figure(usual := median(alike.values()), "about"),
        "latest": Figure(max(alike.values()), "clock"),
        "known": Figure(len(alike), "days"),
    }
    claims = [Claim("late_start", facts)]
    return past.observation(
        "late_start", str(past.today.day), claims, daily(alike, "clock", usual), "movements"
    )
