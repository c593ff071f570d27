"""The commands of the Agenda card and of the chat's suggestions, and the answers that the chat offers."""

import pytest
from pytest_homeassistant_custom_component.common import CLIENT_ID

from custom_components.tomte import protocol
from tests.support.devices import expose

UNLOCK = (protocol.Step(protocol.TURN_OFF, "lock.front_door"),)


@pytest.fixture
async def client(hass, tomte, boris, hass_ws_client):
    user = await hass.auth.async_get_user(boris.user_id)
    token = await hass.auth.async_create_refresh_token(user, CLIENT_ID)
    return await hass_ws_client(hass, hass.auth.async_create_access_token(token))


async def begin(client, daemon, request, name, **fields):
    """Send a command, and give its request, which stays open."""
    daemon.answers[request] = lambda _: None
    await client.send_json_auto_id({"type": f"tomte/{name}", **fields})
    return await daemon.take(request)


async def end(client, daemon, asked, **data):
    await daemon.send(protocol.Result(id=asked.id, data=data))
    return await client.receive_json()


async def test_a_draft_plans_a_command_and_does_nothing(hass, devices, daemon, client, boris):
    asked = await begin(client, daemon, protocol.DraftPromise, "agenda/draft", text="Light on at 5 pm")
    plan = await daemon.call(asked, protocol.PlanCommand(text="Turn on the kitchen light"))

    assert (asked.user_id, plan.steps) == (boris.user_id, (protocol.Step(protocol.TURN_ON, "light.kitchen"),))
    assert (await end(client, daemon, asked, stage="ready"))["result"] == {"stage": "ready"}
    assert hass.states.is_state("light.kitchen", "off")


async def test_what_a_saved_draft_does_at_once_passes_the_guard(hass, devices, daemon, client):
    asked = await begin(client, daemon, protocol.SavePromise, "agenda/save", draft_id="1")
    called = await daemon.call(asked, protocol.TakeSteps(steps=UNLOCK))
    await end(client, daemon, asked)

    assert (called.outcome, hass.states.get("lock.front_door").state) == ("confirming", "locked")


async def test_a_watch_that_is_only_drafted_has_nothing_observed(hass, tomte, daemon, client):
    hass.states.async_set("sensor.cellar", "11")
    expose(hass, "sensor.cellar")
    asked = await begin(client, daemon, protocol.DraftPromise, "agenda/draft", text="Watch the cellar")

    called = await daemon.call(asked, protocol.Observe(entity_ids=("sensor.cellar",), only_once=True))
    await end(client, daemon, asked)

    assert [state.state for state in called.states] == ["11"]
    assert "sensor.cellar" not in tomte.runtime_data.observer.entities


@pytest.mark.parametrize("time", [1800000000, 1800000000.25, None])
async def test_a_row_is_pointed_at_by_its_time(daemon, client, time):
    fields = {"promise_id": "1", "action": "skip", "time": time}
    asked = await begin(client, daemon, protocol.ChangePromise, "agenda/change", **fields)
    assert (asked.time, (await end(client, daemon, asked))["success"]) == (time, True)


async def test_the_chat_passes_on_the_choices_and_a_tapped_one_is_offered_as_an_answer(daemon, client):
    turn = {"conversation": "1", "language": "en"}
    asked = await begin(client, daemon, protocol.Converse, "chat", text="Kill the lamp", **turn)
    await end(client, daemon, asked, text="Which one?", listen=True, choices=["Desk lamp", "Sofa lamp"])

    events = [(await client.receive_json())["event"] for _ in range(3)]
    assert events == [{"say": "Which one?"}, {"choices": ["Desk lamp", "Sofa lamp"]}, {"done": True}]
    answer = await begin(client, daemon, protocol.Converse, "chat", text="Desk lamp", **turn)
    assert answer.tentative
    await end(client, daemon, answer, text="Done.")
