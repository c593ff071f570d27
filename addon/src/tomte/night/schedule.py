"""When a nightly job is due. A night runs from noon to noon, whatever the clocks do in between."""

from datetime import datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError

from tomte.errors import Problem, TomteError
from tomte.home.times import HOUR, at_minute, local_date

NOON_MINUTE = 12 * 60
CRON_FIELDS = 5
MIN_CRON_GAP = 12 * HOUR


def night_began(zone: ZoneInfo, moment: float) -> float:
    """When the current night began: at the last noon."""
    today = local_date(zone, moment)
    noon = at_minute(zone, today, NOON_MINUTE)
    return noon if noon <= moment else at_minute(zone, today - timedelta(days=1), NOON_MINUTE)


@lru_cache(4)
def fault_in(line: str | None) -> Problem | None:
    """Why a cron line cannot be used."""
    try:
        if line:
            due_by_cron(line, ZoneInfo("UTC"), 0, None, 0)
    except TomteError as error:
        return error.problem
    return None


def due_by_cron(line: str, zone: ZoneInfo, now: float, last: float | None, since: float) -> float | None:
    """Now, if the line has struck since the last run, so that a strike during downtime is caught up."""
    after = since if last is None else last + MIN_CRON_GAP
    if len(line.split()) != CRON_FIELDS:
        raise TomteError("cron", line=repr(line), cause=Problem("cron_fields"))
    try:
        strike = next(CronSim(line, datetime.fromtimestamp(after, zone)))
    except (CronSimError, StopIteration, ValueError) as error:
        raise TomteError("cron", line=repr(line), cause=str(error) or Problem("cron_never")) from None
    return now if strike.timestamp() <= now else None


def due_by_quiet(
    zone: ZoneInfo, now: float, last: float | None, since: float, *, asleep: bool
) -> float | None:
    """A time in the night that a run would count for: tonight, or last night if that was missed."""
    tonight = night_began(zone, now)
    if last is not None and last >= tonight:
        return None
    if asleep:
        return now
    missed = (since if last is None else last) < night_began(zone, tonight - 1)
    return tonight - 1 if missed else None
