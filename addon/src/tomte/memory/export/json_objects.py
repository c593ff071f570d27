"""Reading the objects of a JSON Lines file or a JSON array, one at a time."""

import io
import json
import re
from collections.abc import Iterator
from typing import IO, Any

from tomte.errors import TomteError

MAX_OBJECT_CHARS = 1_000_000
_BLANKS = re.compile(r"[\ufeff\x1a \t\n]*")
_UNDECODED = re.compile(r"[\udc80-\udcff]")
_DECODER = json.JSONDecoder()


def json_objects(content: bytes | IO[bytes], name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object, with the words that name its place. UTF-16 and byte order marks are read too."""
    binary = io.BufferedReader(io.BytesIO(content) if isinstance(content, bytes) else content)  # type: ignore[type-var]
    encoding = json.detect_encoding(binary.peek(4)[:4])
    cursor = _Cursor(io.TextIOWrapper(binary, encoding, "surrogateescape"), name)
    yield from _array(cursor) if cursor.take("[") else _lines(cursor)


def _lines(cursor: "_Cursor") -> Iterator[tuple[str, dict[str, Any]]]:
    while cursor.has_more():
        yield cursor.place, cursor.object_on_line()


def _array(cursor: "_Cursor") -> Iterator[tuple[str, dict[str, Any]]]:
    count = 0
    while not cursor.take("]"):
        if count and not cursor.take(","):
            raise TomteError.plain(f"{cursor.place}: not JSON (expected , or ] after item {count})")
        cursor.has_more()
        count += 1
        place = f"{cursor.place}, item {count}"
        yield place, cursor.item(place)
    if cursor.has_more():
        raise TomteError.plain(f"{cursor.place}: there is more after the end of the array")


class _Cursor:
    """A place in a text. More is held ahead of it than an object may take, so a parse that fails is final."""

    def __init__(self, file: IO[str], name: str) -> None:
        self._file, self._name = file, name
        self._text, self._at, self._line, self._ended = "", 0, 1, False

    @property
    def place(self) -> str:
        return f"{self._name}, line {self._line}"

    def has_more(self) -> bool:
        """Pass over blanks, and say whether anything follows."""
        while True:
            self._read_ahead()
            blanks = _BLANKS.match(self._text, self._at)
            if not blanks or not blanks[0]:
                return self._at < len(self._text)
            self._move(blanks.end())

    def take(self, mark: str) -> bool:
        if found := self.has_more() and self._text[self._at] == mark:
            self._at += 1
        return found

    def object_on_line(self) -> dict[str, Any]:
        end = self._text.find("\n", self._at)
        line = self._text[self._at : end if end >= 0 else None]
        self._check(line, self.place)
        try:
            raw = json.loads(line.rstrip("\ufeff\x1a"))
        except (ValueError, RecursionError) as error:
            raise TomteError.plain(
                f"{self.place}: not JSON ({_cause(error)}); each line must be one whole object"
            ) from None
        self._at += len(line)
        return _object(raw, self.place, "line")

    def item(self, place: str) -> dict[str, Any]:
        try:
            raw, end = _DECODER.raw_decode(self._text, self._at)
        except (ValueError, RecursionError) as error:
            cut = "" if self._ended else f", or longer than {MAX_OBJECT_CHARS:,} characters"
            raise TomteError.plain(f"{place}: not JSON ({_cause(error)}){cut}") from None
        self._check(self._text[self._at : end], place)
        self._move(end)
        return _object(raw, place, "item")

    def _check(self, written: str, place: str) -> None:
        if len(written) > MAX_OBJECT_CHARS:
            raise TomteError.plain(f"{place}: longer than {MAX_OBJECT_CHARS:,} characters")
        if not written.isascii() and _UNDECODED.search(written):
            raise TomteError.plain(f"{place}: not UTF-8 text; save the file as UTF-8")

    def _move(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _read_ahead(self) -> None:
        if self._ended or len(self._text) - self._at > MAX_OBJECT_CHARS:
            return
        try:
            more = self._file.read(2 * MAX_OBJECT_CHARS)
        except UnicodeDecodeError:
            raise TomteError.plain(f"{self._name}: not UTF-8 text; save the file as UTF-8") from None
        except OSError as error:
            raise TomteError("cannot_read", path=self._name, cause=error.strerror) from error
        self._text, self._at, self._ended = self._text[self._at :] + more, 0, len(more) < 2 * MAX_OBJECT_CHARS


def _cause(error: Exception) -> str:
    return str(getattr(error, "msg", "too large"))


def _object(raw: object, place: str, part: str) -> dict[str, Any]:
    if not isinstance(raw, dict):
        raise TomteError.plain(f"{place}: each {part} must be one JSON object")
    try:
        json.dumps(raw, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise TomteError.plain(f"{place}: an escape stands for half of a character") from None
    except RecursionError:
        raise TomteError.plain(f"{place}: not JSON (too large)") from None
    return raw
