"""What the household does at about the same time on the same kind of day."""

from dataclasses import dataclass

from tomte.protocol import RoutineKind


@dataclass(frozen=True, slots=True)
class Routine:
    """A steady habit. `minute` counts from the local midnight of its day, so a bedtime may exceed 1440."""

    kind: RoutineKind
    weekdays: frozenset[int]
    minute: int
    spread: int
    person: str | None = None
    entity_id: str | None = None
