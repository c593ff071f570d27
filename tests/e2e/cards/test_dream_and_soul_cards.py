import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.async_api import expect

from script.devkit.client import RefusedError
from tests.support.card_commands import intercepted
from tests.support.lived_in import MARKUP
from tests.support.picker import pick

pytestmark = pytest.mark.asyncio(loop_scope="session")

PAINTING_MS = 150_000


def button(card, name):
    return card.get_by_role("button", name=name, exact=True)


async def test_dream_appears_takes_a_private_reaction_and_is_undone(house, sam, alex_tab, sam_tab):
    alexs, sams = await pick(alex_tab, "Dream"), await sam_tab.show("tomte-dream-card")
    await expect(sams).to_contain_text("No dreams yet")
    await sam.client.call("tomte.remember", text=f"The cat sleeps by the sea {MARKUP}", shared=True)
    await sam.client.call("tomte.dream")

    picture = sams.get_by_role("img", name="The cat by the sea")
    await expect(picture).to_have_js_property("naturalWidth", 1500, timeout=PAINTING_MS)
    await expect(sams.get_by_role("definition")).to_contain_text(MARKUP)
    assert await house.admin.state("image.tomte_dream") not in ("unknown", "unavailable")

    await button(sams, "Funny").click()
    await sams.get_by_role("textbox").fill("Like our quokka")
    await sams.get_by_role("textbox").press("Enter")
    await expect(sams.locator(".reaction")).to_contain_text("Like our quokka")
    await expect(button(sams, "Gloomy")).to_be_focused()
    await button(sams, "Lovely").click()
    await sams.get_by_role("switch", name="Share with the household").click()
    await button(sams, "Tell Tomte").click()
    await expect(alexs.locator(".reaction")).to_have_text("Lovely")
    await button(sams, "Correct this entry").click()
    await sams.get_by_label("What is true?").fill(f"Not so. {MARKUP}")
    await button(sams, "Save").click()
    await expect(alexs.locator("blockquote")).to_contain_text(f"Not so. {MARKUP}")
    assert "quokka" not in "".join(alex_tab.received)

    await expect(button(sams, "Undo the last night")).to_have_count(0)
    with pytest.raises(RefusedError):
        await sam.client.command("tomte/dream/undo")
    await button(alexs, "Undo the last night").click()
    await button(alexs, "Undo").click()
    await expect(sams).to_contain_text("No dreams yet")
    assert await house.admin.state("image.tomte_dream") == "unknown"


async def test_soul_shows_sittings_and_own_habits_and_an_admin_undoes(alex, sam, alex_tab, sam_tab):
    alexs, sams = await pick(alex_tab, "Soul"), await sam_tab.show("tomte-soul-card")
    await sams.locator("summary", has_text="More weight to care").press("Enter")
    await expect(sams.get_by_role("listitem").filter(has_text="The warm").first).to_contain_text(MARKUP)
    await expect(button(sams, "Undo this change")).to_have_count(0)

    await sam.client.call("conversation.process", agent_id="conversation.tomte", text="No more jokes")
    await expect(sams.locator(".habits")).to_contain_text("Only you")

    await alexs.get_by_text("More weight to care").click()
    await button(alexs, "Undo this change").click()
    await button(alexs, "Undo").click()
    await expect(sams.locator(".values strong")).to_have_text(["50", "53", "50", "50"])
    undone = sams.locator("details", has_text="More weight to care")
    await expect(undone.locator("summary small")).to_have_text(re.compile(r"Undone · (now|\d minutes? ago)"))
    await expect(undone).to_contain_text(re.compile(r"Passed · \d days ago"))
    await expect(alexs.locator(".habits")).to_have_count(0)
    await alex.client.call("conversation.process", agent_id="conversation.tomte", text="No more jokes")
    await expect(alexs.locator(".habits")).to_contain_text("Only you")
    assert "zebrafinch" not in "".join(alex_tab.received + sam_tab.received)


async def test_a_habit_is_undone_on_the_soul_card_by_whose_it_is(sam, sam_tab):
    await sam.client.call("conversation.process", agent_id="conversation.tomte", text="Too long")
    card = await sam_tab.show("tomte-soul-card")
    undo = button(card, "Undo: Keep answers very short.")

    await undo.click()
    await button(card, "Keep it").click()
    await undo.click()
    await button(card, "Undo").click()

    await expect(card.get_by_text("Keep answers very short.")).to_have_count(0)
    assert "very short" not in str((await sam.client.ask("tomte.read_soul"))["habits"])


async def test_dream_opens_on_the_latest_night_though_only_an_older_one_has_a_picture(sam_tab):
    older = {"id": "p", "time": "2027-01-04T03:00:00+00:00", "title": "The fox", "generated": False}
    latest = {"id": "e", "time": "2027-01-05T03:00:00+00:00", "private": True, "text": "A still night."}
    dreams = {
        "pictures": [older | {"symbols": [], "reactions": [], "opinions": []}],
        "entries": [latest | {"corrections": []}],
        "nights": [],
        "regeneration": None,
    }
    Image.new("RGB", (3, 2)).save(png := BytesIO(), "PNG")
    page, card = sam_tab.page, sam_tab.page.locator("tomte-dream-card")
    await page.route("**/dreams/p/*", lambda route: route.fulfill(body=png.getvalue()))

    async with intercepted(sam_tab, "dream/read", answer=dreams):
        await sam_tab.go("/tomte/dream")
        await expect(card).to_contain_text("A still night.")
        await card.get_by_title("The fox").click()
        await expect(card.locator("figcaption")).to_contain_text("The fox")
        await page.get_by_role("link", name="Soul").click()
        await expect(card).to_have_count(0)
        await page.get_by_role("link", name="Dream").click()
        await expect(card).to_contain_text("A still night.")
