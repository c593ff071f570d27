"""What Pulse and Settings tell each of two adults."""

import re
import signal
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from script.devkit.browser import PHONE
from tests.support.pulse import row
from tests.support.waiting import arrival

pytestmark = pytest.mark.asyncio(loop_scope="session")

BACK_DOOR, SMOKE = "binary_sensor.back_door", "binary_sensor.kitchen_smoke"
BEFORE_THE_HEARTBEAT_MS = 15_000  # which would find a frozen daemon by itself


async def test_pulse_says_why_a_door_waits_and_until_when(house, quiet_hours, sam_tab):
    card = await sam_tab.show("tomte-pulse-card")
    end = (await card.get_by_text("Keeping quiet until").inner_text()).rpartition("until ")[2]

    await house.flip(BACK_DOOR)
    try:
        door = await row(card, "On its mind", "Back door")
        await expect(door).to_contain_text(re.compile(r"open for \d+ seconds?"))
        await expect(door).to_contain_text(f"Waits for quiet hours to end · Speaks up at {end}")

        await house.admin.call("switch.turn_off", entity_id="switch.tomte_proactive")

        await expect(door).to_contain_text("Set not to speak first")
        await expect(door).not_to_contain_text("Speaks up")
    finally:
        await house.flip(BACK_DOOR)
        await house.admin.call("switch.turn_on", entity_id="switch.tomte_proactive")


async def test_pulse_says_who_has_taken_it_on(house, sam, alex_tab, sam_tab):
    others, own = [await tab.show("tomte-pulse-card") for tab in (alex_tab, sam_tab)]
    await house.admin.call("tomte.notify", message="The gutter is blocked")

    await sam.phone.press(await arrival(sam.phone, "The gutter is blocked"), "I'll do it")

    await expect(await row(others, "Last said", "The gutter")).to_contain_text("Sam is on it")
    await expect(await row(own, "Last said", "The gutter")).to_contain_text("You are on it")


async def test_pulse_leads_to_the_words_of_a_muted_message(house, sam, alex_tab, sam_tab):
    text = "The <b>hamster</b> is out"
    await sam_tab.resize(PHONE)
    card = await sam_tab.show("tomte-pulse-card")
    await alex_tab.go("/tomte/settings")
    await house.admin.call("tomte.notify", message=text, people=["person.sam"])
    await sam.phone.reply(await arrival(sam.phone, "hamster"), "Never mention this")

    await card.get_by_role("link", name="never mentioned to you").click()

    muted = sam_tab.page.locator("tomte-settings-view li").filter(has_text=text)
    await expect(muted).to_contain_text("A message from an automation")
    await expect(muted).to_be_in_viewport()
    assert [frame for frame in alex_tab.received if "hamster" in frame and "muted" in frame] == []
    await muted.get_by_role("button", name="Mention again").click()
    await expect(muted).to_have_count(0)


async def test_a_second_tick_on_a_reminder_does_nothing(sam, sam_tab):
    async def next_time():
        rows = (await sam.client.command("tomte/pulse/read"))["mind"]
        return next(one["due"] for one in rows if "descale" in one["text"])

    at = (datetime.now(UTC) + timedelta(hours=5)).isoformat()
    made = await sam.client.ask(
        "tomte.create_promise", text="descale the kettle", at=at, repeat="FREQ=WEEKLY"
    )
    first = await next_time()
    card = await sam_tab.show("tomte-pulse-card")
    reminder = await row(card, "On its mind", "descale")
    before = await reminder.inner_text()
    try:
        await reminder.get_by_role("button").dblclick()
        await expect(reminder.filter(has_text=before.splitlines()[-1])).to_have_count(0)
        # As from a second phone, which has not yet heard of the first tick.
        late = "(card, matter) => card.act(() => card.close(matter))"
        assert await card.evaluate(late, {"id": made["id"], "due": first})

        await expect(card.get_by_role("alert")).to_have_count(0)
        assert round((await next_time() - first) / (24 * 3600)) == 7
    finally:
        await sam.client.call("tomte.cancel_promise", id=made["id"])


async def test_pulse_shows_smoke_and_that_a_frozen_daemon_is_not_answering(house, outage, sam_tab):
    card = await sam_tab.show("tomte-pulse-card")
    await expect(card.get_by_text("Feeling")).to_be_visible()
    house.daemon.send(signal.SIGSTOP)

    await house.flip(SMOKE)
    try:
        alarm = card.get_by_role("alert")
        await expect(alarm).to_contain_text("Kitchen smoke", timeout=BEFORE_THE_HEARTBEAT_MS)
        await expect(card.get_by_text("Tomte is not answering")).to_be_visible(
            timeout=BEFORE_THE_HEARTBEAT_MS
        )
        await expect(alarm).to_be_visible()
        assert await house.admin.state("sensor.tomte_mood") == "unavailable"

        await house.revive_daemon()
        await expect(alarm).to_contain_text("has detected smoke")
        assert await house.admin.state("sensor.tomte_mood") == "alarmed"
    finally:
        await house.flip(SMOKE)
    await expect(card.get_by_text("Feeling")).to_be_visible()
