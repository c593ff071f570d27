"""The daily command that an accepted offer becomes. One that goes by the sunset is set anew each day."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from tomte.home import sun
from tomte.home.observations.chores import LATEST_SUNSET
from tomte.home.observations.observation import Deed
from tomte.home.times import at_minute, local_date
from tomte.language import say
from tomte.mind.moment import Moment
from tomte.mind.state import Person
from tomte.promises import timing
from tomte.promises.making import has_room, make
from tomte.promises.promise import Promise
from tomte.promises.schedule import Schedule
from tomte.promises.table import PromiseTable
from tomte.protocol import TURN_OFF, TURN_ON, Step

DAILY = "FREQ=DAILY"


def repeating(table: PromiseTable, entity_id: str) -> list[Promise]:
    """The commands that switch this entity again and again, whoever asked for them."""
    standing = (one for one in table.by_id.values() if one.repeats and not one.is_finished)
    return [promise for promise in standing if any(step.entity_id == entity_id for step in promise.steps)]


def take_over(m: Moment, table: PromiseTable, person: Person, entity_id: str, deed: Deed) -> None:
    """Never without a login, since a command with none has an automation's rights."""
    entity = m.home.description.by_id.get(entity_id)
    if not (entity and person.user_id and has_room(m, table, person.id)):
        return
    today = local_date(m.home.description.zone, m.now)
    days = (today, today + timedelta(days=1))
    times = (_time(m, day, deed.after_sunset, deed.minute) for day in days)
    promise = Promise(
        kind="command",
        text=say(person.language, "talk.to_on" if deed.on else "talk.to_off", things=entity.name),
        owner=person.id,
        steps=(Step(TURN_ON if deed.on else TURN_OFF, entity_id),),
        user_id=person.user_id,
        offered=True,
    )
    made = make(m, table, promise, [Schedule(next(t for t in times if t.timestamp() > m.now), DAILY)])
    table.put(replace(made, after_sunset=deed.after_sunset))


def follow_the_sun(m: Moment, table: PromiseTable, promise: Promise) -> None:
    """Move its next occurrence to that day's sunset. A skipped one is known by its time, so that stays."""
    zone = m.home.description.zone
    if promise.due is None or any(time > m.now for time in promise.skipped):
        return
    due = datetime.fromtimestamp(promise.due, zone)
    wanted = _time(m, due.date(), promise.after_sunset, 60 * due.hour + due.minute)
    if wanted != due and min(promise.due, wanted.timestamp()) > m.now:
        moved = timing.scheduled(promise, [Schedule(wanted, timing.schedules(promise, zone)[0].rrule)])
        table.put(timing.with_due(moved, zone))


def _time(m: Moment, day: date, after_sunset: int | None, minute: int) -> datetime:
    zone, place = m.home.description.zone, m.home.description.place
    if place and after_sunset is not None:
        minute = min(LATEST_SUNSET, sun.sunset(place, zone, day) + after_sunset)
    return datetime.fromtimestamp(at_minute(zone, day, minute), zone)
