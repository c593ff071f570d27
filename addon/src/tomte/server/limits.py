"""Refuse a request whose fields are beyond the outer limits, before it reaches a handler."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_type_hints

from tomte.errors import TomteError
from tomte.protocol import MAX_DATA_NESTING, OuterLimit, is_deeper, unwrapped

MAX_ITEMS = 10_000
MAX_MAGNITUDE = 3e11  # as a time, beyond the year 9999


def check_limits(record: Any) -> None:
    """Raise `TomteError` if a field of a request, or of a record in it, is beyond the outer limits."""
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
            raise TomteError("long_field", field=name, most=chars)
        case int() | float() if abs(value) > MAX_MAGNITUDE:
            raise TomteError("field_range", field=name)
        case dict() if is_deeper(value, MAX_DATA_NESTING):
            raise TomteError("field_nesting", field=name, most=MAX_DATA_NESTING)
        case tuple() if len(value) > MAX_ITEMS:
            raise TomteError("field_items", field=name, most=MAX_ITEMS)
        case tuple():
            for item in value:
                _check(name, item, chars)
        case _ if is_dataclass(value):
            check_limits(value)
