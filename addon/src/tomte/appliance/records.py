"""The add-on's small JSON files, each of which holds one dataclass."""

import json
import os
from pathlib import Path
from typing import TypeVar

from tomte.protocol import ProtocolError, dumps, load

T = TypeVar("T")


def read_record(file: Path, shape: type[T]) -> T:
    """A damaged file is as good as none: Tomte proposes, asks Ollama or measures again."""
    try:
        return load(shape, json.loads(file.read_bytes()))
    except (OSError, ValueError, ProtocolError):
        return shape()


def write_record(file: Path, record: object) -> None:
    with (partial := file.with_suffix(".new")).open("w") as stream:
        stream.write(dumps(record))
        stream.flush()
        os.fsync(stream.fileno())
    partial.replace(file)
