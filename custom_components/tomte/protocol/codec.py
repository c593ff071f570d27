"""Read and write dataclasses as JSON, checking each field against its annotation."""

import json
import sys
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

MAX_NESTING = 100  # of a frame or a body

T = TypeVar("T")


class ProtocolError(ValueError):
    """A frame or a stored record does not have the shape that its type asks for."""


class NestingError(ProtocolError):
    """A frame or a body is nested more than `MAX_NESTING` deep."""


def dumps(value: object) -> str:
    """Write dataclasses, and containers of them, as JSON."""
    return json.dumps(value, default=fields_of, separators=(",", ":"), allow_nan=False)


def loads(text: str | bytes) -> Any:
    """Parse JSON from outside. What it gives can be stored, passed on and walked without further care."""
    try:
        raw = json.loads(text)
        # Python also reads NaN and half a surrogate pair.
        json.dumps(raw, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise ProtocolError(f"not JSON: {error}") from error
    if is_deeper(raw, MAX_NESTING):
        raise NestingError(f"it is nested more than {MAX_NESTING} deep")
    return raw


def is_deeper(raw: object, most: int) -> bool:
    """Whether parsed JSON has more than so many lists and objects inside each other."""
    level = [raw] if isinstance(raw, (dict, list)) else []
    for _ in range(most):
        parts = (part for whole in level for part in (whole.values() if isinstance(whole, dict) else whole))
        if not (level := [part for part in parts if isinstance(part, (dict, list))]):
            break
    return bool(level)


def load(shape: type[T], raw: object) -> T:
    """Build a dataclass from parsed JSON, checking each field against its annotation."""
    built: T = _reader(shape)(raw)  # type: ignore[arg-type]
    return built


def fields_of(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in _field_names(value.__class__)}


@cache
def _field_names(shape: type) -> tuple[str, ...]:
    """Each commit writes the whole mind, and `fields` is slow."""
    return tuple(item.name for item in fields(shape))


_Reader = Callable[[Any], Any]


@cache
def _reader(shape: Any) -> _Reader:
    origin, arguments = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda raw: raw
    if is_dataclass(shape):
        return _record_reader(shape)
    if origin in (Union, UnionType):
        return _union_reader(arguments)
    if origin is Literal:
        return _checked(lambda raw: raw in arguments, f"one of {', '.join(map(str, arguments))}")
    if origin in (tuple, list):
        as_list, read_item = _reader(list), _reader(arguments[0])
        return lambda raw: origin(map(read_item, as_list(raw)))
    if origin is dict:
        as_dict, read_value = _reader(dict), _reader(arguments[1])
        return lambda raw: {key: read_value(value) for key, value in as_dict(raw).items()}
    if shape is float:
        return _checked(lambda raw: type(raw) in (int, float) and abs(raw) <= sys.float_info.max, "a number")
    return _checked(lambda raw: type(raw) is shape, shape.__name__)


def _checked(fits: Callable[[Any], bool], wanted: str) -> _Reader:
    def read(raw: Any) -> Any:
        if not fits(raw):
            raise ProtocolError(f"expected {wanted}")
        return raw

    return read


def _union_reader(shapes: tuple[Any, ...]) -> _Reader:
    *others, last = (_reader(shape) for shape in shapes if shape is not NoneType)

    def read(raw: Any) -> Any:
        if raw is None and NoneType in shapes:
            return None
        for reader in others:
            try:
                return reader(raw)
            except ProtocolError:
                continue
        return last(raw)

    return read


def _record_reader(shape: Any) -> _Reader:
    hints = get_type_hints(shape)
    readers = [(item, _reader(hints[item.name])) for item in fields(shape)]

    def read(raw: Any) -> Any:
        if not isinstance(raw, dict):
            raise ProtocolError("expected an object")
        values = {}
        for item, reader in readers:
            if item.name in raw:
                try:
                    values[item.name] = reader(raw[item.name])
                except ProtocolError as error:
                    raise ProtocolError(f"{item.name}: {error}") from None
            elif item.default is MISSING and item.default_factory is MISSING:
                raise ProtocolError(f"{item.name}: missing")
        return shape(**values)

    return read
