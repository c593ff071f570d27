"""The limits of a request's fields, which stand in their annotations."""

from dataclasses import dataclass
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

MAX_TEXT_CHARS = 4000
MAX_SHORT_CHARS = 255
MAX_PROSE_CHARS = 200_000
MAX_DATA_NESTING = 32  # of what is passed on unread: a message's data, or a tool's arguments


@dataclass(frozen=True)
class Limit:
    """The range of a number, or the length of anything else.

    The integration holds a card's command to it. The daemon's handler refuses in words of its own.
    """

    min: int
    max: int


@dataclass(frozen=True)
class OuterLimit:
    """The length beyond which a text reaches no handler. None exempts the field from the daemon's check."""

    chars: int | None = MAX_TEXT_CHARS


UNCHECKED = OuterLimit(None)

ShortText = Annotated[str, Limit(1, MAX_SHORT_CHARS)]
Text = Annotated[str, Limit(1, MAX_TEXT_CHARS)]
Prose = Annotated[str, OuterLimit(MAX_PROSE_CHARS)]
ShortProse = Annotated[Prose, Limit(1, MAX_TEXT_CHARS)]
MinuteOfDay = Annotated[int, Limit(0, 24 * 60 - 1)]


def unwrapped(hint: Any) -> tuple[Any, list[object]]:
    """A field's type without its `| None`, and the limits that it is annotated with."""
    if NoneType in get_args(hint):
        (hint,) = (other for other in get_args(hint) if other is not NoneType)
    shape, *limits = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    return shape, limits
