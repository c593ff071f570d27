"""Alex and Sam in the furnished house, saying what the story has them say."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import filterfalse
from random import Random
from zoneinfo import ZoneInfo

from script.devkit.house import RESIDENTS
from tomte.home.times import MINUTE, at_minute
from tomte.protocol import Change, PersonInfo, Remember, Teach
from tomte.replay.furnished import BACK_DOOR, FRIDGE, FRONT_DOOR, FurnishedHousehold
from tomte.replay.generated import LOGIN, Asking, Happening, ScriptedTalk

from .story import Scene

TALKS_FROM = 19 * 60
# Some evenings before the end the fridge door hardly rests, which gives Tomte a record to notice.
FEAST_DAYS_BEFORE_END, FEAST_MINUTES = 3, range(20 * 60, 22 * 60, 4)
REPLIES = ("Thanks, Tomte.", "Good, thank you.")
# So that the preview's week has something to tell. By days before the story's last: what is left open,
# from which minute after midnight, and for how many.
LEFT_OPEN = {
    1: (FRIDGE, 20 * 60 + 52, 14),
    2: (BACK_DOOR, 19 * 60 + 8, 55),
    4: (FRONT_DOOR, 20 * 60 + 17, 40),
}


class PastHousehold(FurnishedHousehold):
    """The house has each entity of the demo, or else Tomte would ask about it as a newcomer."""

    def __init__(self, story: Sequence[Scene], zone: ZoneInfo) -> None:
        super().__init__(seed=1)
        self.zone, self._story = zone, story
        self.people = tuple(PersonInfo(name.lower(), name, f"{LOGIN}{name.lower()}") for name in RESIDENTS)

    def day(self, number: int, today: date) -> list[Happening]:
        before_end = self._story[-1].day - number
        happenings = super().day(number, today)
        if before_end == FEAST_DAYS_BEFORE_END:
            return [*happenings, *self._feast(today)]
        if mishap := LEFT_OPEN.get(before_end):
            return self._left_open(happenings, today, *mishap)
        return happenings

    def _feast(self, today: date) -> Iterator[Change]:
        for minute in FEAST_MINUTES:
            for after, state in ((0, "on"), (0.3, "off")):
                yield Change(FRIDGE, state, at_minute(self.zone, today, minute) + after * MINUTE)

    def _left_open(
        self, usual: list[Happening], today: date, door: str, minute: int, minutes: int
    ) -> list[Happening]:
        start, end = (at_minute(self.zone, today, each) for each in (minute, minute + minutes))

        def shuts_it(each: Happening) -> bool:
            return isinstance(each, Change) and each.entity_id == door and start <= each.time <= end

        return [*filterfalse(shuts_it, usual), Change(door, "on", start), Change(door, "off", end)]

    def talk(self, number: int, today: date) -> Iterator[Happening]:
        for place, scene in enumerate(scene for scene in self._story if scene.day == number):
            yield from self._happenings(scene, at_minute(self.zone, today, TALKS_FROM + 50 * place))

    def reply(self, person: str, ref: str, now: float) -> ScriptedTalk | None:
        return ScriptedTalk(now + 10 * MINUTE, self._person(person), (Random(now).choice(REPLIES),), ref)

    def _person(self, person_id: str | None) -> PersonInfo | None:
        return next((person for person in self.people if person.id == person_id), None)

    def _happenings(self, scene: Scene, time: float) -> Iterator[Happening]:
        person = self._person(scene.who)
        user_id = person.user_id if person else None
        for second, text in enumerate(scene.keep):
            yield Asking(time + second, Remember(text=text, shared=scene.shared, user_id=user_id))
        if scene.teach:
            yield Asking(time, Teach(text=" ".join(scene.teach), title=scene.title, user_id=user_id))
        if scene.say:
            yield ScriptedTalk(time, person, tuple(scene.say))
