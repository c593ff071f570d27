"""The export format: JSON Lines of a header and typed records. A line with no type is a turn."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime, tzinfo
from typing import Any

from tomte.audience import covers
from tomte.errors import TomteError
from tomte.memory.export.records import SECTION_RECORDS, SectionRecord
from tomte.memory.schema import TYPES, Item, Link, Node, Note, Turn
from tomte.protocol import load

FORMAT_VERSION = 1
HEADER = {"type": "tomte_memory", "version": FORMAT_VERSION}
TIMES = ("time", "said", "since", "until", "heated")
YEARS = range(1900, 2200)
_SHAPES: dict[str, type[Item | SectionRecord]] = {**TYPES, **SECTION_RECORDS}
_NAMES = {shape: name for name, shape in _SHAPES.items()}
_FIELDS = {name: {"id", *(item.name for item in fields(shape))} for name, shape in _SHAPES.items()}


@dataclass
class ImportFile:
    """What a file holds. `places` names the line of each item."""

    items: dict[str, Item] = field(default_factory=dict)
    section_records: dict[str, SectionRecord] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    extracted: set[str] = field(default_factory=set)


def iso(time: float, zone: tzinfo = UTC) -> str:
    return datetime.fromtimestamp(time, zone).isoformat()


def record_of(item: Item | SectionRecord, *, extracted: bool = False) -> dict[str, Any]:
    record: dict[str, Any] = {"type": _NAMES[type(item)], "id": item.id}
    for name, value in vars(item).items():
        # Left out unless it is set, so that the first version still reads an export without pins.
        if name == "value" or (value is not None and (value or name != "pinned")):
            record[name] = iso(value) if name in TIMES else list(value) if isinstance(value, tuple) else value
    return record | {"extracted": True} if extracted else record


def json_lines(content: bytes, name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object in a file, with the words that name its place. UTF-16 and byte order marks are read too."""
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        number = content.count(b"\n", 0, error.start) + 1
        raise TomteError.plain(f"{name}, line {number}: not UTF-8 text; save the file as UTF-8") from None
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if not (line := line.strip("\ufeff\x1a \t")):
            continue
        place = f"{name}, line {number}"
        try:
            raw = json.loads(line)
            json.dumps(raw, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise TomteError.plain(f"{place}: an escape stands for half of a character") from None
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "too large")
            raise TomteError.plain(
                f"{place}: not JSON ({cause}); each line must be one whole object"
            ) from None
        if not isinstance(raw, dict):
            raise TomteError.plain(f"{place}: each line must be one JSON object")
        yield place, raw


def read(content: bytes, name: str) -> ImportFile:
    parcel = ImportFile()
    for place, raw in json_lines(content, name):
        if raw.get("type") == HEADER["type"]:
            if raw.get("version") != FORMAT_VERSION:
                raise TomteError.plain(
                    f"{place}: format {raw.get('version')!s:.80}; this Tomte reads {FORMAT_VERSION}"
                )
            continue
        extracted = raw.pop("extracted", False) is True
        try:
            item = _typed(raw) if "type" in raw else _plain_turn(raw)
        except ValueError as error:
            raise TomteError.plain(f"{place}: {error}") from None
        if isinstance(item, SectionRecord):
            if parcel.section_records.setdefault(item.id, item) != item:
                raise TomteError.plain(f"{place}: it contradicts {parcel.places[item.id]}")
        elif parcel.items.setdefault(item.id, item) != item:
            raise TomteError.plain(
                f"{place}: the id {item.id!r:.80} is also that of {parcel.places[item.id]}"
            )
        parcel.places.setdefault(item.id, place)
        if extracted:
            parcel.extracted.add(item.id)
    return parcel


def check(parcel: ImportFile, stored: Mapping[str, Item]) -> None:
    """Refuse what would clash with the stored items, lack a source, or reach more people than its source."""
    known = {**parcel.items, **stored}
    for item in parcel.items.values():
        place, kept = parcel.places[item.id], known[item.id]
        # A stored node may have moved on since the export; the stored one stands.
        if type(kept) is not type(item) or (isinstance(item, Turn) and record_of(kept) != record_of(item)):
            raise TomteError.plain(f"{place}: the id {item.id!r:.80} is already that of another memory")
        if not isinstance(item, Node | Link | Note):
            continue
        turns = () if isinstance(item, Note) else item.sources
        ends = (item.start, item.end) if isinstance(item, Link) else ()
        for source, shape in (*((turn, Turn) for turn in turns), *((end, Node) for end in ends)):
            if not isinstance(known.get(source), shape):
                raise TomteError.plain(f"{place}: there is no {shape.__name__.lower()} {source!r:.80}")
        _check_audience(item, item.rests_on, known, place)
    for entry in parcel.section_records.values():
        _check_audience(entry, entry.sources, known, parcel.places[entry.id])


def in_order(parcel: ImportFile, stored: Mapping[str, Item]) -> list[Item]:
    """Each item after those that it rests on. Context that exists nowhere is dropped."""
    known = parcel.items.keys() | stored.keys()
    return [
        replace(item, context=tuple(filter(known.__contains__, item.context)))
        if isinstance(item, Node)
        else item
        for shape in TYPES.values()
        for item in parcel.items.values()
        if isinstance(item, shape)
    ]


def _check_audience(
    item: Item | SectionRecord, sources: tuple[str, ...], known: Mapping[str, Item], place: str
) -> None:
    for source in sources:
        if source in known and not covers(known[source].private_to, item.private_to):
            raise TomteError.plain(f"{place}: private_to is wider than that of its source {source!r:.80}")


def _plain_turn(raw: dict[str, Any]) -> Item | SectionRecord:
    """Other programs' logs have fields of their own, and numbers for ids."""
    for name in raw.keys() - _FIELDS["turn"]:
        if "priv" in name.lower():  # a slip of the pen must not publish a secret
            raise ValueError(f"unknown field {name!r:.80}; did you mean private_to?")
    named = {name: raw[name] for name in ("id", "conversation", "speaker") if name in raw}
    return _typed(
        {"type": "turn"}
        | {name: str(value).strip() if type(value) in (int, str) else value for name, value in named.items()}
        | {name: raw[name] for name in ("time", "text", "private_to") if name in raw}
    )


def _typed(raw: dict[str, Any]) -> Item | SectionRecord:
    kind = raw.pop("type")
    if not isinstance(kind, str) or kind not in _SHAPES:
        raise ValueError(f"type: expected one of {', '.join(_SHAPES)}")
    if unknown := raw.keys() - _FIELDS[kind]:
        raise ValueError(f"unknown field {min(unknown)!r:.80}")
    if kind in TYPES and not raw.get("id"):
        raise ValueError("id: missing")
    times = {name: _time(name, raw[name]) for name in TIMES if raw.get(name) is not None}
    audience = _audience(raw.get("private_to"))
    item: Item | SectionRecord = load(_SHAPES[kind], raw | times | {"private_to": audience})
    return item


def _time(name: str, value: object) -> float:
    try:
        moment = datetime.fromisoformat(value.strip().upper()) if isinstance(value, str) else None
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None or moment.year not in YEARS:
        raise ValueError(
            f"{name}: {value!r:.80} is not ISO 8601 with an offset, like 2026-05-08T13:56:00+02:00"
        )
    return moment.timestamp()


def _audience(value: object) -> list[str] | None:
    if value is None:
        return None
    people = [value] if isinstance(value, str) else value
    if not (isinstance(people, list) and people and all(isinstance(p, str) and p.strip() for p in people)):
        raise ValueError("private_to: expected a person or a list of people; leave it out for the household")
    return sorted({person.strip() for person in people})
