import json
import re
from pathlib import Path

import aiohttp
import pytest
from playwright.async_api import expect

from script.devkit.browser import PHONE, Tab
from script.devkit.client import Client
from tests.support.card_commands import intercepted
from tests.support.lived_in import MARKUP
from tests.support.picker import pick
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

DEMO_PATIENCE_S = 300


def observation(kind, unit, values, usual, recent):
    evidence = {"unit": unit, "step": "day", "first": "2027-01-04", "values": values}
    plot = {"evidence": evidence | {"usual": usual, "recent": recent}, "measure": unit, "weekends": False}
    words = {"text": f"It changed {MARKUP}", "grounds": "I counted.", "private": kind == "routine"}
    return {"id": kind, "kind": kind, "time": "2027-01-09T19:00:00+00:00", "plot": plot, **words}


async def test_a_new_home_is_told_when_to_expect_observations(alex_tab):
    card = await pick(alex_tab, "Noticed")
    await expect(card.get_by_role("status")).to_contain_text("after about three days")


async def test_a_plot_sets_the_recent_days_against_the_usual_for_eyes_and_ears(sam_tab):
    noticed = [
        observation("standby", "watts", [10, None, 10, 18, 20], 10, 2),
        observation("routine", "clock", [400, 405, 460], 400, 1),
    ]
    await sam_tab.resize(PHONE)
    async with intercepted(sam_tab, "noticed/read", answer={"observations": noticed}):
        card = await sam_tab.show("tomte-noticed-card")
        standby = card.get_by_role("article", name="Standby power")
        await expect(standby).to_contain_text(MARKUP)

        await expect(standby.locator("figcaption")).to_have_text("Power at rest, each day")
        await expect(standby.get_by_role("listitem")).to_have_text(["Usual: 10 W", "Lately: 18 W – 20 W"])
        await expect(standby.get_by_role("img")).to_have_accessible_name(
            "Mon, Jan 4: 10 W; Tue, Jan 5: not counted; Wed, Jan 6: 10 W; Thu, Jan 7: 18 W; Fri, Jan 8: 20 W"
        )
        bars = [await bar.bounding_box() for bar in await standby.locator(".area i").all()]
        assert [round(20 * bar["height"] / bars[-1]["height"]) for bar in bars] == [10, 10, 18, 20]
        assert (await standby.locator(".area .usual").bounding_box())["y"] == pytest.approx(
            bars[0]["y"], abs=2
        )
        await expect(standby.locator(".area .compared")).to_have_count(2)
        await standby.get_by_text("How Tomte knows").click()
        await expect(standby.get_by_text("I counted.")).to_be_visible()

        routine = card.get_by_role("article", name="A routine has moved")
        await expect(routine).to_contain_text(
            re.compile(r"Only you.*Usual: 6:40\sAM.*Lately: 7:40\sAM", re.S)
        )
        assert await card.evaluate("card => card.scrollWidth <= card.clientWidth")


async def test_the_demos_panel_shows_a_weekly_note_with_its_seven_days(demo, browser):
    description = Path(demo.command[2]) / "demo.json"
    await eventually(description.exists, DEMO_PATIENCE_S)
    url, people = json.loads(description.read_text()).values()
    async with aiohttp.ClientSession() as session:
        sam = Client(session, url, people[1]["token"])
        tab = await Tab.open(browser, sam, sam)
        await tab.go("/tomte/pulse")
        await tab.page.get_by_role("link", name="Noticed").click()
        card = tab.page.locator("tomte-noticed-card")

        week = card.get_by_role("article", name="The week from").first
        await expect(week.locator(".axis span")).to_have_text(
            ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
        )
        await expect(week.get_by_role("img")).to_have_accessible_name(re.compile(r"Mon, .*\d+ min"))
        await tab.close()
    assert tab.errors == []
