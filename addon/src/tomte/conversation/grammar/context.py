"""The context of a reading: what is known before a word is said."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, time


@dataclass(frozen=True)
class Context:
    """The time in the household's zone, the language, each person's name by id, and the speaker's routine."""

    now: datetime
    language: str = "en"
    names: Mapping[str, str] = field(default_factory=dict)
    waking_time: time | None = None
    bedtime: time | None = None
