"""The people who have answered "later" to a concern. Each is reminded at a time of their own."""

from collections.abc import Container

from tomte.home.times import next_minute
from tomte.mind.state import Concern


def add(concern: Concern, person: str, until: float, now: float) -> None:
    if not concern.promised:
        concern.resumes = concern.due
    concern.put_off[person], concern.rested = until, now
    _line_up(concern, now)


def remove(concern: Concern, people: Container[str], now: float) -> None:
    """After the last of them, the concern is the whole household's again."""
    concern.put_off = {person: time for person, time in concern.put_off.items() if person not in people}
    _line_up(concern, now)


def due(concern: Concern, now: float) -> list[str]:
    """Those whose time has come. The first may be told a little early, with something else."""
    return [person for person, time in concern.put_off.items() if time <= max(now, concern.due or now)]


def _line_up(concern: Concern, now: float) -> None:
    if concern.put_off:
        first = min(concern.put_off, key=concern.put_off.__getitem__)
        concern.due = max(concern.put_off[first], next_minute(now + 1))
        concern.only, concern.promised = first, True
    else:
        concern.due, concern.only, concern.promised = concern.resumes, None, False
