"""Read a History download into columns, and hand it out in time order."""

import csv
import re
import unicodedata
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import TextIO
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray

from tomte.errors import TomteError
from tomte.protocol import Change

from .header import COLUMNS, Header, column_name, read_header
from .spelling import unit_in
from .states import StateColumn
from .text import MAX_BYTES, LineError, Progress, open_text, shown
from .times import TimeColumn, looks_like_time

# One mistyped year must not make a replay run for hours.
MAX_YEARS = 15
_YEAR_S = 365.25 * 86400
_MAX_STATE_CHARS = 255
# By chance one time in sixty has no seconds. From this share on, they were cut off.
_CUT_OFF_SHARE = 0.25
_BATCH_ROWS = 65536
_ENTITY_ID = re.compile(r"[a-z][a-z0-9_]*\.[a-z0-9_]+")


@dataclass(frozen=True)
class HistoryFile:
    """A download in memory, at 24 bytes a row. `notes` tell the user what was assumed."""

    entity_ids: tuple[str, ...]
    start: float
    end: float
    rows: int
    notes: list[str]
    units: dict[str, str]  # by entity id, where the file has a column of them
    _entities: NDArray[np.uint32] = field(repr=False)
    _states: StateColumn = field(repr=False)
    _times: NDArray[np.float64] = field(repr=False)

    def states_of(self, entity_id: str) -> set[str]:
        rows = self._entities == self.entity_ids.index(entity_id)
        return set(
            map(self._states.text, np.unique(np.frombuffer(self._states.values, np.uint32)[rows]).tolist())
        )

    def changes(self) -> Iterator[Change]:
        """Every row, oldest first. Rows with the same time keep the file's order."""
        order = np.argsort(self._times, kind="stable")
        states = np.frombuffer(self._states.values, np.uint32)
        state_text = lru_cache(_BATCH_ROWS)(self._states.text)
        for first in range(0, self.rows, _BATCH_ROWS):
            batch = order[first : first + _BATCH_ROWS]
            yield from map(
                Change,
                map(self.entity_ids.__getitem__, self._entities[batch].tolist()),
                map(state_text, states[batch].tolist()),
                self._times[batch].tolist(),
            )


def read_history(path: Path, zone: ZoneInfo | None = None, progress: Progress | None = None) -> HistoryFile:
    """Read a download, plain or gzipped. Its times are UTC; the home's `zone` only serves to say so."""
    table = _Table()
    try:
        with open_text(path, MAX_BYTES, progress) as text:
            header = read_header(text)
            table.read(text, header)
        if not table.entities:
            raise LineError("there are no rows of history below the header", header.line)
        table.states.settle(header.separator)
        times = table.times.settle()
    except LineError as error:
        raise TomteError.plain(f"{path}, line {error.line or table.line}: {error}") from error
    except csv.Error as error:
        raise TomteError.plain(
            f"{path}, line {table.line + 1}: a quotation mark is unmatched ({error})"
        ) from error
    start, end = float(times.min()), float(times.max())
    if end - start > MAX_YEARS * _YEAR_S:
        first, last = (datetime.fromtimestamp(time, UTC).date() for time in (start, end))
        raise TomteError.plain(
            f"{path} runs from {first} to {last}, more than the limit of {MAX_YEARS} years"
        )
    notes = [*table.times.notes(zone), *table.order_notes(times), *table.states.notes(), *table.notes()]
    entity_ids, entities = tuple(table.numbers), np.frombuffer(table.entities, np.uint32)
    units = {entity_ids[entity]: unit for entity, unit in table.units.items()}
    return HistoryFile(entity_ids, start, end, len(times), notes, units, entities, table.states, times)


def entity_id_in(text: str) -> str | None:
    entity_id = unicodedata.normalize("NFKC", text).strip().lstrip("\ufeff").lower()
    return entity_id if _ENTITY_ID.fullmatch(entity_id) else None


class _Table:
    """The rows so far."""

    def __init__(self) -> None:
        self.line = 0
        self.numbers: dict[str, int] = {}
        self.entities = array("I")
        self.states = StateColumn()
        self.times = TimeColumn()
        self.units: dict[int, str] = {}
        self._unit_cells: set[tuple[int, str]] = set()
        self._spellings: dict[str, tuple[int, bool]] = {}
        self._skipped = 0
        self._first_skipped = ""

    def read(self, text: TextIO, header: Header) -> None:
        self.line = header.line
        rows = csv.reader(text, delimiter=header.separator, skipinitialspace=True, strict=True)
        width = header.width
        for cells in rows:
            self.line = line = header.line + rows.line_num
            spelling = cells[header.entity] if len(cells) > header.entity else ""
            if not (entity := self._spellings.get(spelling) or self._meet(spelling)):
                self._skip(cells, spelling, header)
                continue
            if len(cells) < width:
                _join_broken_row(cells, rows, header)
            self.times.add(cells[header.time], line)
            self.states.add(cells[header.state], line, binary=entity[1])
            self.entities.append(entity[0])
            if header.unit is not None and header.unit < len(cells):
                self._add_unit(entity[0], cells[header.unit])

    def order_notes(self, times: NDArray[np.float64]) -> list[str]:
        """Without seconds, a door that opened and shut in one minute may as well have shut and opened."""
        rows = np.flatnonzero(times % 60 == 0)
        if len(rows) < _CUT_OFF_SHARE * len(times):
            return []
        entities, states = (
            np.frombuffer(column, np.uint32) for column in (self.entities, self.states.values)
        )
        rows = rows[np.lexsort((entities[rows], times[rows]))]
        before, after = rows[:-1], rows[1:]
        same = (times[before] == times[after]) & (entities[before] == entities[after])
        if not len(unclear := after[same & (states[before] != states[after])]):
            return []
        entity_id = list(self.numbers)[entities[unclear[0]]]
        minute = datetime.fromtimestamp(times[unclear[0]], UTC)
        return [
            f"Without seconds, the order of an entity's states within a minute is unclear: {entity_id} at "
            f"{minute:%Y-%m-%d %H:%M} UTC ({len(unclear):,} in all). The file's order was kept; if it is "
            "wrong, a door that was shut seems left open. Use the download as Home Assistant wrote it."
        ]

    def notes(self) -> list[str]:
        if not self._skipped:
            return []
        return [
            f"Rows with no entity and no time were left out: {self._skipped}, from {self._first_skipped}."
        ]

    def _add_unit(self, entity: int, cell: str) -> None:
        if (entity, cell) not in self._unit_cells:
            self._unit_cells.add((entity, cell))
            unit = None if cell.strip().lower() in ("null", "none", "nan") else unit_in(cell)
            if unit and self.units.setdefault(entity, unit) != unit:
                entity_id, before = list(self.numbers)[entity], self.units[entity]
                raise LineError(
                    f"{entity_id} changes its unit from {shown(before)} to {shown(unit)}; keep only one"
                )

    def _meet(self, spelling: str) -> tuple[int, bool] | None:
        """The entity's number, and whether it is only ever on or off."""
        if not (entity_id := entity_id_in(spelling)):
            return None
        number = self.numbers.setdefault(entity_id, len(self.numbers))
        self._spellings[spelling] = (number, entity_id.startswith(("binary_sensor.", "light.", "switch.")))
        return self._spellings[spelling]

    def _skip(self, cells: list[str], spelling: str, header: Header) -> None:
        """Pass over an empty row, a remark, a total, or the header of a second download pasted below."""
        if not any(cell.strip() for cell in cells) or column_name(spelling) == column_name(COLUMNS[0]):
            return
        if any(looks_like_time(part) for cell in cells for part in (cell, *re.split("[,;\t]", cell))):
            raise LineError(f"{shown(spelling)} is not an entity id such as binary_sensor.front_door")
        self._skipped += 1
        self._first_skipped = (
            self._first_skipped or f"{shown(header.separator.join(cells))} on line {self.line}"
        )


def _join_broken_row(cells: list[str], rows: Iterator[list[str]], header: Header) -> None:
    """Home Assistant puts no quotation marks around a state that has a line break."""
    whole = shown(header.separator.join(cells))
    while len(cells) == header.state + 1 < header.width and len(cells[-1]) <= _MAX_STATE_CHARS:
        if (following := next(rows, None)) is None or entity_id_in("".join(following[:1])):
            break
        rest, *others = following or [""]
        cells[-1] += f"\n{rest}"
        cells += others
    if len(cells) < header.width:
        raise LineError(f"the row {whole} is cut short")
