"""A promise: when this, do that. It is stored as JSON: a new field needs a default, and none is renamed."""

from dataclasses import dataclass
from typing import Literal

from tomte.audience import Viewer
from tomte.mind.wish import Wish
from tomte.promises.schedule import Grain
from tomte.promises.watch import Watch
from tomte.protocol import PromiseKind, Step

Presence = Literal["arrive", "leave"]


@dataclass(frozen=True)
class Repeat:
    """An RRULE from its first occurrence. Both times are on the wall clock, so they follow its changes."""

    start: str
    rrule: str
    resume: str | None = None  # a later occurrence, from which the next is quicker to find


@dataclass(frozen=True)
class Unanswered:
    """An occurrence that is still being pursued: a ringing alarm, an insistent reminder, a command sent."""

    since: float
    next_try: float
    people: tuple[str, ...] = ()
    tries: int = 0
    key: str = ""  # under which Home Assistant runs a command once
    sounded: bool = False  # a speaker has confirmed a ring, or a phone was sent one
    by_phone: bool = False  # the alarm has turned from the speaker to the phone


@dataclass(frozen=True)
class Passed:
    """An occurrence that is over and done with, unless the clock by which it `came` was wrong."""

    occurrence: float
    came: float


@dataclass(frozen=True, kw_only=True)
class Promise:
    """One row of the table of promises. `owner` is None for a shared speaker or an automation."""

    id: str = ""
    kind: PromiseKind
    text: str  # a reminder's subject, an alarm's label, or a command's words
    owner: str | None = None
    people: tuple[str, ...] = ()  # who is reminded or woken
    private_to: tuple[str, ...] = ()
    created: float = 0.0
    sources: tuple[str, ...] = ()  # the turns that asked for it. It is forgotten with them

    times: tuple[float, ...] = ()
    repeats: tuple[Repeat, ...] = ()
    skipped: tuple[float, ...] = ()
    grain: Grain = "exact"
    presence: Presence | None = None  # with one, an occurrence only starts the wait for it

    may_wake: str | None = None  # who chose this time for themself, so that it sounds in quiet hours
    insistent: bool = False
    satellite: str | None = None  # on which an alarm rings
    steps: tuple[Step, ...] = ()
    user_id: str | None = None  # with whose rights the steps run
    however_late: bool = False  # the steps end something that Tomte began
    undoes: str | None = None  # the command that this one ends
    owed: bool = False  # that command has run, and has not been undone since
    undone_by: str | None = None
    lasts: float = 0.0  # seconds from a command until it is undone
    offered: bool = False  # Tomte offered it, and its owner said yes
    after_sunset: int | None = None  # minutes; its repeat follows the sun until it is given a time
    watch: Watch | None = None  # for as long as it lasts
    wish: Wish | None = None  # likewise
    aloud_to: tuple[str, ...] = ()  # who is to hear a message from a speaker
    unheard: tuple[str, ...] = ()  # those of them for whom it has come, and is not yet said
    next_look: float | None = None  # when one of those three needs a step that is no occurrence

    zone: str = ""  # in which `due` was worked out
    due: float | None = None  # the next occurrence
    handled: float = 0.0  # the latest occurrence that has come
    surely_handled: float = 0.0  # and the latest that came by a clock which was not in doubt
    came: float | None = (
        None  # when `handled` was acted on. Once a wrong clock is put right, it may be earlier
    )
    before_jumps: tuple[Passed, ...] = ()  # the last by each earlier clock that is still in doubt
    awaited: tuple[str, ...] = ()  # whose arrival or leaving is still to come
    owner_told: bool = False  # that this takes long
    unanswered: Unanswered | None = None

    @property
    def is_finished(self) -> bool:
        lasts = self.awaited or self.unanswered or self.watch or self.wish or self.unheard
        return self.due is None and not lasts

    @property
    def has_others(self) -> bool:
        """Whether more than its next occurrence is still to come."""
        return bool(self.repeats) or sum(time > self.handled for time in self.times) > 1

    @property
    def subject(self) -> str:
        """Of its notifications, so that a later one replaces an earlier."""
        return f"{self.kind}:{self.id}"

    def is_visible_to(self, viewer: Viewer) -> bool:
        return not self.private_to or viewer in self.private_to
