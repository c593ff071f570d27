"""Every action, command and view checks its user. They are found in Home Assistant, so none can be missed."""

import asyncio
import re
from contextlib import suppress

import pytest
from homeassistant.auth.const import GROUP_ID_READ_ONLY, GROUP_ID_USER
from homeassistant.components import websocket_api
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import CLIENT_ID

from custom_components.tomte import callers, protocol
from custom_components.tomte.assist import confirmations, memory_api
from tests.support.fake_daemon import until

ID, TEXT, SKILL = {"id": "1"}, {"text": "Hi"}, {"name": "tea", "digest": "1"}
MEMORY = {"memory_id": "1"}

# Each way in, with the least that it takes: who may use it, and sound fields.
ANYONE = {
    "tomte.explain": {},
    "tomte.export_memory": {},
    "tomte.list_nights": {},
    "tomte.list_promises": {},
    "tomte.look": {"entity_id": "camera.porch"},
    "tomte.preview": {},
    "tomte.read_journal": {},
    "tomte.read_soul": {},
    "tomte.recall": {"query": "tea"},
    "tomte/agenda/read": {},
    "tomte/consent/read": {},
    "tomte/dream/read": {},
    "tomte/memory/read": MEMORY,
    "tomte/memory/search": {"query": "tea"},
    "tomte/memory/view": {},
    "tomte/noticed/read": {},
    "tomte/preview/read": {"days": 1},
    "tomte/pulse/read": {},
    "tomte/rhythm/read": {},
    "tomte/settings/export": {},
    "tomte/settings/read": {},
    "tomte/soul/read": {},
    "tomte__recall": {"query": "tea"},
}
ALL_BUT_READ_ONLY = {
    "notify.tomte": {"message": "Hi"},
    "notify.tomte_anna": {"message": "Hi", "data": {"urgency": "urgent"}},
    "notify.tomte_boris": {"message": "clear_notification", "data": {"tag": "bin"}},
    "tomte.add_desire": TEXT,
    "tomte.cancel_promise": ID,
    "tomte.correct_journal": ID | TEXT,
    "tomte.create_promise": TEXT | {"at": "2099-01-01 08:00"},
    "tomte.dream": {},
    "tomte.erase_memory": {},
    "tomte.forget": ID,
    "tomte.hush": {"duration": 60},
    "tomte.notify": {"message": "Hi", "urgency": "urgent"},
    "tomte.react_to_dream": TEXT,
    "tomte.remember": TEXT,
    "tomte.satisfy_desire": ID,
    "tomte.set_consent": {"training": True},
    "tomte.set_preferences": {"check_ins": True},
    "tomte.teach": TEXT,
    "tomte/agenda/change": {"promise_id": "1", "action": "skip", "time": 1800000000},
    "tomte/agenda/draft": TEXT,
    "tomte/agenda/save": {"draft_id": "1"},
    "tomte/chat": {"text": "Tell me about owls", "conversation": "1", "language": "en"},
    "tomte/consent/set": {"training": True},
    "tomte/dream/correct": {"entry_id": "1"} | TEXT,
    "tomte/dream/react": {"picture_id": "1"},
    "tomte/memory/correct": MEMORY | TEXT,
    "tomte/memory/forget": MEMORY,
    "tomte/memory/pin": MEMORY | {"pinned": True},
    "tomte/memory/share": MEMORY,
    "tomte/pulse/close": {"loop_id": "1"},
    "tomte/rhythm/quiet": {"hours": [1], "quiet": True},
    "tomte/rhythm/routine": {"routine_id": "1", "verdict": "dismiss"},
    "tomte/settings/erase": {},
    "tomte/settings/set": {"check_ins": True},
    "tomte/settings/unmute": {"subject": "bin"},
    "tomte/soul/undo_habit": {"habit_id": "1"},
    "tomte/suggestions": {},
    "tomte__forget": ID,
    "tomte__remember": TEXT,
}
ADMINS = {
    "tomte.undo_night": {},
    "tomte.undo_sitting": ID,
    "tomte/dream/undo": {},
    "tomte/skills/add": {"files": {}},
    "tomte/skills/approve": SKILL,
    "tomte/skills/list": {},
    "tomte/skills/read": SKILL | {"path": "SKILL.md"},
    "tomte/skills/remove": {"name": "tea"},
    "tomte/skills/revoke": {"name": "tea"},
    "tomte/skills/secret": SKILL | {"secret": "key", "value": "12345678"},
    "tomte/soul/undo": {"sitting_id": "1"},
}
WAYS = ANYONE | ALL_BUT_READ_ONLY | ADMINS
ASKS_NOTHING = {"tomte/subscribe", "tomte/pulse/alarms"}  # they name cards and alarms, alike for everyone


async def token_of(hass, user_id):
    user = await hass.auth.async_get_user(user_id)
    return hass.auth.async_create_access_token(await hass.auth.async_create_refresh_token(user, CLIENT_ID))


@pytest.fixture
async def reader(hass, household):
    return (await hass.auth.async_create_user("Wall", group_ids=[GROUP_ID_READ_ONLY])).id


@pytest.fixture
def try_everything(hass, tomte, daemon, hass_ws_client):
    """Gives the ways by which this user reached the daemon, each with the requests that arrived."""
    daemon.answers[protocol.Converse] = lambda _: {}
    daemon.answers[protocol.ExportMemory] = lambda _: {"data": {"records": []}}

    async def use(way, context, client):
        if "/" in way:
            await client.send_json_auto_id({"type": way, **WAYS[way]})
            await client.receive_json()
            while way == "tomte/chat" and "done" not in (await client.receive_json())["event"]:
                pass
        elif "." in way:
            domain, action = way.split(".")
            responds = hass.services.supports_response(domain, action) == "only"
            with suppress(HomeAssistantError):
                await hass.services.async_call(domain, action, WAYS[way], True, context, None, responds)
        else:
            (tool,) = (tool for tool in memory_api.TOOLS if tool.name == way)
            agent = llm.LLMContext("other", context, "en", "conversation", None)
            await tool.async_call(hass, llm.ToolInput(way, WAYS[way]), agent)

    async def as_user(user_id, *, commands=True):
        client = await hass_ws_client(hass, await token_of(hass, user_id)) if commands else None
        reached = {}
        for way in (way for way in WAYS if commands or "/" not in way):
            daemon.inbox.clear()
            await use(way, Context(user_id=user_id), client)
            await daemon.sync()
            if requests := daemon.all(protocol.Request):
                reached[way] = requests
        return reached

    return as_user


def users_in(reached):
    return {request.user_id for requests in reached.values() for request in requests}


def vouched_for(reached):
    return {way for way, requests in reached.items() if any(request.admin for request in requests)}


async def test_every_way_in_has_a_rule(hass, tomte):
    actions = {
        f"{domain}.{name}" for domain, names in hass.services.async_services().items() for name in names
    }
    everything = {*actions, *hass.data[websocket_api.DOMAIN], *(tool.name for tool in memory_api.TOOLS)}

    assert {way for way in everything if "tomte" in way} == WAYS.keys() | ASKS_NOTHING


async def test_an_admin_may_use_all_as_themselves(try_everything, anna):
    reached = await try_everything(anna.user_id)

    assert (reached.keys(), users_in(reached)) == (WAYS.keys(), {anna.user_id})
    assert vouched_for(reached) >= ADMINS.keys()


@pytest.mark.parametrize("role", ["child", "guest", "no person"])
async def test_an_ordinary_user_may_use_all_but_an_admins(hass, tomte, try_everything, boris, role):
    user_id = boris.user_id
    if role == "no person":
        user_id = (await hass.auth.async_create_user("Tablet", group_ids=[GROUP_ID_USER])).id
    else:
        hass.config_entries.async_update_entry(tomte, options={"people": {"b": {"role": role}}})

    reached = await try_everything(user_id)

    assert reached.keys() == WAYS.keys() - ADMINS.keys()
    assert (users_in(reached), vouched_for(reached)) == ({user_id}, set())


async def test_a_read_only_user_changes_and_sends_nothing(try_everything, reader, anna, boris):
    reached = await try_everything(reader)

    assert (reached.keys(), users_in(reached), vouched_for(reached)) == (ANYONE.keys(), {reader}, set())
    assert anna.phone.pushes + boris.phone.pushes == []


async def test_an_automation_may_use_every_action(try_everything):
    reached = await try_everything(None, commands=False)

    assert (reached.keys(), users_in(reached)) == ({way for way in WAYS if "/" not in way}, {None})


async def test_a_removed_or_deactivated_user_may_use_nothing(hass, try_everything, boris):
    await hass.auth.async_deactivate_user(await hass.auth.async_get_user(boris.user_id))

    assert await try_everything(boris.user_id, commands=False) == {}
    assert await try_everything("removed", commands=False) == {}


async def test_every_view_of_the_home_needs_a_login(hass, tomte, hass_client_no_auth):
    client = await hass_client_no_auth()
    routes = [route for route in hass.http.app.router.routes() if "tomte" in route.resource.canonical]
    statuses = {}
    for route in routes:
        path = re.sub("{.*?}", "1", route.resource.canonical.replace("{size}", "picture"))
        if route.method != "OPTIONS":
            statuses[route.method, path] = (await client.request(route.method, path)).status

    # Who may see each is tested with the cameras and with the dreams.
    assert statuses == {
        ("GET", "/api/tomte/pictures/1/1"): 401,
        ("GET", "/api/tomte/dreams/1/picture"): 401,
        ("GET", "/api/tomte/week/1"): 401,
        ("GET", "/api/tomte/alarm.wav"): 200,  # the same beeps in every home, for satellites with no login
    }


async def test_a_read_only_user_cannot_use_the_entities(hass, tomte, reader):
    for action, data in (
        ("notify.send_message", {"entity_id": "notify.tomte", "message": "Hi"}),
        ("switch.turn_off", {"entity_id": "switch.tomte_proactive"}),
        ("select.select_option", {"entity_id": "select.tomte_quiet_mode", "option": "off"}),
        ("todo.remove_item", {"entity_id": "todo.tomte_open_loops", "item": "1"}),
    ):
        with pytest.raises(Unauthorized):
            await hass.services.async_call(*action.split("."), data, True, Context(user_id=reader))


async def test_a_read_only_user_is_told_why_and_gets_plain_answers(hass, devices, tomte, say, anna, boris):
    user = await hass.auth.async_get_user(boris.user_id)
    await hass.auth.async_update_user(user, group_ids=[GROUP_ID_READ_ONLY])

    assert (await say("Is the kitchen light on?", boris)).startswith("No")
    assert (await say("Remind Anna to call", boris)).startswith("Your login is read-only")
    assert (await say("Unlock the front door", boris)).startswith("Your login is read-only")
    await say("Turn on the kitchen light", boris)
    assert (hass.states.get("light.kitchen").state, anna.phone.pushes) == ("off", [])

    await say("Unlock the front door")
    assert (len(anna.phone.pushes), boris.phone.pushes) == (1, [])


async def test_a_read_only_user_may_press_a_button_on_their_own_notification(tomte, daemon, reader):
    await tomte.runtime_data.link.async_request(protocol.React(user_id=reader, ref="1", answer="mute"))

    assert (await daemon.take(protocol.React)).user_id == reader


async def test_a_runaway_automation_starves_only_itself(
    hass, tomte, daemon, call, boris, monkeypatch, caplog
):
    monkeypatch.setattr(callers, "USUAL", callers.Allowance(at_once=9, requests=3))

    def automation(name, times, **data):
        notify = {"action": "tomte.notify", "data": {"message": name, **data}}
        return {"id": name, "triggers": [], "actions": [{"repeat": {"count": times, "sequence": [notify]}}]}

    config = [automation("runaway", 50), automation("alarm", 5, urgency="urgent"), automation("bin", 1)]
    assert await async_setup_component(hass, "automation", {"automation": config})
    for entity_id in hass.states.async_entity_ids("automation"):
        with suppress(HomeAssistantError):
            await call("automation.trigger", entity_id=entity_id)
    await call("tomte.notify", boris, message="boris")
    await daemon.sync()

    texts = sorted(notify.text for notify in daemon.all(protocol.Notify))
    assert texts == [*["alarm"] * 5, "bin", "boris", *["runaway"] * 3]
    assert "The limit is 3 in 10 minutes" in caplog.text


async def test_an_allowance_comes_back_evenly(hass, tomte, call, boris, monkeypatch):
    monkeypatch.setattr(callers, "USUAL", callers.Allowance(at_once=9, requests=2))
    now = [1000.0]
    monkeypatch.setattr(callers, "monotonic", lambda: now[0])

    async def taken():
        asked = (call("tomte.remember", boris, text="Tea") for _ in range(4))
        return (await asyncio.gather(*asked, return_exceptions=True)).count(None)

    assert await taken() == 2
    assert await call("tomte.recall", boris, response=True, query="tea") == {}
    now[0] += 300
    assert await taken() == 1
    now[0] += 86400
    assert await taken() == 2


async def test_one_person_cannot_fill_the_models_queue(tomte, daemon, converse, say, anna, boris):
    waiting = [converse("Tell me about owls", boris) for _ in range(4)]
    await until(lambda: len(daemon.all(protocol.Converse)) == 4)

    assert (await say("And about hares", boris)).startswith("That's more than I can answer at once")
    waiting.append(converse("Tell me about cats", anna))
    await until(lambda: len(daemon.all(protocol.Converse)) == 5)

    for turn in daemon.all(protocol.Converse):
        await daemon.finish(turn, "Well.")
    await asyncio.gather(*waiting)
    daemon.answers[protocol.Converse] = lambda _: {"data": {"text": "Long ears."}}
    assert await say("And about hares", boris) == "Long ears."


async def test_one_user_cannot_ring_the_adults_without_end(devices, tomte, say, anna, boris, monkeypatch):
    monkeypatch.setattr(confirmations, "MAX_OPEN", 1)
    await say("Unlock the front door", boris)

    assert (await say("Open the big shutter", boris)).startswith("That's more than")
    await say("Open the big shutter", anna)
    assert (len(boris.phone.pushes), len(anna.phone.pushes)) == (1, 1)


@pytest.mark.parametrize(("depth", "key"), [(33, "deep_data"), (5000, "bad_data")])
async def test_deep_data_is_refused(tomte, call, depth, key):
    data = 1
    for _ in range(depth):
        data = {"a": data}

    with pytest.raises(HomeAssistantError) as refused:
        await call("tomte.notify", message="Hi", data=data)

    assert refused.value.translation_key == key
