"""The soul as one viewer may see it. An admin sees no more than anyone else."""

from zoneinfo import ZoneInfo

from tomte.home.times import iso
from tomte.language import say
from tomte.protocol import HabitView, SittingView, SoulView
from tomte.soul import habits
from tomte.soul.charter import HARD_RULES
from tomte.soul.parliament import VOTERS
from tomte.soul.state import Habit, Sitting, Soul


def show(soul: Soul, viewer: str | None, language: str, zone: ZoneInfo, now: float, limit: int) -> SoulView:
    own = habits.current(soul, viewer, now) if viewer else []
    return {
        "charter": {
            "name": soul.charter.name,
            "purpose": soul.charter.purpose or say(language, "soul.purpose"),
            "rules": [*(say(language, f"soul.{rule}") for rule in HARD_RULES), *soul.charter.rules],
        },
        "pace": soul.pace,
        "values": dict(soul.weights),
        "habits": [_habit(habit, language, zone) for habit in (*habits.current(soul, None, now), *own)],
        "sittings": [_sitting(sitting, viewer, zone) for sitting in soul.sittings[::-1][:limit]],
    }


def wording(habit: Habit, language: str) -> str:
    return habit.text if habit.kind == "other" else say(language, f"habits.{habit.kind}")


def _habit(habit: Habit, language: str, zone: ZoneInfo) -> HabitView:
    return {
        "id": habits.id_of(habit),
        "text": wording(habit, language),
        "private": habit.person is not None,
        "fades": None if habit.rule else iso(zone, habit.noted + habits.NOTE_LIFE),
        "source": habit.sources[0],
    }


def _sitting(sitting: Sitting, viewer: str | None, zone: ZoneInfo) -> SittingView:
    motion = sitting.motion
    readable = motion.person in (None, viewer)
    return {
        "id": motion.id,
        "time": iso(zone, sitting.time),
        "value": motion.value,
        "direction": "up" if motion.up else "down",
        "outcome": sitting.outcome,
        "before": sitting.before,
        "after": sitting.after,
        "undone": None if sitting.undone is None else iso(zone, sitting.undone),
        "reason": motion.reason if readable else "",
        "voices": [
            {
                "voice": speech.voice,
                "ballot": speech.ballot,
                "counts": speech.voice in VOTERS,
                "words": speech.words if readable else "",
            }
            for speech in motion.speeches
        ],
    }
