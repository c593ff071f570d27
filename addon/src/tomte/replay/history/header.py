"""Find the header row: which separator the file uses, and which column is which."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from tomte.language import fold

from .text import LineError, shown

COLUMNS = ("entity_id", "state", "last_changed")
_UNIT_COLUMNS = ("unit_of_measurement", "unit")
_SEPARATORS = ",;\t|"
_MAX_TITLE_LINES = 100


@dataclass(frozen=True)
class Header:
    """The header's line number and separator, and the position of each column."""

    line: int
    separator: str
    entity: int
    state: int
    time: int
    unit: int | None = None  # Home Assistant writes none, but a query of its database may

    @property
    def width(self) -> int:
        return max(self.entity, self.state, self.time) + 1


def column_name(cell: str) -> str:
    """The same for `entity_id`, `Entity ID` and `entityId`."""
    return fold(cell).replace(" ", "")


def read_header(lines: Iterator[str]) -> Header:
    """Consume the lines up to and including the header. Title rows and a `sep=` line may come before it."""
    complaint = None
    for number, line in enumerate(islice(lines, _MAX_TITLE_LINES), 1):
        names, separator = max(((_names(line, mark), mark) for mark in _SEPARATORS), key=_columns_found)
        missing = [column for column in COLUMNS if column_name(column) not in names]
        if not missing:
            entity, state, time = (_position(names, column, number) for column in COLUMNS)
            units = (_position(names, unit, number) for unit in _UNIT_COLUMNS if column_name(unit) in names)
            return Header(number, separator, entity, state, time, next(units, None))
        if len(missing) == 1:
            complaint = LineError(f"the header {shown(line.strip())} has no {missing[0]} column", number)
        elif line.strip() and not complaint:
            expected = ",".join(COLUMNS)
            problem = f"expected the header of a History download, {expected}, not {shown(line.strip())}"
            complaint = LineError(problem, number)
    raise complaint or LineError("the file is empty", 1)


def _names(line: str, separator: str) -> list[str]:
    try:
        return [column_name(cell) for cell in next(csv.reader([line], delimiter=separator), [])]
    except csv.Error:
        return []


def _columns_found(reading: tuple[Sequence[str], str]) -> int:
    return sum(column_name(column) in reading[0] for column in COLUMNS)


def _position(names: list[str], column: str, line: int) -> int:
    if names.count(column_name(column)) > 1:
        raise LineError(f"the header has more than one {column} column", line)
    return names.index(column_name(column))
