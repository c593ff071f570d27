"""Dissonance: replies are checked in batches, and its size decides what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tomte.home.times import MINUTE
from tomte.soul import habits, parliament
from tomte.soul.state import Backlog, Habit, HabitKind, Motion, Reply, Soul, Value

BATCH = 8  # replies
MAX_WAITING = 3 * BATCH
CHECKED_AFTER = 10 * MINUTE  # of silence
RETRY = 30 * MINUTE
TRIES = 3
NOTE_FROM, PARLIAMENT_FROM = 0.3, 0.7


@dataclass(frozen=True)
class Dissonance:
    """How far a reply was from Tomte's principles, from 0 to 1, and what a model would do about it."""

    reply: Reply
    said: str
    size: float
    habit: HabitKind
    lesson: str
    value: Value
    up: bool


def await_check(soul: Soul, person: str | None, reply: Reply, now: float) -> Soul:
    if not soul.pace:
        return soul
    earlier = next((backlog.replies for backlog in soul.backlogs if backlog.person == person), ())
    return _with(soul, Backlog(person, (*earlier, reply)[-MAX_WAITING:], now + CHECKED_AFTER))


def due(soul: Soul, now: float) -> Backlog | None:
    """A sign of friction is looked into. Smooth replies wait, and are let go when they fill a batch."""
    for backlog in soul.backlogs if soul.pace else ():
        if now >= backlog.due and (len(backlog.replies) >= BATCH or any(r.friction for r in backlog.replies)):
            return backlog
    return None


def begin(soul: Soul, backlog: Backlog, now: float) -> Soul:
    """The replies stay until they are `checked`, so a kill or a failing model only delays that."""
    if backlog not in soul.backlogs:
        return soul
    replies = backlog.replies[BATCH:] if backlog.tries >= TRIES else backlog.replies
    return _with(soul, Backlog(backlog.person, replies, now + RETRY, (backlog.tries + 1) % (TRIES + 1)))


def checked(
    soul: Soul, person: str | None, batch: Sequence[Reply], found: Sequence[Dissonance], now: float, id_: str
) -> Soul:
    backlog = next((backlog for backlog in soul.backlogs if backlog.person == person), None)
    if backlog is None or not set(batch) <= set(backlog.replies):
        return soul  # something in it was forgotten meanwhile
    soul = _with(soul, Backlog(person, tuple(r for r in backlog.replies if r not in batch), backlog.due))
    # A model's own words may have come from anything that it read.
    read = tuple(turn for reply in batch for turn in (reply.said, reply.answer))
    for one in found:
        if NOTE_FROM <= one.size < PARLIAMENT_FROM:
            worded = one.habit == "other"
            sources, text = (read, one.lesson) if worded else ((one.reply.said,), "")
            soul = habits.note(soul, Habit(one.habit, person, now, sources, text))
    worst = max(found, key=lambda one: one.size, default=None)
    if worst and worst.size >= PARLIAMENT_FROM:
        motion = Motion(id_, now, worst.value, worst.up, person, worst.lesson, read, worst.reply)
        return parliament.table(soul, motion, worst.said)
    return soul


def _with(soul: Soul, backlog: Backlog) -> Soul:
    others = tuple(other for other in soul.backlogs if other.person != backlog.person)
    return replace(soul, backlogs=(*others, backlog) if backlog.replies else others)
