"""A skill's policy.json: all that it may reach. Without one, it reaches nothing."""

import re
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeVar

from yarl import URL

from tomte.errors import TomteError
from tomte.mind.outside import MAX_CHARS, MAX_WAIT_MINUTES
from tomte.protocol import ProtocolError, load
from tomte.skills.bounded_json import only

MAX_ENTRIES = 20  # of hosts, of secrets and of signals
_HOST = re.compile(r"[a-z0-9_.:-]{1,253}")
_NAME = re.compile(r"[A-Za-z][\w-]{0,39}", re.ASCII)

T = TypeVar("T")


@dataclass(frozen=True)
class Secret:
    """A credential that a skill declares.

    Tomte adds it to each request to one of its `hosts`, as a `header` or as a `query` parameter.
    """

    hosts: tuple[str, ...]
    header: str | None = None
    query: str | None = None
    prefix: str = ""


@dataclass(frozen=True)
class Gauge:
    """A number that the skill may report, and when it is worth a word. Its words may be by language."""

    name: str | dict[str, str]
    comparison: Literal["above", "below"]
    limit: float
    minutes: float = 0
    unit: str | dict[str, str] = ""

    def name_in(self, language: str) -> str:
        return _in(self.name, language)

    def unit_in(self, language: str) -> str:
        return _in(self.unit, language)


@dataclass(frozen=True)
class Policy:
    """A skill's permissions. `hosts` are origins, such as `https://example.org`."""

    hosts: tuple[str, ...] = ()
    secrets: dict[str, Secret] = field(default_factory=dict)
    signals: dict[str, Gauge] = field(default_factory=dict)


def origin(url: URL) -> str:
    """The scheme, host and port, in ASCII, so that an admin cannot be shown a look-alike."""
    port = "" if url.is_default_port() else f":{url.port}"
    return f"{url.scheme}://{url.host_subcomponent}{port}"


def read_policy(raw: object) -> Policy:
    policy = strictly(Policy, raw, "policy.json")
    assert isinstance(raw, dict)
    if max(map(len, (policy.hosts, policy.secrets, policy.signals))) > MAX_ENTRIES:
        raise TomteError.plain(f"policy.json may list {MAX_ENTRIES} hosts, secrets and signals each")
    for name in (*policy.secrets, *policy.signals):
        if not _NAME.fullmatch(name):
            raise TomteError.plain(f"policy.json: {name[:40]!r} must be 1 to 40 letters, digits, - or _")
    for name in policy.signals:
        _check_gauge(raw["signals"][name], f"policy.json: signals.{name}")
    hosts = _origins(policy.hosts)
    secrets = {
        name: _secret(raw["secrets"][name], hosts, f"policy.json: secrets.{name}") for name in policy.secrets
    }
    return replace(policy, hosts=hosts, secrets=secrets)


def strictly(shape: type[T], raw: object, place: str) -> T:
    dataclass_: Any = shape
    try:
        return load(shape, only(raw, [item.name for item in fields(dataclass_)], place))
    except ProtocolError as error:
        raise TomteError.plain(f"{place}: {error}") from None


def _origins(hosts: tuple[str, ...]) -> tuple[str, ...]:
    found = set()
    for host in hosts:
        try:
            url = URL(host if "://" in host else f"https://{host}")
            bare = url.with_path("") == url.origin() and url.path_qs in ("", "/")
            sound = bare and url.scheme in ("http", "https") and _HOST.fullmatch(url.raw_host or "")
        except (ValueError, IndexError):  # yarl raises either
            sound = False
        if not sound:
            raise TomteError.plain(
                f"policy.json: {host[:80]!r} is not a host such as example.org or http://nas.local:8080"
            )
        found.add(origin(url))
    return tuple(sorted(found))


def _secret(raw: object, listed: tuple[str, ...], place: str) -> Secret:
    secret = strictly(Secret, raw, place)
    hosts = _origins(secret.hosts)
    if not hosts or not set(hosts) <= set(listed):
        raise TomteError.plain(f"{place}: its hosts must be some of the skill's hosts")
    ways = [way for way in (secret.header, secret.query) if way is not None]
    if len(ways) != 1 or not _NAME.fullmatch(ways[0]):
        raise TomteError.plain(
            f"{place}: name either a header or a query parameter, in letters, digits, - and _"
        )
    if not secret.prefix.isprintable():
        raise TomteError.plain(
            f"{place}: the prefix {secret.prefix[:40]!r} has a character that cannot be sent"
        )
    return replace(secret, hosts=hosts)


def _check_gauge(raw: object, place: str) -> None:
    gauge = strictly(Gauge, raw, place)
    for words in (gauge.name or "", gauge.unit or "-"):
        labels = [words] if isinstance(words, str) else words.values()
        if not all(label.strip() and label.isprintable() and len(label) <= MAX_CHARS for label in labels):
            raise TomteError.plain(f"{place}: a name or a unit must have 1 to {MAX_CHARS} characters")
    if not 0 <= gauge.minutes <= MAX_WAIT_MINUTES:
        raise TomteError.plain(f"{place}: minutes run from 0 to {MAX_WAIT_MINUTES}")


def _in(words: str | dict[str, str], language: str) -> str:
    if isinstance(words, str):
        return words
    return words.get(language.split("-")[0]) or next(iter(words.values()), "")
