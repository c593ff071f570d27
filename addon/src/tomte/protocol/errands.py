"""The weather, the lists and the calendars, as the daemon reads and changes them during a turn."""

from dataclasses import dataclass
from typing import Literal

from .from_daemon import Call

MAX_ITEMS_AT_ONCE = 30
MAX_ITEM_CHARS = 200  # also of an event's summary

ListAction = Literal["add", "tick", "remove"]


@dataclass(frozen=True, slots=True)
class Conditions:
    """The weather from `start` to `end`. With a `low`, the `temperature` is the high."""

    start: float
    end: float
    condition: str | None = None  # one of Home Assistant's, such as `partlycloudy`
    temperature: float | None = None
    low: float | None = None
    rain_chance: float | None = None  # in per cent, of snow too
    humidity: float | None = None
    wind_speed: float | None = None


@dataclass(frozen=True, slots=True)
class Outlook:
    """All that a weather entity knows, and the sun's times at home. Any of its forecasts may be empty."""

    now: Conditions
    temperature_unit: str = ""
    wind_unit: str = ""
    hourly: tuple[Conditions, ...] = ()
    twice_daily: tuple[Conditions, ...] = ()
    daily: tuple[Conditions, ...] = ()
    sunrises: tuple[float, ...] = ()
    sunsets: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class ListItem:
    """An item that is still to do. Its `key` is its uid or, where the list gives none, its summary."""

    list_id: str
    key: str
    summary: str
    due: float | None = None


@dataclass(frozen=True, kw_only=True)
class ReadWeather(Call):
    """The `outlook` of an exposed weather entity."""

    entity_id: str


@dataclass(frozen=True, kw_only=True)
class ReadLists(Call):
    """The open `items` of exposed to-do lists. If one cannot be read, it fails with a `text`."""

    entity_ids: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class ChangeList(Call):
    """Add items to an exposed list by their summaries, or tick off or remove them by their keys.

    The `Called` has those that were `changed`, also if it then failed.
    """

    entity_id: str
    action: ListAction
    items: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class FindCalendars(Call):
    """The `states` of the exposed calendars to which the turn's user can add an event."""


@dataclass(frozen=True, kw_only=True)
class CreateEvent(Call):
    """Add an event to an exposed calendar. One that is `all_day` ends at the midnight after its last day."""

    entity_id: str
    summary: str
    start: float
    end: float
    all_day: bool = False
