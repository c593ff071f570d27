"""What the integration tells the daemon."""

from dataclasses import dataclass, field
from typing import Literal

from .errands import ListItem, Outlook
from .home_questions import HourFigures, Inspected, Recorded
from .records import CalendarEntry, Change, EntityInfo, Exposed, Household, LiveState, Step, ToolInfo
from .wire import Message


@dataclass(frozen=True, kw_only=True)
class Snapshot(Message):
    """Everything as it stands. It follows each greeting, and each change of people, entities or options."""

    household: Household
    entities: tuple[EntityInfo, ...]
    states: tuple[Change, ...]
    # The entity id of each of these and of each camera, by its id in the registry, which outlasts a renaming.
    registered: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Changes(Message):
    """Live changes, oldest first."""

    changes: tuple[Change, ...]


@dataclass(frozen=True, kw_only=True)
class Ack(Message):
    """The effect with this key is finished or, with an `error`, should be tried again."""

    key: str
    error: str | None = None


@dataclass(frozen=True, kw_only=True)
class Exposure(Message):
    """All that Assist may use. It follows each greeting, and each change of it."""

    entities: tuple[Exposed, ...]


@dataclass(frozen=True, kw_only=True)
class Called(Message):
    """The answer to a `Call`.

    `outcome` is `done` when Home Assistant reports that it acted, `answered` when nothing was changed,
    `confirming` when an adult's phone has been asked, and otherwise `refused` or `failed`, with a `text`.
    `states` are those that were asked for, or those of what was acted on, once they have settled.
    """

    call: int
    outcome: Literal["done", "answered", "confirming", "refused", "failed"]
    text: str = ""
    states: tuple[LiveState, ...] = ()
    inspected: tuple[Inspected, ...] = ()
    recorded: tuple[Recorded, ...] = ()
    hours: tuple[HourFigures, ...] = ()
    tools: tuple[ToolInfo, ...] = ()
    outlook: Outlook | None = None
    items: tuple[ListItem, ...] = ()
    changed: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    events: tuple[CalendarEntry, ...] = ()
