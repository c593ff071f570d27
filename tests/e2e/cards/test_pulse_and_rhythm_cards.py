import json
import re
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import aiohttp
import pytest
from playwright.async_api import expect

from script.devkit.browser import PHONE, Tab
from script.devkit.client import Client
from script.devkit.home_assistant import DASHBOARD, local_time_zone
from tests.support.picker import pick
from tests.support.pulse import row
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

MARKUP = '<img src="x" onerror="console.error(1)">'
DEMO_PATIENCE_S = 300
SPILLS = "card => card.scrollWidth > card.clientWidth"


async def test_pulse_from_the_picker_shows_smoke_in_place_of_the_mood(house, alex_tab):
    card = await pick(alex_tab, "Pulse", switch_off=0)
    await expect(card.get_by_text("Feeling")).to_be_visible()
    await expect(card.get_by_role("button", name="Concern")).to_have_count(0)

    await house.flip("binary_sensor.kitchen_smoke")
    try:
        await expect(card.get_by_role("alert")).to_contain_text("Kitchen smoke has detected smoke")
        await expect(card.get_by_text("Feeling")).to_have_count(0)
    finally:
        await house.flip("binary_sensor.kitchen_smoke")

    await expect(card.get_by_text("Feeling")).to_be_visible()


async def test_rhythm_from_the_picker_takes_waking_hours_and_follows_their_reset(house, alex_tab):
    card = await pick(alex_tab, "Rhythm")
    await card.get_by_role("button", name="Change quiet hours").click()
    await card.get_by_role("button", name="I am up").click()
    await expect(card.locator(".marks .marked")).to_have_count(2)
    assert [*(await house.admin.command("tomte/rhythm/read"))["marks"].values()] == [False, False]

    await house.admin.command("tomte/rhythm/quiet", hours=list(range(168)), quiet=None)

    await expect(card.locator(".marks .marked")).to_have_count(0)


async def test_pulse_follows_a_private_message_that_only_its_person_sees(house, alex_tab, sam_tab):
    text = f"The kayak {MARKUP} is ready"
    await sam_tab.resize(PHONE)
    own, others = [await tab.show("tomte-pulse-card") for tab in (sam_tab, alex_tab)]
    await expect(own.get_by_role("button", name="Concern")).to_be_visible()

    await house.admin.call("tomte.notify", message=text, people=["person.sam"])

    await expect(await row(own, "Last said", text)).to_contain_text("Only you")
    assert not await own.evaluate(SPILLS)

    await house.admin.call("tomte.notify", message="The canoe is back")

    await row(others, "Last said", "The canoe is back")
    assert [frame for frame in alex_tab.received if "kayak" in frame] == []


async def test_pulse_works_by_keyboard_and_follows_the_theme_and_reduced_motion(sam, sam_tab):
    await sam.client.call("tomte.add_desire", text="Oil the hinges", intensity=0.05)
    card = await sam_tab.show("tomte-pulse-card")

    await card.get_by_role("button", name="Contact").press("Enter")
    await expect(card.get_by_text("Any word eases it")).to_be_visible()

    await row(card, "On its mind", "Oil the hinges")
    await card.get_by_role("button", name="Mark as done: Oil the hinges").press("Enter")
    await expect(card.get_by_text("Oil the hinges")).to_have_count(0)

    await expect(card).not_to_have_attribute("dark", "")
    await sam_tab.page.emulate_media(color_scheme="dark")
    await expect(card).to_have_attribute("dark", "")

    beats = "heart => heart.getAnimations({subtree: true}).length"
    assert await card.locator(".heart").evaluate(beats) == 1
    await sam_tab.page.emulate_media(reduced_motion="reduce")
    assert await card.locator(".heart").evaluate(beats) == 0


async def test_hours_dragged_on_the_rhythm_card_are_quiet_until_they_are_reset(house, alex_tab, sam_tab):
    rhythm, pulse = await sam_tab.show("tomte-rhythm-card"), await alex_tab.show("tomte-pulse-card")
    await expect(rhythm.get_by_text("None yet")).to_be_visible()
    week = await rhythm.locator("tomte-rhythm-map .days").bounding_box()

    await sam_tab.page.mouse.move(week["x"] + 2, week["y"] + 2)
    await sam_tab.page.mouse.down()
    await sam_tab.page.mouse.move(week["x"] + week["width"] - 2, week["y"] + week["height"] - 2)
    await sam_tab.page.mouse.up()
    await rhythm.get_by_role("button", name="Keep quiet").click()
    try:
        await expect(rhythm.locator(".marks .marked")).to_have_count(7 * 24)
        await house.admin.call("tomte.notify", message="The piano tuner rang", subject="piano")
        held = await row(pulse, "Holding back", "The piano tuner rang")
        await expect(held).to_contain_text("Waits for quiet hours to end · To Sam")

        await rhythm.get_by_role("button", name="Change quiet hours").press("Enter")
        await expect(rhythm.get_by_role("button", name="Monday")).to_be_focused()
        await rhythm.get_by_role("button", name="Reset").press("Enter")
        await expect(rhythm.locator(".marks .marked")).to_have_count(7 * 24 - 2)
    finally:
        await house.residents[1].client.command("tomte/rhythm/quiet", hours=list(range(168)), quiet=None)

    await expect(rhythm.locator(".marks .marked")).to_have_count(0)
    await expect(held).to_have_count(0)


async def test_a_card_says_when_the_daemon_is_away_and_comes_back_by_itself(house, outage, sam_tab):
    card = await sam_tab.show("tomte-pulse-card")
    await expect(card.get_by_text("Keeping quiet")).to_be_visible()

    house.daemon.stop()
    await expect(card.get_by_text("Tomte is not answering")).to_be_visible()

    await house.revive_daemon()
    await expect(card.get_by_text("Keeping quiet")).to_be_visible()


async def test_a_routine_of_the_demo_is_corrected_in_russian(demo, browser):
    description = Path(demo.command[2]) / "demo.json"
    await eventually(description.exists, DEMO_PATIENCE_S)
    url, people = json.loads(description.read_text()).values()
    async with aiohttp.ClientSession() as session:
        alex = Client(session, url, people[0]["token"])
        tab = await Tab.open(browser, alex, alex, "ru")
        await tab.go(f"/{DASHBOARD}/0")
        card = tab.page.locator("tomte-rhythm-card")
        waking = card.get_by_role("button", name="Подъём").first

        await waking.click()
        await card.get_by_label("Верное время").fill("05:45")
        await card.get_by_role("button", name="Сохранить").click()

        await expect(waking).to_contain_text("05:45")
        await eventually(lambda: wakes_at(alex, "05:45"))
        await waking.click()
        await card.get_by_role("button", name="Не привычка", exact=True).press("Enter")
        await expect(waking).to_contain_text("Не привычка")
        await expect(waking).to_be_focused()
        await waking.click()
        await card.get_by_role("button", name="Сбросить").click()
        await expect(waking).not_to_contain_text(re.compile("Не привычка|Исправлено"))
        await expect(tab.page.locator("tomte-soul-card .rules")).to_contain_text("Никогда")
        await expect(tab.page.locator("ha-card .loading")).to_have_count(0)
        await tab.close()
    assert tab.errors == []


async def wakes_at(client, clock):
    now = datetime.now(ZoneInfo(local_time_zone()))
    span = f"start={now:%Y-%m-%d}T00:00:00&end={now + timedelta(days=8):%Y-%m-%d}T00:00:00"
    events = await client.rest("GET", f"calendars/calendar.tomte_routines?{span}")
    return any(event["summary"] == "Waking" and clock in event["description"] for event in events)
