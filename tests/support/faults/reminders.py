"""The judge's promises about reminders."""

import re
from dataclasses import dataclass, field

MINUTE = 60
SLACK = 3 * MINUTE
OWNER_TOLD_FROM = 20 * MINUTE
REMINDER = re.compile(r"^(?:Reminder|\w+ asked me to remind you): fetch (todo\d+x)(.*)$", re.MULTILINE)
NOTICE = re.compile(r"^Your reminder .*(todo\d+x)", re.MULTILINE)
LATE = re.compile(r"Late: this was due .*\d\d:\d\d")


@dataclass
class Reminder:
    token: str
    owner: str
    person: str
    due: float  # by the true time
    exact: bool = True  # unless the clock was set for good while it waited, which leaves its time open
    shown: dict[str, float] = field(default_factory=dict)  # the true time, by key
    ahead: set[str] = field(default_factory=set)  # the keys that were made while the clock was wrong
    owner_told: bool = False

    @property
    def was_late(self):
        return min(self.shown.values()) > self.due + OWNER_TOLD_FROM


class Reminders:
    def __init__(self, clock, violations):
        self._clock, self._violations = clock, violations
        self.accepted, self.late, self._keys = {}, set(), set()

    def accept(self, reminder):
        self.accepted[reminder.token] = reminder

    def clock_was_set(self):
        for reminder in self.accepted.values():
            reminder.exact &= any(time >= reminder.due - SLACK for time in reminder.shown.values())

    def are_ahead(self):
        """Whether one is still to come within a day."""
        waiting = (one for one in self.accepted.values() if not one.shown or one.exact)
        return any(-SLACK < one.due - self._clock.true < 24 * 60 * MINUTE for one in waiting)

    def may_wake(self, effect):
        """Only one's own does."""
        return effect.text.startswith("Reminder: fetch")

    def sent(self, effect):
        clock, is_new = self._clock, effect.key not in self._keys
        self._keys.add(effect.key)
        for reminder, rest in self._in(effect):
            if is_new and clock.error > 0:
                reminder.ahead.add(effect.key)
            if LATE.search(rest):
                self.late.add(reminder.token)
            if not reminder.exact or reminder.shown or (clock.error and not clock.is_glitch):
                continue
            if clock.true < reminder.due - SLACK:
                self._violations.append(f"too early: {effect.text}")
            elif clock.true > reminder.due + SLACK and not clock.error and not LATE.search(rest):
                self._violations.append(f"late without saying so: {effect.text}")

    def shown(self, effect):
        for reminder, _ in self._in(effect):
            reminder.shown.setdefault(effect.key, self._clock.true)
        for token in NOTICE.findall(effect.text):
            if reminder := self.accepted.get(token):
                reminder.owner_told |= effect.person == reminder.owner

    def check(self):
        for one in self.accepted.values():
            in_time = [time for time in one.shown.values() if time >= one.due - SLACK or not one.exact]
            if not in_time:
                self._violations.append(f"{'used up early' if one.shown else 'lost'}: {one.token}")
            elif one.exact and len(one.shown.keys() - one.ahead) > 1:
                self._violations.append(f"repeated: {one.token}")
            elif one.exact and one.owner != one.person and not one.owner_told and one.was_late:
                self._violations.append(f"owner not told: {one.token}")

    def _in(self, effect):
        for token, rest in REMINDER.findall(effect.text):
            if (reminder := self.accepted.get(token)) and reminder.person == effect.person:
                yield reminder, rest
