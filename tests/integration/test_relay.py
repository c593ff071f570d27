"""Pushes reach phones through a relay that fails, refuses and counts as the real one does."""

import asyncio
import html
from dataclasses import replace
from datetime import timedelta
from time import time

import pytest
from homeassistant.components.mobile_app.push_notification import PushChannel
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed, async_mock_service

from custom_components.tomte.assist import confirmations
from custom_components.tomte.delivery import courier, phones, quota
from custom_components.tomte.protocol import Button, Clear, Deliver
from tests.support.fake_daemon import until
from tests.support.notify_groups import add_classic_group

SMOKE = "binary_sensor.upstairs_hallway_smoke_and_carbon_monoxide_alarm_smoke_detected"
PILLS = Deliver(key="k1", person="a", tag="pills", expires=time() + 3600, text="Take the pills")
ALARM = replace(PILLS, key="fire", tag="fire", text="Fire", urgency="urgent")
BUTTONS = tuple(Button(answer, answer.title()) for answer in ("claim", "later", "mute", "reply"))
UNLOCK = "Unlock the front door"
CONFIRMING = "That needs an adult's approval, so I've sent a request to the phone. Nothing has changed yet."
NO_ADULT = "That needs an adult's approval, and I can't reach any adult's phone."


def smoke(hass, state):
    hass.states.async_set(SMOKE, state, {"device_class": "smoke", "friendly_name": "Hallway"})


def channels(*targets):
    return {"people": {"a": {"channels": list(targets)}}}


def named(issue_registry, issue_id):
    issue = issue_registry.async_get_issue("tomte", issue_id)
    return issue and issue.translation_placeholders["channels"].replace("\\", "")


@pytest.fixture(autouse=True)
async def detector(hass):
    smoke(hass, "off")


@pytest.fixture
def on_wifi(hass, anna):
    """Anna's app holds a local connection, over which it is to confirm each push."""
    connections, webhook_id = hass.data["mobile_app"]["push_channel"], anna.phone.entry.data["webhook_id"]

    def connect():
        connections[webhook_id] = PushChannel(
            hass, webhook_id, True, anna.phone.pushes.append, lambda: connections.pop(webhook_id)
        )
        return connections[webhook_id]

    return connect


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (500, "HTTP 500"),
        (429, "HTTP 429"),
        ("hang up", "ServerDisconnectedError"),
        ("login page", "HTTP 200"),
    ],
)
async def test_a_push_that_the_relay_did_not_take_is_not_called_delivered(daemon, tomte, relay, fault, cause):
    relay.fault = fault
    assert (await daemon.effect(PILLS)).error == f"notify.mobile_app_anna_phone: {cause}"
    relay.fault = None
    assert [(await daemon.effect(PILLS)).error for _ in range(2)] == [None, None]
    assert relay.messages("anna") == ["Take the pills"]


@pytest.mark.parametrize("by_then", ["on", "off"])
async def test_an_alarm_with_a_long_id_outlasts_an_outage_with_no_daemon(
    hass, tomte, stop_daemon, relay, by_then
):
    await stop_daemon()
    relay.fault = 500
    smoke(hass, "on")
    smoke(hass, by_then)
    await until(lambda: relay.tries["boris"] >= 3)
    relay.fault = None
    await until(lambda: relay.pushes["anna"] and relay.pushes["boris"])
    assert [["Hallway" in text for text in relay.messages(who)] for who in ("anna", "boris")] == [[True]] * 2


async def test_an_alarm_turns_to_the_phones_when_the_picked_channel_fails(daemon, start, relay):
    await start(options=channels("notify.broken"))
    errors = [(await daemon.effect(effect)).error for effect in (PILLS, ALARM)]
    assert (errors, relay.messages("anna")) == (["notify.broken: HomeAssistantError", None], ["Fire"])


async def test_an_alarm_that_the_picked_channel_took_stays_off_the_phones(hass, daemon, start, relay):
    calls = async_mock_service(hass, "notify", "chat")
    await start(options=channels("notify.broken", "notify.chat"))
    assert ((await daemon.effect(ALARM)).error, len(calls), relay.messages("anna")) == (None, 1, [])


async def test_a_second_phone_that_is_back_much_later_gets_it_without_sound(
    daemon, tomte, relay, anna, add_phone, monkeypatch
):
    monkeypatch.setattr(courier, "RETRY_PAUSES_SECONDS", (0.01,))
    monkeypatch.setattr(courier, "SILENT_RETRY_SECONDS", 0.01)
    await add_phone(anna, "Tablet")
    relay.fault = 500
    assert (await daemon.effect(PILLS)).error is None
    await until(lambda: relay.tries["anna"] >= 4)
    relay.fault = None
    (push,) = await until(lambda: relay.pushes["anna"])
    assert (push["message"], push["data"]["channel"]) == ("Take the pills", "Tomte (silent)")


@pytest.mark.parametrize("group", ["notify.family", "notify.notify"])
async def test_a_group_does_not_hide_that_its_phones_failed(hass, daemon, start, relay, group):
    family = {"platform": "group", "name": "family", "services": [{"action": "mobile_app_anna_phone"}]}
    await add_classic_group(hass, family)
    await start(options=channels(group))
    relay.fault = 500
    assert "notify.mobile_app_anna_phone: HTTP 500" in (await daemon.effect(ALARM)).error
    relay.fault = None
    await daemon.effect(ALARM)
    assert [push["data"]["channel"] for push in relay.pushes["anna"]] == ["alarm_stream"]


async def test_a_group_still_adds_its_own_fields_for_each_member(hass, daemon, start):
    calls = async_mock_service(hass, "notify", "chat")
    members = [{"action": "chat", "data": {"target": room}} for room in ("first", "second")]
    await add_classic_group(hass, {"platform": "group", "name": "rooms", "services": members})
    await start(options=channels("notify.rooms"))
    await daemon.effect(PILLS)
    assert [dict(call.data) for call in calls] == [
        {"message": "Take the pills", "target": "first"},
        {"message": "Take the pills", "target": "second"},
    ]


async def test_an_action_that_is_only_named_like_a_phone_is_called(hass, daemon, start):
    calls = async_mock_service(hass, "notify", "mobile_app_other")
    await start(options=channels("notify.mobile_app_other"))
    await daemon.effect(PILLS)
    assert [(call.data["message"], call.data["data"]["tag"]) for call in calls] == [
        ("Take the pills", "pills")
    ]


async def test_both_phones_of_one_name_get_a_critical_push(daemon, tomte, anna, add_phone):
    twins = [await add_phone(anna, "iPhone") for _ in range(2)]
    await daemon.effect(ALARM)
    assert [[push["data"]["channel"] for push in twin.pushes] for twin in twins] == [["alarm_stream"]] * 2


async def test_a_local_push_that_is_confirmed_does_not_cross_the_relay(
    daemon, tomte, relay, anna, on_wifi, monkeypatch
):
    monkeypatch.setattr(phones, "CONFIRM_SECONDS", 60)
    connection = on_wifi()
    ack = asyncio.create_task(daemon.effect(PILLS))
    (push,) = await until(lambda: anna.phone.pushes)
    connection.async_confirm_notification(push["hass_confirm_id"])
    assert ((await ack).error, relay.tries["anna"]) == (None, 0)


@pytest.mark.parametrize("expected_lingering_timers", [True])  # mobile_app's own wait for the confirmation
async def test_a_local_push_that_is_not_confirmed_goes_by_the_relay_once(
    daemon, tomte, relay, on_wifi, monkeypatch
):
    monkeypatch.setattr(phones, "CONFIRM_SECONDS", 0.01)
    connection = on_wifi()
    assert (await daemon.effect(PILLS)).error is None
    await connection.async_teardown()
    assert [set(push) for push in relay.pushes["anna"]] == [{"message", "data"}]


@pytest.mark.parametrize("expected_lingering_timers", [True])
async def test_a_local_connection_that_drops_with_no_relay_is_a_failure(daemon, tomte, anna, on_wifi):
    connection = on_wifi()
    ack = asyncio.create_task(daemon.effect(PILLS))
    await until(lambda: anna.phone.pushes)
    await connection.async_teardown()
    assert (await ack).error == "notify.mobile_app_anna_phone: HomeAssistantError"


async def test_repairs_names_a_phone_that_keeps_failing_until_it_works(daemon, tomte, relay, issue_registry):
    relay.dead_tokens.add("anna")
    seen = []
    for _ in range(5):
        await daemon.effect(PILLS)
        seen.append(named(issue_registry, "channels_failing"))
    assert seen == [None] * 4 + ["Anna phone (notify.mobile_app_anna_phone)"]
    relay.dead_tokens.clear()
    await daemon.effect(PILLS)
    assert named(issue_registry, "channels_failing") is None


async def test_repairs_forgets_a_failing_phone_that_is_deleted(
    hass, daemon, tomte, relay, anna, issue_registry
):
    relay.dead_tokens.add("anna")
    for _ in range(5):
        await daemon.effect(PILLS)
    assert named(issue_registry, "channels_failing")
    await hass.config_entries.async_remove(anna.phone.entry.entry_id)
    await until(lambda: named(issue_registry, "channels_failing") is None)


async def test_a_long_tag_is_shortened_alike_for_a_push_and_its_clear(daemon, tomte, relay):
    one, other = "дверь" * 10 + "1", "дверь" * 10 + "2"
    await daemon.effect(replace(PILLS, person="b", tag=one))
    await daemon.effect(replace(PILLS, key="k2", person="b", tag=other))
    await daemon.effect(Clear(key="k3", person="b", tag=one, expires=PILLS.expires))
    first, second, cleared = (push["data"]["tag"] for push in relay.pushes["boris"])
    assert first == cleared != second


@pytest.mark.parametrize("letter", ["ж", "🔥", "<", '"', "\x01"])
async def test_a_push_that_is_too_big_loses_its_end_and_its_bulky_data(daemon, tomte, relay, letter):
    data = {"bulk": "x" * 5000}
    await daemon.effect(replace(PILLS, text=letter * 4000, title=letter * 255, data=data, buttons=BUTTONS))
    (push,) = relay.pushes["anna"]
    text = html.unescape(push["message"])
    assert (text[:250], text[-1], len(push["data"]["actions"])) == (letter * 250, "…", 4)
    assert "bulk" not in push["data"]


async def test_bulky_data_gives_way_to_the_text_and_the_rest_stays(daemon, tomte, relay):
    await daemon.effect(replace(PILLS, data={"url": "/lovelace", "bulk": "x" * 5000}))
    (push,) = relay.pushes["anna"]
    assert (push["message"], push["data"]["url"]) == ("Take the pills", "/lovelace")


async def test_a_long_push_that_fits_is_whole(daemon, tomte, relay):
    await daemon.effect(replace(PILLS, text="ж" * 1600, buttons=BUTTONS))
    assert relay.messages("anna") == ["ж" * 1600]


async def test_a_runaway_automation_leaves_pushes_for_reminders_and_alarms(
    hass, daemon, tomte, relay, call, issue_registry
):
    async def flood(effect):
        await asyncio.gather(*(daemon.effect(replace(effect, key=f"{effect.tag}{n}")) for n in range(40)))
        return relay.used["anna"]

    relay.used["anna"] = 390  # sent by others, or before a restart
    await daemon.effect(PILLS)
    assert await flood(Clear(key="", person="a", tag="clear", expires=PILLS.expires)) == 400
    assert await flood(replace(PILLS, tag="revised", silent=True, revises=True)) == 400
    assert await flood(replace(PILLS, tag="handed", handed=True)) == 400
    assert await flood(replace(PILLS, tag="reminder")) == 430
    for number in range(40):
        await call("notify.tomte_anna", message=f"Again {number}", data={"urgency": "urgent"})
    await until(lambda: relay.used["anna"] == 460)
    smoke(hass, "on")
    await until(lambda: "Hallway" in relay.messages("anna")[-1])
    assert relay.used["anna"] == 461
    assert named(issue_registry, "pushes_spent") == "Anna phone (notify.mobile_app_anna_phone)"
    assert named(issue_registry, "channels_failing") is None


async def test_the_next_day_has_pushes_of_its_own(hass, daemon, tomte, relay, issue_registry):
    relay.used["anna"] = 450
    await daemon.effect(PILLS)
    assert (await daemon.effect(replace(PILLS, key="k2"))).error.endswith("QuotaSpentError")

    relay.used.clear()
    quota.async_get_quota(hass, "anna").day -= timedelta(days=1)
    assert (await daemon.effect(replace(PILLS, key="k2"))).error is None
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(days=1))
    await until(lambda: named(issue_registry, "pushes_spent") is None)


async def test_an_outage_spends_no_pushes(hass, daemon, tomte, relay):
    relay.fault = 500
    await daemon.effect(PILLS)
    assert quota.async_get_quota(hass, "anna").used == 0


async def test_an_iphone_gets_what_is_urgent_whatever_it_has_had(daemon, tomte, relay):
    relay.used["boris"] = 499
    await daemon.effect(replace(PILLS, person="b"))
    assert (await daemon.effect(replace(ALARM, person="b", handed=True))).error is None


async def test_only_what_can_wait_waits_for_a_resting_android(daemon, tomte, relay):
    effects = (PILLS, replace(PILLS, key="k2", silent=True), replace(PILLS, key="k3", urgency="low"))
    for effect in effects:
        await daemon.effect(effect)
    assert [push["data"].get("priority") for push in relay.pushes["anna"]] == ["high", "high", None]


async def test_reply_is_among_the_three_buttons_that_android_shows(daemon, tomte, relay):
    await daemon.effect(replace(PILLS, buttons=BUTTONS))
    titles = [action["title"] for action in relay.pushes["anna"][0]["data"]["actions"]]
    assert titles == ["Claim", "Later", "Reply", "Mute"]


async def test_angle_brackets_are_escaped_for_android_alone(daemon, tomte, relay):
    for person in "ab":
        await daemon.effect(
            replace(PILLS, key=person, person=person, title="<Post>", text="<Tom> & Al's &lt;")
        )
    assert [(push["title"], push["message"]) for who in ("anna", "boris") for push in relay.pushes[who]] == [
        ("&lt;Post&gt;", "&lt;Tom&gt; & Al's &amp;lt;"),
        ("<Post>", "<Tom> & Al's &lt;"),
    ]


async def test_an_approval_keeps_its_angle_brackets_on_android(devices, tomte, relay, say, anna, hass):
    hass.states.async_set(
        "person.anna", "home", {**hass.states.get("person.anna").attributes, "friendly_name": "<Anna>"}
    )
    await say(UNLOCK, anna)
    assert relay.messages("anna") == ["Unlock Front door? &lt;Anna&gt; asked."]


async def test_the_guard_claims_no_question_that_did_not_go_though_asked_twice(
    devices, tomte, relay, say, anna
):
    relay.fault = 500
    relay.flowing.clear()
    first = asyncio.create_task(say(UNLOCK, anna))
    await until(lambda: relay.tries["anna"])
    second = asyncio.create_task(say(UNLOCK, anna))
    await asyncio.wait([second], timeout=0.3)
    relay.flowing.set()
    assert [await first, await second] == [NO_ADULT, NO_ADULT]


async def test_the_guard_asks_another_adult_when_the_first_is_out_of_reach(devices, tomte, relay, say, anna):
    relay.dead_tokens.add("anna")
    assert [await say(UNLOCK, anna) for _ in range(2)] == [CONFIRMING] * 2
    assert relay.messages("boris") == ["Unlock Front door? Anna asked."]


async def test_what_came_of_an_approval_outlasts_an_outage(
    hass, devices, tomte, relay, say, anna, monkeypatch
):
    monkeypatch.setattr(confirmations, "RETRY_PAUSES_SECONDS", (0.02,) * 100)
    await say(UNLOCK, anna)
    relay.fault = 500
    approve = relay.pushes["anna"][0]["data"]["actions"][0]["action"]
    hass.bus.async_fire("mobile_app_notification_action", {"action": approve}, context=anna.context)
    await until(lambda: relay.tries["anna"] >= 3)
    relay.fault = None
    assert "unlocked" in (await until(lambda: relay.messages("anna")[1:]))[0].lower()
