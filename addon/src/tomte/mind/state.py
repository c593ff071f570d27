"""Everything that the mind keeps. It is stored as JSON: a new field needs a default, and none is renamed."""

from dataclasses import dataclass, field
from typing import Any, Literal

from tomte.home.findings import Finding, Occasion
from tomte.home.observations.observation import Observation
from tomte.home.schedule import Correction
from tomte.mind.charge import Charge
from tomte.protocol import (
    ClosedFilter,
    QuietMode,
    Role,
    RoutineKind,
    StateIs,
    Talkativeness,
    Urgency,
    WakeKind,
    Window,
)

Source = Literal["concern", "handed", "desire", "contact", "reply"]
DesireKind = Literal["meet", "new_device", "added", "follow_up", "question", "wonder", "observation"]

# How the subject of a message begins if its words are from outside, and what is on record in their place.
QUOTES_A_SKILL, QUOTES_A_CAMERA = "skill:", "seen:"
OFF_RECORD = "off record:"  # as an answer is that quotes a list or a calendar
PASSED_ON = {
    OFF_RECORD: "talk.off_record",
    QUOTES_A_SKILL: "skills.passed_on",
    QUOTES_A_CAMERA: "sight.passed_on",
    "mqtt:": "mqtt.passed_on",
}


@dataclass(frozen=True)
class Label:
    """The words by which a person knows a subject. They are forgotten with their `sources`."""

    text: str
    sources: tuple[str, ...] = ()


@dataclass
class Person:
    """Someone Tomte knows. `id` is Tomte's own and stays with the login; `address` is Home Assistant's."""

    id: str
    name: str
    user_id: str | None = None
    address: str | None = None  # None for a login that is no person, or someone who has moved out
    role: Role = "adult"
    language: str = "en"
    reachable: bool = False
    met: bool = False

    talkativeness: Talkativeness = "normal"
    quiet: Window | None = None
    quiet_marks: dict[str, bool] = field(default_factory=dict)  # by hour of the week, from "0" on Monday
    check_ins: bool | None = None
    watched_routines: tuple[RoutineKind, ...] = ()
    may_wake: tuple[WakeKind, ...] = ()
    link_only: bool = False
    trusted_provider: str | None = None  # the id of the one that may see their private matter
    allows_training: bool = False
    shares_routines: bool = False  # the others may hear when the house gets up, goes out and settles
    muted: list[str] = field(default_factory=list)
    labels: dict[str, Label] = field(default_factory=dict)  # of muted subjects that name no entity
    patience: dict[str, float] = field(default_factory=dict)  # by subject; 2 waits twice as long
    welcome: dict[str, float] = field(default_factory=dict)  # by kind of observation; 2 is twice as often

    unanswered: int = 0
    hold_until: float = 0.0
    remarks_after: float = 0.0  # the part of that hold which also covers remarks
    curious_after: float = 0.0  # Tomte thinks up no question for them before this
    last_exchange: float = 0.0  # their last word, or Tomte's last of its own accord
    concern_times: list[float] = field(default_factory=list)
    low_times: list[float] = field(default_factory=list)


@dataclass
class Concern:
    """A finding that Tomte is tracking.

    Its pressure rises from `rested` and passes the threshold at `due`.
    """

    finding: Finding
    rested: float
    due: float | None  # None when there is nothing more to say
    tellings: int = 0
    told_at: float | None = None
    told_on: Occasion | None = None
    only: str | None = None  # who took it on, or is the next to be reminded
    promised: bool = False
    resumes: float | None = None  # when the others are due again, while anyone has put it off
    put_off: dict[str, float] = field(default_factory=dict)  # who asked to be reminded, and when

    @property
    def claimed_by(self) -> str | None:
        return None if self.promised else self.only


@dataclass(frozen=True)
class Event:
    """What a follow-up asks about. `name` is the same in every language."""

    name: str
    whose: str  # empty for the person's own
    grave: bool
    lead: float  # seconds from its beginning until it is taken to be over


@dataclass(frozen=True)
class Naming:
    """What people call the plug that Home Assistant calls `plug`. It is forgotten with the turn `source`."""

    plug: str
    name: str
    source: str


@dataclass
class Desire:
    """Something that Tomte wants. Saying it satisfies it, and so does `tomte.satisfy_desire`."""

    id: str
    kind: DesireKind
    source: str  # the person, the entity, the observation or "automation" that gave rise to it
    charge: Charge
    expires: float
    text: str = ""
    person: str | None = None  # private to them
    depth: int = 0  # how often it has been put off
    about: str = ""  # the heading of one that came from a conversation
    sources: tuple[str, ...] = ()  # the remembered things that it rests on
    event: Event | None = None


@dataclass
class Thought:
    """A desire that Tomte is thinking over in silence."""

    desire: Desire
    charge: Charge


@dataclass
class Noticed:
    """An observation that Tomte has made. `listeners` are those it is for, and then those who got it."""

    observation: Observation
    time: float
    listeners: tuple[str, ...] = ()
    told_at: float | None = None


@dataclass
class Draft:
    """A message waiting at the gate. With no `person`, it is for whoever is home and awake."""

    id: str
    source: Source
    subject: str
    urgency: Urgency
    created: float
    not_before: float
    expires: float
    person: str | None = None
    private_to: tuple[str, ...] = ()
    entity_id: str | None = None
    origin: str | None = None  # the desire's id, the key that it was handed over with, or "parcel"
    text: str = ""
    title: str | None = None
    data: dict[str, Any] = field(default_factory=dict)
    only_while: StateIs | None = None
    timed: bool = False  # set for this very time, so quiet hours do not hold it
    reminder: bool = False  # Tomte's own commitment
    alarm: bool = False  # one ring of a wake-up alarm, which nothing holds back
    sources: tuple[str, ...] = ()
    update: bool = False  # adds to a notification that has just sounded
    held: str | None = None  # the last reason recorded
    thinking_until: float | None = None
    words: str | None = None  # the model's, fresh until `thinking_until`
    sender: str | None = None  # the login that handed it over, or asked to be reminded
    ring: bool = False  # of a doorbell, which has limits of its own
    kept_when_late: bool = False  # handed over for a time, and with no expiry
    owner_told: bool = False  # that it has not reached its person
    observation: str | None = None  # its key in `Mind.noticed`

    @property
    def is_reminder(self) -> bool:
        """Tomte's own or one that was handed over. It never expires, and says so when it is late."""
        return self.reminder or self.kept_when_late

    @property
    def promised(self) -> str | None:
        """The kind of promise that it keeps: a reminder, a watch or a message."""
        kind = self.subject.partition(":")[0]
        return (kind if kind in ("watch", "message") else "reminder") if self.reminder else None

    @property
    def is_handed_over(self) -> bool:
        """By an automation or another program, and no promise of Tomte's own."""
        return self.source == "handed" and not (self.reminder or self.alarm)

    @property
    def is_sighting(self) -> bool:
        """It is one person's, has words of its own, and does not wait for the whole minute."""
        return self.source == "concern" and self.subject.startswith(QUOTES_A_CAMERA)


@dataclass
class Sent:
    """A notification on someone's phone."""

    ref: str
    person: str
    tag: str
    time: float
    text: str
    drafts: list[Draft]
    standing: list[str]  # the subjects in it that are not settled
    answered: bool = False
    unread: bool = False  # its push was link-only
    owed: bool = False  # it holds a reminder, and no phone has it yet
    maybe_early: bool = False  # it holds a reminder whose time the clock only jumped over
    claimed: dict[str, str] = field(default_factory=dict)  # who has taken on a subject in it
    dismissed: bool = False  # answering it took it off the phone
    outdated: bool = False  # the phone shows more, or less, than `shown`
    revision: str | None = None  # the key of the last effect that brought it up to date

    @property
    def shown(self) -> list[Draft]:
        """What belongs on the phone: what is not settled, and what someone else has taken on."""
        taken = [subject for subject, person in self.claimed.items() if person != self.person]
        return [draft for draft in self.drafts if draft.subject in (*self.standing, *taken)]

    @property
    def quotes(self) -> str | None:
        return next((whom for d in self.drafts for whom in PASSED_ON if d.subject.startswith(whom)), None)


@dataclass(frozen=True)
class Silence:
    """A hush. With no subject, entity or area it covers everything; with no person, everyone."""

    until: float
    subject: str | None = None
    entity_id: str | None = None
    area: str | None = None
    person: str | None = None


@dataclass
class Focus:
    """The attention paid to one neuron."""

    threshold: float
    signalled: float = 0.0
    retry_at: float = 0.0
    back_off: float = 0.0
    hovered_minutes: int = 0


@dataclass
class Patterns:
    """The home's pace, in changes a minute."""

    bucket: int = 0
    mean: float = 0.0
    habituation: dict[str, float] = field(default_factory=dict)
    silence_noticed: float | None = None


@dataclass
class Vitals:
    """Energy, and what has tripped the breaker."""

    spent: float = 0.0
    spent_at: float = 0.0
    flood_until: float = 0.0
    model_failures: int = 0
    model_rests_until: float = 0.0


@dataclass
class Feelings:
    """The mood that recent exchanges have left, as it stood `at` a time."""

    at: float = 0.0
    warmth: float = 0.0
    hurt: float = 0.0
    hurt_by: str | None = None  # None is someone at a shared speaker


@dataclass
class PendingReflection:
    """Turns of one conversation or taught text, to be reflected on."""

    person: str | None
    due: float
    turns: list[str] = field(default_factory=list)
    taught: bool = False
    tries: int = 0


@dataclass(frozen=True)
class Aloud:
    """The last announcement on a voice satellite."""

    area: str
    text: str
    time: float
    sources: tuple[str, ...] = ()


@dataclass(frozen=True)
class Signal:
    """A named value from outside Home Assistant, worth a word once its condition has held for `minutes`."""

    source: str  # "mqtt", or "skill.<name>"
    key: str
    name: str  # what Tomte calls the condition, such as "The plants are dry"
    comparison: Literal["is", "is_not", "above", "below"]
    limit: str
    minutes: float = 0
    unit: str = ""
    person: str | None = None  # private to them

    @property
    def id(self) -> str:
        return f"{self.source}:{self.person or ''}:{self.key}"


@dataclass(frozen=True)
class Felt:
    """An outside signal whose condition has held `since` a time. Its value is stale from `until`."""

    signal: Signal
    value: str
    since: float
    until: float
    unsure: bool = False


@dataclass
class Mind:
    """The mind's whole stored state."""

    born: float
    last_contact: float
    proactive: bool = True
    quiet_mode: QuietMode = "learned"
    bedtime: float | None = None
    serial: int = 0
    people: dict[str, Person] = field(default_factory=dict)
    concerns: dict[str, Concern] = field(default_factory=dict)
    desires: dict[str, Desire] = field(default_factory=dict)
    thoughts: list[Thought] = field(default_factory=list)
    drafts: dict[str, Draft] = field(default_factory=dict)
    scheduled: dict[str, Draft] = field(default_factory=dict)  # for later. One is replaced, never changed
    sent: list[Sent] = field(default_factory=list)
    silences: list[Silence] = field(default_factory=list)
    done_until: dict[str, float] = field(default_factory=dict)  # keys, desires and subjects not to take again
    focus: dict[str, Focus] = field(default_factory=dict)
    patterns: Patterns = field(default_factory=Patterns)
    vitals: Vitals = field(default_factory=Vitals)
    feelings: Feelings = field(default_factory=Feelings)
    sittings: dict[str, PendingReflection] = field(default_factory=dict)
    calls_tools: dict[str, bool] = field(default_factory=dict)  # whether each model has passed its trial
    aloud: Aloud | None = None
    corrections: list[Correction] = field(default_factory=list)
    closed_filters: tuple[ClosedFilter, ...] = ()
    signals: dict[str, Felt] = field(default_factory=dict)
    noticed: dict[str, Noticed] = field(default_factory=dict)  # by the observation's key
    next_look: float = 0.0  # for observations
    names: dict[str, Naming] = field(default_factory=dict)  # by entity id

    def observation_of(self, draft: Draft) -> Observation | None:
        noticed = self.noticed.get(draft.observation or "")
        return noticed.observation if noticed else None

    @property
    def waiting(self) -> list[Draft]:
        """The drafts at the gate, and those that are scheduled."""
        return [*self.drafts.values(), *self.scheduled.values()]
