"""The judge's promises about repeating reminders and timed commands."""

import re
from dataclasses import dataclass, field

from tests.support.faults.reminders import MINUTE, SLACK

EVERY = 180 * MINUTE
OCCURRENCES = 3
CHORE = re.compile(r"Reminder: (chore\d+x)")
DEVICE = re.compile(r"lamp\d+x")


@dataclass
class Promised:
    owner: str
    dues: list[float]  # by the true time
    exact: bool = True  # unless the clock was set for good while it waited
    kept: dict[str, float] = field(default_factory=dict)  # the true time, by key
    ahead: set[str] = field(default_factory=set)  # the keys that were made while the clock was wrong
    owner_told: bool = False


class Repeats:
    def __init__(self, clock, violations):
        self._clock, self._violations, self._keys = clock, violations, set()
        self.chores, self.commands = {}, {}

    @property
    def _all(self):
        return self.chores | self.commands

    def clock_was_set(self):
        for one in self._all.values():
            one.exact = False

    def leapt_ahead(self):
        """The word to the owner of a command has an expiry, as any message."""
        for one in self.commands.values():
            one.owner_told |= one.dues[-1] <= self._clock.true or not one.exact

    def are_ahead(self):
        return any(-SLACK < one.dues[-1] - self._clock.true < 24 * 60 * MINUTE for one in self._all.values())

    def sent(self, key, text):
        if key not in self._keys and self._clock.error:
            for token, one in self._all.items():
                one.ahead |= {key} if token in text else set()
        self._keys.add(key)

    def shown(self, effect):
        for token in CHORE.findall(effect.text):
            if chore := self.chores.get(token):
                chore.kept.setdefault(effect.key, self._clock.true)
        for token in DEVICE.findall(effect.text):
            if command := self.commands.get(token):
                command.owner_told |= effect.person == command.owner

    def ran(self, command):
        if one := self.commands.get(command.steps[0].entity_id.partition(".")[2]):
            one.kept.setdefault(command.key, self._clock.true)

    def check(self):
        for token, one in self._all.items():
            by_true_clock = sorted(time for key, time in one.kept.items() if key not in one.ahead)
            if not one.exact:
                if not (one.kept or one.owner_told):
                    self._violations.append(f"lost: {token}")
            elif not (one.owner_told or any(time >= one.dues[-1] - SLACK for time in one.kept.values())):
                self._violations.append(f"lost: {token}")
            elif len(by_true_clock) > len(one.dues):
                self._violations.append(f"repeated: {token}")
            elif any(time < due - SLACK for time, due in zip(by_true_clock, one.dues, strict=False)):
                self._violations.append(f"too early or twice: {token}")
