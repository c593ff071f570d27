"""Typed requests: what a person asks for, whichever reader found it."""

from dataclasses import dataclass
from typing import Literal

from tomte.conversation.grammar.times.spoken import Half, Length, SpokenTime
from tomte.promises import Doubt, Schedule

Kind = Literal["reminder", "alarm", "watch", "message", "wish"]
Ask = Doubt | Literal["what", "who", "which", "change", "confirm"]

NO_TIME = SpokenTime()


@dataclass(frozen=True)
class When:
    """A spoken time and what it comes to. With a doubt, the schedules are only a guess to offer.

    There are several schedules where one RRULE cannot say it: "at 7:30 and 8", "on Monday and Thursday".
    With `said.presence` there is none, or one that says from when an arrival counts.
    """

    said: SpokenTime = NO_TIME
    schedules: tuple[Schedule, ...] = ()
    doubt: Doubt | None = "when"
    alternative: Schedule | None = None  # the other reading, for `half_of_day` and `day`
    lean: Half | None = None  # what the rest of the sentence suggests


@dataclass(frozen=True)
class Who:
    """The people who are meant. `unknown` holds words that name nobody of the household."""

    me: bool = False
    everyone: bool = False
    ids: tuple[str, ...] = ()
    unknown: str = ""


@dataclass(frozen=True)
class Selection:
    """Which promises are meant. Every part that is given must fit."""

    kind: Kind | None = None
    subject: str = ""
    time: SpokenTime = NO_TIME
    who: Who | None = None
    that: bool = False  # the one last spoken of
    several: bool = False  # "all", "both", or a plural
    position: int | None = None  # in order of time: the next is 0 and the last -1
    implied: bool = False  # no word says that a promise is meant, so it is only if one fits


@dataclass(frozen=True)
class Request:
    """What every request can say of itself."""

    @property
    def intent(self) -> str:
        raise NotImplementedError

    @property
    def ask(self) -> Ask | None:
        """The first part that the words leave missing or unsure."""
        return None


@dataclass(frozen=True)
class CreateReminder(Request):
    """A new reminder. An `insistent` one repeats until it is answered."""

    subject: str
    when: When
    who: Who = Who(me=True)
    insistent: bool = False

    @property
    def intent(self) -> str:
        return "reminder.create"

    @property
    def ask(self) -> Ask | None:
        return "who" if self.who.unknown else "what" if not self.subject else self.when.doubt


@dataclass(frozen=True)
class CreateAlarm(Request):
    """A new wake-up alarm."""

    when: When
    label: str = ""
    who: Who = Who(me=True)

    @property
    def intent(self) -> str:
        return "alarm.create"

    @property
    def ask(self) -> Ask | None:
        return "who" if self.who.unknown else self.when.doubt


@dataclass(frozen=True)
class ListPromises(Request):
    """Say what is waiting."""

    which: Selection

    @property
    def intent(self) -> str:
        return f"{self.which.kind or 'reminder'}.list"


@dataclass(frozen=True)
class NextPage(Request):
    """Go on with the last list."""

    @property
    def intent(self) -> str:
        return "list.more"


@dataclass(frozen=True)
class Change(Request):
    """Move a promise to `time` (see `reschedule`), give it a new `subject`, or add words to its subject."""

    which: Selection
    time: SpokenTime = NO_TIME
    subject: str = ""
    addition: str = ""

    @property
    def intent(self) -> str:
        return "promise.change" if self.which.implied else f"{self.which.kind or 'reminder'}.change"

    @property
    def ask(self) -> Ask | None:
        is_clear = (self.time and not self.time.vague) or self.subject or self.addition
        return None if is_clear else "change"


@dataclass(frozen=True)
class Cancel(Request):
    """Cancel promises, with all their occurrences."""

    which: Selection

    @property
    def intent(self) -> str:
        return f"{self.which.kind or 'promise'}.cancel"

    @property
    def ask(self) -> Ask | None:
        return "which" if self.which.time.vague else "confirm" if self.which.several else None


@dataclass(frozen=True)
class Skip(Request):
    """Leave out the occurrences in `which.time`, or else the next one."""

    which: Selection

    @property
    def intent(self) -> str:
        return f"{self.which.kind or 'promise'}.skip"


@dataclass(frozen=True)
class MarkDone(Request):
    """The task of a reminder is done."""

    which: Selection

    @property
    def intent(self) -> str:
        return "promise.done" if self.which.implied else "reminder.done"


@dataclass(frozen=True)
class Snooze(Request):
    """Ring or remind again. With no `when`, after the usual while."""

    which: Selection
    when: When | None = None

    @property
    def intent(self) -> str:
        return "promise.snooze" if self.which.implied else f"{self.which.kind or 'alarm'}.snooze"

    @property
    def ask(self) -> Ask | None:
        return self.when.doubt if self.when else None


@dataclass(frozen=True)
class Stop(Request):
    """Stop what is ringing. If nothing is, the words were meant for something else."""

    which: Selection

    @property
    def intent(self) -> str:
        return f"{self.which.kind or 'alarm'}.stop"


@dataclass(frozen=True)
class Weather(Request):
    """A question about the weather: now, if no time is given, and at home, if no `place` is."""

    # Or rain, snow, frost, storm, wind, sun, sky, humidity, temperature, clothing, daylight.
    topic: str = "general"
    time: SpokenTime = NO_TIME
    place: str = ""
    asks: str = ""  # whether, umbrella, when or until. Only "whether" is answered by a yes or a no
    ahead: bool = False  # with no time, it is about the hours to come

    @property
    def intent(self) -> str:
        return "weather"


@dataclass(frozen=True)
class TimedCommand(Request):
    """A command's own words, to run at `when` or else now, and to undo after `length` or at `until`."""

    command: str
    when: When | None = None
    length: Length | None = None
    until: When | None = None

    @property
    def intent(self) -> str:
        return "command.timed"

    @property
    def ask(self) -> Ask | None:
        return next((when.doubt for when in (self.when, self.until) if when and when.doubt), None)
