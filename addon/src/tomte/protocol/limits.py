"""The limits of a request's fields, which stand in their annotations."""

from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from types import NoneType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from .codec import ProtocolError, is_deeper

MAX_TEXT_CHARS = 4000
MAX_SHORT_CHARS = 255
MAX_PROSE_CHARS = 200_000
MAX_DATA_NESTING = 32  # of what is passed on unread: a message's data, or a tool's arguments
MAX_ITEMS = 10_000
MAX_MAGNITUDE = 3e11  # as a time, beyond the year 9999


@dataclass(frozen=True)
class Limit:
    """The range of a number, or the length of anything else.

    The integration holds a card's command to it. The daemon's handler refuses in words of its own.
    """

    min: int
    max: int


@dataclass(frozen=True)
class OuterLimit:
    """The length beyond which a text reaches no handler. None exempts the field from `check_limits`."""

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


def check_limits(record: Any) -> None:
    """Raise `ProtocolError` if a field of a request, or of a record in it, is beyond the outer limits."""
    for name, chars in _outer_limits(record.__class__).items():
        if chars is not None:
            _check(name, getattr(record, name), chars)


@cache
def _outer_limits(shape: type) -> dict[str, int | None]:
    hints = get_type_hints(shape, include_extras=True)

    def of(name: str) -> OuterLimit:
        return next(
            (each for each in unwrapped(hints[name])[1] if isinstance(each, OuterLimit)), OuterLimit()
        )

    return {item.name: of(item.name).chars for item in fields(shape)}


def _check(name: str, value: object, chars: int) -> None:
    match value:
        case str() if len(value) > chars:
            raise ProtocolError(f"{name}: longer than {chars} characters")
        case int() | float() if abs(value) > MAX_MAGNITUDE:
            raise ProtocolError(f"{name}: out of range")
        case dict() if is_deeper(value, MAX_DATA_NESTING):
            raise ProtocolError(f"{name}: nested more than {MAX_DATA_NESTING} deep")
        case tuple() if len(value) > MAX_ITEMS:
            raise ProtocolError(f"{name}: more than {MAX_ITEMS} items")
        case tuple():
            for item in value:
                _check(name, item, chars)
        case _ if is_dataclass(value):
            check_limits(value)
