"""JSON of a bounded size, which is all that passes between a skill and Tomte."""

import json
from collections.abc import Collection
from typing import Any

from tomte.errors import TomteError

MAX_NESTING = 16


def as_json(value: object, max_chars: int, what: str) -> str:
    """It is measured first, as a small value that holds one list many times can print as terabytes."""
    waiting, left = [(value, 0)], max_chars
    while waiting:
        item, depth = waiting.pop()
        if isinstance(item, dict | list | tuple | str):
            left -= len(item)
        elif isinstance(item, int):
            left -= item.bit_length() // 4
        if left < 0:
            break
        if depth > MAX_NESTING:
            raise TomteError.plain(f"{what} is nested more than {MAX_NESTING} deep")
        if isinstance(item, dict):
            waiting += [(part, depth + 1) for part in (*item, *item.values())]
        elif isinstance(item, list | tuple):
            waiting += [(part, depth + 1) for part in item]
    try:
        text = "" if left < 0 else json.dumps(value, ensure_ascii=False, allow_nan=False)
        text.encode()
    except (TypeError, ValueError) as error:
        raise TomteError.plain(f"{what} is not JSON: {error}") from None
    if not 0 < len(text) <= max_chars:
        raise TomteError.plain(f"{what} is longer than {max_chars:,} characters")
    return text


def from_json(text: str | bytes, max_chars: int, what: str) -> Any:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise TomteError.plain(f"{what} is not JSON: {error}") from None
    as_json(value, max_chars, what)
    return value


def only(raw: object, known: Collection[str], what: str) -> dict[str, Any]:
    """An object with no other fields, so that a slip of the pen is not silently ignored."""
    if not isinstance(raw, dict):
        raise TomteError.plain(f"{what} must be an object")
    if unknown := raw.keys() - set(known):
        raise TomteError.plain(
            f"{what} has no field {min(unknown)[:40]!r}. It takes: {', '.join(known) or 'none'}"
        )
    return raw
