"""A promise in words: what it says when it comes, and when it is due."""

from collections.abc import Sequence
from datetime import datetime

from tomte.audience import Viewer
from tomte.home.observations.chores import side_of_sunset
from tomte.home.times import MINUTE
from tomte.language import count, duration, say
from tomte.mind.moment import Moment
from tomte.mind.people import language_of
from tomte.promises import timing
from tomte.promises.promise import Promise
from tomte.promises.repeat_words import clock_words, date_words, joined, repeat_words
from tomte.promises.schedule import Schedule

SECONDS_SAID_BELOW = 90
MAX_SKIPS_SAID = 2
YEAR_SAID_FROM_DAYS = 330


def reminder_text(m: Moment, promise: Promise, person: Viewer) -> str:
    if promise.kind == "message":
        sender = m.mind.people[promise.owner or ""].name
        return say(language_of(m, person), "messages.from", name=sender, text=promise.text)
    if promise.owner in (None, person):
        return say(language_of(m, person), "promises.reminder", text=promise.text)
    name = m.mind.people[promise.owner or ""].name
    return say(language_of(m, person), "promises.reminder_from", text=promise.text, name=name)


def alarm_text(m: Moment, promise: Promise, language: str) -> str:
    time = clock_words(datetime.fromtimestamp(m.now, m.home.description.zone))
    return say(
        language, "promises.rings_for" if promise.text else "promises.rings", time=time, text=promise.text
    )


def summary(promise: Promise, language: str) -> str:
    """What it is, without its time."""
    if promise.kind in ("watch", "message"):
        return say(language, f"promises.{promise.kind}", text=promise.text)
    if promise.kind != "alarm":
        return promise.text
    return say(language, "promises.alarm_for" if promise.text else "promises.alarm", text=promise.text)


def when_words(m: Moment, promise: Promise, language: str) -> str:
    """All that is still to come: "tomorrow at 08:00", "every Tuesday at 19:00", "on getting home"."""
    zone = m.home.description.zone
    now = datetime.fromtimestamp(m.now, zone)
    coming = [rest for one in timing.schedules(promise, zone) if (rest := _past_skips(one, promise))]
    if promise.kind in ("watch", "wish") and not coming:
        return _lasting_words(m, promise, language)
    if promise.presence:
        is_for_others = promise.owner is not None and promise.owner not in promise.people
        words = say(language, f"{'messages' if is_for_others else 'promises'}.on_{promise.presence}")
        return f"{day_words(coming[0].first, now, language)} {words}" if coming else words
    words = schedule_words(coming, now, language)
    if coming and (after := promise.after_sunset) is not None:
        lead, first = duration(language, abs(after) * MINUTE), time_words(coming[0].first, now, language)
        words = say(language, f"offers.{side_of_sunset(after)}", lead=lead, first=first)
    skipped = [time for time in promise.skipped if time > m.now]
    if not (skipped and any(schedule.rrule for schedule in coming)):
        return words
    times = joined([moment_words(m, time, language) for time in skipped[:MAX_SKIPS_SAID]], language)
    if more := skipped[MAX_SKIPS_SAID:]:
        times = say(language, "repeats.skipped_more", first=times, number=len(more))
    return say(language, "repeats.but_not", repeat=words, times=times)


def _past_skips(schedule: Schedule, promise: Promise) -> Schedule | None:
    rest: Schedule | None = schedule
    while rest and rest.first.timestamp() in promise.skipped:
        rest = rest.remaining(rest.first)
    return rest


def _lasting_words(m: Moment, promise: Promise, language: str) -> str:
    """For how long a watch or a wish holds."""
    watch, wish = promise.watch, promise.wish
    since, until = (wish.since, wish.until) if wish else (watch.starts, watch.until) if watch else (0.0, None)
    is_once = promise.kind == "watch" and not (watch and watch.every_time)
    said = [say(language, "watches.once")] if is_once and not until else []
    for key, time in (("since", since if since > m.now else None), ("until", until)):
        if time:
            said.append(say(language, f"wishes.{key}", when=_edge_words(m, time, language)))
    return ", ".join(said) or say(language, "wishes.for_good")


def _edge_words(m: Moment, time: float, language: str) -> str:
    """Without the "on" of a weekday, which would not fit after "until"."""
    zone = m.home.description.zone
    edge, now = datetime.fromtimestamp(time, zone), datetime.fromtimestamp(m.now, zone)
    ahead = (edge.date() - now.date()).days
    if ahead == 0:
        return clock_words(edge)
    day = say(language, f"wishes.day_{'tomorrow' if ahead == 1 else edge.weekday()}")
    return f"{day if 0 < ahead < 7 else date_words(edge, language)} {clock_words(edge)}"


def schedule_words(schedules: Sequence[Schedule], now: datetime, language: str) -> str:
    def words(schedule: Schedule) -> str:
        if schedule.rrule:
            return repeat_words(schedule, day_words(schedule.first, now, language), now, language)
        return time_words(schedule.first, now, language)

    if schedules[1:] and not any(one.rrule for one in schedules) and _are_on_one_day(schedules):
        clocks = joined([clock_words(schedule.first) for schedule in schedules], language)
        return say(language, "talk.day_at", day=day_words(schedules[0].first, now, language), time=clocks)
    return joined([*map(words, schedules)], language)


def _are_on_one_day(schedules: Sequence[Schedule]) -> bool:
    return len({schedule.first.date() for schedule in schedules}) == 1


def moment_words(m: Moment, time: float, language: str) -> str:
    zone = m.home.description.zone
    return time_words(datetime.fromtimestamp(time, zone), datetime.fromtimestamp(m.now, zone), language)


def time_words(time: datetime, now: datetime, language: str) -> str:
    if time.second and 0 < (seconds := round(time.timestamp() - now.timestamp())) < SECONDS_SAID_BELOW:
        return count(language, "promises.in_seconds", seconds)
    return say(language, "talk.day_at", day=day_words(time, now, language), time=clock_words(time))


def day_words(time: datetime, now: datetime, language: str, *, by_weekday: bool = False) -> str:
    ahead = (time.date() - now.date()).days
    near = {} if by_weekday else {-1: "yesterday", 0: "today", 1: "tomorrow"}
    day = say(language, f"days.{near.get(ahead, time.weekday())}")
    if ahead in near or 0 <= ahead < 7:
        return day
    year = f" {time.year}" if abs(ahead) >= YEAR_SAID_FROM_DAYS else ""
    return f"{day}, {date_words(time, language)}{year}"
