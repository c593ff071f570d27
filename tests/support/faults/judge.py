"""The promises. The judge knows only what the household did, and what came out of the daemon."""

import logging
import re
from collections import Counter, defaultdict
from datetime import datetime

from tests.support.faults.reminders import Reminders
from tests.support.faults.repeats import Repeats
from tests.support.house import ANNA, BEN, ZONE
from tomte.language import say
from tomte.protocol import Deliver, Effect, RunCommand, Spoke

PEOPLE = (ANNA, BEN)
SECRET = {ANNA.id: "zanzibar", BEN.id: "quokka"}
TOKEN = re.compile(r"(?:note|fact|word|meal|task|seen)\d+x")
SIGHTING_LASTS = 12 * 3600


class Judge(logging.Handler):
    """`violations` is empty when every promise held. What was accepted is listed as (person, token)."""

    def __init__(self, clock, night):
        super().__init__()
        self._clock, self._night, self.violations = clock, night, []
        self.messages, self.tasks, self.memories, self.entries = [], [], [], []
        self.sightings = {}  # each that Tomte claimed to have told, and when
        self.doomed, self.forgotten = {}, set()  # whose tokens were asked to be forgotten; those confirmed
        self.expecting = set()  # who has spoken of a parcel, in private
        self.unnoted = Counter()  # by key, the crashes that came in mid-send
        self.reminders = Reminders(clock, self.violations)
        self.repeats = Repeats(clock, self.violations)
        self.lapsed = set()  # the messages whose expiry a lasting jump passed
        self._tasks_lapsed = Counter()
        self._phones, self._tasks_ended = defaultdict(list), defaultdict(set)

    def tally(self):
        counted = {
            "messages accepted": self.messages,
            "reminders accepted": self.reminders.accepted,
            "reminders marked late": self.reminders.late,
            "repeats accepted": self.repeats.chores,
            "commands accepted": self.repeats.commands,
            "commands run": [one for one in self.repeats.commands.values() if one.kept],
            "memories accepted": self.memories,
            "skill entries accepted": self.entries,
            "skill tasks accepted": self.tasks,
            "sightings told": self.sightings,
            "things forgotten": self.forgotten,
            "repeats allowed": self.unnoted,
            "violations": self.violations,
        }
        return Counter({name: len(things) for name, things in counted.items()})

    def emit(self, record):
        self.read(text := self.format(record), None, "the log")
        if record.levelno >= logging.ERROR:
            self.violations.append(f"the daemon logged: {text}")

    def ended(self, task):
        if not task.cancelled() and (error := task.exception()):
            self.violations.append(f"the daemon raised {error!r}")

    def read(self, text, reader, where, forgotten=None):
        """An answer may still hold what was `forgotten` only after the question."""
        for owner, word in SECRET.items():
            if word in text and reader != owner:
                self.violations.append(f"{owner}'s secret reached {reader} in {where}: {text}")
        if say("en", "sight.yours") in text and reader not in self.expecting:
            self.violations.append(f"a private parcel reached {reader} in {where}: {text}")
        for token in (self.forgotten if forgotten is None else forgotten).intersection(TOKEN.findall(text)):
            self.violations.append(f"came back: {token} in {where}: {text}")

    def let_out(self, message, frame):
        self.read(frame, message.person if isinstance(message, Effect) else None, message.type)
        now = self._clock.now
        sounds = isinstance(message, Deliver) and not message.silent and message.urgency != "urgent"
        if isinstance(message, Deliver) and message.revises and not sounds:
            return
        if isinstance(message, Deliver):
            self.reminders.sent(message)
        if isinstance(message, Deliver | RunCommand):
            self.repeats.sent(message.key, frame)
        if sounds and not self.reminders.may_wake(message) and (night := self._night_time()):
            at = datetime.fromtimestamp(night, ZONE)
            self.violations.append(f"sounded at {at:%H:%M} in {self._night.mode} quiet hours: {message.text}")
        if isinstance(message, Spoke):
            for token in re.findall(r"seen\d+x", message.text or ""):
                self.sightings |= {(person, token): now for person in message.people}

    def _night_time(self):
        """The time by which it is night, if Tomte can know that."""
        clock = self._clock
        time = clock.true if clock.error < 0 or clock.is_glitch else clock.now
        # What was learned is lost with the history: after weeks ahead, or before it began.
        knowable = self._night.mode == "fixed" or not (clock.has_leapt or time != clock.true)
        return time if knowable and self._night.covers(time) else None

    def leapt_ahead(self):
        """For good, as after a long power cut. What had an expiry may have passed it."""
        self.lapsed |= set(self.messages)
        self.repeats.leapt_ahead()
        self._tasks_lapsed = Counter(owner for owner, _ in self.tasks)

    def shown(self, effect, *, unnoted=False):
        if effect.revises and effect.silent:  # it takes the place of a notification, and repeats nothing
            return
        self.reminders.shown(effect)
        self.repeats.shown(effect)
        if unnoted:
            self.unnoted[effect.key] += 1
        for token in TOKEN.findall(effect.text):
            if not token.startswith(("fact", "word")):  # Tomte may ask about these of its own accord
                self._phones[effect.person, token].append(effect)
        self._tasks_ended[effect.person] |= {
            (effect.key, number) for number, line in enumerate(effect.text.splitlines()) if "diary" in line
        }
        for person, token in list(self.sightings):
            if person == effect.person and "seen:" in effect.tag:  # a camera has one notification
                self.sightings[person, token] = None

    def time_passed(self):
        """A sighting is not worth delivering for ever."""
        for owed, told in self.sightings.items():
            if told and self._clock.now >= told + SIGHTING_LASTS:
                self.sightings[owed] = None

    def was_forgotten(self, token, stored):
        self.forgotten.add(token)
        if token.encode() in stored():
            self.violations.append(f"stayed on the disk: {token}")

    def check_shown_at_once(self, messages):
        self.violations += [f"not at once: {owed}" for owed in messages if owed not in self._phones]

    def check_phones(self):
        untold = [owed for owed, told in self.sightings.items() if told and owed[1] not in self.doomed]
        lost = [owed for owed in [*self.messages, *untold] if owed not in {*self._phones, *self.lapsed}]
        self.reminders.check()
        self.repeats.check()
        self.violations += [f"lost: {owed}" for owed in lost]
        for person in SECRET:
            awaited = sum(owner == person for owner, _ in self.tasks) - self._tasks_lapsed[person]
            if awaited > len(self._tasks_ended[person]):
                self.violations.append(f"lost: the end of a task of {person}'s")
        for owed, copies in self._phones.items():
            if owed[1].startswith("seen"):  # its notification may be updated in place
                copies = [copy for copy in copies if not copy.silent]
            sent_as = [(copy.key, copy.tag) for copy in copies]
            if len(set(sent_as)) > 1 or (copies and len(copies) > 1 + self.unnoted[copies[0].key]):
                self.violations.append(f"repeated: {owed} as {sent_as}")

    def check_recall(self, token, found, stored):
        """A wish to forget that got no answer may have been missed, but not half carried out."""
        if token in self.doomed:
            if not found:
                self.was_forgotten(token, stored)
        elif not found:
            self.violations.append(f"not remembered: {token}")

    def check_diary(self, person, entries):
        tokens = TOKEN.findall(" ".join(entries))
        for owner, token in self.entries:
            if owner == person and token not in self.doomed and tokens.count(token) != 1:
                self.violations.append(f"not in the diary once: {token}")
