"""A frame, the greeting, and what every request shares."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal

from .answers import Empty
from .codec import ProtocolError, dumps, fields_of, load, loads
from .limits import UNCHECKED

VERSION = 2
MIN_VERSION = 1
DEFAULT_PORT = 8765
SOCKET_PATH = "/ws"
HEALTH_PATH = "/health"
MAX_FRAME_BYTES = 16 * 2**20

# Who may ask: any user, any but a read-only one, or only an admin.
Access = Literal["read", "change", "admin"]


@dataclass(frozen=True, kw_only=True)
class Message:
    """One frame. Its `type` on the wire is the class's name in snake case."""

    types: ClassVar[dict[str, type["Message"]]] = {}
    type: ClassVar[str]

    def __init_subclass__(cls, *, abstract: bool = False) -> None:
        if not abstract:
            cls.type = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
            Message.types[cls.type] = cls


@dataclass(frozen=True, kw_only=True)
class Hello(Message):
    """The first frame in each direction. Only the daemon has an `instance`."""

    version: str
    protocol: int = VERSION
    min_protocol: int = MIN_VERSION
    instance: str | None = None

    @property
    def compatible(self) -> bool:
        return self.min_protocol <= VERSION and self.protocol >= MIN_VERSION


@dataclass(frozen=True, kw_only=True)
class Request(Message, abstract=True):
    """A message that gets one `Result` with the same `id`. It runs as the Home Assistant user `user_id`.

    Its class is its whole contract: who has `access`, what it `returns`, and the limits of its fields.
    """

    access: ClassVar[Access] = "change"
    refusal: ClassVar[str]  # the key of the error that anyone else gets, if it is only for an admin
    returns: ClassVar[Any] = Empty  # the type of its result's `data`

    id: Annotated[int, UNCHECKED] = 0
    user_id: str | None = None
    admin: bool = False  # the integration vouches that this user is an admin

    @property
    def acting_user(self) -> str | None:
        """The login whose private matter the request may touch."""
        return self.user_id

    @property
    def is_change(self) -> bool:
        """Whether a read-only user is refused it."""
        return self.access != "read"

    @property
    def is_blank(self) -> bool:
        """Whether it sets none of its own fields."""
        return all(value is None for name, value in fields_of(self).items() if name not in _COMMON_FIELDS)


_COMMON_FIELDS = fields_of(Request())


@dataclass(frozen=True, kw_only=True)
class Cancel(Message):
    """Nobody waits for this request any more."""

    id: int


@dataclass(frozen=True, kw_only=True)
class Result(Message):
    """The answer to a request. `error` is a code, and `detail` says what, in the caller's language."""

    id: int
    data: dict[str, Any] = field(default_factory=dict)
    error: Literal["invalid", "not_found", "not_allowed", "busy", "failed"] | None = None
    detail: str = ""


def encode(message: Message) -> str:
    return dumps({"type": message.type, **fields_of(message)})


def decode(frame: str | bytes) -> Message | None:
    """Read a frame. An unknown type gives None and unknown fields are ignored: either side may be newer."""
    raw = loads(frame)
    if not isinstance(raw, dict) or not isinstance(raw.get("type"), str):
        raise ProtocolError("a frame must be an object with a type")
    known = Message.types.get(raw["type"])
    return load(known, raw) if known else None
