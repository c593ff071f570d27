import json

import pytest
from playwright.async_api import expect

from script.devkit.browser import PHONE
from tests.support.waiting import arrival, eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_what_is_said_in_the_chat_is_exported_to_its_person_alone_and_erased(sam, alex_tab, sam_tab):
    secret = "the <b>harmonica</b> is behind the atlas"
    await alex_tab.go("/tomte/pulse")
    await sam_tab.resize(PHONE)
    await sam_tab.go("/tomte/chat")
    panel = sam_tab.page.locator("tomte-panel")

    await panel.get_by_role("button", name="Remember that").click()
    await sam_tab.page.keyboard.insert_text(secret)
    await panel.get_by_role("button", name="Send").press("Enter")

    await expect(panel.get_by_role("log")).to_contain_text(f"Remember that {secret}")
    await expect(panel.get_by_role("log")).to_contain_text("keep it between us")
    await expect(panel.get_by_label("Write to Tomte")).to_be_focused()
    assert secret in await exported(sam_tab)
    assert "harmonica" not in await exported(alex_tab) + "".join(alex_tab.received)

    await panel.get_by_role("link", name="Chat").click()
    await expect(panel.get_by_role("log")).to_contain_text(secret)

    await panel.get_by_role("link", name="Settings").click()
    await panel.get_by_role("button", name="Erase").click()
    await panel.get_by_role("button", name="Erase for good").click()
    await expect(panel.get_by_text("Tomte has forgotten all that was yours")).to_be_visible()
    assert "harmonica" not in json.dumps(await sam.client.ask("tomte.recall", query="harmonica"))
    await panel.get_by_role("link", name="Chat").click()
    await expect(panel.get_by_role("log")).to_contain_text("Hello, Sam")


async def exported(tab):
    panel = tab.page.locator("tomte-panel")
    await panel.get_by_role("link", name="Settings").click()
    async with tab.page.expect_download() as waiting:
        await panel.get_by_role("button", name="Download").click()
    lines = (await (await waiting.value).path()).read_text().splitlines()
    assert "version" in json.loads(lines[0])
    return "\n".join(lines)


async def test_a_person_changes_their_own_settings_and_asks_for_a_preview(sam, alex, sam_tab):
    await sam_tab.go("/tomte/settings")
    panel = sam_tab.page.locator("tomte-panel")

    async def is_set(resident, **wanted):
        return wanted.items() <= (await resident.client.ask("tomte.set_preferences")).items()

    await expect(panel.get_by_role("radio", name="Normal")).to_be_checked()
    await expect(panel.get_by_role("link", name="Skills")).to_have_count(0)
    try:
        await panel.get_by_role("radio", name="Normal").press("ArrowRight")
        await eventually(lambda: is_set(sam, talkativeness="chatty"))
        await panel.get_by_role("switch", name="Always quiet").press("Space")
        await eventually(lambda: is_set(sam, quiet_start="22:00"))
        await panel.get_by_label("Until").fill("06:30")
        await eventually(lambda: is_set(sam, quiet_start="22:00", quiet_end="06:30"))
        assert await is_set(alex, talkativeness="normal", quiet_start=None)
    finally:
        await sam.client.command("tomte/settings/set", talkativeness="normal", quiet={"start": 0, "end": 0})
    await expect(panel.get_by_role("switch", name="Always quiet")).not_to_be_checked()

    await panel.get_by_role("button", name="Erase").press("Enter")
    await expect(panel.get_by_role("button", name="Cancel")).to_be_focused()
    await sam_tab.page.keyboard.press("Escape")
    await expect(panel.get_by_role("alertdialog")).to_have_count(0)
    await expect(panel.get_by_role("button", name="Erase")).to_be_focused()

    await panel.get_by_role("link", name="Preview").click()
    await panel.get_by_role("button", name="Show me").press("Enter")
    await expect(panel.get_by_text("Front door has been open").first).to_be_visible()
    await expect(panel.get_by_role("button", name="Show me")).to_be_focused()


async def test_each_switch_of_the_settings_is_saved_and_a_muted_subject_comes_back(house, sam, sam_tab):
    async def saved():
        own, consent = [await sam.client.command(f"tomte/{part}/read") for part in ("settings", "consent")]
        return [
            own["check_ins"],
            own["link_only"],
            consent["training"],
            own["watched_routines"],
            own["muted"],
        ]

    async def becomes(*wanted):
        async def is_so():
            return await saved() == [*wanted]

        await eventually(is_so)

    async def flip_all():
        for name in ("Check in on me", "Keep the text out", "learn its voice"):
            await panel.get_by_role("switch", name=name).click()
        await panel.get_by_role("button", name="Bedtime").click()

    await house.admin.call(
        "tomte.notify", message="The ferry is late", subject="ferry", people=["person.sam"]
    )
    await sam.phone.reply(await arrival(sam.phone, "The ferry is late"), "Never mention this again")
    await becomes(False, False, False, [], ["ferry"])
    await sam_tab.go("/tomte/settings")
    panel = sam_tab.page.locator("tomte-panel")

    await flip_all()
    await panel.get_by_role("button", name="Mention again").click()
    await becomes(True, True, True, ["bedtime"], [])
    await flip_all()
    await becomes(False, False, False, [], [])


async def test_what_may_wake_someone_is_chosen_in_the_settings(sam, sam_tab):
    async def is_chosen(*kinds):
        return (await sam.client.command("tomte/settings/read"))["may_wake"] == [*kinds]

    await sam_tab.go("/tomte/settings")
    door = sam_tab.page.get_by_role("group", name="Wake me").get_by_role("button", name="outside door")
    await expect(door).to_have_attribute("aria-pressed", "false")
    await door.click()
    await eventually(lambda: is_chosen("outside_door"))
    await door.click()
    await eventually(is_chosen)
