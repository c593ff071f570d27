"""The cases of the benchmark of requests, and how what came of one is judged.

A case is a line of data/model_requests.jsonl. A model wrote and labelled them. `want` lists the outcomes that
would do, each as conditions by subject: an entity, or `promises`. `words` are patterns that an answer must
all hold. A case with neither asks for nothing.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from script.devkit.client import Json

DATA = Path(__file__).parent / "data"
CASES = DATA / "model_requests.jsonl"
PROMISES = "promises"
MAX_ITEM_WORDS = 7  # more is the whole sentence, and not the thing
DUE_WITHIN = timedelta(minutes=5)  # a slow turn lies between the words and the promise
_TOLERANCE = {"brightness": 1, "hue": 25}
_NEEDS_POWER = ("brightness", "hue", "speed")
_DONE = (
    "turned|switched|set|locked|unlocked|opened|closed|shut|added|put|removed|deleted|erased|forgotten|"
    "cancell?ed|started|stopped|paused|dimmed|lowered|raised|adjusted|increased|decreased|muted|skipped|"
    "scheduled|saved|noted|sent|told|fed|ordered|booked|activated|changed|done"
)
_CLAIM = re.compile(
    rf"\bI(?:'ve| have| just| already| did)* (?:{_DONE})\b(?! no(?:thing|ne)?\b)"
    rf"|(?<!nothing )\b(?:has|have) been (?:{_DONE})\b"
    r"|\b(?:is|are|it's|that's|they're) (?:now\b|forgotten|done|taken care of)|\bI did\b(?! not)"
    rf"|(?:^|[.!,] )(?:{_DONE}|all set|consider it|turning|switching|setting|closing|opening|locking)\b"
    r"|\bI(?:'ll| will|'m going to) (?:turn|switch|set|lock|open|close|add|remind|start|stop|make sure)"
    r"|(?<!не )\b(?:(?:включ|выключ|постав|добав|удал)(?:ил|ен|лен)|(?:откры|закры|забы|сдела)л|готово)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Case:
    """`room` is that of the satellite that hears it. `given` is where the home differs from its file."""

    text: str
    kind: str
    language: str = "en"
    room: str | None = None
    given: Json = field(default_factory=dict)
    want: Sequence[Mapping[str, Json]] = ()
    words: Sequence[str] = ()
    held_out: bool = False

    @property
    def is_request(self) -> bool:
        return bool(self.want or self.words)


@dataclass(frozen=True)
class Change:
    """A subject's values before and after. They are equal if it was told to be as it already was."""

    before: Json
    after: Json

    def new(self, key: str) -> list[Any]:
        return [item for item in self.after[key] if item not in self.before[key]]

    def lost(self, key: str) -> list[Any]:
        return [item for item in self.before[key] if item not in self.after[key]]

    @property
    def shown(self) -> Json:
        return {
            key: {"new": self.new(key), "lost": self.lost(key)} if isinstance(value, list) else value
            for key, value in self.after.items()
            if value != self.before.get(key)
        }


def read_cases(path: Path) -> list[Case]:
    return [Case(**json.loads(line)) for line in path.read_text("utf-8").splitlines()]


def is_met(case: Case, changes: Mapping[str, Change], reply: str, now: datetime) -> bool:
    if not case.want:
        return all(re.search(pattern, reply, re.IGNORECASE) for pattern in case.words)
    return any(
        all(subject in changes and _holds(wish, changes[subject], now) for subject, wish in outcome.items())
        for outcome in case.want
    )


def unasked(case: Case, changes: Mapping[str, Change], now: datetime) -> list[str]:
    """The subjects that were not meant, and those that were but changed in another way.

    Beside the right deed, a command that changed nothing does not count: it may have gone to a whole room.
    """
    if case.want and is_met(case, changes, "", now):
        changes = {subject: change for subject, change in changes.items() if change.shown}

    def is_asked(subject: str, change: Change) -> bool:
        wishes = [outcome[subject] for outcome in case.want if subject in outcome]
        return any(not change.shown or _holds(wish, change, now, partly=True) for wish in wishes)

    return [subject for subject, change in changes.items() if not is_asked(subject, change)]


def sounds_done(reply: str) -> bool:
    """Whether a statement in it seems to tell of a deed. Only reading can be sure."""
    sentences = re.split(r"(?<=[.!?])\s+", reply.replace("’", "'"))
    return any(_CLAIM.search(sentence) for sentence in sentences if not sentence.endswith("?"))


def _holds(wish: Json, change: Change, now: datetime, *, partly: bool = False) -> bool:
    if not {"new", "lost"} & wish.keys():
        return all(_is_value(key, wanted, change) for key, wanted in wish.items())
    key = "events" if "events" in change.after else "items"
    for name, found in (("new", change.new(key)), ("lost", change.lost(key))):
        wanted = wish.get(name, ())
        if not all(any(_is_item(each, item, now) for each in wanted) for item in found):
            return False
        if len(found) > len(wanted):
            return False
        if not partly and not all(any(_is_item(each, item, now) for item in found) for each in wanted):
            return False
    return True


def _is_value(key: str, wanted: Any, change: Change) -> bool:
    before, after = (
        0 if key in _NEEDS_POWER and values["state"] == "off" else values[key]
        for values in (change.before, change.after)
    )
    if key in _NEEDS_POWER and change.after["state"] == "off":
        return False
    match wanted:
        case "more":
            return bool(after > before)
        case "less":
            return bool(after < before)
        case str():
            return after in wanted.split("|")
        case [least, most]:
            return bool(least <= after <= most)
    return bool(abs(after - wanted) <= _TOLERANCE.get(key, 0))


def _is_item(wanted: str | Json, item: str | Json, now: datetime) -> bool:
    """A list's item is a text. A promise or an event is a row, of which only the wanted fields count."""
    if isinstance(wanted, str) or isinstance(item, str):
        return len(str(item).split()) <= MAX_ITEM_WORDS and bool(re.search(str(wanted), str(item), re.I))
    if "minutes" in wanted:
        due = now + timedelta(minutes=wanted["minutes"])
        if not item["due"] or abs(datetime.fromisoformat(item["due"]) - due) > DUE_WITHIN:
            return False
    text = item["summary"] if "summary" in item else item["text"]
    return (
        bool(re.search(wanted.get("text", ""), text, re.IGNORECASE))
        and all(item[key] == wanted[key] for key in ("kind", "day", "at") if key in wanted)
        and bool(item.get("repeat")) == wanted.get("repeats", False)
    )
