"""A replay jumps over the minutes in which nothing is due. Ticking through them must give the same."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tomte.core.runtime import Runtime
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.mind.charge import Charge
from tomte.mind.people import enrol
from tomte.mind.state import Desire, Mind, Silence, Thought
from tomte.protocol import Change, CustomNeuron, EntityInfo, Household, PersonInfo, Snapshot, Window
from tomte.replay.replay import Replay

ZONE = ZoneInfo("Europe/Berlin")
PEOPLE = (PersonInfo("ann", "Ann"), PersonInfo("bo", "Bo"))
ROOMS = [EntityInfo(f"binary_sensor.{room}", room, "motion", room) for room in ("kitchen", "hall", "bedroom")]
BED = EntityInfo("binary_sensor.bed", "Bed", "occupancy", person="ann")
ANN = EntityInfo("person.ann", "Ann", person="ann")
WASHER = EntityInfo("sensor.washer_power", "Washer power", "power", unit="W")
SWITCHED = [
    EntityInfo("binary_sensor.front_door", "Front door", "door"),
    EntityInfo("binary_sensor.fridge", "Fridge door", "door"),
    EntityInfo("binary_sensor.window", "Window", "window"),
    EntityInfo("binary_sensor.latch", "Latch", "lock"),
    EntityInfo("binary_sensor.remote_battery", "Remote battery", "battery"),
    EntityInfo("binary_sensor.cellar_leak", "Cellar leak", "moisture"),
    EntityInfo("light.lamp", "Lamp"),
    EntityInfo("switch.iron", "Iron"),
    EntityInfo("switch.heating", "Heating"),
]
LAMP_ON = CustomNeuron(
    id="lamp",
    name="The lamp burns",
    entity_id="light.lamp",
    comparison="is",
    value="on",
    rate=0.2,
    threshold=0.5,
)
SNAPSHOT = Snapshot(
    household=Household(time_zone=ZONE.key, people=PEOPLE, neurons=(LAMP_ON,)),
    entities=(*ROOMS, BED, ANN, WASHER, *SWITCHED),
    states=(),
)
# The clocks change in the night after the sixth day.
STARTS = [datetime(2027, 3, 22, tzinfo=ZONE).timestamp(), datetime(2027, 10, 25, tzinfo=ZONE).timestamp()]


def some_time(dice, least, most):
    """As often minutes as hours. Some fall on the minute, as a tick does."""
    seconds = least * (most / least) ** dice.random()
    return seconds if dice.random() < 0.7 else MINUTE * (seconds // MINUTE + 1)


def mishaps(dice, start, end):
    for entity in SWITCHED:
        time = start
        while time < end:
            yield Change(entity.entity_id, dice.choice(["on", "on", "off", "off", "unavailable"]), time)
            time += some_time(dice, 20, 6 * DAY)
    for _ in range(2):
        time = dice.uniform(start, end)
        for watts in (0, 2000, 150, 3, 400, 0):
            yield Change(WASHER.entity_id, str(watts), time := time + some_time(dice, 3 * MINUTE, HOUR))


def daily_life(dice, start, days):
    yield Change(ANN.entity_id, "home", start)
    for day in range(days):
        time, bedtime = (start + day * DAY + dice.gauss(hour, 0.3) * HOUR for hour in (7, 23))
        yield Change(BED.entity_id, "off", time)
        yield Change(BED.entity_id, "on", bedtime)
        if dice.random() < 0.4:
            yield Change(ANN.entity_id, "not_home", left := dice.uniform(time, bedtime))
            yield Change(ANN.entity_id, "home", left + some_time(dice, HOUR, DAY))
        while (time := time + dice.uniform(2, 40) * MINUTE) < bedtime:
            room = dice.choice(ROOMS).entity_id
            yield from (Change(room, "on", time), Change(room, "off", time + 30))


def a_mind(dice, start):
    mind = Mind(born=start, last_contact=start)
    enrol(mind, PEOPLE)
    ann, bo = mind.people.values()
    ann.watched_routines, ann.may_wake = ("waking", "bedtime"), ("outside_door",)
    bo.talkativeness = dice.choice(["quiet", "normal", "chatty"])
    bo.quiet = dice.choice([None, Window(dice.randrange(1440), dice.randrange(1440))])
    bo.quiet_marks = {str(dice.randrange(168)): dice.random() < 0.5 for _ in range(dice.choice([0, 20]))}
    mind.silences.append(Silence(start + some_time(dice, HOUR, 2 * DAY)))
    for number in range(4):
        charge = Charge(0.3, start + some_time(dice, HOUR, 3 * DAY), dice.choice([0.05, 1.0]))
        desire = Desire(f"d{number}", "added", "automation", charge, start + 5 * DAY, f"Wish {number}")
        if number:
            mind.desires[desire.id] = desire
        else:
            mind.thoughts.append(Thought(desire, charge))
    return mind


def outcome(seed, days, lived_days, *, jump):
    dice = Random(seed)
    start = STARTS[seed % 2] + (0 if lived_days else 4 * DAY)
    end, mind = start + days * DAY, a_mind(dice, start)
    changes = sorted([*mishaps(dice, start, end), *daily_life(dice, start, lived_days)], key=lambda c: c.time)
    report = Replay(SNAPSHOT, start, mind=mind).run([c for c in changes if c.time < end], end, jump=jump)
    focus = {name: (round(f.threshold, 9), f.retry_at, f.back_off) for name, f in mind.focus.items()}
    pace = round(mind.patterns.mean, 9), mind.patterns.silence_noticed
    return (
        report.decisions,
        report.quiet,
        mind.done_until,
        mind.noticed,
        mind.people,
        mind.bedtime,
        focus,
        pace,
    )


@pytest.mark.parametrize(
    ("seed", "days", "lived_days"),
    [
        *((seed, 3, 0) for seed in range(4)),
        *(pytest.param(*case, marks=pytest.mark.slow) for case in [(4, 8, 8), (5, 8, 6)]),
    ],
)
def test_jumping_gives_what_ticking_gives(seed, days, lived_days):
    jumped, ticked = (outcome(seed, days, lived_days, jump=jump) for jump in (True, False))
    assert jumped == ticked
    assert {decision.outcome for decision in jumped[0]} >= {"spoke", "held"}


def test_an_empty_day_takes_few_ticks(monkeypatch):
    ticks, tick = [], Runtime.tick
    monkeypatch.setattr(Runtime, "tick", lambda runtime: ticks.append(runtime) or tick(runtime))
    start, end = STARTS[0], STARTS[0] + 100 * DAY
    rows = [Change(ROOMS[0].entity_id, "on", start), Change(ROOMS[0].entity_id, "off", end)]
    report = Replay(SNAPSHOT, start).run(rows, end)
    assert len(report.quiet) == 101
    assert len(ticks) < 20 * 100
