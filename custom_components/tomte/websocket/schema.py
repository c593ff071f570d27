"""The schema of a command, read from the annotations of its request."""

from collections.abc import Iterable
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

import probatio
from probatio import All, Coerce, In, Length, Optional, Range, Required

from ..protocol import Limit, unwrapped


def schema_of(record: Any, names: Iterable[str]) -> dict[Any, Any]:
    """The named fields of a dataclass. A command takes no others, so it cannot name another user."""
    hints = get_type_hints(record, include_extras=True)
    required = {f.name for f in fields(record) if f.default is MISSING and f.default_factory is MISSING}
    return {(Required if name in required else Optional)(name): _field(hints[name]) for name in names}


def _field(hint: Any) -> Any:
    shape, limits = unwrapped(hint)
    within = Range if shape is int else Length
    bounds = (within(min=limit.min, max=limit.max) for limit in limits if isinstance(limit, Limit))
    validator = All(_validator(shape), *bounds)
    return probatio.Any(validator, None) if NoneType in get_args(hint) else validator


def _validator(shape: Any) -> Any:
    origin, arguments = get_origin(shape), get_args(shape)
    if origin is Literal:
        return In(arguments)
    if shape is float:  # JavaScript writes a whole one as an integer
        return All(probatio.Any(float, int), Coerce(float))
    if origin is tuple:
        item = arguments[0]
        choices = [Length(max=len(get_args(item)))] if get_origin(item) is Literal else []
        return All([_field(item)], *choices, Coerce(tuple))
    if shape is float:  # JavaScript writes a whole one as an integer
        return All(probatio.Any(int, float), Coerce(float))
    if origin is dict:
        return {arguments[0]: _field(arguments[1])}
    if isinstance(shape, type) and is_dataclass(shape):
        parts = probatio.Schema(schema_of(shape, (item.name for item in fields(shape))))
        return All(parts, lambda given: shape(**given))
    return shape
