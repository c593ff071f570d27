"""What the cards ask of the daemon, and how they learn that they should ask again."""

from dataclasses import dataclass
from typing import Annotated, Literal

from .limits import Limit, MinuteOfDay, ShortText
from .mind_answers import Pulse, Week
from .wire import Message, Request

WEEK_HOURS = 7 * 24
MAX_ROUTINE_ID_CHARS = 400  # it holds an entity id

HourOfWeek = Annotated[int, Limit(0, WEEK_HOURS - 1)]


@dataclass(frozen=True, kw_only=True)
class Changed(Message):
    """What a card shows is out of date. It says no more, since every viewer hears of it."""

    topic: str  # pulse, agenda, rhythm, noticed, memory, dream, soul, skills or settings


@dataclass(frozen=True, kw_only=True)
class ReadPulse(Request):
    """Tomte at this moment, as the caller may see it."""

    access = "read"
    returns = Pulse

    language: ShortText | None = None  # by default, the caller's


@dataclass(frozen=True, kw_only=True)
class ReadRhythm(Request):
    """The usual week, with the caller's quiet hours and everyone's routines."""

    access = "read"
    returns = Week


@dataclass(frozen=True, kw_only=True)
class CorrectQuiet(Request):
    """Make these `hours` of the week, from 0 on Monday, `quiet` or not for the caller. None is as learned."""

    hours: Annotated[tuple[HourOfWeek, ...], Limit(1, WEEK_HOURS)]
    quiet: bool | None = None


@dataclass(frozen=True, kw_only=True)
class CorrectRoutine(Request):
    """Move a routine to a `minute` of the day, dismiss it, or restore what was learned."""

    routine_id: Annotated[str, Limit(0, MAX_ROUTINE_ID_CHARS)]
    verdict: Literal["move", "dismiss", "restore"]
    minute: MinuteOfDay | None = None
