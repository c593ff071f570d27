"""What skills need from the disk, the sandbox and the network."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from tomte.errors import TomteError
from tomte.skills.files import SkillFiles
from tomte.skills.policy import Secret
from tomte.skills.store import SkillStore


class SkillError(TomteError):
    """A tool failed or was stopped. The text may be the skill's own, and so private: it is never logged."""


@dataclass(frozen=True)
class Program:
    """One call of a function. `host` and `constants` are the module `tomte` that the code may import."""

    code: str
    function: str
    arguments: dict[str, Any]
    host: Mapping[str, Callable[..., Awaitable[Any]]]
    constants: Mapping[str, str]
    now: datetime


@dataclass(frozen=True)
class Fetch:
    """One HTTP request of a skill's, with the `hosts` that it may reach and its secrets by value."""

    method: str
    url: str
    headers: Mapping[str, str]
    body: str | None
    hosts: Sequence[str]
    secrets: Sequence[tuple[str, Secret]] = field(repr=False)


@dataclass(frozen=True)
class Ports:
    """The files, store, sandbox and HTTP client that skills use."""

    folders: SkillFiles
    store: SkillStore
    execute: Callable[[Program], Awaitable[Any]]
    fetch: Callable[[Fetch], Awaitable[dict[str, Any]]]
