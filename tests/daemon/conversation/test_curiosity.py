"""Questions about plugs and new habits, offers to take a chore over, and what the answers lead to."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.support.house import ANNA, BEN
from tests.support.household import household
from tomte import protocol as p
from tomte.home import sun
from tomte.home.entities import Kind
from tomte.home.observations import plugs
from tomte.home.observations.past import Past
from tomte.mind.noticing import offers

DAYS = 23
TODAY = datetime(2027, 3, 1, tzinfo=ZoneInfo("Europe/Berlin"))
BERLIN = sun.Place(52.5, 13.4)
UNSTEADY = (0, 7, -6, 9, -3, 4, -9, 2, 8, -5, 1)  # minutes
MOTION = p.EntityInfo("binary_sensor.hall_motion", "Hall motion", "motion", "Hall")
METER = p.EntityInfo("sensor.plug_3_power", "Plug 3 power", "power", unit="W")
SWITCH = p.EntityInfo("switch.plug_3", "Plug 3")
LAMP = p.EntityInfo("light.living_room", "Floor lamp", area="Living room")
TREADMILL = p.EntityInfo("binary_sensor.treadmill", "Treadmill", "running", "Living room")
OFFER = (
    "The floor lamp is turned on by hand at about 19:00 nearly every day. "
    "Shall I turn it on every day at 19:00? "
    "Turning it off would stay with you."
)
TAKEN = "I'll turn on Floor lamp every day at 19:00"


def at(day, minute):
    """`day` counts from today."""
    return (TODAY + timedelta(days=day, minutes=minute)).timestamp()


def each_day(entity, *states, cause="device", days=range(-DAYS, 0)):
    """Each state is its minute, or a function that gives it for a day, and its value."""
    return [
        p.Change(entity.entity_id, state, at(day, minute(day) if callable(minute) else minute), cause)
        for day in days
        for minute, state in states
    ]


def about(minute):
    return lambda day: minute + UNSTEADY[day % len(UNSTEADY)]


def after_dusk(day):
    return about(sun.sunset(BERLIN, TODAY.tzinfo, TODAY.date() + timedelta(days=day)) + 20)(day)


def lit(entity=LAMP, on=None, **how):
    return each_day(entity, (on or about(19 * 60), "on"), (lambda day: 1260 + day * 67 % 150, "off"), **how)


PUMP = each_day(METER, (0, "8"), (600, "9"))
WASHING = each_day(METER, (0, "0"), (600, "2000"), (690, "0"))


@pytest.fixture
async def home(tmp_path):
    async with household(tmp_path, "2027-03-01 17:00", models=()) as home:
        yield home


async def live(home, entities, changes, people=(ANNA,), exposed=None):
    """Tomte has seen these weeks, and has made all its other remarks."""
    stirs = [(60 * hour + late, state) for hour in range(8, 22) for late, state in ((0, "on"), (2, "off"))]
    first = [p.Change(e.entity_id, "0" if e.unit else "off", at(-DAYS - 1, 0)) for e in entities]
    past = sorted([*first, *changes, *each_day(MOTION, *stirs)], key=lambda change: change.time)
    place = {"latitude": BERLIN.latitude, "longitude": BERLIN.longitude}
    snapshot = p.Snapshot(
        household=p.Household(time_zone=home.zone.key, people=people, **place),
        entities=(MOTION, *entities),
        states=(),
    )
    await home.daemon.attach(home._receive, snapshot)
    listed = tuple(p.Exposed(e.entity_id, e.name) for e in entities) if exposed is None else exposed
    home.exposed = {entity.entity_id: entity for entity in listed}
    await home.daemon.receive(p.Exposure(entities=listed))
    await home.ask(p.History(changes=tuple(past), done=True))
    mind = home.runtime.mind
    mind.born = at(-DAYS, 0)
    for person in mind.people.values():
        person.muted = [
            f"noticed:{kind}" for kind in ("first_week", "weekly", "record", "finding", "routine")
        ]


async def evening(home, day=0):
    home.clock.now = home.runtime.mind.next_look = at(day, 18 * 60 + 30)
    await home.wait(minutes=5)
    return [sent.text for person in (ANNA, BEN) for sent in home.delivered(person)]


async def press(home, answer):
    asked = next(sent for sent in home.delivered() if sent.text.endswith(("you.", "?")))
    await home.ask(p.React(user_id=ANNA.user_id, ref=asked.ref, answer=answer))


def found(home, find):
    m = home.runtime.moment()
    return [observation.claims[0].template for observation in find(m, Past(m.home, m.now))]


def entity(home, info):
    return home.runtime.tracker.home.description.by_id[info.entity_id]


def promises(home):
    return list(home.runtime.participants[0].table.by_id.values())


async def recalled(home, query, person=ANNA):
    return [m["text"] for m in (await home.ask(p.Recall(user_id=person.user_id, query=query)))["memories"]]


@pytest.mark.parametrize(
    ("name", "says_nothing"),
    [
        *((name, True) for name in ("Plug 3", "Shelly 1PM A4CF", "Smart plug", "Умная розетка 2")),
        *(
            (name, False)
            for name in ("TV plug", "PS5 plug", "Shelly EM channel 1", "Power", "Розетка чайника")
        ),
    ],
)
def test_name_that_says_nothing_is_known(name, says_nothing):
    assert plugs._says_nothing(name) is says_nothing


async def test_plug_is_asked_about_once_and_its_name_is_used_until_it_is_forgotten(home):
    await live(home, (METER, SWITCH), PUMP, (ANNA, BEN))
    (question,) = await evening(home)
    assert "“Plug 3”" in question
    assert "draws about 8 W, day and night" in question
    assert "hardly changed in the 14 days" in await home.reply("Why?")
    named = "Thank you. From now on I'll call it “Aquarium pump”, for everyone here."
    assert await home.reply("It's the aquarium pump") == named
    assert (entity(home, METER).name, entity(home, SWITCH).name) == ("Aquarium pump power", "Aquarium pump")
    assert await recalled(home, "aquarium", BEN) == ["Plug 3 is the aquarium pump."]
    assert "aquarium pump" in (await home.talk("What is Plug 3?", BEN)).lower()
    assert await home.talk("Is the aquarium pump on?", BEN) == "No. Aquarium pump is off."

    await home.talk("Forget the aquarium pump")
    await home.talk("yes")
    assert (entity(home, SWITCH).name, await recalled(home, "aquarium")) == ("Plug 3", [])
    assert not any("Plug 3" in text for text in (await evening(home, 1))[1:])


async def test_washing_machine_is_watched_as_one(home):
    await live(home, (METER,), WASHING)
    assert "for about 1 hour 30 minutes" in (await evening(home))[0]
    assert (await home.reply("the washing machine")).endswith("and watch for when it finishes.")
    assert entity(home, METER).kind is Kind.APPLIANCE
    home.clock.now = at(1, 600)
    await home.set(METER.entity_id, "2000")
    home.clock.now = at(1, 690)
    await home.set(METER.entity_id, "0")
    await home.wait(minutes=30)
    assert home.delivered()[-1].text.startswith("Washing machine has finished")


@pytest.mark.parametrize(
    ("replies", "name"),
    [
        (["I don't know"], None),
        (["none of your business"], None),
        (["It's a secret"], None),
        (["Не знаю"], None),
        (["turn off the pump"], None),
        (["The kids are asleep"], None),
        (["nice weather"], None),
        (["thanks"], None),
        (["my computer"], None),
        (["the CPAP machine", "yes"], None),
        (["the kiln", "no"], None),
        (["the kiln", "yes"], "Kiln"),
        (["Это насос аквариума"], "Насос аквариума"),
        (["the fan", "Plug 3 is the dehumidifier"], "Dehumidifier"),
    ],
)
async def test_only_an_answer_that_all_may_hear_becomes_a_name(home, replies, name):
    await live(home, (METER,), PUMP, (ANNA, BEN))
    await evening(home)
    for reply in replies:
        await home.reply(reply)
    assert entity(home, METER).name == f"{name or 'Plug 3'} power"
    assert bool(await recalled(home, "Plug 3", BEN)) is bool(name)


async def test_housemate_hears_what_a_plug_draws_but_not_how_it_is_used(home):
    await live(home, (METER,), WASHING, (ANNA, BEN))
    (question,) = await evening(home)
    assert "up to 2000 W" in question
    assert "minutes" not in question


@pytest.mark.parametrize(
    ("meter", "changes"),
    [(METER, []), (p.EntityInfo(METER.entity_id, METER.name, "power", "Bedroom", "W"), WASHING)],
)
async def test_idle_plug_and_one_by_a_bed_are_not_asked_about(home, meter, changes):
    await live(home, (meter,), changes)
    assert await evening(home) == []


async def test_reason_for_a_new_habit_is_remembered_for_whoever_gave_it(home):
    await live(
        home, (TREADMILL,), each_day(TREADMILL, (600, "on"), (630, "off"), days=range(-7, 0)), (ANNA, BEN)
    )
    assert await evening(home) == [
        "Treadmill was used on 7 of the last 7 days, and I hardly saw it used before. "
        "What has changed, if I may ask?"
    ]
    assert await home.reply("I'm training for a marathon") == "Shall I remember that as the reason?"
    await home.reply("yes")
    assert await recalled(home, "marathon") == ["Why Treadmill is used more now: I'm training for a marathon"]
    assert await recalled(home, "marathon", BEN) == []


async def test_yes_makes_one_promise_that_runs_with_their_rights_and_is_changed_like_any_other(home):
    await live(home, (LAMP,), lit())
    assert await evening(home) == [OFFER]
    await press(home, "yes")
    await press(home, "yes")
    assert home.delivered()[-1].text.startswith(TAKEN)
    await home.wait(minutes=30)
    assert [(run.steps, run.user_id) for run in home.seen(p.RunCommand)] == [
        ((p.Step(p.TURN_ON, LAMP.entity_id),), ANNA.user_id)
    ]
    assert "turn on floor lamp" in (await home.talk("What are my reminders?")).lower()
    assert "every day at 19:30" in await home.talk("Move it to 19:30")
    await home.talk("Cancel that")
    assert [promise for promise in promises(home) if not promise.is_finished] == []


@pytest.mark.parametrize(
    ("replies", "is_taken"),
    [
        (["yes please"], True),
        (["да"], True),
        (["why?", "yes"], True),
        (["why?", "ok"], False),
        (["no", "yes"], False),
        (["yes but at eight"], False),
    ],
)
async def test_only_a_plain_yes_is_one(home, replies, is_taken):
    await live(home, (LAMP,), lit())
    await evening(home)
    for reply in replies:
        await home.reply(reply)
    assert len(promises(home)) == is_taken


@pytest.mark.parametrize("answer", ["no", None])
async def test_offer_gives_its_evidence_and_is_never_made_again(home, answer):
    await live(home, (LAMP,), lit())
    await evening(home)
    assert (await home.talk("Why?")).startswith(
        "On 14 of the last 14 days it was switched within 20 minutes of 19:00."
    )
    if answer:
        await press(home, answer)
    home.runtime.mind.noticed.clear()  # or the rest between two offers would hold it
    assert (await evening(home, 1), promises(home)) == ([OFFER], [])


async def test_yes_to_what_is_no_longer_exposed_claims_nothing(home):
    await live(home, (LAMP,), lit())
    await evening(home)
    await home.daemon.receive(p.Exposure(entities=()))
    assert await home.reply("yes") == "I can't take that over any more, so I've set nothing up."
    assert promises(home) == []


async def test_promise_follows_the_sunset_until_it_is_given_a_time(home):
    await live(home, (LAMP,), lit(on=after_dusk), (ANNA, BEN))
    assert "every day 20 minutes after sunset, by 22:00 at the latest?" in (await evening(home))[0]
    assert "every day 20 minutes after sunset, next tomorrow at 18:0" in await home.reply("yes")
    for day in range(1, 11):
        home.clock.now = at(day, 12 * 60)
        await home.wait(minutes=1)
        home.clock.now = promises(home)[0].due - 60
        await home.wait(minutes=2)
    runs = [datetime.fromtimestamp(t, home.zone) for t, sent in home.log if isinstance(sent, p.RunCommand)]
    assert [run.day for run in runs] == list(range(2, 12))
    assert runs[-1] - runs[0] == pytest.approx(timedelta(days=9, minutes=16), abs=timedelta(minutes=1))
    await home.talk("What are my reminders?")
    assert "every day at 19:30" in await home.talk("Move it to 19:30")
    assert promises(home)[0].after_sunset is None


def thing(entity_id, name, area="Living room"):
    return p.EntityInfo(entity_id, name, area=area)


@pytest.mark.parametrize(
    ("info", "how", "offered"),
    [
        (thing("switch.tree", "Christmas lights"), {}, ["offer_on"]),
        (LAMP, {"cause": "automation"}, []),
        (LAMP, {"on": 19 * 60}, []),
        (LAMP, {"on": lambda day: 19 * 60 + 2 * day}, []),
        (LAMP, {"on": lambda day: 16 * 60 + day * 83 % 240}, []),
        (LAMP, {"days": range(-DAYS, 0, 2)}, []),
        (LAMP, {"on": about(6 * 60 + 30)}, []),
        (thing("light.bedroom", "Lamp", "Bedroom"), {}, []),
        (thing("light.attic", "Lamp", "Attic"), {}, []),
        (thing("light.lizard", "Heat lamp"), {}, []),
        (thing("switch.kettle", "Kettle"), {}, []),
        (thing("valve.garden", "Garden tap"), {}, []),
        (thing("lock.front", "Front lock"), {}, []),
    ],
)
async def test_only_a_harmless_chore_done_by_hand_is_offered(home, info, how, offered):
    await live(home, (info,), lit(info, **how))
    assert found(home, offers.find) == offered


@pytest.mark.parametrize("exposed", [(), (p.Exposed(LAMP.entity_id, LAMP.name, guarded=True),)])
async def test_nothing_is_offered_that_assist_may_not_switch_freely(home, exposed):
    await live(home, (LAMP,), lit(), exposed=exposed)
    assert found(home, offers.find) == []


async def test_recorders_past_and_a_housemates_clock_times_lead_to_no_offer(home):
    await live(home, (LAMP,), lit(), (ANNA, BEN))
    assert (found(home, offers.find), await evening(home)) == (["offer_on"], [])
    home.runtime.mind.born = at(-5, 0)
    assert found(home, offers.find) == []


async def test_question_about_the_home_gives_way_to_a_follow_up(home):
    await live(home, (METER,), PUMP)
    await home.talk("I have an interview on Wednesday")
    assert await evening(home) == []


@pytest.mark.parametrize(
    ("place", "zone", "day", "minute"),
    [
        (BERLIN, "Europe/Berlin", date(2027, 6, 21), 21 * 60 + 33),
        (BERLIN, "Europe/Berlin", date(2027, 12, 21), 15 * 60 + 54),
        (sun.Place(-33.9, 151.2), "Australia/Sydney", date(2027, 1, 1), 20 * 60 + 9),
    ],
)
def test_sunset_is_right_to_a_few_minutes(place, zone, day, minute):
    assert sun.sunset(place, ZoneInfo(zone), day) == pytest.approx(minute, abs=3)
