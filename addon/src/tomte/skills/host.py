"""The module `tomte` that a skill imports: its only ways out of the sandbox, for one call of a tool."""

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tomte.errors import NotAllowedError, TomteError
from tomte.skills.bounded_json import as_json
from tomte.skills.policy import Policy, Secret
from tomte.skills.ports import Fetch
from tomte.skills.schema import check

MAX_VALUE_CHARS = 64_000  # also of a request
MAX_STORED_CHARS = 4_000_000  # for each skill and person
MAX_KEYS = 50_000
MAX_FETCHES = 10
SAFE_METHODS = ("GET", "HEAD")

KEY = {"type": "string", "minLength": 1, "maxLength": 200}
_TEXT = {"type": "string"}
_METHOD = {"type": "string", "enum": [*SAFE_METHODS, "POST", "PUT", "PATCH", "DELETE"]}
_READING = {"type": "number", "minimum": -1e15, "maximum": 1e15}
_HOURS = {"type": "number", "minimum": 0, "maximum": 7 * 24}


def check_room(keys: int, chars: int) -> None:
    if keys > MAX_KEYS or chars > MAX_STORED_CHARS:
        raise TomteError.plain(f"storage is full, at {MAX_KEYS:,} keys or {MAX_STORED_CHARS:,} characters")


@dataclass
class SkillHost:
    """The functions that a skill's code may call.

    `data` is one person's, for one skill. `changes` and `readings` count only if the tool returns.
    """

    policy: Policy
    read_only: bool
    data: dict[str, str]
    secrets: Sequence[tuple[str, Secret]] = field(repr=False)
    send: Callable[[Fetch], Awaitable[dict[str, Any]]]
    changes: dict[str, str | None] = field(default_factory=dict)
    readings: dict[str, tuple[float, float]] = field(default_factory=dict)
    _fetches: int = 0
    _stored_chars: int = 0

    def __post_init__(self) -> None:
        self._stored_chars = sum(map(len, self.data)) + sum(map(len, self.data.values()))

    def functions(self) -> Mapping[str, Callable[..., Awaitable[Any]]]:
        return {f.__name__: f for f in (self.get, self.items, self.put, self.delete, self.fetch, self.signal)}

    async def get(self, key: str, default: object = None) -> Any:
        check(KEY, key, "a key")
        return json.loads(self.data[key]) if key in self.data else default

    async def items(self, prefix: str = "") -> dict[str, Any]:
        check(_TEXT, prefix, "a prefix")
        keys = sorted(key for key in self.data if key.startswith(prefix))
        return dict(zip(keys, json.loads(f"[{','.join(self.data[key] for key in keys)}]"), strict=True))

    async def put(self, key: str, value: object) -> None:
        self._may_change()
        check(KEY, key, "a key")
        text = as_json(value, MAX_VALUE_CHARS, "a value")
        grown = self._stored_chars + len(key) + len(text) - self._size(key)
        check_room(len(self.data) + (key not in self.data), grown)
        self.data[key] = self.changes[key] = text
        self._stored_chars = grown

    async def delete(self, key: str) -> None:
        self._may_change()
        check(KEY, key, "a key")
        if key in self.data:
            self._stored_chars -= self._size(key)
            self.changes[key] = None
            del self.data[key]

    async def fetch(
        self, url: str, method: str = "GET", headers: dict[str, str] | None = None, body: str | None = None
    ) -> dict[str, Any]:
        as_json([url, headers, body], MAX_VALUE_CHARS, "a request")
        check(_METHOD, method, "the method")
        check({"type": "object"}, headers or {}, "the headers")
        check(_TEXT, url, "the address")
        check(_TEXT, "" if body is None else body, "the body")
        for text in (*(headers or {}), *(headers or {}).values()):
            check(_TEXT, text, "each header")
        if method not in SAFE_METHODS:
            self._may_change()
        self._fetches += 1
        if self._fetches > MAX_FETCHES:
            raise NotAllowedError.plain(f"a tool may make {MAX_FETCHES} requests")
        return await self.send(Fetch(method, url, headers or {}, body, self.policy.hosts, self.secrets))

    async def signal(self, name: str, value: float, hours: float = 24) -> None:
        self._may_change()
        if not isinstance(name, str) or name not in self.policy.signals:
            raise NotAllowedError.plain("policy.json declares no such signal")
        check(_READING, value, "a signal's value")
        check(_HOURS, hours, "hours")
        as_json([value, hours], MAX_VALUE_CHARS, "a signal")
        self.readings[name] = value, hours

    def _size(self, key: str) -> int:
        return len(key) + len(self.data[key]) if key in self.data else 0

    def _may_change(self) -> None:
        if self.read_only:
            raise NotAllowedError.plain("this tool is read_only")
