"""Habits: one complaint makes a note that fades, and a repeated one makes a rule."""

from dataclasses import replace

from tomte.errors import NotFoundError
from tomte.home.times import DAY
from tomte.language import fold
from tomte.mind.wording import digest
from tomte.soul.charter import touches_a_hard_rule
from tomte.soul.state import Habit, HabitKind, Soul

NOTE_LIFE = 4 * DAY
REPEAT_WITHIN = 30 * DAY  # a faded note is still known, so that a weekly complaint becomes a rule
MAX_HABITS = 8  # for each audience
MIN_WORDS, MAX_CHARS = 3, 120
SAME_WORDS = 0.6  # the share of words that two notes have in common if they are one
OPPOSITES: dict[HabitKind, HabitKind] = {"shorter": "longer", "longer": "shorter"}


def current(soul: Soul, person: str | None, now: float) -> list[Habit]:
    """The habits in force that are this person's own or, with none, the household's."""
    return [h for h in soul.habits if h.person == person and (h.rule or now < h.noted + NOTE_LIFE)]


def holds(soul: Soul, kind: HabitKind, person: str | None, now: float) -> bool:
    return any(habit.kind == kind for whose in {None, person} for habit in current(soul, whose, now))


def note(soul: Soul, new: Habit) -> Soul:
    """The charter wins: a note that touches a hard rule is not taken, however often it comes."""
    if new.kind == "other" and not _is_fit(new.text):
        return soul
    known = [habit for habit in soul.habits if habit.rule or new.noted < habit.noted + REPEAT_WITHIN]
    own = [h for h in known if h.person == new.person and h.kind != OPPOSITES.get(new.kind)]
    if old := next((habit for habit in own if _is_same(habit, new)), None):
        if old.rule or set(new.sources) <= set(old.sources):
            return soul
        own.remove(old)
        if soul.pace:
            new = replace(new, rule=True, sources=(*old.sources, *new.sources))
    # What a model worded gives way to what was plainly asked for, and old notes give way to rules.
    staying = sorted(own, key=lambda habit: (habit.kind != "other", habit.rule, habit.noted))
    if len(own) >= MAX_HABITS:
        if new.kind == "other" and staying[0].kind != "other":
            return soul
        own.remove(staying[0])
    return replace(soul, habits=(*(habit for habit in known if habit.person != new.person), *own, new))


def has(soul: Soul, habit: Habit) -> bool:
    return any(own.person == habit.person and _is_same(own, habit) for own in soul.habits)


def restore(soul: Soul, old: Habit) -> Soul:
    """Take a habit from an export. It displaces none, and is no repeated complaint."""
    own = [habit.kind for habit in soul.habits if habit.person == old.person]
    unfit = old.kind == "other" and not _is_fit(old.text)
    if unfit or has(soul, old) or OPPOSITES.get(old.kind) in own or len(own) >= MAX_HABITS:
        return soul
    return replace(soul, habits=(*soul.habits, old))


def lift(soul: Soul, kind: HabitKind, person: str | None) -> Soul:
    return replace(soul, habits=tuple(h for h in soul.habits if (h.kind, h.person) != (kind, person)))


def id_of(habit: Habit) -> str:
    return digest(f"{habit.person} {habit.kind} {habit.text}")


def undo(soul: Soul, habit_id: str, person: str | None) -> Soul:
    """Drop the person's own habit, or the household's. The complaints behind it are not weighed again."""
    habit = next((h for h in soul.habits if h.person in (None, person) and id_of(h) == habit_id), None)
    if habit is None:
        raise NotFoundError("no_habit")
    backlogs = (
        replace(backlog, replies=tuple(reply for reply in backlog.replies if reply.said not in habit.sources))
        for backlog in soul.backlogs
    )
    return replace(
        soul,
        habits=tuple(other for other in soul.habits if other is not habit),
        backlogs=tuple(backlog for backlog in backlogs if backlog.replies),
    )


def _is_fit(text: str) -> bool:
    return len(fold(text).split()) >= MIN_WORDS and len(text) <= MAX_CHARS and not touches_a_hard_rule(text)


def _is_same(one: Habit, other: Habit) -> bool:
    these, those = (set(fold(habit.text).split()) for habit in (one, other))
    return one.kind == other.kind and len(these & those) >= SAME_WORDS * len(these | those)
