import asyncio
import json

import pytest
from aiohttp import web

from tests.support.house import ANNA, BEN, DOOR, LIGHT, LOCK
from tests.support.household import EXPOSED, household
from tests.support.scripted_ollama import Calls
from tomte.conversation.feature import ConversationFeature
from tomte.protocol import Called, Exposed, Forget, Remember, ToolInfo
from tomte.words import tokens

KITCHEN_ON = Calls(control={"name": "kitchen light", "action": "on"})
NOTHING_DONE = "I couldn't work out how to do that, so I have done nothing."


async def test_action_takes_one_round_and_is_reported_from_the_state(home):
    assert await home.talk("It's too dark to cook", ANNA, KITCHEN_ON) == "Kitchen light is on."
    assert (home.states[LIGHT], len(home.ollama.requests)) == ("on", 1)


async def test_lock_that_jams_is_no_success(home):
    home.stuck[LOCK] = "jammed"
    answer = await home.talk(
        "Lock up like last time", ANNA, Calls(control={"name": "front lock", "action": "lock"})
    )
    assert answer == "I tried, but Front lock is jammed."


async def test_unlocking_is_not_claimed_while_it_awaits_confirmation(home):
    home.tool_result = Called(call=0, outcome="confirming")
    answer = await home.talk("Let me in", ANNA, Calls(control={"name": "front lock", "action": "unlock"}))
    assert answer.endswith("Nothing has changed yet.")


@pytest.mark.parametrize(
    "answer",
    [
        "Done!",
        "Sure, the kitchen light is shining. Anything else?",
        "The kitchen light is on.",
        '{"name": "control", "arguments": {"name": "kitchen light"}}',
        Calls(make_light={}),
        Calls(control={"name": "kitchen light", "action": "explode"}),
        Calls(control={"name": "moon", "action": "on"}),
        lambda _: web.json_response(
            {"message": {"content": '{"name": "con'}, "done": True, "done_reason": "length"}
        ),
        "",
    ],
)
async def test_one_repair_then_an_honest_failure(home, answer):
    assert await home.talk("Put the kitchen light on for Gran", ANNA, answer, answer) == NOTHING_DONE
    assert (home.spoken, home.calls, len(home.ollama.requests)) == ([NOTHING_DONE], [], 2)
    assert (
        await home.talk("Put the kitchen light on for Gran", ANNA, answer, KITCHEN_ON)
        == "Kitchen light is on."
    )


async def test_claim_in_a_chat_is_not_spoken(home):
    assert await home.talk("I feel cold", ANNA, "Poor you. I've turned up the heating.") == "Poor you."


async def test_counting_question_changes_nothing_and_is_counted_in_code(home):
    await home.connect([Exposed(f"light.l{n}", f"Light {n}") for n in range(40)])
    home.states |= {"light.l17": "on", "light.l31": "on"}
    all_on = Calls(control={"name": "lights", "action": "on", "all": True})
    assert await home.talk("How many lights are wasting power?", ANNA, all_on, "Two.") == "Two."
    assert home.calls == []
    assert "In all: 38 light off, 2 light on" in home.prompt()
    assert "Light 31: on" in home.prompt()


async def test_chat_streams_by_sentence(home):
    async def first_has_been_spoken():
        await home.has_spoken.wait()

    await home.talk(
        "Good day", ANNA, ("<thi", "nk>hm</think>**Hello** there. H", first_has_been_spoken, "ow are you?")
    )
    assert home.spoken == ["Hello there.", "How are you?"]
    assert "hm" not in str(await home.memory.export_page(None)).replace("them", "")


async def test_state_is_read_afresh_at_each_turn(home):
    await home.talk("How is the front door holding up?", ANNA, "Closed.")
    await home.set(DOOR, "on")
    await home.talk("Is it draughty now?", ANNA, "Yes.")
    assert "Front door (Hall): closed" in home.prompt(0)
    assert ("Front door (Hall): open" in home.prompt(1), "closed" in home.prompt(1)) == (True, False)


async def test_prefix_is_the_same_byte_for_byte_whatever_the_mood_or_speaker(home):
    await home.talk("Good day", ANNA, "Hello.")
    await home.wait(minutes=1)
    await home.talk("You are stupid", ANNA, "Oh.")
    await home.talk("Good day", BEN, "Hello.")
    first, hurt, other = home.ollama.requests
    assert first["messages"][:2] == hurt["messages"][:2]
    assert (first["messages"][0], first["tools"]) == (other["messages"][0], other["tools"])
    assert ("subdued" in home.prompt(1), "subdued" in home.prompt(2)) == (True, False)
    assert "running on the model small" in home.prompt(0)


@pytest.mark.parametrize("context", [8192, 2048])
async def test_large_home_and_a_long_russian_talk_leave_the_instructions_whole(tmp_path, context):
    rooms = [Exposed(f"light.r{n}", f"Lamp {n}", places=(f"Room {n % 50}",)) for n in range(1500)]
    async with household(tmp_path, context=context) as home:
        await home.connect([*rooms, *EXPOSED])
        for number in range(30):
            await home.talk(
                f"Сегодня был длинный день номер {number}. " * 10, ANNA, "Понимаю вас очень хорошо. " * 8
            )
        assert (
            await home.talk("Put on the kitchen light for Gran", ANNA, KITCHEN_ON) == "Kitchen light is on."
        )
    for request in home.ollama.requests:
        sent = tokens(json.dumps(request["tools"])) + sum(tokens(m["content"]) for m in request["messages"])
        assert sent + request["options"]["num_predict"] <= context
    assert home.prompt().startswith("You are Tomte")
    assert home.calls[0].entity_ids == (LIGHT,)


async def test_message_too_long_for_the_context_is_said_to_be(tmp_path):
    async with household(tmp_path, context=2048) as home:
        assert "more than I can think about" in await home.talk("word " * 790)


@pytest.mark.parametrize(
    ("name", "entity"), [("CAFE lamp", "light.cafe"), ("свет в спальне", "light.bedroom")]
)
async def test_accents_case_and_endings(home, name, entity):
    await home.talk("Switch it on", ANNA, Calls(control={"name": name, "action": "on"}))
    assert home.calls[0].entity_ids == (entity,)


async def test_doubtful_name_becomes_a_question_unless_the_room_settles_it(home):
    lamp = Calls(control={"name": "the light", "action": "on", "all": True})
    assert (await home.talk("Put the light on for Gran", ANNA, lamp)).startswith(
        "Which one do you mean: Kitchen light, Lamp (Café)"
    )
    assert await home.talk("Put the light on for Gran", None, lamp) == "Kitchen light is on."


async def test_last_twenty_minutes_reach_back_past_midnight(tmp_path):
    async with household(tmp_path, "2027-01-11 23:40", "Asia/Kolkata") as home:
        await home.wait(minutes=15)
        await home.set(DOOR, "on")
        await home.wait(minutes=1)
        await home.set(DOOR, "off")
        await home.wait(minutes=14)
        await home.talk("What made a noise in the last 20 minutes?", ANNA, "The door opened.")
    assert "At 23:55, Front door (Hall) became open" in home.prompt()


async def test_smart_model_takes_over_when_asked_for_or_after_a_bad_answer_but_not_after_speech(tmp_path):
    async with household(tmp_path, models=("small", "large")) as home:
        assert (
            await home.talk("Why is the sky blue?", ANNA, Calls(think_harder={}), "Scattering.")
            == "Scattering."
        )
        assert await home.talk("And the sea?", ANNA, "{}", "The same.") == "The same."
        assert await home.talk("And grass?", ANNA, "It is green. So {}") == "It is green."
    assert [request["model"] for request in home.ollama.requests] == [
        "small",
        "large",
        "small",
        "large",
        "small",
    ]


async def test_memory_starts_its_own_work_only_after_the_answer(home, monkeypatch):
    asked_by_then = []
    monkeypatch.setattr(home.memory, "wake_jobs", lambda: asked_by_then.append(len(home.ollama.requests)))
    await home.talk("Good day", ANNA, "Hello.")
    assert asked_by_then == [1]


async def test_tool_that_shares_only_a_word_is_not_paid_for(home):
    home.tools = (
        ToolInfo("HassSetVolume", "Sets the volume", {}),
        ToolInfo("HassSetPosition", "Sets it", {}),
    )
    await home.talk("Louder", ANNA, Calls(find_tools={"query": "set volume"}), "Where?")
    assert ("HassSetVolume" in home.prompt(), "HassSetPosition" in home.prompt()) == (True, False)


async def test_rarer_tool_is_found_on_demand(home):
    home.tools = (
        ToolInfo("HassClimateSetTemperature", "Sets a thermostat", {}),
        ToolInfo("Mop", "Cleans", {}),
    )
    home.tool_result = Called(call=0, outcome="done")
    use = Calls(use_tool={"name": "HassClimateSetTemperature", "arguments": {"temperature": 21}})
    answer = await home.talk("Make it 21 degrees", ANNA, Calls(find_tools={"query": "set temperature"}), use)
    assert (answer, "Mop" in home.prompt()) == ("Home Assistant says that it's done.", False)
    assert (home.calls[0].arguments, home.calls[0].read_only) == ({"temperature": 21}, False)


async def test_model_can_set_a_reminder_for_a_date(home):
    remind = Calls(remind={"text": "swim", "when": "2027-03-05T10:00"})
    assert (
        await home.talk("Remind me on 5 March at ten to swim", ANNA, remind)
        == "I'll remind you on Friday, 5 March at 10:00: swim."
    )


async def test_model_cannot_set_half_of_a_reminder(home):
    once = Calls(remind={"text": "pills", "when": "2027-01-12T08:00"})
    assert await home.talk("Set my pills going every morning", ANNA, once, once) == NOTHING_DONE
    unclear = Calls(remind={"text": "wrap", "when": "on Hogmanay at six"})
    assert (
        await home.talk("Set the wrapping going on Hogmanay at six", ANNA, unclear, unclear) == NOTHING_DONE
    )
    assert await home.talk("What are my reminders?") == "No reminder is waiting."


async def test_all_the_lights_of_a_room_are_not_all_its_devices(home):
    await home.connect((*EXPOSED, Exposed("switch.fridge", "Fridge", places=("Kitchen",))))
    lights = Calls(control={"name": "kitchen lights", "action": "off", "all": True})
    await home.talk("Kill all the lights in the kitchen like last time", ANNA, lights)
    assert [call.entity_ids for call in home.calls] == [(LIGHT,)]


async def test_secret_enters_nobody_elses_prompt_by_any_path(home):
    await home.ask(Remember(user_id=ANNA.user_id, text="The gift for Ben is a kayak"))
    await home.talk("Remind me at six to wrap the kayak gift")
    await home.talk("What was the gift again?", ANNA, "A kayak.")
    assert "kayak" in home.prompt()
    assert "kayak" not in home.ollama.requests[-1]["messages"][0]["content"]
    for asker in (BEN, None):
        await home.talk("What is the gift for Ben?", asker, Calls(recall={"query": "gift"}), "I don't know.")
        assert "kayak" not in home.prompt()


async def test_it_knows_what_it_said_first_and_answers_on_the_phone(home):
    home.ollama.answers.append("not a decision")
    await home.set(DOOR, "on")
    await home.wait(minutes=11)
    await home.reply("We are airing the hall", ANNA, "Good to know.")
    await home.reply("It smells of paint", ANNA, "That explains it.")
    roles = [(m["role"], m["content"][-40:]) for m in home.ollama.requests[-1]["messages"][2:5]]
    assert roles == [
        ("assistant", "Front door has been open for 10 minutes."),
        ("user", "We are airing the hall"),
        ("assistant", "Good to know."),
    ]
    assert home.heard()[1:] == ["Mon 12:11 Good to know.", "Mon 12:11 That explains it."]


async def test_person_is_answered_first_though_tomte_is_tired_and_busy(home):
    busy = asyncio.Event()

    async def slow(_body):
        busy.set()
        await asyncio.sleep(60)

    home.ollama.answers.append(slow)
    musing = asyncio.create_task(
        home.daemon.feature(ConversationFeature).models.ask("smart", [], {}, max_tokens=9, hurry="background")
    )
    await busy.wait()
    vitals = home.runtime.mind.vitals
    vitals.spent, vitals.spent_at, vitals.flood_until = 1.0, home.clock.now, home.clock.now + 600
    assert await home.talk("Good day", ANNA, "Hello.", "{}") == "Hello."
    assert await musing == "{}"


async def test_model_is_kept_loaded_with_one_context_size(home):
    await home.talk("We may get a puppy", ANNA, "How nice.", {"kind": "chatter"})
    await home.wait(minutes=30)
    assert [(r["keep_alive"], r["options"]["num_ctx"]) for r in home.ollama.requests] == [("168h", 8192)] * 2


async def test_answer_is_not_stored_if_its_source_was_forgotten_meanwhile(home):
    kept = await home.ask(Remember(text="The safe code is zebrafinch"))

    async def forgets_first(_body):
        await home.ask(Forget(memory_id=kept["id"]))
        return "The code is zebrafinch."

    await home.talk("What is the safe code?", ANNA, forgets_first)
    assert "zebrafinch" not in str(await home.memory.export_page(None))
