"""Scripted answers for the check after replies, and for parliament."""

from tests.support.house import ANNA
from tomte.protocol import ReadSoul

NO_LOOPS = {"loops": [], "settled": []}
GRIEVANCE = "You never ask how I feel"


def finding(quote="never ask how I feel", dissonance=80, **fields):
    usual = {"habit": "other", "lesson": "Ask how the day was.", "value": "care", "direction": "more"}
    return {"findings": [{"quote": quote, "dissonance": dissonance} | usual | fields]}


def votes(ballots="yes yes yes yes yes yes", quote="never ask how I feel"):
    return [{"quote": quote, "words": "She felt unheard.", "ballot": ballot} for ballot in ballots.split()]


async def grumble(home, *answers, said=GRIEVANCE, person=ANNA):
    """A turn with friction, and the quarter of an hour in which it is reflected on and checked."""
    await home.talk(said, person, "I see.", NO_LOOPS, *answers)
    await home.wait(minutes=15)


async def soul_of(home, person=ANNA, **fields):
    return await home.ask(ReadSoul(user_id=person and person.user_id, **fields))


async def habits_of(home, person=ANNA):
    return [(h["text"], "note" if h["fades"] else "rule") for h in (await soul_of(home, person))["habits"]]


async def skip(home, *, days):
    home.clock.now += days * 86400
    await home.wait(minutes=1)
