import re

import pytest
import pytest_asyncio

from script.devkit.home_assistant import HOME_GPS
from tests.support.waiting import arrival, eventually, pushes

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.usefixtures("reminder")]

SATELLITE = "assist_satellite.kitchen_satellite"
FAR_AWAY = (48.0, 2.0)
NEXT_MINUTE_S = 75
NO_ANSWER = "isn't answering"


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def voice(house):
    """Tomte is the home's assistant, and may speak first on a satellite in the kitchen."""
    # Home Assistant will not guess a loopback address for the sounds that a satellite fetches.
    await house.admin.command("config/core/update", internal_url=house.home_assistant.url)
    await house.admin.flow("flow", {"handler": "generated_household"})
    await house.talk_to_tomte(
        stt_engine="stt.generated_ears",
        stt_language="en",
        tts_engine="tts.generated_voice",
        tts_language="en",
    )
    await house.make_fixed_window_now(door_minutes=1, satellites=[SATELLITE])
    yield
    await house.make_fixed_window_now(door_minutes=1)


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def reminder(house, voice):
    """Sam comes home to a reminder. It is due on the next whole minute, so the other tests run meanwhile."""
    promise = await say_in_the_kitchen(house, "Remind Sam to feed the cat when he gets home")
    await house.residents[1].phone.move_to(FAR_AWAY)
    await house.admin.set_state("binary_sensor.kitchen_motion", "on")
    await house.residents[1].phone.move_to(HOME_GPS)
    yield promise
    await house.admin.set_state("binary_sensor.kitchen_motion", "off")


@pytest.fixture
def without_ollama(ollama):
    ollama.stop()
    yield
    ollama.start()


async def run_pipeline(resident, text):
    """The pieces that were streamed, and the whole answer."""
    pieces = []
    stages = {"start_stage": "intent", "end_stage": "intent"}
    async with resident.client.subscribe("assist_pipeline/run", input={"text": text}, **stages) as events:
        async for event in events:
            assert event["type"] != "error", event
            if piece := (event["data"] or {}).get("chat_log_delta", {}).get("content"):
                pieces.append(piece)
            if event["type"] == "intent-end":
                return pieces, event["data"]["intent_output"]["response"]["speech"]["plain"]["speech"]
    raise AssertionError("the pipeline gave no answer")


async def say(resident, text):
    return (await run_pipeline(resident, text))[1]


async def spoken(house):
    return (await house.admin.rest("GET", f"states/{SATELLITE}"))["attributes"]["spoken"]


async def say_in_the_kitchen(house, text):
    await house.admin.call("generated_household.speak_to", entity_id=SATELLITE, text=text)
    return (await spoken(house))[-1]


async def test_the_models_answer_streams_ready_to_be_spoken(sam):
    pieces, answer = await run_pipeline(sam, "Tell me a little about yourself.")

    assert "".join(pieces) == answer
    assert re.search(r"\w", answer)
    assert not re.search(rf"[*#`<>\n]|{NO_ANSWER}|went wrong|couldn't find a good answer", answer), answer


@pytest.mark.parametrize(
    ("command", "remember", "question", "place"),
    [
        (
            "turn on the kitchen light",
            "remember that the spare filters are in the garage",
            "where are the spare filters?",
            "in the garage",
        ),
        (
            "включи свет на кухне",
            "запомни, что запасные фильтры лежат в гараже",
            "где запасные фильтры?",
            "в гараже",
        ),
    ],
    ids=["en", "ru"],
)
@pytest.mark.usefixtures("without_ollama")
async def test_light_and_memory_work_with_ollama_stopped(
    house, alex, sam, command, remember, question, place
):
    await house.admin.call("light.turn_off", entity_id="light.kitchen")

    await say(sam, command)
    await say(sam, remember)

    assert await house.admin.state("light.kitchen") == "on"
    assert place in await say(sam, question)
    assert place not in await say(alex, question)
    await house.admin.call("light.turn_off", entity_id="light.kitchen")


async def test_the_door_unlocks_only_after_a_tap_on_the_phone(house, alex, sam):
    assert "needs an adult's approval" in await say(sam, "Unlock the front door")
    request = await arrival(sam.phone, "Unlock Front door? Sam asked.")
    assert await house.admin.state("lock.front_door") == "locked"

    await sam.phone.press(request, "Approve")

    await arrival(sam.phone, "Front door is unlocked.")
    assert await say(sam, "Lock the front door") == "Front door is locked."
    await sam.phone.press(request, "Approve")
    await arrival(sam.phone, "no longer open")
    assert (await house.admin.state("lock.front_door"), pushes(alex.phone, "Unlock Front")) == ("locked", [])


async def test_replies_on_a_phone_are_answered_there(house, alex, sam):
    await house.admin.call("tomte.notify", message="It is getting dark", people="person.sam")

    await sam.phone.reply(await arrival(sam.phone, "It is getting dark"), "Turn on the bedroom light")

    answer = await arrival(sam.phone, "Turned on the light")
    assert await house.admin.state("light.bedroom") == "on"
    await sam.phone.reply(answer, "Remember that the fuses are in the attic")
    await arrival(sam.phone, "keep it between us")
    assert pushes(alex.phone, "between us") == []
    await house.admin.call("light.turn_off", entity_id="light.bedroom")


async def test_a_satellite_announces_a_reminder_and_takes_an_answer(house, reminder):
    async def announced():
        return "Reminder: feed the cat" in await spoken(house)

    assert reminder == "I'll remind Sam on getting home: feed the cat."
    await eventually(announced, NEXT_MINUTE_S)

    await house.admin.call(
        "assist_satellite.start_conversation", entity_id=SATELLITE, start_message="Anything else?"
    )

    answer = await say_in_the_kitchen(house, "Remember that the cat food is in the cellar")
    assert answer == "I'll remember that, for the whole household."
