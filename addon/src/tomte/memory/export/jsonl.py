"""The export format: JSON Lines of a header and typed records. A line with no type is a turn."""

from dataclasses import fields
from datetime import UTC, datetime, tzinfo
from typing import Any

from tomte.memory.export.records import SECTION_RECORDS, SectionRecord
from tomte.memory.export.times import Times
from tomte.memory.schema import TYPES, Item, Turn
from tomte.protocol import load

FORMAT_VERSION = 1
HEADER = {"type": "tomte_memory", "version": FORMAT_VERSION}
TIMES = ("time", "said", "since", "until", "heated")
MAX_TURN_CHARS = 100_000
_SHAPES: dict[str, type[Item | SectionRecord]] = {**TYPES, **SECTION_RECORDS}
_NAMES = {shape: name for name, shape in _SHAPES.items()}
_FIELDS = {name: {"id", *(item.name for item in fields(shape))} for name, shape in _SHAPES.items()}


def iso(time: float, zone: tzinfo = UTC) -> str:
    return datetime.fromtimestamp(time, zone).isoformat()


def record_of(item: Item | SectionRecord, *, extracted: bool = False) -> dict[str, Any]:
    record: dict[str, Any] = {"type": _NAMES[type(item)], "id": item.id}
    for name, value in vars(item).items():
        # Left out unless it is set, so that the first version still reads an export without pins.
        if name == "value" or (value is not None and (value or name != "pinned")):
            record[name] = iso(value) if name in TIMES else list(value) if isinstance(value, tuple) else value
    return record | {"extracted": True} if extracted else record


def item_of(raw: dict[str, Any], times: Times) -> Item | SectionRecord:
    """Raises `ValueError`, which names the field."""
    item = _typed(raw if "type" in raw else _as_turn(raw), times)
    if isinstance(item, Turn) and len(item.text) > MAX_TURN_CHARS:
        raise ValueError(f"text: longer than {MAX_TURN_CHARS:,} characters; split it into several turns")
    return item


def _as_turn(raw: dict[str, Any]) -> dict[str, Any]:
    """Other programs' logs have fields of their own, and numbers for ids."""
    for name in raw.keys() - _FIELDS["turn"]:
        if "priv" in name.lower():  # a slip of the pen must not publish a secret
            raise ValueError(f"unknown field {name!r:.80}; did you mean private_to?")
    named = {name: raw[name] for name in ("id", "conversation", "speaker") if name in raw}
    return (
        {"type": "turn"}
        | {name: str(value).strip() if type(value) in (int, str) else value for name, value in named.items()}
        | {name: raw[name] for name in ("time", "text", "private_to") if name in raw}
    )


def _typed(raw: dict[str, Any], times: Times) -> Item | SectionRecord:
    kind = raw.pop("type")
    if not isinstance(kind, str) or kind not in _SHAPES:
        raise ValueError(f"type: expected one of {', '.join(_SHAPES)}")
    if unknown := raw.keys() - _FIELDS[kind]:
        raise ValueError(f"unknown field {min(unknown)!r:.80}")
    if kind in TYPES and not raw.get("id"):
        raise ValueError("id: missing")
    moments = {name: times.read(name, raw[name]) for name in TIMES if raw.get(name) is not None}
    audience = _audience(raw.get("private_to"))
    item: Item | SectionRecord = load(_SHAPES[kind], raw | moments | {"private_to": audience})
    return item


def _audience(value: object) -> list[str] | None:
    if value is None:
        return None
    people = [value] if isinstance(value, str) else value
    if not (isinstance(people, list) and people and all(isinstance(p, str) and p.strip() for p in people)):
        raise ValueError("private_to: expected a person or a list of people; leave it out for the household")
    return sorted({person.strip() for person in people})
