"""The column of states: stored compactly, and spelled as Home Assistant spells them."""

import re
import unicodedata
from array import array
from dataclasses import dataclass, field
from typing import Literal

from tomte.home.entities import UNKNOWN_STATES

from .text import LineError, shown

_BINARY_STATES = UNKNOWN_STATES | {"on", "off"}
_LOWER_CASE_STATES = (
    _BINARY_STATES
    | {"open", "closed", "opening", "closing", "locked", "unlocked", "locking", "unlocking", "jammed"}
    | {"home", "not_home", "playing", "paused", "idle", "standby", "buffering"}
)
# A meter never repeats a value, so remembering every one would cost more than the rows do.
_MAX_REMEMBERED = 100_000
_PLAIN_NUMBER = re.compile(r"-?\d+(?:\.\d+)?", re.ASCII)
_NO_VALUE = re.compile(r"#[a-z/0]+[!?]|#n/a|#{3,}|err:\d+|nan|[-+]?inf(?:inity)?")
_EITHER = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}")
_NUMBER_WITH = {
    ".": re.compile(r"-?(?:\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.\d+)?(?:e[-+]?\d+)?", re.IGNORECASE),
    ",": re.compile(r"-?(?:\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d+)?(?:e[-+]?\d+)?", re.IGNORECASE),
}

_Mark = Literal[".", ","]


@dataclass
class StateColumn:
    """The rows' states. Each distinct one is kept once, as UTF-8, and each row holds its number."""

    values: "array[int]" = field(default_factory=lambda: array("I"))
    _texts: bytearray = field(default_factory=bytearray)
    _ends: "array[int]" = field(default_factory=lambda: array("Q", [0]))
    _known: tuple[dict[str, int], dict[str, int]] = field(default_factory=lambda: ({}, {}))
    _decimal_marks: set[str] = field(default_factory=set)
    _decimal_mark: _Mark = "."
    _first_open: tuple[str, int] | None = None
    _first_unusable: tuple[str, int] | None = None

    def add(self, text: str, line: int, *, binary: bool) -> None:
        known = self._known[binary]
        if (number := known.get(text)) is None:
            if len(known) >= _MAX_REMEMBERED:
                known.clear()
            number = known[text] = len(self._ends) - 1
            self._texts += self._tidy(text, line, binary=binary).encode()
            self._ends.append(len(self._texts))
        self.values.append(number)

    def settle(self, separator: str) -> None:
        """Decide what 1,234 means, from the file's other numbers or else from its separator."""
        if self._decimal_marks == {","} or (
            self._first_open and separator == ";" and not self._decimal_marks
        ):
            self._decimal_mark = ","
        elif self._first_open and self._decimal_marks != {"."}:
            text, line = self._first_open
            readings = f"{text.replace(',', '.')} or {text.replace(',', '')}"
            raise LineError(f"{shown(text)} could mean {readings}; write numbers like 1234.5", line)

    def text(self, number: int) -> str:
        state = self._texts[self._ends[number] : self._ends[number + 1]].decode()
        return _ungrouped(state, self._decimal_mark) if _EITHER.fullmatch(state) else state

    def notes(self) -> list[str]:
        if not self._first_unusable:
            return []
        text, line = self._first_unusable
        return [f"States that no such entity has, such as {shown(text)} on line {line}, count as unknown."]

    def _tidy(self, text: str, line: int, *, binary: bool) -> str:
        if not binary and _PLAIN_NUMBER.fullmatch(text):
            if "." not in self._decimal_marks and "." in text and not _EITHER.fullmatch(text):
                self._decimal_marks.add(".")
            return text
        plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-").lower()
        if plain in (_BINARY_STATES if binary else _LOWER_CASE_STATES):
            return plain
        if binary or _NO_VALUE.fullmatch(plain):
            self._first_unusable = self._first_unusable or (text, line)
            return "unknown"
        return self._number(plain, line) or text.strip()

    def _number(self, text: str, line: int) -> str | None:
        if either := _EITHER.fullmatch(text):
            if either[1] == ",":
                self._first_open = self._first_open or (text, line)
            return text
        for mark, pattern in _NUMBER_WITH.items():
            # An address such as 192.168.100.200 is no number, so points alone never group digits.
            if pattern.fullmatch(text) and (mark == "." or mark in text):
                if mark in text:
                    self._decimal_marks.add(mark)
                return _ungrouped(text, mark)
        return None


def _ungrouped(number: str, decimal_mark: str) -> str:
    return re.sub(rf"[^-+\de{decimal_mark}]", "", number).replace(",", ".")
