"""The choice among a sentence's wordings, and how things and amounts are put."""

import re
from dataclasses import dataclass, field

from tomte import names
from tomte.home.times import HOUR, MINUTE
from tomte.language import capitalised, count, filled, wordings
from tomte.llm.budget import clipped
from tomte.night.house.diary import Diary
from tomte.night.house.judging import rounded
from tomte.night.house.things import IN_SECONDS, Thing

REMARK_RESTS_DAYS = 45
NAME_CHARS = 60


@dataclass
class Voice:
    """Words one entry. Of a sentence's wordings it takes the longest unused, and notes that in `used`."""

    language: str
    diary: Diary
    day: int
    used: set[str] = field(default_factory=set)

    def say(self, key: str, /, **values: object) -> str:
        return self._longest_unused(key, 0, values)

    def remark(self, key: str, /, **values: object) -> str:
        """A joke bears no repeating, so this is empty until one has rested."""
        return self._longest_unused(key, REMARK_RESTS_DAYS, values)

    def name(self, thing: Thing) -> str:
        name = clipped(thing.entity.name, NAME_CHARS).strip() or thing.id
        return escaped(names.spoken(self.language, "house", name, thing.sort))

    def amount(self, thing: Thing, amount: float) -> str:
        if thing.measure in IN_SECONDS:
            return self.length(amount)
        spelled = wordings(self.language, "house.few_times")
        times = int(amount)
        return spelled[times - 1] if 0 < times <= len(spelled) else count(self.language, "house.times", times)

    def length(self, seconds: float) -> str:
        seconds = max(MINUTE, rounded(seconds))
        unit, size = ("minutes", MINUTE) if seconds % HOUR else ("hours", HOUR)
        return count(self.language, f"house.{unit}", int(seconds // size))

    def _longest_unused(self, key: str, rest: int, values: dict[str, object]) -> str:
        def rested(number: int) -> int:
            line = f"{key}/{number}"
            return -1 if line in self.used else self.diary.days_since(line, self.day)

        lines = wordings(self.language, key)
        number = max(range(len(lines)), key=rested)
        if rest and rested(number) < rest:
            return ""
        self.used.add(f"{key}/{number}")
        return capitalised(filled(self.language, lines[number], **values))


def escaped(text: str) -> str:
    """People's words stay text in Markdown."""
    return re.sub(r"([\\`*_\[\]<>#|~])", r"\\\1", text)
