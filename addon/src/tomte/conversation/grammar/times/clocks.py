"""Clock times and parts of the day: "ten to five", "19:30", "in the morning"."""

from datetime import date, timedelta
from typing import cast

from tomte.conversation.grammar.sentence import Match
from tomte.conversation.grammar.times.spoken import Clock, Part, SpokenTime


def read_clock(match: Match, _today: date) -> SpokenTime:
    written = match.get("hour") or ""
    # "Five past half" names two counts of minutes.
    hour, minute = match.number("hour"), sum(map(int, match.values("minute"))) - match.number("minutes_to")
    if digits := match.get("digits"):  # "530 am"
        written, (hour, minute) = digits, divmod(int(digits), 100)
    if "into_hour" in match:  # "ten minutes of the seventh hour" is 6:10
        hour = match.number("into_hour") - 1 or 12
    half = match.get("half")
    if hour > 24 or abs(minute) > 59 or (half == "am" and hour > 12):
        return SpokenTime(vague=True)
    if half and hour <= 12:
        return SpokenTime(clocks=(Clock(hour % 12 + 12 * (half == "pm"), minute, settled=True),))
    settled = hour > 12 or written.startswith("0") or "settled" in match
    return SpokenTime(clocks=(Clock(hour, minute, settled),))


def read_part(match: Match, today: date) -> SpokenTime:
    days = (today + timedelta(days=match.number("ahead")),) if "ahead" in match else ()
    return SpokenTime(parts=(cast("Part", match.get("part")),), days=days)
