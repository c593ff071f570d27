"""Spans of time that are over or under way: "yesterday", "last month", "since Monday"."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from tomte.conversation.grammar.sentence import Match

# In hours after the midnight that begins the day. A night belongs to the day on which it begins.
PART_HOURS = {
    "morning": (5, 12),
    "noon": (11, 14),
    "afternoon": (12, 18),
    "evening": (17, 24),
    "night": (22, 31),
}
MAX_COUNT = 1000
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800, "fortnight": 1_209_600}


@dataclass(frozen=True)
class Period:
    """`name` is the key of its usual words, if it has any. The start of an "absence" is still to be found."""

    start: datetime
    end: datetime
    name: str | None = None


def read_period(match: Match, now: datetime) -> Period | None:
    """None for a date that does not exist, or a time that has not come."""
    try:
        period = _period(match, now)
    except (ValueError, OverflowError):
        return None
    if "since" in match:
        period = Period(period.start, now)
    return replace(period, end=min(period.end, now)) if period.start <= now else None


def _period(match: Match, now: datetime) -> Period:
    if "absence" in match:
        return Period(now, now, "absence")
    if (unit := match.get("unit")) and "ago" not in match:
        number = min(match.number("count", 1), MAX_COUNT)
        if unit in _SECONDS:
            return Period(datetime.fromtimestamp(now.timestamp() - number * _SECONDS[unit], now.tzinfo), now)
        return Period(now - relativedelta(months=number * (12 if unit == "year" else 1)), now)
    if length := match.get("period"):
        return _calendar(length, now, back=int("last" in match))
    if "month" in match and "day" not in match:
        first = date(now.year - (match.number("month") > now.month), match.number("month"), 1)
        return Period(_at(first, 0, now), _at(first + relativedelta(months=1), 0, now))
    day = _day(match, now)
    if "hour" in match:
        moment = _clock(match, day, now)
        return Period(moment, moment, "moment")
    if part := match.get("part"):
        if part == "night" and day == now.date() and now.hour < PART_HOURS[part][0]:
            day -= timedelta(days=1)
        first_hour, last_hour = PART_HOURS[part]
        is_last_night = part == "night" and (now.date() - day).days == 1
        name = "last_night" if is_last_night else part if day == now.date() else None
        return Period(_at(day, first_hour, now), _at(day, last_hour, now), name)
    return Period(_at(day, 0, now), _at(day, 24, now), "day")


def _calendar(length: str, now: datetime, back: int) -> Period:
    today = now.date()
    if length == "weekend":
        ago = (today.weekday() - 5) % 7
        first, step = today - timedelta(days=ago + 7 * (back and ago < 2)), relativedelta(days=2)
        return Period(_at(first, 0, now), _at(first + step, 0, now))
    first, step = {
        "week": (today - timedelta(days=today.weekday()), relativedelta(weeks=1)),
        "month": (today.replace(day=1), relativedelta(months=1)),
        "year": (today.replace(month=1, day=1), relativedelta(years=1)),
    }[length]
    first -= step * back
    return Period(_at(first, 0, now), _at(first + step, 0, now), f"{'last' if back else 'this'}_{length}")


def _day(match: Match, now: datetime) -> date:
    today = now.date()
    if "weekday" in match:
        ago = (today.weekday() - match.number("weekday")) % 7
        return today - timedelta(days=ago or 7 * ("last" in match))
    if "day" in match:
        month, day = match.number("month"), match.number("day")
        return date(today.year - ((month, day) > (today.month, today.day)), month, day)
    return today - timedelta(days=min(match.number("ago"), MAX_COUNT))


def _clock(match: Match, day: date, now: datetime) -> datetime:
    """Of the times that the words may mean, the latest that has come."""
    hour, part = match.number("hour"), match.get("part")
    half = match.get("half") or (
        part and ("am" if part == "morning" or (part == "night" and hour % 12 < 6) else "pm")
    )
    hours = (
        [hour]
        if hour > 12 or not hour
        else [hour % 12 + 12 * (half == "pm")]
        if half
        else [hour % 12, hour % 12 + 12]
    )
    if "last_night" in match and half == "am":
        day += timedelta(days=1)
    days = [day] if "ago" in match or "weekday" in match else [day, day - timedelta(days=1)]
    times = [datetime.combine(d, time(h, match.number("minute")), now.tzinfo) for d in days for h in hours]
    return max((one for one in times if one <= now), default=times[0])


def _at(day: date, hours: int, now: datetime) -> datetime:
    return datetime.combine(day, time(), now.tzinfo) + timedelta(hours=hours)
