"""Import and export. The functions that are not coroutines belong on a worker thread."""

import asyncio
import sqlite3
from collections.abc import Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from tomte.audience import may_see
from tomte.core.home_tracker import time_zone
from tomte.errors import StorageError, TomteError
from tomte.memory.export import jsonl
from tomte.memory.export.parcel import Parcel
from tomte.memory.export.records import SECTION_RECORDS, SectionRecord
from tomte.memory.export.sections import ExportSection
from tomte.memory.export.times import Times
from tomte.memory.schema import TYPES, Item, Lesson, Link, Node, Note, Turn
from tomte.memory.store.store import MemoryStore

BATCH_ITEMS = 200
MAX_NAMED = 10
MAX_FILE_BYTES = 2 * 10**9

Sections = Mapping[str, ExportSection[Any]]
Records = list[dict[str, Any]]


async def import_file(
    record: MemoryStore, sections: Sections, content: bytes | IO[bytes], name: str, zone: str | None
) -> dict[str, Any]:
    """Nothing is stored unless the whole file is sound. An import that was cut short can be run again."""
    home_zone = None if zone else await asyncio.to_thread(record.home_zone)
    times = Times(time_zone(named_zone) if (named_zone := zone or home_zone) else None)
    parcel = Parcel(record, times)
    # The parcel has a thread of its own, so that it is never closed while it is read.
    thread = ThreadPoolExecutor(1, thread_name_prefix="import")
    try:
        added, known, warnings = await _import(record, sections, parcel, thread, content, name)
    except sqlite3.OperationalError as error:
        raise StorageError.plain(f"cannot hold {name} in a temporary file: {error}") from error
    finally:
        thread.submit(parcel.close)
        thread.shutdown(wait=False)
    if home_zone and times.local:
        warnings.append(f"times with no offset were read in the home's zone, {home_zone}")
    if parcel.owners and (strangers := sorted(parcel.owners - await asyncio.to_thread(record.people))):
        warnings.append(
            f"private_to names nobody whom Tomte knows: {named(strangers)}."
            " What is theirs alone is seen by nobody"
        )
    return {"added": added, "known": known} | ({"warnings": warnings} if warnings else {})


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise TomteError.plain(
            f"{name}: larger than {MAX_FILE_BYTES // 10**9} GB; split it into several files"
        )


async def export_page(
    record: MemoryStore, sections: Sections, after: str | None, person: str | None
) -> tuple[Records, str | None]:
    """Records from a cursor on, and the next cursor. With a person, only those that are theirs."""
    first, _, number = (after or "turn:0").partition(":")
    kinds = [*TYPES, *(kind for kind in SECTION_RECORDS if kind in sections)]
    if first not in kinds or not number.isdecimal() or len(number) > 18:
        raise TomteError("page")
    records: Records = [] if after else [dict(jsonl.HEADER)]
    for kind in kinds[kinds.index(first) :]:
        position = int(number) if kind == first else 0
        while page := await (
            asyncio.to_thread(_items, record, kind, position, person)
            if kind in TYPES
            else _section_page(record, sections[kind], position, person)
        ):
            found, position = page
            records += found
            # One page of a skill's data may be large, however few its records.
            if len(records) >= BATCH_ITEMS or (found and kind == "skill_data"):
                return records, f"{kind}:{position}"
    return records, None


def named(people: Sequence[str]) -> str:
    return ", ".join(f"{person!r:.80}" for person in people[:MAX_NAMED]) + ", …" * (len(people) > MAX_NAMED)


async def _import(
    record: MemoryStore,
    sections: Sections,
    parcel: Parcel,
    thread: ThreadPoolExecutor,
    content: bytes | IO[bytes],
    name: str,
) -> tuple[int, int, list[str]]:
    await asyncio.wrap_future(thread.submit(parcel.read, content, name))
    await asyncio.wrap_future(thread.submit(parcel.check))
    section_records = {kind: await asyncio.to_thread(_placed, parcel, kind) for kind in sections}
    for kind, entries in section_records.items():
        await sections[kind].check(entries)
    added, known, warnings, batches = 0, 0, [], parcel.batches()
    while batch := await asyncio.wrap_future(thread.submit(lambda: next(batches, None))):
        extracted = {staged.item.id for staged in batch if staged.extracted}
        new = await record.add([staged.item for staged in batch], extracted=extracted)
        added, known = added + new, known + len(batch) - new
    for kind, entries in section_records.items():
        sound = await asyncio.to_thread(_with_sources, record, entries.values())
        new, old = await sections[kind].add(sound) if sound else (0, 0)
        added, known = added + new, known + old
        for count, why in (
            (len(entries) - len(sound), "their turns are not here"),
            (len(sound) - new - old, "what Tomte has, or its charter, stands against them"),
        ):
            if count:
                warnings.append(f"left out {count:,} of the {kind} records: {why}")
    return added, known, warnings


def _placed(parcel: Parcel, kind: str) -> dict[str, SectionRecord]:
    return {place: e for place, e in parcel.section_records.values() if isinstance(e, SECTION_RECORDS[kind])}


def _stored(record: MemoryStore, wanted: Iterable[str]) -> dict[str, Item]:
    ids, stored = list(wanted), dict[str, Item]()
    for start in range(0, len(ids), BATCH_ITEMS):
        stored |= record.items(ids[start : start + BATCH_ITEMS])
    return stored


def _sources(entries: Iterable[SectionRecord]) -> set[str]:
    return {source for entry in entries for source in entry.sources}


def _with_sources(record: MemoryStore, entries: Collection[SectionRecord]) -> list[SectionRecord]:
    """What rests on a forgotten turn is forgotten too, even if a kill has kept it from being deleted."""
    stored = _stored(record, _sources(entries))
    return [entry for entry in entries if all(source in stored for source in entry.sources)]


def _items(record: MemoryStore, kind: str, after: int, person: str | None) -> tuple[Records, int] | None:
    if not (page := record.page(kind, after, BATCH_ITEMS)):
        return None
    beneath = _beneath(record, [stored.item for stored in page]) if person else {}
    records = [
        jsonl.record_of(stored.item, extracted=_is_extracted(stored.item, stored.pending))
        for stored in page
        if person is None or _belongs(stored.item, person, beneath)
    ]
    return records, page[-1].number


async def _section_page(
    record: MemoryStore, export_section: ExportSection[Any], start: int, person: str | None
) -> tuple[Records, int] | None:
    if not (page := await export_section.page(person, start)):
        return None
    records = await asyncio.to_thread(lambda: [jsonl.record_of(e) for e in _with_sources(record, page)])
    return records, start + len(page)


def _is_extracted(item: Item, pending: bool) -> bool:
    return isinstance(item, Turn) and item.origin not in ("tomte", "asked") and not pending


def _beneath(record: MemoryStore, items: list[Item]) -> dict[str, Item]:
    """What these items rest on, and what that rests on."""
    found: dict[str, Item] = {}
    for _ in range(2):
        graph = [item for item in (*items, *found.values()) if isinstance(item, Node | Link)]
        found |= record.items({source for item in graph for source in item.rests_on} - found.keys())
    return found


def _belongs(item: Item | None, person: str, beneath: Mapping[str, Item]) -> bool:
    """A node or link is theirs when all beneath it is, so their export can be imported on its own."""
    if item is None or not may_see(person, item.private_to):
        return False
    if isinstance(item, Note):
        return item.private_to == (person,)
    if isinstance(item, Turn | Lesson):
        return item.private_to == (person,) or person == (
            item.speaker if isinstance(item, Turn) else item.person
        )
    needed = item.rests_on if isinstance(item, Link) else item.sources
    return all(_belongs(beneath.get(source), person, beneath) for source in needed)
