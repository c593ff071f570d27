"""What a file would add to the memory. All of it is read and checked before any is stored."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import IO

from tomte.audience import covers
from tomte.errors import TomteError
from tomte.memory.export.json_objects import json_objects
from tomte.memory.export.jsonl import FORMAT_VERSION, HEADER, iso, item_of, record_of
from tomte.memory.export.records import SectionRecord
from tomte.memory.export.staging import Staged, Staging
from tomte.memory.export.times import Times
from tomte.memory.schema import Item, Link, Node, Note, Turn
from tomte.memory.store.reader import MemoryReader

AGAIN = "~"  # a second turn that came with the id 7 is stored as 7~2


class Parcel:
    """One file's records. Its methods belong on a worker thread."""

    def __init__(self, record: MemoryReader, times: Times) -> None:
        self.section_records: dict[str, tuple[str, SectionRecord]] = {}  # by id, each after its place
        self.owners: set[str] = set()
        self._record, self._times, self._staging = record, times, Staging()
        # Another program's log may number its turns from 1 again. In an export, records refer to the ids.
        self._is_log = True

    def read(self, content: bytes | IO[bytes], name: str) -> None:
        for place, raw in json_objects(content, name):
            if raw.get("type") == HEADER["type"]:
                if raw.get("version") != FORMAT_VERSION:
                    raise TomteError.plain(
                        f"{place}: format {raw.get('version')!s:.80}; this Tomte reads {FORMAT_VERSION}"
                    )
                continue
            extracted = raw.pop("extracted", False) is True
            try:
                item = item_of(raw, self._times)
            except ValueError as error:
                raise TomteError.plain(f"{place}: {error}") from None
            self._is_log &= isinstance(item, Turn) and not item.context
            self.owners.update(item.private_to or ())
            if isinstance(item, SectionRecord):
                first_place, first = self.section_records.setdefault(item.id, (place, item))
                if first != item:
                    raise TomteError.plain(f"{place}: it contradicts {first_place}")
            elif other := self._staging.add(Staged(item, place, extracted)):
                raise TomteError.plain(f"{place}: the id {item.id!r:.80} is also that of {other}")

    def check(self) -> None:
        """Refuse what clashes with a stored item, lacks a source, or reaches more people than its source."""
        for _ in self.batches():
            pass
        for place, entry in self.section_records.values():
            _check_audience(entry, entry.sources, self._known(entry.sources), place)

    def batches(self) -> Iterator[list[Staged]]:
        """The items as they are to be stored."""
        for batch in self._staging.batches():
            yield self._with_own_ids(batch) if self._is_log else self._grounded(batch)

    def close(self) -> None:
        self._staging.close()

    def _known(self, ids: Collection[str]) -> dict[str, Item]:
        """A stored node may have moved on since the export; the stored one stands."""
        return self._staging.items(ids) | self._record.items(ids)

    def _with_own_ids(self, batch: Sequence[Staged]) -> list[Staged]:
        namesakes = defaultdict(list)
        for given, stored in self._record.namesakes([staged.item.id for staged in batch], AGAIN):
            namesakes[given].append(stored)
        return [self._with_own_id(staged, namesakes[staged.item.id]) for staged in batch]

    def _with_own_id(self, staged: Staged, namesakes: Sequence[Item]) -> Staged:
        turn = staged.item
        for stored in namesakes:
            if _said(stored) == _said(turn):
                if stored.private_to != turn.private_to:  # a private copy would hide nothing
                    raise TomteError.plain(
                        f"{staged.place}: the turn {stored.id!r:.80} is stored with another private_to"
                    )
                return replace(staged, item=stored)
        if turn.id not in (taken := {stored.id for stored in namesakes}):
            return staged
        ids = (f"{turn.id}{AGAIN}{number}" for number in count(2))
        free = next(id_ for id_ in ids if id_ not in taken and not self._staging.has(id_))
        return replace(staged, item=replace(turn, id=free))

    def _grounded(self, batch: Sequence[Staged]) -> list[Staged]:
        """Context that exists nowhere is dropped."""
        graph = [staged.item for staged in batch if isinstance(staged.item, Node | Link | Note)]
        known = self._known({staged.item.id for staged in batch}.union(*(item.rests_on for item in graph)))
        for staged in batch:
            _check(staged.item, known, staged.place)
        return [
            replace(staged, item=replace(item, context=tuple(filter(known.__contains__, item.context))))
            if isinstance(item := staged.item, Node)
            else staged
            for staged in batch
        ]


def _said(item: Item) -> tuple[object, ...] | None:
    return (item.conversation, item.speaker, iso(item.time), item.text) if isinstance(item, Turn) else None


def _check(item: Item, known: Mapping[str, Item], place: str) -> None:
    kept = known[item.id]
    if type(kept) is not type(item) or (isinstance(item, Turn) and record_of(kept) != record_of(item)):
        raise TomteError.plain(f"{place}: the id {item.id!r:.80} is already that of another memory")
    if not isinstance(item, Node | Link | Note):
        return
    turns = () if isinstance(item, Note) else item.sources
    ends = (item.start, item.end) if isinstance(item, Link) else ()
    for source, shape in (*((turn, Turn) for turn in turns), *((end, Node) for end in ends)):
        if not isinstance(known.get(source), shape):
            raise TomteError.plain(f"{place}: there is no {shape.__name__.lower()} {source!r:.80}")
    _check_audience(item, item.rests_on, known, place)


def _check_audience(
    item: Item | SectionRecord, sources: tuple[str, ...], known: Mapping[str, Item], place: str
) -> None:
    for source in sources:
        if source in known and not covers(known[source].private_to, item.private_to):
            raise TomteError.plain(f"{place}: private_to is wider than that of its source {source!r:.80}")
