"""Open a file as text, whatever its compression and encoding, within a size limit."""

import codecs
import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TextIO

from tomte.errors import TomteError

# About 130 million rows. A large home, with 100,000 changes a day, writes 2.4 GB a year.
MAX_BYTES = 8 * 2**30
_MAX_LINE_BYTES = 16 * 2**20
_SHOWN_CHARS = 60
_GZIP = b"\x1f\x8b"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

Progress = Callable[[int, int], None]
"""Called now and then with the bytes read so far and the size of the file."""


class LineError(ValueError):
    """Something is wrong in the file. Without a `line`, it is in the one being read."""

    def __init__(self, problem: str, line: int | None = None) -> None:
        super().__init__(problem)
        self.line = line


def shown(value: str) -> str:
    """A value from the file, short and safe to print on one line."""
    return repr(value if len(value) <= _SHOWN_CHARS else value[:_SHOWN_CHARS] + "…")


@contextmanager
def open_text(path: Path, max_bytes: int, progress: Progress | None = None) -> Iterator[TextIO]:
    try:
        with ExitStack() as stack:
            file = stack.enter_context(path.open("rb"))
            size = path.stat().st_size
            packed = file.peek(len(_GZIP)).startswith(_GZIP)
            source = stack.enter_context(gzip.GzipFile(fileobj=file)) if packed else file

            def report() -> None:
                if progress and file.seekable():
                    progress(file.tell(), size)

            content = io.BufferedReader(_Limited(path, source, max_bytes, report))
            start = content.peek()
            if start.startswith(_WORKBOOKS):
                raise TomteError.plain(f"{path} is a workbook or a zip archive; save it as CSV")
            # Ids and times are ASCII, so an old code page can only blur the accents in a text state.
            yield io.TextIOWrapper(content, _encoding(start), errors="replace", newline="")
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise TomteError.plain(f"{path} is a damaged or incomplete gzip file: {error}") from error
    except OSError as error:
        raise TomteError("cannot_read", path=path, cause=error.strerror) from error


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start[1:4:2] == b"\0\0":
        return "utf-16-le"
    return "utf-16-be" if start[0:4:2] == b"\0\0" else "utf-8-sig"


class _Limited(io.RawIOBase):
    """Refuses too many bytes, and a line so long that reading it would fill the memory."""

    def __init__(
        self, path: Path, source: io.BufferedIOBase, max_bytes: int, report: Callable[[], None]
    ) -> None:
        self._path, self._source, self._max_bytes, self._report = path, source, max_bytes, report
        self._read = self._unbroken = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._source.read(len(buffer))
        self._read += len(chunk)
        if self._read > self._max_bytes:
            raise TomteError.plain(
                f"{self._path} holds more than the limit of {self._max_bytes / 2**30:g} GiB"
            )
        self._unbroken = 0 if b"\n" in chunk or b"\r" in chunk else self._unbroken + len(chunk)
        if self._unbroken > _MAX_LINE_BYTES:
            raise TomteError.plain(f"{self._path} has a line of more than {_MAX_LINE_BYTES // 2**20} MiB")
        buffer[: len(chunk)] = chunk
        self._report()
        return len(chunk)
