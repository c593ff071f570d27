"""One turn of a conversation, and what lasts from turn to turn."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol

from tomte.cognition.models import Line
from tomte.cognition.talk.devices import Devices
from tomte.language import say
from tomte.memory.audience import audience_of
from tomte.memory.schema import Origin, Turn
from tomte.mind.state import PASSED_ON
from tomte.protocol import Call, Called, Converse, Request
from tomte.runtime.core import Act
from tomte.runtime.memory import MemoryService

MOST_LINES = 16


class Hands(Protocol):
    """Home Assistant, for as long as it waits for this answer."""

    def say(self, text: str) -> None: ...

    async def call(self, call: Call) -> Called: ...


@dataclass
class Trace:
    """What one turn put into memory, and took out of it."""

    stored: str | None = None
    quoted: tuple[str, ...] = ()
    owner: str | None = None  # for whom a shared speaker stored it
    reminder: str | None = None  # the one that it set for them


@dataclass(frozen=True)
class Held:
    """Words from a shared speaker that await its speaker's name. With no `text`, a secret is awaited."""

    text: str | None
    since: float
    language: str  # a bare name may seem to be in another
    confided: str = ""  # a secret as it was said, with its words of secrecy
    asked_twice: bool = False


@dataclass(frozen=True)
class Confiding:
    """A secret was told at a shared speaker, and what is said next may go on with it."""

    since: float
    owner: str | None = None


@dataclass
class Session:
    """One person's conversation. It lives in memory only; the transcript is the record."""

    id: str
    used: float
    lines: list[Line] = field(default_factory=list)
    seen: dict[str, str] = field(default_factory=dict)  # the remembered things that the model was shown
    entity_ids: tuple[str, ...] = ()  # what "it" may mean
    latest: Trace = field(default_factory=Trace)
    before: Trace = field(default_factory=Trace)  # of the turn before this one: what "forget that" means
    to_forget: tuple[str, ...] = ()  # awaits a yes
    held: Held | None = None
    confiding: Confiding | None = None
    clarifying: bool = False  # Tomte has asked what a command meant
    raised: bool = False

    def add(self, said: str, answer: str) -> None:
        """Old lines go half at a time, since each cut costs the server its cache."""
        self.lines += [Line("user", said), Line("assistant", answer)]
        if len(self.lines) > MOST_LINES:
            self.lines = self.lines[-MOST_LINES // 2 :]


@dataclass
class Exchange:
    """`person` is None at a shared speaker, which hears household matter only.

    What it adds is the household's too, unless the speaker has named themself as its `owner`.
    """

    request: Converse
    person: str | None
    language: str
    now: datetime
    names: dict[str, str]
    session: Session
    hands: Hands
    act: Act
    memory: MemoryService
    devices: Devices
    submit: Callable[[Request], Awaitable[dict[str, Any]]]
    forgot: Callable[[], Awaitable[None]]
    said: list[str] = field(default_factory=list)
    acted: bool = False
    unset_reminder: bool = False  # one was asked for, and no reflex could set it
    quotes: str | None = None  # one of `PASSED_ON`
    owner: str | None = None
    confided: str = ""  # as in `Held`
    off_record: bool = False  # no later prompt may show this turn

    @property
    def author(self) -> str | None:
        """Whose words these are. Only `person` may be told anything private."""
        return self.person or self.owner

    def ask_who(self) -> str:
        """Hold this turn until the speaker has given their name."""
        self.session.held, self.off_record = (
            Held(self.request.text, self.now.timestamp(), self.language),
            True,
        )
        return self.words("who_reminder")

    @property
    def on_record(self) -> str:
        """The answer as later prompts and the transcript have it. Words from outside stay out of both."""
        return say(self.language, PASSED_ON[self.quotes]) if self.quotes else " ".join(self.said)

    def say(self, sentence: str) -> None:
        self.said.append(sentence)
        self.hands.say(sentence)

    def words(self, key: str, **values: object) -> str:
        return say(self.language, f"talk.{key}", **values)

    def recalled(self, turns: Sequence[Turn]) -> None:
        self.session.seen |= {turn.id: turn.text for turn in turns}
        self.session.latest.quoted += tuple(turn.id for turn in turns)

    def spoken(self, time: datetime) -> str:
        ahead = (time.date() - self.now.date()).days
        name = {0: "today", 1: "tomorrow"}.get(ahead, time.weekday())
        day = say(self.language, f"days.{name}")
        if not 0 <= ahead < 7:
            day = say(self.language, f"months.{time.month}", weekday=day, day=time.day)
        return self.words("day_at", day=day, time=f"{time:%H:%M}")

    async def store(
        self, text: str, origin: Origin = "said", *, shared: bool = False, context: tuple[str, ...] = ()
    ) -> Turn:
        turn = Turn(
            conversation=self.session.id,
            speaker="tomte" if origin == "tomte" else self.author or "",
            time=self.now.timestamp(),
            text=text,
            private_to=audience_of(self.author, shared=shared),
            origin=origin,
            context=context,
        )
        await self.memory.record.say(turn)
        if origin != "tomte":
            self.session.latest.stored = turn.id
        return turn
