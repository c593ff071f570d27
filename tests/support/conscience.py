"""Scripted answers for the check after replies, and for parliament."""

from tests.support.house import ANNA
from tomte.protocol import ReadSoul

GRIEVANCE = "You never ask how I feel"


def finding(fault="uncaring", lesson="Ask how the day was."):
    return {"fault": fault, "lesson": lesson}


def votes(ballots="yes yes yes yes yes yes", words="She felt unheard."):
    return [{"words": words, "ballot": ballot} for ballot in ballots.split()]


async def grumble(home, *answers, said=GRIEVANCE, person=ANNA):
    """A turn with friction, and the quarter of an hour in which it is checked."""
    await home.talk(said, person, "I see.", *answers)
    await home.wait(minutes=15)


async def soul_of(home, person=ANNA, **fields):
    return await home.ask(ReadSoul(user_id=person and person.user_id, **fields))


async def habits_of(home, person=ANNA):
    return [(h["text"], "note" if h["fades"] else "rule") for h in (await soul_of(home, person))["habits"]]


async def skip(home, *, days):
    home.clock.now += days * 86400
    await home.wait(minutes=1)
