"""What the daemon reads for a question about the home. Each call leaves out what its user may not see."""

from dataclasses import dataclass, field

from .from_daemon import Call

MAX_INSPECTED = 2000
MAX_RECORDS = 60
MAX_RECORDED_DAYS = 800


@dataclass(frozen=True, slots=True)
class Inspected:
    """An entity as it is now. `attributes` are the few that people ask about."""

    entity_id: str
    state: str
    unit: str = ""
    attributes: dict[str, str | float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Recorded:
    """The `states` that an entity took at these `times`, oldest first. Before the first, nothing is known.

    Where Home Assistant was not running, the state is `unknown`.
    """

    entity_id: str
    times: tuple[float, ...] = ()
    states: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class HourFigures:
    """One hour of a sensor's long-term statistics. A meter has only a `change`."""

    start: float
    lowest: float | None = None
    highest: float | None = None
    mean: float | None = None
    change: float | None = None


@dataclass(frozen=True, kw_only=True)
class Inspect(Call):
    """These entities, as `inspected`."""

    entity_ids: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class ReadRecord(Call):
    """The `recorded` states between two times, from the one that held at the `start`.

    Of too many, the latest are given. A person is only ever `home` or `not_home`.
    """

    entity_ids: tuple[str, ...]
    start: float
    end: float


@dataclass(frozen=True, kw_only=True)
class ReadHours(Call):
    """The `hours` of a sensor's statistics that lie wholly between two times, in its present unit."""

    entity_id: str
    start: float
    end: float
