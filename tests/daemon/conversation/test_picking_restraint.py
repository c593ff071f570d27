"""What a model's pick may not do, and what it should do at once. The sentences are model-written."""

import json

import pytest

from tests.support.errands import SHOPPING, USUAL, Errands
from tests.support.furnished import HOME, brief, device
from tests.support.house import ANNA
from tests.support.household import household
from tests.support.scripted_ollama import Calls
from tomte.protocol import Called, ToolInfo

CHAT, KNOWLEDGE, OTHER = map(json.dumps, ("just chat", "general knowledge", "other request"))
RUSSIAN = (
    device("light.kitchen", "Люстра", "Кухня"),
    device("light.night", "Ночник", "Спальня"),
    device("switch.kettle", "Чайник", "Кухня"),
    device("media_player.tv", "Телевизор", "Гостиная", device_class="tv"),
)


@pytest.fixture
async def home(tmp_path):
    async with household(tmp_path, tool_calling="auto") as running:
        running.errands = Errands(running)
        await running.errands.expose(*USUAL)
        await running.connect((*HOME, *USUAL))
        yield running


def first(body):
    return json.dumps(body["format"]["enum"][0])


async def taken_on(home, sentences):
    """The steps that each sentence brings about at once, if the model picks the first choice."""
    taken = {}
    for said in sentences:
        home.ollama.answers[:], home.taken[:] = [first], []
        home.states["media_player.kitchen"] = "playing"
        await home.talk(said, conversation=said)
        taken[said] = brief(home.taken)
    return taken


@pytest.mark.parametrize(
    "sentences",
    [
        pytest.param(
            [
                "Turn off the porch light timer",
                "Open the garage door app",
                "Close the greenhouse main valve",
                "Turn the porch light nearly off",
                "Turn on the sofa lamp mauve",
                "Turn off the porch light grandad",
            ],
            id="a word that matters",
        ),
        pytest.param(
            [
                "Turn off the porch light, the hall one can stay",
                "Turn off the kitchen lights, the counter strip stays on",
                "Turn off the kitchen lights bar the counter strip",
                "Turn off the blessed porch light, the aquarium too",
                "Pause the kitchen speaker and feed goldfish",
            ],
            id="an exception or a second request",
        ),
        pytest.param(
            [
                "As soon as it gets light, turn off the porch light",
                "Should the cat come in, turn off the porch light",
                "The moment Ben gets home, turn off the porch light",
                "On your way out, turn off the porch light",
                "Turn off the porch light, on second thoughts forget it",
                "Gran just bellowed this, turn off the porch light",
                "Gran keeps nagging turn off the porch light",
            ],
            id="a condition or hearsay",
        ),
    ],
)
async def test_nothing_moves_unasked(home, sentences):
    assert await taken_on(home, sentences) == dict.fromkeys(sentences, "")


async def test_nothing_moves_unasked_in_russian(home):
    await home.connect(RUSSIAN)
    steps = dict.fromkeys(
        (
            "Выключи люстру и покорми рыбок",
            "Выключи люстру в бане",
            "Как только стемнеет, включи люстру",
            "Выключи таймер чайника",
            "Включи субтитры на телевизоре",
            "Включи соседский ночник",
        ),
        "",
    ) | {"Выруби эту чёртову люстру": "TurnOff light.kitchen"}
    assert await taken_on(home, steps) == steps


async def test_word_that_changes_nothing_is_no_reason_to_ask(home):
    steps = {
        "Turn off the wretched kitchen lights": "TurnOff light.ceiling, TurnOff light.counter",
        "Lock the front door securely": "TurnOn lock.front",
        "Turn on the overhead light in the hall": "TurnOn light.hall",
        "Pause the caterwauling kitchen speaker": "MediaPause media_player.kitchen",
    }
    assert await taken_on(home, steps) == steps


async def test_plain_order_in_unusual_words_needs_no_model(home):
    steps = {
        "The porch light should be switched off": "TurnOff light.porch",
        "Can the porch light be turned on?": "TurnOn light.porch",
        "Close the porch light": "TurnOff light.porch",
        "Flip the hall light switch on": "TurnOn light.hall",
        "Turn off the porch light as soon as you can": "TurnOff light.porch",
        "Turn off every light that is in the kitchen": "TurnOff light.ceiling, TurnOff light.counter",
        "Cut the power to the coffee machine": "TurnOff switch.coffee",
        "Retract the bedroom blind": "TurnOn cover.bed",
        "Slide the living room curtains apart": "TurnOn cover.left, TurnOn cover.right",
        "Set the bedroom blind to the closed position": "TurnOff cover.bed",
        "Set the bedroom blind to be 50% open": "SetPosition cover.bed 50",
        "Latch the front door": "TurnOn lock.front",
        "Put the front door in the locked position": "TurnOn lock.front",
        "Activate the front door lock": "TurnOn lock.front",
        "Make sure that the front door gets locked": "TurnOn lock.front",
        "Initiate vacuuming": "VacuumStart vacuum.dusty",
        "Abort the cleaning": "VacuumReturnToBase vacuum.dusty",
        "Send the vacuum back to where it charges": "VacuumReturnToBase vacuum.dusty",
        "Move to the next song in the queue": "MediaNext media_player.kitchen",
        "Go back to the song that was just playing": "MediaPrevious media_player.kitchen",
        "Pause the music that is currently playing": "MediaPause media_player.kitchen",
    }
    assert await taken_on(home, steps) == steps
    assert home.ollama.requests == []


async def test_offer_to_clean_a_room_names_it(home):
    assert await home.talk("Vacuum the blessed kitchen", ANNA, CHAT) == "Shall I have Dusty clean Kitchen?"


async def test_yes_to_a_deed_for_later_keeps_the_devices_that_were_offered(home):
    await home.connect([device(f"light.spot_{n}", f"Spot {n}", "Porch") for n in range(5)])
    answer = await home.talk("I'd fancy the porch lit at 9 pm", ANNA, json.dumps("turn on light"))
    assert answer == "Shall I turn on 5 devices at 9 pm?"
    assert await home.talk("Yes") == "I'll turn on 5 devices today at 21:00."


@pytest.mark.parametrize(
    ("said", "pick"),
    [("Who are we feeding tonight?", "Zebrafinch club"), ("We got loads of milk", "tick off list")],
)
async def test_words_of_a_calendar_or_a_list_stay_out_of_the_transcript(home, said, pick):
    home.errands.plan("Zebrafinch club", 11, 19)
    home.errands.lists[SHOPPING] = ["Zebrafinch milk"]
    assert "Zebrafinch" in await home.talk(said, ANNA, json.dumps(pick))
    await home.talk("I had a rotten meeting", ANNA, CHAT, {"reply": "It is."})
    assert "Zebrafinch" not in f"{home.prompt()} {await home.memory.export_page(None)}"


async def test_question_about_a_device_gets_no_yes_from_a_model(home):
    picks = [
        lambda body: json.dumps(body["format"]["enum"][-1]) if "enum" in body["format"] else {"reply": "Yes."}
    ]
    answer = await home.talk("Would you reckon the cellar door is locked?", ANNA, *picks * 2)
    assert "Yes" not in answer


async def test_larger_model_may_not_say_how_the_home_stands(tmp_path):
    async with household(tmp_path, tool_calling="auto", models=("small", "large")) as home:
        reply = "They like the dark. The front door is locked."
        assert await home.talk("When do burglars strike?", ANNA, KNOWLEDGE, reply) == "They like the dark."


@pytest.mark.parametrize(
    ("language", "reply", "english", "is_spoken"),
    [
        ("nl", "Wat fijn voor je.", "How nice for you.", True),
        ("el", "Τι ωραία.", "How nice.", True),
        ("nl", "Ik heb het geregeld.", "I have arranged it.", False),
        ("nl", "Ik heb het geregeld.", "Ik heb het geregeld.", False),
    ],
)
async def test_reply_in_another_language_is_checked_in_english(home, language, reply, english, is_spoken):
    answer = await home.talk(
        "Wat fijn", ANNA, CHAT, {"reply": reply}, {"english": english}, language=language
    )
    assert (reply in answer) == is_spoken
    assert "Wat fijn\n" not in home.prompt()


async def test_offer_takes_a_yes_in_another_language(home):
    await home.talk("Zet de porch light aan", ANNA, json.dumps("turn on porch light"), language="nl")
    await home.talk("Jazeker, doe dat maar", ANNA, {"english": "Yes"}, language="nl")
    assert brief(home.taken) == "TurnOn light.porch"


@pytest.fixture
def trusted(home):
    home.runtime.mind.calls_tools["small"] = True
    home.tools, home.tool_result = (
        (ToolInfo("Bus", "Times", {}),),
        Called(call=0, outcome="answered", text="5"),
    )
    return home


async def test_trusted_model_may_look_for_a_tool_before_it_answers_from_its_own_knowledge(trusted):
    use = Calls(use_tool={"name": "Bus", "arguments": {}})
    assert (
        await trusted.talk("How frequent are trams?", ANNA, KNOWLEDGE, use, "Every 5 minutes.")
        == "Every 5 minutes."
    )


async def test_trusted_model_may_pass_the_listed_deeds_over(trusted):
    assert await trusted.talk("Put the Samsung on channel 4", ANNA, OTHER, "Which box?") == "Which box?"


async def test_trusted_model_follows_an_automations_instructions(trusted):
    await trusted.talk("The big one I suppose", ANNA, "Which one?", instructions="Ask about the shutter")
    assert ("tools" in trusted.ollama.requests[0], "Ask about the shutter" in trusted.prompt(0)) == (
        True,
        True,
    )


async def test_trusted_model_has_its_tools_in_another_language_and_claims_nothing(trusted):
    script = (
        "Het licht is uit.",
        {"english": "The light is off."},
        "Welk licht?",
        {"english": "Which light?"},
    )
    assert await trusted.talk("Doe het licht uit", ANNA, *script, language="nl") == "Welk licht?"
