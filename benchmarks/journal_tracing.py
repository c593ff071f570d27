"""Trace each sentence of an English entry to the raw events of the furnished household.

It shares no code with the journal: it reads the text back by the templates, and counts anew.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from statistics import mean, median_low

from script.devkit.generate import catalogue
from tomte.protocol import Change
from tomte.replay import furnished
from tomte.replay.generated import ZONE, ScriptedTalk

# A sentence that names anything else cannot be read back, and so counts as untraced.
THINGS = {
    "the front door": furnished.FRONT_DOOR,
    "the back door": furnished.BACK_DOOR,
    "the fridge door": furnished.FRIDGE,
    "the pantry cupboard": furnished.PANTRY,
    "the kitchen window": furnished.WINDOW,
    "the porch doorbell": furnished.BELL,
    "the kettle": furnished.KETTLE,
    "the oven": furnished.OVEN,
    "the tv": furnished.TV,
    "the washing machine": furnished.WASHER,
    "the dishwasher": furnished.DISHWASHER,
    "the kitchen light": "light.kitchen",
    "the living room light": "light.living_room",
}
DOORS = ("the front door", "the back door")
TIMED = (furnished.WINDOW, furnished.OVEN, furnished.TV, "light.kitchen", "light.living_room")
ONE_OCCASION_MINUTES = {furnished.KETTLE: 10, furnished.BELL: 2}
SKIES = {
    "sunshine": "sunny",
    "broken cloud": "partlycloudy",
    "grey skies": "cloudy",
    "rain": "rainy",
    "snow": "snowy",
    "thunder": "lightning-rainy",
    "fog": "fog",
    "wind": "windy",
}
HOURS = {"morning": (4, 12), "afternoon": (12, 18), "evening": (18, 24)}
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
AMOUNT = r"once|twice|a minute|an hour|\d+ (?:times|minutes|hours)"
FIELDS = {
    "name": "|".join(THINGS),
    "did": rf"(?:opened|came to life|rang|ran|(?:stood open|shone|played|stayed on) for about) (?:{AMOUNT})",
    "against": AMOUNT,
    "length": AMOUNT,
    "days": r"\d+ days?|on \w+days|at weekends|on \w+ days",
    "part": r"in the (?:morning|afternoon|evening)",
    "weekday": "|".join(WEEKDAYS),
    "time": r"\d\d:\d\d",
    "text": r"[^”]+",
} | dict.fromkeys(("sky", "morning", "afternoon"), "|".join(SKIES))
OPINIONS = ("remarks", "wonders")  # they state nothing
Said = dict[str, str]


@dataclass(frozen=True)
class Statement:
    """A sentence as it was read back. Its `kind` is empty if no template has it."""

    kind: str
    text: str
    said: Said

    @property
    def substance(self) -> tuple[str, ...]:
        """What it says, whatever the wording and the numbers."""
        about = (self.said.get(field, "") for field in ("name", "sky", "morning", "afternoon", "text"))
        return (self.kind, *about) if self.kind else (self.text,)


def statements(entry: str) -> Iterator[Statement]:
    """All but the heading, the leads of lists, and opinions."""
    for line in filter(None, entry.splitlines()[1:]):
        if line.startswith("- "):
            yield Statement("told", line, {"text": line[2:]})
            continue
        while line:
            found = [(match, key) for key, pattern in _templates() if (match := pattern.match(line))]
            if not found:
                yield Statement("", line, {})
                break
            match, key = max(found, key=lambda one: one[0].end())
            if key.startswith("house."):
                said = {name: words.lower() for name, words in match.groupdict().items()}
                yield Statement(key.removeprefix("house."), match[0], said)
            line = line[match.end() :].lstrip()


@dataclass(frozen=True)
class Evidence:
    """All that happened between `began` and `until`, when the entry on `day` was written."""

    changes: Sequence[Change]
    talks: Sequence[ScriptedTalk]
    began: float
    until: float
    day: date

    def bears_out(self, statement: Statement) -> bool:
        said = statement.said
        if said.get("name", "") in DOORS and statement.kind != "left_open":
            return False  # nobody in this household has agreed to that
        if "did" in said and not _is_about(said["did"], self._amount(THINGS[said["name"]])):
            return False
        if statement.kind.startswith("theory"):
            return self._theory_holds(said) or statement.kind == "theory_dropped"
        if "name" in said:
            return self._of_a_thing(statement.kind, THINGS[said["name"]], said)
        return self._of_the_day(statement.kind, said)

    def _of_a_thing(self, kind: str, thing: str, said: Said) -> bool:
        today, earlier = self._amount(thing), [self._amount(thing, back) for back in self._whole_days()]
        usual, days = median_low(earlier or [0]), int(said.get("days", "0").split()[0])
        against = {"week": today + sum(earlier[:6]), "more": usual, "less": usual}.get(kind, sum(earlier[:1]))
        if "against" in said and not _is_about(said["against"], against):
            return False
        hours = HOURS[said["part"].split()[-1]] if "part" in said else (4, 28)
        longest = max(
            (end - start for start, end in self._spells(thing) if start >= self._at(0, 4)), default=0
        )
        return {
            "record": days == len(earlier) and today > max(earlier, default=today),
            "more": today > 1.4 * usual,
            "less": today < usual / 1.4,
            "usual": 0.75 * usual <= today <= 1.25 * usual,
            "idle": not today and all(earlier[:days]) and len(earlier) >= days,
            "back": not any(earlier[:days]) and len(earlier) >= days,
            "running": all(earlier[: days - 1]) and earlier[days - 1 : days] == [0],
            "up": today > against,
            "down": today < against,
            "same": today == against,
            "week": len(earlier) >= 6,
            "during": abs(self._amount(thing, 0, hours) - today) < 0.01,
            "mostly": self._amount(thing, 0, hours) > today / 2,
            "left_open": _is_about(said.get("length", "once"), longest),
            "counted": True,
            "glimpsed": True,
        }.get(kind, False)

    def _of_the_day(self, kind: str, said: Said) -> bool:
        days = int(said.get("days", "1").split()[0])
        age = (self.day - datetime.fromtimestamp(self.began, ZONE).date()).days
        heard = [text.lower() for talk in self.talks if talk.time <= self.until for text in talk.texts]
        match kind:
            case "weather" | "weather_spell" | "weather_turned":
                skies = [SKIES[said.get(half) or said["sky"]] for half in ("morning", "afternoon")]
                return all([self._sky(back, 9), self._sky(back, 15)] == skies for back in range(days))
            case "ordinary":
                return said["weekday"] == WEEKDAYS[self.day.weekday()]
            case "first_day" | "anniversary":
                return age == (days if kind == "anniversary" else 0)
            case "will_reminder":
                asked = f"tomorrow at {said['time']} to {said['text']}"
                return any(
                    asked in " ".join(t.texts) for t in self.talks if self._at(0, 4) < t.time < self.until
                )
            case "told" | "will_question":
                words = set(re.findall(r"\w{4,}", said["text"].lower()))
                shared = max((len(words & set(re.findall(r"\w+", text))) for text in heard), default=0)
                return shared >= (len(words) if kind == "told" else 1)
        return False

    def _theory_holds(self, said: Said) -> bool:
        def fits(back: int) -> bool:
            weekday, sky = (self.day - timedelta(days=back)).weekday(), self._sky(back, 15)
            is_dull = sky not in ("sunny", "partlycloudy", "windy")
            such = {"at weekends": weekday >= 5, "on dull days": is_dull, "on sunny days": sky == "sunny"}
            return such.get(said["days"], said["days"] == f"on {WEEKDAYS[weekday]}s")

        amounts = [
            (fits(back), self._amount(THINGS[said["name"]], back)) for back in (0, *self._whole_days())
        ]
        return mean(a for such, a in amounts if such) > 1.2 * mean(a for such, a in amounts if not such)

    def _whole_days(self) -> list[int]:
        return [back for back in range(1, 29) if self._at(back, 4) >= self.began]

    def _amount(self, thing: str, back: int = 0, hours: tuple[int, int] = (4, 28)) -> float:
        start, end = (self._at(back, hour) for hour in hours)
        if thing in TIMED:
            return sum(max(0, min(end, off) - max(start, on)) for on, off in self._spells(thing))
        spells, gap = self._spells(thing), ONE_OCCASION_MINUTES.get(thing, 0) * 60
        return sum(
            start <= on < end and (not n or on - spells[n - 1][1] >= gap) for n, (on, _) in enumerate(spells)
        )

    def _spells(self, thing: str) -> list[tuple[float, float]]:
        spells = list[tuple[float, float]]()
        for change in (
            c for c in self.changes if c.entity_id == thing and self.began <= c.time <= self.until
        ):
            is_on, was_on = change.state not in ("off", "0.4"), bool(spells) and spells[-1][1] == self.until
            if is_on and not was_on:
                spells.append((change.time, self.until))
            elif was_on and not is_on:
                spells[-1] = (spells[-1][0], change.time)
        return spells

    def _sky(self, back: int, hour: int) -> str:
        until = self._at(back, hour)
        return ["", *(c.state for c in self.changes if c.entity_id == furnished.WEATHER and c.time < until)][
            -1
        ]

    def _at(self, back: int, hour: int) -> float:
        return (datetime.combine(self.day, time(), ZONE) + timedelta(days=-back, hours=hour)).timestamp()


def _is_about(words: str, value: float) -> bool:
    """A count must be exact, and a length of time right as it was rounded."""
    spelled = re.search(AMOUNT, words)
    assert spelled
    number = int(digits[0]) if (digits := re.match(r"\d+", spelled[0])) else 2 if spelled[0] == "twice" else 1
    if "hour" in words:
        return abs(number * 3600 - value) <= (1800 if number > 1 else 150)
    return abs(number * 60 - value) <= 150 if "minute" in words else number == value


@cache
def _templates() -> list[tuple[str, re.Pattern[str]]]:
    def pattern(line: str, fields: dict[str, str]) -> re.Pattern[str]:
        text = re.sub(r"\\{(\w+)\\}", lambda m: f"(?P<{m[1]}>{fields.get(m[1], '.+?')})", re.escape(line))
        return re.compile(text, re.IGNORECASE)

    texts = catalogue("en", "daemon")
    return [
        (f"{section}.{key}", pattern(line, {"name": r"\w+"} if section == "journal" else FIELDS))
        for section in ("house", "journal", *OPINIONS)
        for key, lines in texts[section].items()
        if isinstance(lines, list) and key != "few_times"
        for line in lines
    ]
