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
from .states import StateColumn
from .text import MAX_BYTES, LineError, Progress, open_text, shown
from .times import TimeColumn, looks_like_time

# One mistyped year must not make a replay run for hours.
MAX_YEARS = 15
_YEAR_S = 365.25 * 86400
_MAX_STATE_CHARS = 255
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
    _entities: NDArray[np.uint32] = field(repr=False)
    _states: StateColumn = field(repr=False)
    _times: NDArray[np.float64] = field(repr=False)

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
    notes = [*table.times.notes(zone), *table.states.notes(), *table.notes()]
    entities = np.frombuffer(table.entities, np.uint32)
    return HistoryFile(tuple(table.numbers), start, end, len(times), notes, entities, table.states, times)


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

    def notes(self) -> list[str]:
        if not self._skipped:
            return []
        return [
            f"Rows with no entity and no time were left out: {self._skipped}, from {self._first_skipped}."
        ]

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
