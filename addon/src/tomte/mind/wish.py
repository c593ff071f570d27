"""A quiet wish. It is stored as JSON inside a promise: a new field needs a default, and none is renamed."""

from dataclasses import dataclass
from typing import Literal

from tomte.protocol import Window

WishKind = Literal["asleep", "nights", "hours", "ignore", "away"]


@dataclass(frozen=True)
class Wish:
    """With no `person` it is the household's, or about a sleeper who is none of its people."""

    kind: WishKind
    person: str | None = None
    since: float = 0.0
    until: float | None = None
    hours: Window | None = None  # that are quiet
    weekdays: tuple[int, ...] = ()  # on which those hours begin; none means all
    entity_ids: tuple[str, ...] = ()  # that are ignored
