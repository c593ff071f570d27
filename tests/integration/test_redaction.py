"""What Tomte sends is in no file of Home Assistant's: not the recorder's, a log or a store."""

from pathlib import Path
from time import time

import pytest
from homeassistant.components.notify import DATA_COMPONENT, NotifyEntity
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

from custom_components.tomte.protocol import Announce, Converse, Deliver
from tests.support.devices import add_device
from tests.support.fake_daemon import until
from tests.support.notify_groups import add_classic_group

SECRET = "Buy the zebrawood ring"
REMINDER = Deliver(key="k1", person="a", tag="t", expires=time() + 3600, text=SECRET, title="zebrawood")
WITNESS = "said by an automation"


class Screen(NotifyEntity):
    _attr_name = "Screen"

    def __init__(self):
        self.shown = []

    async def async_send_message(self, message, title=None):
        self.shown.append(message)


@pytest.fixture
def persistent_database():
    return True


@pytest.fixture(autouse=True)
async def files(recorder_mock, recorder_db_url, hass, hass_storage, caplog):
    """Gives all that has been written, once it has shown that another's action call is among it."""

    async def read():
        async_mock_service(hass, "test", "say")
        await hass.services.async_call("test", "say", {"message": WITNESS}, blocking=True)
        await async_wait_recording_done(hass)
        database = Path(recorder_db_url.removeprefix("sqlite:///"))
        recorded = await hass.async_add_executor_job(
            lambda: b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))
        )
        assert WITNESS.encode() in recorded
        hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
        await hass.async_block_till_done()
        return recorded.decode("latin-1") + str(hass_storage) + caplog.text

    return read


async def test_a_private_reminder_leaves_no_words_behind_on_any_kind_of_channel(
    hass, files, daemon, start, relay, anna, add_phone
):
    async def forward(call):
        await hass.services.async_call("test", "print", {"lines": [f"Note: {call.data['message']}"]}, True)

    async def broken(call):
        raise ValueError(call.data["message"])

    tablet, screen, printed = (
        await add_phone(anna, "Tablet"),
        Screen(),
        async_mock_service(hass, "test", "print"),
    )
    chat, grouped, other = (
        async_mock_service(hass, "notify", name) for name in ("chat", "pager", "mobile_app_x")
    )
    hass.services.async_register("notify", "forward", forward)
    hass.services.async_register("notify", "broken", broken)
    await hass.data[DATA_COMPONENT].async_add_entities([screen])
    await add_classic_group(hass, {"platform": "group", "name": "classic", "services": [{"action": "pager"}]})
    group = MockConfigEntry(
        domain="group", title="Screens", options={"group_type": "notify", "entities": ["notify.screen"]}
    )
    group.add_to_hass(hass)
    assert await hass.config_entries.async_setup(group.entry_id)
    picked = ["anna_phone", "tablet", "chat", "classic", "mobile_app_x", "forward", "broken", "screens"]
    await start(options={"people": {"a": {"channels": [f"notify.{name}" for name in picked]}}})

    await daemon.effect(REMINDER)
    by_action = [call.data["message"] for call in chat + grouped + other]
    assert relay.messages("anna") + tablet.messages + screen.shown + by_action == [SECRET] * 6
    assert [call.data["lines"] for call in printed] == [[f"Note: {SECRET}"]]
    assert "zebrawood" not in await files()


async def test_nor_does_an_approval_or_an_announcement(hass, files, daemon, start, devices, say, anna):
    kitchen = await add_device(hass, "assist_satellite.kitchen", "Kitchen satellite", "Kitchen")
    await start(options={"satellites": ["assist_satellite.kitchen"]})
    await say("Unlock the front door", anna)
    await daemon.send(Announce(satellite="assist_satellite.kitchen", text=SECRET, listen=True))
    assert await until(lambda: kitchen.heard) == [("start_conversation", SECRET)]
    assert anna.phone.messages == ["Unlock Front door? Anna asked."]
    written = await files()
    assert ("zebrawood" in written, "Anna asked" in written) == (False, False)


async def test_nor_does_a_reply_or_the_copy_that_android_sends_back(hass, files, daemon, tomte, anna):
    copy = {"message": SECRET, "title": "zebrawood", "action_1_key": "tomte:claim:r1"}
    reply = copy | {"action": "tomte:reply:r1", "reply_text": "And the zebrawood box"}
    hass.bus.async_fire("mobile_app_notification_cleared", copy, context=anna.context)
    hass.bus.async_fire("mobile_app_notification_action", reply, context=anna.context)
    request = await daemon.take(Converse)
    await daemon.finish(request, "Noted.")
    assert request.text == "And the zebrawood box"
    assert "zebrawood" not in await files()


@pytest.mark.parametrize(
    "mark", [{"tag": "pills", "channel": "Tomte (silent)"}, {"tag": "tomte-1", "channel": "alarm_stream"}]
)
async def test_nor_does_the_copy_of_a_push_that_has_no_buttons(hass, files, tomte, anna, mark):
    hass.bus.async_fire("mobile_app_notification_cleared", {"message": SECRET, **mark}, context=anna.context)
    hass.bus.async_fire("mobile_app_notification_cleared", {"message": "Two pints", "tag": "milk"})
    written = await files()
    assert ("zebrawood" in written, "Two pints" in written) == (False, True)


async def test_the_answer_to_an_automations_own_button_is_left_whole(hass, files, tomte, anna):
    hass.bus.async_fire("mobile_app_notification_action", {"action": "REPLY", "reply_text": "Two pints"})
    assert "Two pints" in await files()
