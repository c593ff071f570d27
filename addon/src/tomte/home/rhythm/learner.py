"""The learner that the runtime feeds and asks."""

from collections.abc import Sequence
from itertools import count
from zoneinfo import ZoneInfo

import numpy as np

from tomte.home.entities import Entity
from tomte.home.rhythm.clock import (
    DAY_MINUTES,
    DAY_SECONDS,
    DAY_SLOTS,
    MEMORY_DAYS,
    SLOT_SECONDS,
    WEEK_HOURS,
    epoch,
    wall_minute,
    weekday,
)
from tomte.home.rhythm.habits import door_absences, find_routines
from tomte.home.rhythm.pattern import Pattern, Span, night_of
from tomte.home.rhythm.person import PersonSensors
from tomte.home.rhythm.record import Observations
from tomte.home.rhythm.routines import Routine
from tomte.home.rhythm.sleep import learn_sleep
from tomte.home.rhythm.watch import LiveVerdict, shared_night
from tomte.protocol import Cause

# Learning takes the record up to this minute of the day, whenever it runs, so a restart learns the same.
LEARNING_MINUTE = 15 * 60
TRACKER_LAG_SLOTS = 3  # a phone is reported away some minutes after the door has closed


class Rhythm:
    """Learns quiet hours and routines. Every answer follows from the changes and the time alone."""

    def __init__(
        self, zone: ZoneInfo, entities: Sequence[Entity], people: Sequence[str], residents: int
    ) -> None:
        self._zone = zone
        self._record = record = Observations(zone, entities, people, residents)
        self._residents = [one for name, one in record.people.items() if name is not None or record.unlisted]
        self._now = self._next_learning = 0.0
        self._learned: Span = (0.0, 0.0)
        self._watch: LiveVerdict | None = None
        self._routines: tuple[Routine, ...] | None = ()  # None while due, since finding them is put off
        self._outings: list[Span] = []
        self._outings_slot = 0
        self._verdicts: dict[str | None, bool | None] = {}  # as of now

    def observe(self, entity: Entity, active: bool | None, time: float, cause: Cause) -> None:
        """Take a change, in time order. `active` is None while the entity is unavailable."""
        self._now = max(self._now, time)
        self._verdicts.clear()
        self._record.observe(entity.id, active, self._now, cause)

    def advance(self, now: float) -> None:
        self._now = max(self._now, now)
        self._verdicts.clear()
        self._record.timeline.advance(self._now)
        if self._now >= self._next_learning:
            self._learn()
        if self._watch:
            self._watch.follow(self._record.timeline)

    def quiet(self, person: str | None = None) -> bool | None:
        """Whether this person, or else anyone at home, may be asleep. None until enough is learned."""
        if person not in self._verdicts:
            self._verdicts[person] = self._verdict(person)
        return self._verdicts[person]

    def next_change(self) -> float:
        """The first time at which an answer may differ with no change observed. Ask on the minute."""
        now, record = self._now, self._record
        signs = [sign for person in record.people.values() for sign in person.signs if sign.pattern]
        if not (self._watch or signs):
            return self._next_learning
        minute = wall_minute(self._zone, now)
        edges = [edge for sign in signs for edge in sign.edges(now, minute)]
        if self._watch:
            night = self._watch.sleep.pattern.nearest(minute)
            edges += (now + 60 * (edge - minute) for edge in (*night, shared_night(night)[1]))
        next_slot = (record.timeline.slot + 1) * SLOT_SECONDS
        return min(self._next_learning, next_slot, *(edge for edge in edges if edge >= now))

    def usual_quiet(self, now: float) -> Span | None:
        """The household's usual night that `now` falls in, or else the next."""
        record = self._record
        nights = [self._coming(pattern, now) for one in record.people.values() if (pattern := one.pattern())]
        if self._watch:
            nights.append(self._coming(self._watch.sleep.pattern, now, shared=record.residents > 1))
        if not nights:
            return None
        start, end = min(nights)
        return start, max(own_end for own_start, own_end in nights if own_start < end)

    def usual_nights(self, person: str | None) -> tuple[Span, ...]:
        """This person's, or else the home's, in minutes from Monday's midnight. Empty until learned."""
        own = self._record.people.get(person) if person else None
        nobodys = self._record.people[None].pattern()
        if pattern := own.pattern() if own else None:
            nights = pattern.usual
        elif self._watch:
            nights = self._watch.sleep.pattern.usual
            nights = tuple(map(shared_night, nights)) if self._record.residents > 1 else nights
        else:
            nights = nobodys.usual if nobodys else ()
        return tuple((day * DAY_MINUTES + a, day * DAY_MINUTES + b) for day, (a, b) in enumerate(nights))

    def past_nights(self) -> tuple[Sequence[Span], bool]:
        """The home's guessed nights in wall minutes, and whether its sensors show when they begin."""
        sleep = self._watch.sleep if self._watch else None
        return (sorted(sleep.pattern.nights.values()), sleep.sees_bedtime) if sleep else ((), False)

    def shows_sleep(self, person: str) -> bool:
        """Whether their own bed or phone says so at this moment."""
        own, minute = self._record.people.get(person), wall_minute(self._zone, self._now)
        signs = own.signs if own else ()
        return any(sign.is_sound(self._now) and sign.shows_sleep(self._now, minute) for sign in signs)

    def activity(self) -> tuple[list[float], int]:
        """For each hour of the week, the share of its slots with a move; and the days that this rests on."""
        timeline = self._record.timeline
        slots = timeline.between(timeline.slot - MEMORY_DAYS * DAY_SLOTS, timeline.slot)
        moved = np.asarray(slots.moved.any(axis=1))
        seen = slice(int(moved.argmax()) if moved.any() else len(moved), None)
        minutes = slots.minutes[seen]
        hours = (minutes // 60 + 24 * weekday(0)) % WEEK_HOURS
        counts = np.maximum(1, np.bincount(hours, minlength=WEEK_HOURS))
        shares = np.bincount(hours, moved[seen], WEEK_HOURS) / counts
        return shares.round(2).tolist(), len(minutes) // DAY_SLOTS

    def routines(self) -> Sequence[Routine]:
        """The steady routines, as of the last daily learning."""
        if self._routines is None:
            self._routines = find_routines(
                self._record, self._watch.sleep if self._watch else None, *self._learned
            )
        return self._routines

    def last_seen(self, routine: Routine) -> float | None:
        """When this last happened, on time or not."""
        if routine.entity_id is not None:
            return self._record.last_used.get(routine.entity_id)
        person = self._record.people.get(routine.person)
        if person is None:
            return None
        sleep = routine.kind in ("bedtime", "waking")
        side = 0 if routine.kind in ("bedtime", "leaving") else 1
        if routine.person is None:
            return self._last_night(side) if sleep else self._last_outing(side)
        sign = person.best_sign()
        spells = (sign.spells if sign else None) if sleep else person.absences
        return spells.latest()[side] if spells else None

    def _coming(self, pattern: Pattern, now: float, *, shared: bool = False) -> Span:
        today = night_of(wall_minute(self._zone, now), pattern.middle)
        nights = (shared_night(pattern.night(day)) if shared else pattern.night(day) for day in count(today))
        spans = ((epoch(self._zone, start), epoch(self._zone, end)) for start, end in nights)
        return next(span for span in spans if now < span[1])

    def _learn(self) -> None:
        record = self._record
        day = (wall_minute(self._zone, self._now) - LEARNING_MINUTE) // DAY_MINUTES
        until, self._next_learning = (
            epoch(self._zone, d * DAY_MINUTES + LEARNING_MINUTE) for d in (day, day + 1)
        )
        self._learned, self._routines = (until - MEMORY_DAYS * DAY_SECONDS, until), None
        first, end = (int(time // SLOT_SECONDS) for time in self._learned)
        sleep = learn_sleep(record.timeline.between(first, end), record.channels)
        self._watch = LiveVerdict(sleep, record.channels, end - DAY_SLOTS) if sleep else None
        for person in record.people.values():
            for sign in person.signs:
                sign.learn(self._zone, *self._learned, sleep.pattern if sleep else None)

    def _verdict(self, person: str | None) -> bool | None:
        record, minute = self._record, wall_minute(self._zone, self._now)
        if person is not None:
            return self._quiet(record.people.get(person, record.people[None]), minute)
        at_home = [one for one in self._residents if not one.absences.on]
        verdicts = {self._quiet(one, minute) for one in at_home or self._residents}
        return True if True in verdicts else None if None in verdicts else False

    def _quiet(self, person: PersonSensors, minute: int) -> bool | None:
        watch, record = self._watch, self._record
        if person.absences.on:
            pattern = person.pattern() or (watch.sleep.pattern if watch else None)
            if pattern is None:
                return None
            return pattern.covers(minute) and not self._left_early(person, pattern.nearest(minute))
        if watch and watch.all_asleep:
            return True
        if person is not record.people[None]:
            own = person.asleep(self._now, minute, someone_up=watch is not None)
            if own is not None:
                return own
        beds = record.people[None].signs
        if any(bed.is_sound(self._now) and bed.shows_sleep(self._now, minute) for bed in beds):
            return True
        return watch.any_asleep and self._had_company(watch.sleep.pattern, minute) if watch else None

    def _left_early(self, person: PersonSensors, night: Span) -> bool:
        """Whether they went out in the night's second half. A door must agree: trackers lose idle phones."""
        left = person.absences.start
        if wall_minute(self._zone, left) < sum(night) / 2:
            return False
        slot = int(left // SLOT_SECONDS)
        slots = self._record.timeline.between(slot - TRACKER_LAG_SLOTS, slot + 1)
        return bool(slots.moved[:, self._record.channels.exits].any())

    def _had_company(self, pattern: Pattern, minute: int) -> bool:
        """Whether tonight's activity may be someone else's, even if they have since gone out."""
        alone_minutes = (self._now - self._record.alone_since) / 60
        return self._record.at_home > 1 or minute - alone_minutes > pattern.nearest(minute)[0]

    def _last_night(self, side: int) -> float | None:
        if self._watch is None:
            return None
        live = (self._watch.bedtime, self._watch.waking)[side]
        past = max(night[side] for night in self._watch.sleep.pattern.nights.values())
        return epoch(self._zone, max(past, live or past))

    def _last_outing(self, side: int) -> float | None:
        timeline = self._record.timeline
        if self._outings_slot != timeline.slot:
            self._outings_slot, slots = timeline.slot, timeline.between(0, timeline.slot)
            self._outings = door_absences(self._record, slots, self._watch.sleep if self._watch else None)
        ended = timeline.slot * SLOT_SECONDS
        return max((span[side] for span in self._outings if span[side] < ended), default=None)
