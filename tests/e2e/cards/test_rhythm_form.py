from io import BytesIO

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.support.card_commands import intercepted

pytestmark = pytest.mark.asyncio(loop_scope="session")

WAKING = {
    "id": "waking",
    "kind": "waking",
    "name": None,
    "weekdays": [0, 1, 2, 3, 4],
    "learned": 400,
    "minute": 400,
    "spread": 10,
    "corrected": False,
    "own": True,
    "editable": True,
}
LINES = """title => {
    const range = new Range();
    range.selectNodeContents(title);
    return range.getClientRects().length;
}"""


async def form_of(tab):
    card = await tab.show("tomte-rhythm-card")
    await card.get_by_role("button", name="Change quiet hours").click()
    return card.locator("tomte-rhythm-hours")


async def test_until_follows_a_from_that_leaps_over_it_and_the_length_is_shown(sam_tab):
    form = await form_of(sam_tab)
    (start, end), note = await form.get_by_role("combobox").all(), form.get_by_role("status")
    await expect(note).to_have_text("2 hours")

    await start.select_option("16")
    await expect(end).to_have_value("18")
    await end.select_option("15")
    await expect(note).to_have_text("23 hours, into the next day. Are From and Until the right way round?")
    await end.select_option("7")
    await start.select_option("22")
    await expect(note).to_have_text("9 hours, into the next day")
    await start.select_option("19")
    await expect(note).to_have_text("12 hours, into the next day")


async def test_the_form_fits_a_narrow_phone(sam_tab):
    await sam_tab.resize((320, 640))
    form = await form_of(sam_tab)
    well = await form.bounding_box()
    for control in await form.locator("select, button").all():
        box = await control.bounding_box()
        assert well["x"] <= box["x"] <= box["x"] + box["width"] <= well["x"] + well["width"]


async def test_the_title_stays_whole_in_a_card_as_narrow_as_the_pickers(sam_tab):
    card = await sam_tab.show("tomte-rhythm-card")
    await expect(card.get_by_role("button", name="Change quiet hours")).to_be_visible()
    await card.evaluate("card => card.style.width = '220px'")
    assert await card.locator("h2").evaluate(LINES) == 1
    assert await card.locator("header").evaluate("header => header.scrollWidth <= header.clientWidth")


@pytest.mark.parametrize("mode", ["dark", "light"])
async def test_the_clock_of_a_time_field_shows_in_a_dark_theme_whatever_its_mode(sam, sam_tab, mode):
    week = await sam.client.command("tomte/rhythm/read")
    async with intercepted(sam_tab, "rhythm/read", answer=week | {"routines": [WAKING]}):
        card = await sam_tab.show("tomte-rhythm-card")
        await card.get_by_role("button", name="Waking").click()
        await sam_tab.page.emulate_media(color_scheme=mode)
        await expect(card.and_(sam_tab.page.locator("[dark]"))).to_have_count(int(mode == "dark"))
        await card.evaluate(
            "card => card.style.cssText = '--card-background-color: #111; --primary-text-color: #eee'"
        )
        field = Image.open(BytesIO(await card.get_by_label("The right time").screenshot())).convert("L")

    darkest, lightest = field.crop((field.width - 32, 8, field.width - 10, field.height - 8)).getextrema()
    assert darkest < 60 < 180 < lightest
