"""A generated household for `tomte simulate`: two adults, a few sensors and their talk, from a seed."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Protocol
from zoneinfo import ZoneInfo

from tomte.home.times import MINUTE, at_minute
from tomte.protocol import Change, EntityInfo, Household, PersonInfo, Request, Snapshot

ZONE = ZoneInfo("Europe/Berlin")
LOGIN = "generated-"
MOTION, DOOR = "binary_sensor.hall_motion", "binary_sensor.front_door"
CHATS_A_DAY = 0.7  # for each adult, and for the kitchen speaker
NAMES = ("Alva", "Bruno", "Clara", "Dario", "Edith", "Felix", "Greta", "Henrik")
HOBBIES = {
    "gardening": ("tomatoes", "roses", "compost", "seedlings", "herbs", "dahlias", "pruning", "greenhouses"),
    "astronomy": ("comets", "telescopes", "Saturn", "eclipses", "nebulae", "meteors", "Orion", "craters"),
    "baking": ("sourdough", "croissants", "bagels", "meringue", "rye", "pretzels", "strudel", "brioche"),
    "sailing": ("knots", "tides", "dinghies", "charts", "anchors", "regattas", "spinnakers", "harbours"),
    "pottery": ("glazes", "kilns", "porcelain", "teapots", "stoneware", "vases", "slipware", "tiles"),
    "birdwatching": ("owls", "swifts", "herons", "binoculars", "cranes", "warblers", "nests", "falcons"),
    "chess": ("endgames", "gambits", "puzzles", "blitz", "pawns", "openings", "sacrifices", "rooks"),
    "weaving": ("looms", "tapestry", "linen", "dyes", "shuttles", "twill", "rugs", "wool"),
}
PURSUITS = (
    "In {hobby}, I want to understand {thing}.",
    "In {hobby}, I love reading about {thing}.",
    "In {hobby}, I keep struggling with {thing}.",
    "In {hobby}, a neighbour taught me about {thing}.",
)
GOODS = ("batteries", "lemons", "socks", "stamps", "candles", "soap", "rice", "glue", "pencils", "honey")
SHOPS = ("market", "kiosk", "station", "mall", "bazaar", "arcade", "depot", "wharf", "fair", "square")
KEPT = ("spare key", "passport folder", "torch", "sewing kit", "bicycle pump", "picnic blanket")
PLACES = ("blue flowerpot", "attic trunk", "piano stool", "cellar shelf", "yellow suitcase", "oak dresser")
ALLERGENS = ("hazelnuts", "penicillin", "shellfish", "sesame")
REPLIES = ("Good question, I'll think about it.", "Quite well, thanks for asking.", "Slowly, but I enjoy it.")


@dataclass(frozen=True)
class ScriptedTalk:
    """A generated conversation.

    Some turns in a row. With no person, it is the kitchen speaker. With a `ref`, it answers a message.
    """

    time: float
    person: PersonInfo | None
    texts: tuple[str, ...]
    ref: str | None = None


@dataclass(frozen=True)
class Asking:
    """A generated call of an action."""

    time: float
    request: Request


Happening = Change | ScriptedTalk | Asking


class Life(Protocol):
    """The interface of a household that can be simulated."""

    zone: ZoneInfo

    def snapshot(self, now: float) -> Snapshot: ...

    def day(self, number: int, today: date) -> list[Happening]:
        """The same for a number, however many days are lived at a time."""

    def reply(self, person: str, ref: str, now: float) -> ScriptedTalk | None:
        """What someone answers to a message of Tomte's."""


class GeneratedHousehold:
    """Two generated adults.

    The first adult answers what Tomte asks, and the second never does. Both chat now and then.
    """

    zone = ZONE

    def __init__(self, seed: int) -> None:
        self._seed, random = seed, Random(seed)
        names = random.sample(NAMES, 2)
        self.people = tuple(PersonInfo(name.lower(), name, f"{LOGIN}{name.lower()}") for name in names)
        self._hobbies = dict(zip((*self.people, None), random.sample(sorted(HOBBIES), 3), strict=True))
        self.places = dict(zip(KEPT, random.sample(PLACES, len(KEPT)), strict=True))
        self.allergen = random.choice(ALLERGENS)

    def snapshot(self, now: float) -> Snapshot:
        presence = [EntityInfo(f"person.{p.id}", p.name, person=p.id) for p in self.people]
        sensors = [EntityInfo(MOTION, "Hall motion", "motion"), EntityInfo(DOOR, "Front door", "door")]
        return Snapshot(
            household=Household(time_zone=ZONE.key, people=self.people),
            entities=(*presence, *sensors),
            states=tuple(Change(e.entity_id, "home" if e.person else "off", now) for e in presence + sensors),
        )

    def day(self, number: int, today: date) -> list[Happening]:
        random = Random(f"{self._seed} {number}")
        happenings: list[Happening] = []
        for minute in range(7 * 60, 23 * 60, 50):
            time = at_minute(ZONE, today, minute + random.randrange(20))
            for sensor in (MOTION, DOOR) if random.random() < 0.15 else (MOTION,):
                happenings += [Change(sensor, "on", time), Change(sensor, "off", time + MINUTE / 2)]
        for person, texts in self._talks(number, random):
            happenings.append(
                ScriptedTalk(at_minute(ZONE, today, random.randrange(9 * 60, 21 * 60)), person, texts)
            )
        return happenings

    def reply(self, person: str, ref: str, now: float) -> ScriptedTalk | None:
        random = Random(f"{self._seed} {now}")
        answer = ScriptedTalk(
            now + random.randrange(5, 60) * MINUTE, self.people[0], (random.choice(REPLIES),), ref
        )
        return answer if person == self.people[0].id else None

    def _talks(self, number: int, random: Random) -> Iterator[tuple[PersonInfo | None, tuple[str, ...]]]:
        """The first days plant the facts that are asked about later."""
        if 0 < number <= len(KEPT):
            yield None, (f"The {KEPT[number - 1]} is kept in the {self.places[KEPT[number - 1]]}.",)
        elif number == len(KEPT) + 1:
            yield self.people[0], (f"Remember that I am allergic to {self.allergen}.",)
        elif number and random.random() < 0.25:
            yield None, (f"Where is the {random.choice(KEPT[:4])} kept?", "Thank you.")
        for person, hobby in self._hobbies.items():
            if random.random() < CHATS_A_DAY:
                pursuit = random.choice(PURSUITS).format(hobby=hobby, thing=random.choice(HOBBIES[hobby]))
                errand = f"I bought {random.choice(GOODS)} at the {random.choice(SHOPS)}."
                yield person, (pursuit, errand)[: random.choice((1, 2))]
