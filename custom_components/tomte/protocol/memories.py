"""What the Memory card asks. A star is a node, or a saved or taught text that stands for itself."""

from dataclasses import dataclass
from typing import Annotated

from .answers import Identified
from .limits import Limit, ShortProse, Text
from .memory_answers import FoundStars, MemoryView, StarDetail, UnchangedView
from .wire import Request

MAX_STARS = 2000
MAX_STAR_NAME_CHARS = 60
MAX_VERSION_CHARS = 64


@dataclass(frozen=True, kw_only=True)
class ViewMemory(Request):
    """The stars that the caller sees, unless their version is the `known` one."""

    access = "read"
    returns = MemoryView | UnchangedView

    limit: Annotated[int, Limit(1, MAX_STARS)] = 500
    known: Annotated[str, Limit(0, MAX_VERSION_CHARS)] | None = None


@dataclass(frozen=True, kw_only=True)
class SearchMemory(Request):
    """Search the stars that the caller sees. It warms nothing."""

    access = "read"
    returns = FoundStars

    query: Text


@dataclass(frozen=True, kw_only=True)
class ReadMemory(Request):
    """One memory in full."""

    access = "read"
    returns = StarDetail

    memory_id: Text


@dataclass(frozen=True, kw_only=True)
class CorrectMemory(Request):
    """Replace a memory with the caller's words, for all who could see it."""

    returns = Identified

    memory_id: Text
    text: ShortProse
    name: Annotated[str, Limit(0, MAX_STAR_NAME_CHARS)] = ""


@dataclass(frozen=True, kw_only=True)
class PinMemory(Request):
    """Keep a node from cooling, fading and expiring, or let it again."""

    returns = Identified

    memory_id: Text
    pinned: bool = True


@dataclass(frozen=True, kw_only=True)
class ShareMemory(Request):
    """Give the household a copy of a private memory, without its sources. Returns the copy's id."""

    returns = Identified

    memory_id: Text
