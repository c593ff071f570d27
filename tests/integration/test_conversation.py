"""The Assist agent: reflexes first, and then the daemon."""

import json
from pathlib import Path

import pytest
from hassil import Intents
from hassil.sample import sample_intents
from homeassistant.components import assist_pipeline, conversation
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.core import Context
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component

from custom_components.tomte.assist import talk
from custom_components.tomte.assist.languages import languages_for
from custom_components.tomte.protocol import Cancel, Converse, Say
from tests.support.devices import add_device, expose
from tests.support.fake_daemon import until

TRANSLATIONS = Path(__file__).parents[2] / "translations"
AWAY = "I can't think or remember right now, because my daemon is away. Plain commands still work."


@pytest.fixture
def echo(daemon):
    """The daemon answers each turn with the word "daemon"."""
    daemon.answers[Converse] = lambda turn: {"data": {"text": "daemon"}}


@pytest.fixture
def speaker(hass, tomte, device_registry, area_registry):
    """The id of a device in the kitchen that can keep timers."""
    device = device_registry.async_get_or_create(
        config_entry_id=tomte.entry_id, identifiers={("test", "speaker")}
    )
    device_registry.async_update_device(device.id, area_id=area_registry.async_get_or_create("Kitchen").id)
    async_register_timer_handler(hass, device.id, lambda *_: None)
    return device.id


async def test_a_plain_command_is_done_at_once_and_the_daemon_is_told(
    hass, devices, tomte, daemon, say, anna
):
    daemon.answers[Converse] = lambda turn: None
    assert await say("Turn on the kitchen light", anna) == "Turned on the light"
    assert hass.states.get("light.kitchen").context.user_id == anna.user_id
    told = await daemon.take(Converse)
    assert (told.answered, told.entity_ids, told.user_id) == (
        "Turned on the light",
        ("light.kitchen",),
        anna.user_id,
    )


async def test_reflexes_work_in_both_languages_while_the_daemon_is_away(
    hass, devices, tomte, stop_daemon, say
):
    await stop_daemon()
    assert await say("включи свет на кухне") == "Свет в кухне включен"
    assert await say("How many lights are on?", language="ru") == "1"
    assert (hass.states.get("light.kitchen").state, hass.states.get("light.hall").state) == ("on", "off")
    assert await say("How are you?") == AWAY
    assert (await say("Как дела?")).startswith("Сейчас я не могу")


@pytest.mark.parametrize(
    ("text", "language", "tried"),
    [
        ("turn it on", "en-GB", ["en-GB"]),
        ("включи свет", "en", ["ru"]),
        ("turn it on", "ru", ["en"]),
        ("включи Sonos", "en", ["en", "ru"]),
        ("tänd lampan", "sv", ["sv"]),
        ("Licht an", "de-AT", ["de-AT"]),
        ("Spiel Wish You Were Here", "de", ["de"]),
        ("turn off the light", "de", ["en", "de"]),
        ("mach das Licht aus", "en", ["de", "en"]),
        ("mach das Licht aus", "ru", ["de"]),
        ("включи Sonos", "ru", ["ru", "en"]),
        ("увімкни світло", "uk", ["uk", "ru"]),
        ("42", "en", ["en"]),
    ],
)
def test_alphabet_and_words_pick_the_language(text, language, tried):
    assert languages_for(text, language) == tried


async def test_what_did_not_happen_is_not_claimed(hass, devices, tomte, daemon, say):
    devices["light.kitchen"].stuck = devices["lock.front_door"].jams = True
    assert await say("Turn on the kitchen light") == "I tried, but Kitchen light is off."
    assert (await daemon.take(Converse)).answered == "I tried, but Kitchen light is off."
    assert await say("Lock the front door") == "I tried, but Front door is jammed."
    assert await say("включи свет на кухне") == "Я попробовал, но не вышло. Kitchen light: выключено."


async def test_a_slow_device_is_waited_for(hass, devices, tomte, say, monkeypatch):
    monkeypatch.setattr("custom_components.tomte.assist.outcomes.SETTLE_SECONDS", 10)
    light = devices["light.kitchen"]

    async def turn_on_later(**_):
        hass.loop.call_later(0.05, lambda: light.show(is_on=True))

    light.async_turn_on = turn_on_later
    assert await say("Turn on the kitchen light") == "Turned on the light"


async def test_an_unknown_ambiguous_or_hidden_name_is_left_to_the_daemon(hass, devices, tomte, echo, say):
    await add_device(hass, "light.one", "Reading lamp", "Study")
    await add_device(hass, "light.two", "Reading lamp", "Hall")
    await add_device(hass, "light.hidden", "Secret lamp", exposed=False)
    for name in ("moon", "reading lamp", "secret lamp"):
        assert await say(f"Turn on the {name}") == "daemon"
    assert {state.state for state in hass.states.async_all("light")} == {"off"}


async def test_a_question_that_the_intents_cannot_see_the_answer_to_is_left_to_the_daemon(
    hass, tomte, echo, say
):
    assert await say("Is anyone home?") == "daemon"
    await add_device(hass, "cover.skylight", "Skylight", device_class="window")
    assert await say("Are all the windows closed?") == "Yes"
    hass.states.async_set("binary_sensor.study_window", "on", {"device_class": "window"})
    assert await say("Are all the windows closed?") == "daemon"


@pytest.mark.parametrize(
    ("language", "fillers"),
    [
        ("en", ["the filters are in the garage", "me to turn on the kitchen light in 5 minutes"]),
        ("ru", ["фильтры лежат в гараже", "мне включить свет на кухне через 5 минут"]),
    ],
)
async def test_none_of_tomtes_own_sentences_is_swallowed(
    hass, devices, speaker, echo, say, language, fillers
):
    assert await async_setup_component(hass, "assist_satellite", {})
    hass.states.async_set("media_player.radio", "playing", {"supported_features": 2**23 - 1})
    own = json.loads((TRANSLATIONS / language / "talk.json").read_text("utf-8"))["sentences"]
    templates = [template for templates in own.values() for template in templates]
    grammar = Intents.from_dict(
        {
            "language": language,
            "intents": {str(n): {"data": [{"sentences": [each]}]} for n, each in enumerate(templates)},
            "lists": {name: {"values": fillers} for name in ("text", "own", "before", "thing")},
        }
    )
    sentences = {text for _, text in sample_intents(grammar, max_sentences_per_intent=4)}
    sentences |= {"hello", "later", "no thanks", "I have an exam in 2 hours", "забудь", "скажи что ты знаешь"}
    assert len(sentences) > 40
    assert [text for text in sentences if await say(text, device_id=speaker) != "daemon"] == []


async def test_a_russian_room_may_be_inflected(hass, devices, tomte, say, area_registry):
    area_registry.async_update("hall", name="Малая гостиная")
    assert await say("Включи свет в малой гостиной") == "Свет в малой гостиной включен"
    assert (hass.states.get("light.kitchen").state, hass.states.get("light.hall").state) == ("off", "on")


async def test_a_speaker_means_its_own_room(hass, devices, speaker, say):
    assert await say("Turn on the lights", device_id=speaker) == "Turned on the lights"
    assert (hass.states.get("light.kitchen").state, hass.states.get("light.hall").state) == ("on", "off")


async def test_the_answer_streams_through_a_pipeline(hass, hass_ws_client, tomte, daemon):
    assert await async_setup_component(hass, "assist_pipeline", {})
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(hass, pipeline, conversation_engine="conversation.tomte")
    client = await hass_ws_client(hass)

    async def next_event(fits):
        while not fits(data := (await client.receive_json()).get("event", {}).get("data") or {}):
            pass
        return data

    async def next_words():
        return (await next_event(lambda data: "content" in data.get("chat_log_delta", ())))["chat_log_delta"]

    stages = {"start_stage": "intent", "end_stage": "intent"}
    await client.send_json_auto_id(
        {"type": "assist_pipeline/run", "input": {"text": "I got the job"}, **stages}
    )
    request = await daemon.take(Converse)
    await daemon.send(Say(id=request.id, text="Well done."))
    assert await next_words() == {"content": "Well done."}
    await daemon.finish(request, "When do you start?", listen=True)
    assert await next_words() == {"content": " When do you start?"}
    output = (await next_event(lambda data: "intent_output" in data))["intent_output"]
    assert (output["conversation_id"], output["continue_conversation"]) == (request.conversation, True)


async def test_the_daemon_decides_whether_to_listen(tomte, daemon, converse):
    waiting = converse("Tell me a riddle", extra_system_prompt="Be brief.")
    request = await daemon.take(Converse)
    await daemon.finish(request, "Here is one.", "What has keys?", listen=False)
    result = await waiting
    assert (result.response.speech["plain"]["speech"], result.continue_conversation) == (
        "Here is one. What has keys?",
        False,
    )
    assert request.instructions == "Be brief."


async def test_only_ones_own_phone_or_browser_is_private(
    hass, speaker, daemon, echo, say, anna, boris, device_registry
):
    (phone,) = dr.async_entries_for_config_entry(device_registry, anna.phone.entry.entry_id)
    await add_device(hass, "assist_satellite.study", "Study satellite", "Study")
    heard = []
    for member, source in (
        (anna, {}),
        (anna, {"device_id": phone.id}),
        (boris, {"device_id": phone.id}),
        (anna, {"device_id": speaker}),
        (anna, {"device_id": phone.id, "satellite_id": "assist_satellite.study"}),
    ):
        await say("What is new?", member, **source)
        request = await daemon.take(Converse)
        heard.append((request.aloud, request.area))
    assert heard == [(False, None), (False, None), (True, None), (True, "Kitchen"), (True, "Study")]


async def test_a_cancelled_turn_is_cancelled_in_the_daemon(tomte, daemon, converse):
    waiting = converse("Tell me a long story")
    request = await daemon.take(Converse)
    waiting.cancel()
    assert (await daemon.take(Cancel)).id == request.id


async def test_a_daemon_that_leaves_in_mid_answer_is_owned_up_to(tomte, daemon, converse):
    waiting = converse("Tell me a long story")
    await daemon.send(Say(id=(await daemon.take(Converse)).id, text="Once upon a time."))
    await daemon.stop()
    assert (await waiting).response.speech["plain"]["speech"] == f"Once upon a time. {AWAY}"


async def test_a_daemon_that_never_answers_is_given_up_on(tomte, daemon, say, monkeypatch):
    monkeypatch.setattr(talk, "TURN_SECONDS", 0.01)
    assert await say("Tell me a story") == "I'm sorry, something went wrong and I couldn't finish my answer."
    assert await daemon.take(Cancel)


async def test_the_agent_takes_every_language_and_control(hass, tomte):
    assert conversation.async_get_conversation_languages(hass, "conversation.tomte") == "*"
    assert conversation.async_get_agent_info(hass, "conversation.tomte").supports_streaming
    assert hass.states.get("conversation.tomte").attributes["supported_features"] == 1


def reply(hass, member, text):
    data = {"action": "tomte:reply:r1", "reply_text": text}
    hass.bus.async_fire(
        "mobile_app_notification_action", data, context=member.context if member else Context()
    )


async def test_a_reply_on_a_phone_is_a_turn_of_its_user(hass, devices, tomte, daemon, boris):
    reply(hass, boris, "Why?")
    asked = await daemon.take(Converse)
    assert asked == Converse(id=asked.id, user_id=boris.user_id, text="Why?", conversation="r1", ref="r1")
    reply(hass, boris, "Turn on the hall light")
    told = await daemon.take(Converse)
    assert (told.ref, told.answered, hass.states.get("light.hall").state) == (
        "r1",
        "Turned on the light",
        "on",
    )


async def test_a_bare_word_under_a_notification_is_no_command(hass, tomte, daemon, boris, say):
    assert await async_setup_component(hass, "media_player", {})
    hass.states.async_set("media_player.radio", "playing", {"supported_features": 2**23 - 1})
    expose(hass, "media_player.radio")
    for text in ("stop", "later", "no thanks", "what time is it"):
        reply(hass, boris, text)
        assert (await daemon.take(Converse)).answered is None


async def test_a_reply_that_fails_is_still_answered(hass, tomte, daemon, boris):
    daemon.answers[Converse] = lambda turn: {"error": "failed"}
    reply(hass, boris, "Why?")
    assert await until(lambda: boris.phone.messages) == [
        "I'm sorry, something went wrong and I couldn't finish my answer."
    ]
