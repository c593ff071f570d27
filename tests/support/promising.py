"""Promises made with no conversation, and a clock that leaps to where something is due."""

from datetime import datetime

from tests.support.house import ANNA
from tomte import protocol
from tomte.memory.schema import Turn
from tomte.promises import Promise, Schedule, make
from tomte.promises.feature import PromiseFeature

SPEAKER = "assist_satellite.bedroom"
FAN = "fan.attic"


def table(home):
    return home.daemon.feature(PromiseFeature).table


def local(home, text):
    """A date and time, or a time of day that is still to come."""
    if len(text) > len("00:00:00"):
        return datetime.fromisoformat(text).replace(tzinfo=home.zone)
    today = f"{datetime.fromtimestamp(home.clock.now, home.zone):%F} {text}"
    if (time := local(home, today)).timestamp() > home.clock.now:
        return time
    return local(home, f"{datetime.fromtimestamp(home.clock.now + 86400, home.zone):%F} {text}")


async def promise(home, kind="reminder", at=None, repeat=None, **fields):
    """Anna's for herself, unless the fields say otherwise."""
    people = () if kind == "command" else (ANNA.id,)
    fields = {"text": "water the fern", "owner": ANNA.id, "people": people} | fields
    schedules = [Schedule(local(home, at), repeat)] if at else []
    return await home.daemon.act(lambda m: make(m, table(home), Promise(kind=kind, **fields), schedules))


async def change(home, how, made, *arguments):
    """Call one of the engine's functions, as a conversation would."""
    await home.daemon.act(lambda m: how(m, table(home), table(home).by_id[made.id], *arguments))
    await home._settle()


async def request(home, text="a request"):
    """The sources of a promise that Anna has asked for."""
    turn = Turn(
        conversation="c",
        speaker=ANNA.id,
        time=home.clock.now,
        text=text,
        private_to=(ANNA.id,),
        origin="asked",
    )
    await home.memory.add_turn(turn)
    return (turn.id,)


async def create(home, at, person=ANNA, **fields):
    """By the action. No person is an automation."""
    fields = {"text": "water the fern", "user_id": person and person.user_id} | fields
    return (await home.ask(protocol.CreatePromise(at=local(home, at).timestamp(), **fields)))["id"]


async def listed(home, person=ANNA):
    return (await home.ask(protocol.ListPromises(user_id=person and person.user_id)))["promises"]


async def press(home, answer, person=ANNA):
    await home.ask(protocol.React(user_id=person.user_id, ref=home.delivered(person)[-1].ref, answer=answer))


async def tick_at(home, time):
    """Nothing runs in between, as if Tomte were away."""
    home.clock.now = local(home, time).timestamp() if isinstance(time, str) else time
    await home.daemon.tick()
    await home._settle()


async def live_until(home, text, step=60):
    end = local(home, text).timestamp()
    while home.clock.now < end:
        await tick_at(home, min(end, home.clock.now // step * step + step))


def times(home, kind, stamp="%H:%M"):
    return [f"{datetime.fromtimestamp(t, home.zone):{stamp}}" for t, m in home.log if isinstance(m, kind)]
