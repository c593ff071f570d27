"""Alex and Sam in the furnished house, saying what the story has them say."""

from collections.abc import Iterator, Sequence
from datetime import date
from random import Random
from zoneinfo import ZoneInfo

from script.devkit.house import RESIDENTS
from tomte.home.times import MINUTE, at_minute
from tomte.protocol import Change, PersonInfo, Remember, Teach
from tomte.replay.furnished import FRIDGE, FurnishedHousehold
from tomte.replay.generated import LOGIN, Asking, Happening, ScriptedTalk

from .story import Scene

TALKS_FROM = 19 * 60
# Some evenings before the end the fridge door hardly rests, which gives Tomte a record to notice.
FEAST_DAYS_BEFORE_END, FEAST_MINUTES = 3, range(20 * 60, 22 * 60, 4)
REPLIES = ("Thanks, Tomte.", "Good, thank you.")


class PastHousehold(FurnishedHousehold):
    """The house has each entity of the demo, or else Tomte would ask about it as a newcomer."""

    def __init__(self, story: Sequence[Scene], zone: ZoneInfo) -> None:
        super().__init__(seed=1)
        self.zone, self._story = zone, story
        self.people = tuple(PersonInfo(name.lower(), name, f"{LOGIN}{name.lower()}") for name in RESIDENTS)

    def day(self, number: int, today: date) -> list[Happening]:
        is_feast = number == self._story[-1].day - FEAST_DAYS_BEFORE_END
        feast = (
            Change(FRIDGE, state, at_minute(self.zone, today, minute) + after * MINUTE)
            for minute in (FEAST_MINUTES if is_feast else ())
            for after, state in ((0, "on"), (0.3, "off"))
        )
        return [*super().day(number, today), *feast]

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
