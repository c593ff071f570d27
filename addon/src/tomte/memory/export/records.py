"""Export records for data that is stored outside memory: habits and skills' data."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from tomte.audience import Audience


@dataclass(frozen=True, kw_only=True)
class Owned:
    """The base of these records.

    It is one person's or the household's, and goes when one of the turns in `sources` is forgotten.
    """

    sources: tuple[str, ...] = ()
    private_to: Audience = None

    def __post_init__(self) -> None:
        if self.private_to is not None and len(self.private_to) != 1:
            raise ValueError("private_to: expected one person")

    @property
    def person(self) -> str | None:
        return self.private_to[0] if self.private_to else None

    def _id(self, *names: str) -> str:
        """It is stored without an id, so one is made from what tells it from the others."""
        return hashlib.sha256(json.dumps([self.person, *names]).encode()).hexdigest()[:16]


@dataclass(frozen=True, kw_only=True)
class KeptHabit(Owned):
    """One of the soul's habits."""

    kind: str
    time: float
    text: str = ""
    rule: bool = False

    @property
    def id(self) -> str:
        return self._id("habit", self.kind, self.text)


@dataclass(frozen=True, kw_only=True)
class SkillData(Owned):
    """One key that a skill has stored."""

    skill: str
    key: str
    value: Any

    @property
    def id(self) -> str:
        return self._id("skill_data", self.skill, self.key)


SectionRecord = KeptHabit | SkillData
SECTION_RECORDS: dict[str, type[SectionRecord]] = {"habit": KeptHabit, "skill_data": SkillData}
