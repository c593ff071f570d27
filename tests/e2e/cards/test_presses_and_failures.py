"""What every card does alike with a double tap, a blank form and a command that fails."""

import pytest
from playwright.async_api import expect

from script.devkit.browser import PHONE, Tab
from tests.support.card_commands import intercepted

pytestmark = pytest.mark.asyncio(loop_scope="session")

TAP_TWICE = """button => {
    const tap = () => new MouseEvent("click", { detail: 1, bubbles: true, composed: true });
    for (const each of [tap(), tap()]) button.dispatchEvent(each);
}"""


async def opened(tab, resident, text):
    """The Memory card, showing this text."""
    await resident.client.call("tomte.remember", text=text)
    card = await tab.show("tomte-memory-card")
    await card.get_by_role("searchbox").fill(text)
    await card.get_by_role("button", name=text).first.click()
    await expect(card.locator("tomte-memory-detail")).to_contain_text(text)
    return card


def button(card, name):
    return card.get_by_role("button", name=name, exact=True)


async def test_a_tick_that_is_pressed_again_and_again_is_sent_once(sam, sam_tab):
    await sam.client.call("tomte.add_desire", text="Sweep the porch", intensity=0.05)
    card = await sam_tab.show("tomte-pulse-card")
    mind = card.get_by_role("region", name="On its mind")
    await mind.wait_for()
    for more in await mind.locator("h3 [aria-expanded=false]").all():
        await more.click()
    tick = button(card, "Mark as done: Sweep the porch")

    async with intercepted(sam_tab, "pulse/close") as closing:
        await tick.dblclick()
        await tick.click()
        await tick.press("Enter")
        assert len(await closing.sent()) == 1

    await expect(tick).to_have_count(0)
    await expect(card.locator(".notice")).to_have_count(0)


async def test_a_double_click_opens_a_form_and_leaves_it_open(sam_tab):
    card = await sam_tab.show("tomte-rhythm-card")
    await button(card, "Change quiet hours").dblclick()
    await expect(button(card, "Keep quiet")).to_be_visible()


async def test_a_fingers_second_tap_is_known_without_a_count(browser, house, sam):
    tab = await Tab.open(browser, sam.client, house.admin, has_touch=True, is_mobile=True)
    try:
        await tab.resize(PHONE)
        card = await tab.show("tomte-rhythm-card")
        opener = button(card, "Change quiet hours")
        await opener.evaluate(TAP_TWICE)
        await expect(opener).to_have_attribute("aria-expanded", "true")
    finally:
        await tab.close()


@pytest.mark.parametrize("blank", ["", " \n "])
async def test_a_blank_correction_gets_a_hint_and_is_not_sent(sam, sam_tab, blank):
    card = await opened(sam_tab, sam, f"The ladder has {len(blank) + 5} rungs")
    await button(card, "Correct").click()
    field = card.get_by_label("What is true")

    async with intercepted(sam_tab, "memory/correct") as correcting:
        await field.fill(blank)
        await button(card, "Save").click()
        await expect(field).to_have_js_property("validationMessage", "Write a few words first.")
        await expect(field).to_be_focused()
        assert await correcting.sent() == []

    await field.fill(f"The stepladder is green, number {len(blank)}")
    await button(card, "Save").click()
    await expect(card.locator("tomte-memory-detail")).to_contain_text("The stepladder is green")


def from_daemon(code, detail):
    keys = {"translation_domain": "tomte", "translation_key": code}
    return {"code": code, "message": detail, "translation_placeholders": {"detail": detail}, **keys}


FAILURES = [
    (from_daemon("not_found", "there is no sitting 's1'"), "That is no longer there."),
    (from_daemon("failed", "cannot use /data: EIO"), "That did not work. Try again in a moment."),
    (from_daemon("invalid", "that time has passed"), "That time has passed."),
    (from_daemon("daemon_away", ""), "Tomte is not answering. Try again in a moment."),
    ({"code": "invalid_format", "message": "expected int"}, "Tomte cannot use that. Check what you entered."),
    ({"code": "unknown_error", "message": "Unknown error"}, "That did not work. Try again in a moment."),
    ({"code": 3, "message": "Connection lost"}, "Home Assistant cannot be reached. Try again in a moment."),
]


async def test_each_failure_is_told_in_plain_words(sam_tab):
    card = await sam_tab.show("tomte-rhythm-card")
    await button(card, "Change quiet hours").click()
    for error, words in FAILURES:
        async with intercepted(sam_tab, "rhythm/quiet", error=error):
            await button(card, "Keep quiet").click()
            await expect(card.get_by_role("alert")).to_have_text(words)
