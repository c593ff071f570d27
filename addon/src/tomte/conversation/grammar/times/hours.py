"""The hours that a spoken time means: morning or evening, and the usual hour of a part of the day."""

from dataclasses import dataclass
from datetime import time

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.times.combining import settle
from tomte.conversation.grammar.times.spoken import Clock, Half, SpokenTime
from tomte.promises import Grain

NOON, DAY_MINUTES = 12 * 60, 24 * 60
# Each has later hours, for when the first has passed.
PART_HOURS = {"morning": (8, 11), "noon": (12,), "afternoon": (15, 17), "evening": (19, 22), "night": (22,)}
DAY_HOURS = (9, 19, 23)
USUAL_WAKING_TIME, USUAL_BEDTIME = time(7), time(22, 30)
EARLY_MINUTES = 60  # people plan for up to this long before they usually wake
LATE_MINUTES = 120  # and seldom for this last stretch before bed
EARLIEST_ALARM_HOUR = 4
NAP_MINUTES = 180  # an alarm for this soon may well be meant for the same afternoon


@dataclass(frozen=True)
class Hours:
    """Minutes after midnight. `other` is the reading that was passed over, where it is as likely."""

    minutes: tuple[int, ...]
    grain: Grain = "exact"
    other: tuple[int, ...] = ()


def minute_of_day(moment: time | Clock) -> int:
    return moment.hour * 60 + moment.minute


def choose_hours(said: SpokenTime, context: Context, lean: Half | None, *, waking: bool) -> Hours:
    today = context.now.date()
    is_today = not said.repeat and not said.delay and (said.days == (today,) or not said.has_day)
    now = minute_of_day(context.now.time()) if is_today else None
    if not said.clocks:
        return _usual(said, context, now if said.days else None, waking)
    clocks = said.clocks
    if said.parts:
        parts = said.parts if len(clocks) == 1 else said.parts[:1]
        clocks = tuple(settle(clock, part) for clock in clocks for part in parts)
    if len(clocks) > 1:
        return _several(clocks, context, lean, waking)
    if clocks[0].settled:
        return Hours((minute_of_day(clocks[0]),))
    best, *others = _likely(clocks[0], context, lean, now, waking)
    return Hours((best,), other=tuple(others))


def _usual(said: SpokenTime, context: Context, now: int | None, waking: bool) -> Hours:
    minutes = []
    for hours in [PART_HOURS[part] for part in said.parts] or [DAY_HOURS]:
        options = [hour * 60 for hour in hours]
        if hours[0] * 60 < NOON and (waking or context.waking_time):
            wakes = minute_of_day(context.waking_time or USUAL_WAKING_TIME)
            options[0] = wakes if waking else max(options[0], wakes)
        minutes.append(next((option for option in options if now is None or option > now), options[0]))
    return Hours(tuple(minutes), "part" if said.parts else "day")


def _several(clocks: tuple[Clock, ...], context: Context, lean: Half | None, waking: bool) -> Hours:
    """A list runs forward through the day: "at 10, 2 and 5", "at 5:30, 5:45 and 6 pm"."""
    minutes = [minute_of_day(clock) for clock in clocks]
    anchor = next((index for index, clock in enumerate(clocks) if clock.settled), 0)
    if not clocks[anchor].settled:
        minutes[0] = _likely(clocks[0], context, lean, None, waking)[0]
    for index in range(anchor - 1, -1, -1):
        minutes[index] = minutes[index + 1] - ((minutes[index + 1] - minutes[index]) % NOON or NOON)
    for index in range(anchor + 1, len(clocks)):
        if not clocks[index].settled:
            minutes[index] = minutes[index - 1] + ((minutes[index] - minutes[index - 1]) % NOON or NOON)
    return Hours(tuple(minute % DAY_MINUTES if minute < 0 else minute for minute in minutes))


def _likely(clock: Clock, context: Context, lean: Half | None, now: int | None, waking: bool) -> list[int]:
    """The likelier half of the day first, then the other if it must be asked about."""
    early = minute_of_day(clock) % NOON
    late = early + NOON
    if lean and clock.hour != 12:
        return [early if lean == "am" else late]
    wakes = minute_of_day(context.waking_time or USUAL_WAKING_TIME)
    if waking:
        return _likely_alarm(early, wakes, now)
    awake = (minute_of_day(context.bedtime or USUAL_BEDTIME) - wakes) % DAY_MINUTES
    if now is not None and early <= now < late:
        return [late]
    if now is not None and 0 < (early - now) % DAY_MINUTES <= NAP_MINUTES:
        return [early]
    options = [
        minute
        for minute in (early, late)
        if (minute - wakes + EARLY_MINUTES) % DAY_MINUTES <= awake + EARLY_MINUTES - LATE_MINUTES
    ]
    if now is not None and len(options) == 2 and (early - wakes) % DAY_MINUTES < NOON:
        return [early]  # with no day named, the next one at which the person is up
    if len(options) == 2 and early < wakes:
        options.reverse()
    return options or [late, early]


def _likely_alarm(early: int, wakes: int, now: int | None) -> list[int]:
    late = early + NOON
    is_soon = now is not None and 0 < late - now <= NAP_MINUTES
    if abs(late - wakes) <= NAP_MINUTES < abs(early - wakes):  # someone who sleeps by day
        return [late]
    if early >= EARLIEST_ALARM_HOUR * 60:
        return [early, late] if is_soon and now is not None and now < 18 * 60 else [early]
    return (
        [late]
        if now is not None and wakes <= now < late
        else [early, late]
        if now is not None
        else [late, early]
    )
