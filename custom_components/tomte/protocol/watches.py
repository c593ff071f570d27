"""Watches: the entities that Tomte has promised to tell of, which the integration must then observe."""

from dataclasses import dataclass

from .from_daemon import Call
from .wire import Message


@dataclass(frozen=True, kw_only=True)
class Observe(Call):
    """Observe these for some minutes, until a `Watching` names them.

    The `Called` has the `states` of those that are exposed, not excluded, and the user's to read.
    """

    entity_ids: tuple[str, ...]
    only_once: bool = False  # give those states, and observe nothing


@dataclass(frozen=True, kw_only=True)
class Watching(Message):
    """All that is watched, each by its id in the registry or else its entity id. It replaces the last one."""

    entities: tuple[str, ...]
