"""One turn of a conversation, and what lasts from turn to turn."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, cast
from zoneinfo import ZoneInfo

from tomte.audience import audience_of
from tomte.cameras import CameraFeature
from tomte.conversation.commands.command import Command
from tomte.conversation.devices import Devices
from tomte.conversation.grammar import Context, HomeQuestion, read, requests
from tomte.core.feature import HomeCalls
from tomte.core.runtime import Act
from tomte.core.store import ReadHistory
from tomte.language import say
from tomte.llm.models import Line
from tomte.memory import MemoryService, Origin, Turn
from tomte.mind.state import PASSED_ON
from tomte.promises import Promise, PromiseTable, joined, time_words
from tomte.protocol import Converse, Request, Step
from tomte.skills import SkillFeature
from tomte.soul import SoulFeature
from tomte.words import coverage

MAX_LINES = 16


Resume = Callable[["Exchange"], Awaitable[str | None]]


@dataclass(frozen=True)
class Question:
    """What Tomte has asked back, and how to go on.

    `choices` has the value for each label that a screen offers, or None for one that declines.
    `asked_in`, `confided` and `off_record` are as they were in the `Exchange`.
    """

    words: str
    read: Callable[[str, Context], Any]
    then: Callable[["Exchange", Any], Awaitable[str | None]]
    choices: Mapping[str, Any]
    until: float
    language: str
    asked_in: str
    confided: str
    off_record: bool
    repeated: bool = False


@dataclass
class Trace:
    """What one turn leaves for the next: what "that" and a bare answer refer to."""

    time: float = 0.0
    stored: str | None = None
    quoted: tuple[str, ...] = ()
    is_change: bool = False  # what was stored has replaced a fact
    owner: str | None = None  # who had given their name at a shared speaker
    promises: tuple[str, ...] = ()  # those that were spoken of
    listed: tuple[str, ...] = ()  # those that were read out, in order
    errand: requests.Request | None = None  # about a list, a calendar or the weather
    said: str = ""  # Tomte's answer, unless it was off the record
    answered: str = ""  # the words, if Home Assistant's intents took them
    home_question: HomeQuestion | None = None  # what "and the bedroom?" goes on from
    command: Command | None = None  # what "the hall too" goes on from
    next_page: Resume | None = None
    question: Question | None = None


@dataclass(frozen=True)
class Held:
    """Words from a shared speaker that await its speaker's name. With no `text`, a secret is awaited."""

    text: str | None
    since: float
    language: str  # a bare name may seem to be in another
    confided: str = ""  # a secret as it was said, with its words of secrecy
    asked_twice: bool = False
    resume: Resume | None = None  # a request that lacks only the name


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
    held: Held | None = None
    confiding: Confiding | None = None
    clarifying: bool = False  # Tomte has asked what a command meant
    raised: bool = False
    abilities_said: bool = False

    def add(self, said: str, answer: str) -> None:
        """Old lines go half at a time, since each cut costs the server its cache."""
        self.lines += [Line("user", said), Line("assistant", answer)]
        if len(self.lines) > MAX_LINES:
            self.lines = self.lines[-MAX_LINES // 2 :]


@dataclass
class Rehearsal:
    """What a turn would have done, had it been for real."""

    promises: list[Promise] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)  # to be taken at once


@dataclass
class Exchange:
    """`person` is None at a shared speaker, which hears household matter only.

    What it adds is the household's too, unless the speaker has named themself as its `owner`.
    """

    request: Converse
    user_id: str | None  # whose rights hold in Home Assistant, even where others may hear
    person: str | None
    language: str
    reading: Context  # as the turn began. `context` follows a change of language
    asked_in: str  # the words of the request, which may have been said some questions ago
    session: Session
    home_calls: HomeCalls
    act: Act
    peek: Act
    promises: PromiseTable  # for `act` and `peek` only
    memory: MemoryService
    devices: Devices
    history: ReadHistory
    cameras: CameraFeature
    skills: SkillFeature
    soul: SoulFeature
    submit: Callable[[Request], Awaitable[Mapping[str, Any]]]
    said: list[str] = field(default_factory=list)
    acted: bool = False
    unset_reminder: bool = False  # one was asked for, and no reflex could set it
    source: str | None = None  # the request's turn, if it is stored already
    otherwise: str | None = None  # what to say if no later reader takes the turn
    last_resort: str | None = None  # what to say if neither memory nor a model has an answer
    has_model: bool = False
    quotes: str | None = None  # one of `PASSED_ON`
    owner: str | None = None
    confided: str = ""  # as in `Held`
    resume: Resume | None = None  # as in `Held`
    off_record: bool = False  # no later prompt may show this turn
    unstored: bool = False  # its words are taken out of the transcript again
    rehearsal: Rehearsal | None = None  # with one, a new promise is only noted there

    @property
    def author(self) -> str | None:
        """Whose words these are. Only `person` may be told anything private."""
        return self.person or self.owner

    @property
    def now(self) -> datetime:
        return self.reading.now

    @property
    def zone(self) -> ZoneInfo:
        return cast("ZoneInfo", self.now.tzinfo)

    @property
    def names(self) -> Mapping[str, str]:
        return self.reading.names

    @property
    def context(self) -> Context:
        return replace(self.reading, language=self.language)

    @property
    def last_errand(self) -> requests.Request | None:
        """What "and tomorrow?" or "bread too" follows on."""
        before = self.session.before
        return read(before.answered, self.context) if before.answered else before.errand

    @property
    def needs_a_name(self) -> bool:
        """Whether "me" could be one of several."""
        return self.author is None and len(self.names) > 1

    def ask_who(self, resume: Resume | None = None) -> str:
        """Hold this turn until the speaker has given their name."""
        self.session.held = Held(self.asked_in, self.now.timestamp(), self.language, resume=resume)
        self.off_record = True
        return self.words("who_reminder")

    def whom(self, people: Sequence[str]) -> str:
        names = [self.words("you") if one == self.person else self.names.get(one, one) for one in people]
        return joined(names, self.language)

    @property
    def on_record(self) -> str:
        """The answer as later prompts and the transcript have it. Words from outside stay out of both."""
        return say(self.language, PASSED_ON[self.quotes]) if self.quotes else " ".join(self.said)

    @property
    def sources(self) -> tuple[str, ...]:
        """What the answer may have drawn on, so that forgetting one takes the answer with it."""
        answer = " ".join(self.said)
        return tuple(key for key, text in self.session.seen.items() if coverage(text, answer))

    def say(self, sentence: str) -> None:
        self.said.append(sentence)
        self.home_calls.say(sentence)

    def words(self, key: str, **values: object) -> str:
        return say(self.language, f"talk.{key}", **values)

    def recalled(self, turns: Sequence[Turn]) -> None:
        self.session.seen |= {turn.id: turn.text for turn in turns}
        self.session.latest.quoted += tuple(turn.id for turn in turns)

    def spoken(self, time: datetime) -> str:
        return time_words(time, self.now, self.language)

    async def store(
        self, text: str, origin: Origin = "said", *, shared: bool = False, context: tuple[str, ...] = ()
    ) -> Turn:
        turn = self.turn(text, origin, shared=shared, context=context)
        await self.memory.add_turn(turn)
        if origin != "tomte":
            self.session.latest.stored = turn.id
        return turn

    def turn(
        self, text: str, origin: Origin = "said", *, shared: bool = False, context: tuple[str, ...] = ()
    ) -> Turn:
        return Turn(
            conversation=self.session.id,
            speaker="tomte" if origin == "tomte" else self.author or "",
            time=self.now.timestamp(),
            text=text,
            private_to=audience_of(self.author, shared=shared),
            origin=origin,
            context=context,
        )
