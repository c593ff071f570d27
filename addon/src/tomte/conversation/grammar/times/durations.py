"""Lengths of time, and what they are said for: "in 1h30m", "for ten days", "an hour before"."""

from datetime import UTC, date, datetime, timedelta

from dateutil.relativedelta import relativedelta

from tomte.conversation.grammar.sentence import Match
from tomte.conversation.grammar.times.days import parts
from tomte.conversation.grammar.times.spoken import Length, SpokenTime
from tomte.home.times import DAY, HOUR, MINUTE

MAX_YEARS = 20  # a passport's renewal is well within it
UNIT_SECONDS = {
    "second": 1.0,
    "minute": MINUTE,
    "hour": HOUR,
    "day": DAY,
    "week": 7 * DAY,
    "fortnight": 14 * DAY,
    "month": 30 * DAY,
    "year": 360 * DAY,
}


def read_duration(match: Match, _today: date) -> SpokenTime:
    length = measure(match)
    if length is None:
        return SpokenTime(vague=True)
    signed = -length if "back" in match else length
    role = match.get("role")
    return SpokenTime(
        delay=length if role == "delay" else None,
        length=length if role is None else None,
        offset=signed if role == "offset" else None,
        shift=signed if role == "shift" else None,
        parts=parts(match),  # "the night before"
        vague="vague" in match,
    )


def measure(match: Match) -> Length | None:
    """The sum of the amounts in the slot `length`."""
    totals = {"seconds": 0.0, "days": 0.0, "months": 0.0}
    for term in match.words("length").find_all("time.amount"):
        unit = term.get("unit") or "minute"
        seconds = (float(term.get("amount") or 1) + float(term.get("fraction") or 0)) * UNIT_SECONDS[unit]
        if unit in ("month", "year") and not seconds % UNIT_SECONDS["month"]:
            totals["months"] += seconds
        else:
            totals["days" if UNIT_SECONDS[unit] >= DAY and not seconds % DAY else "seconds"] += seconds
    if not 0 < sum(totals.values()) <= MAX_YEARS * UNIT_SECONDS["year"]:
        return None
    return Length(totals["seconds"], int(totals["days"] / DAY), int(totals["months"] / UNIT_SECONDS["month"]))


def later(moment: datetime, length: Length) -> datetime:
    """The moment that much later. Across a clock change, a day is not 24 hours."""
    if length.months or length.days:
        moment += relativedelta(months=length.months, days=length.days)
    if length.seconds:
        moment = (moment.astimezone(UTC) + timedelta(seconds=length.seconds)).astimezone(moment.tzinfo)
    return moment
