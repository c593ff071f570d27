"""The admin's forms, as Home Assistant draws them."""

import re

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

PAGE = "/config/integrations/integration/tomte"
LOCK = "lock.front_door"


async def pick(page, field, name):
    """Choose in an entity picker, which opens a list with a search box."""
    await field.locator("ha-picker-field").click()
    await page.locator("ha-picker-combo-box input").fill(name)
    await page.locator("ha-picker-combo-box ha-combo-box-item", has_text=name).first.click()


async def delete_the_neuron(house):
    entry_id = await house.tomte_entry()
    [neuron] = await house.admin.command("config_entries/subentries/list", entry_id=entry_id)
    await house.admin.command(
        "config_entries/subentries/delete", entry_id=entry_id, subentry_id=neuron["subentry_id"]
    )
    return neuron


async def test_a_neuron_takes_one_of_its_entitys_states_as_they_are_displayed(house, alex_tab):
    page = alex_tab.page
    form = page.locator("step-flow-form")
    await alex_tab.go(PAGE)
    await page.get_by_role("button", name="Add a neuron").click()
    await pick(page, form, "Bedroom window")
    await page.get_by_role("button", name="Next").click()

    await expect(form.get_by_text("Right now, Bedroom window is: Closed.")).to_be_visible()
    await expect(form.get_by_role("radio")).to_have_count(4)
    await form.get_by_role("textbox").first.fill("  ")
    await form.get_by_role("radio", name="Open").click()
    await page.get_by_role("button", name="Submit").click()
    await expect(form.get_by_text("Give it a name")).to_be_visible()
    await expect(form.get_by_role("radio", name="Open")).to_be_checked()
    await form.get_by_role("textbox").first.fill("The bedroom is airing")
    await page.get_by_role("button", name="Submit").click()
    await page.get_by_role("button", name="Finish").click()

    assert (await delete_the_neuron(house))["title"] == "The bedroom is airing"


async def test_each_phone_has_one_name_and_closing_a_persons_page_keeps_the_households(house, alex_tab):
    page = alex_tab.page
    form = page.locator("step-flow-form")
    door_minutes = form.locator("ha-selector-number").first.get_by_role("spinbutton")
    await alex_tab.go(PAGE)
    try:
        await page.get_by_role("button", name="Configure").first.click()
        await door_minutes.fill("17")
        await pick(page, form.locator("ha-selector-entity").last, "Sam")
        await page.get_by_role("button", name="Submit").click()

        await expect(form.get_by_text("These are for Sam.")).to_be_visible()
        for phone in ("Alex phone", "Sam phone"):
            await expect(form.get_by_role("checkbox", name=phone)).to_have_count(1)
        await expect(form.get_by_text("notify.")).to_have_count(0)
        await page.locator("dialog-data-entry-flow").get_by_role("button", name="Close").click()

        await page.get_by_role("button", name="Configure").first.click()
        await expect(door_minutes).to_have_value("17")
        await page.locator("dialog-data-entry-flow").get_by_role("button", name="Close").click()
    finally:
        await house.make_fixed_window_now()


async def test_the_address_is_pasted_as_the_daemon_prints_it(house, alex_tab):
    page, printed = alex_tab.page, re.findall(r"listens on (\S+)", house.daemon.log.read_text())[-1]
    form = page.locator("step-flow-form")
    await alex_tab.go(PAGE)
    await page.locator("ha-config-entry-row").get_by_role("button", name="Menu").first.click()
    await page.get_by_role("menuitem", name="Reconfigure").first.click()

    await form.get_by_role("textbox", name="Host").fill(printed)
    await form.get_by_role("spinbutton").fill("8765")
    await page.get_by_role("button", name="Submit").click()

    await expect(page.get_by_text(re.compile("was successful|is saved"))).to_be_visible()
    await page.locator("dialog-data-entry-flow").get_by_role("button", name="Close").last.click()
    assert printed == f"http://127.0.0.1:{house.daemon.port}."


async def test_repairs_names_the_neuron_that_an_exclusion_has_stopped(house, alex_tab):
    page, entry_id = alex_tab.page, await house.tomte_entry()
    issue = page.get_by_text("Something needs an entity that Tomte may not observe").first
    condition = {"name": "The door is unlocked", "comparison": "is", "value": "unlocked"}
    await house.admin.flow(
        "subentries/flow", {"handler": [entry_id, "neuron"]}, {"entity_id": LOCK}, condition
    )
    await alex_tab.go("/config/repairs")
    try:
        await house.make_fixed_window_now(exclude=[LOCK])

        await issue.locator("..").click()
        await expect(page.get_by_text(f"{LOCK} (The door is unlocked)")).to_be_visible()
        await page.keyboard.press("Escape")
    finally:
        await house.make_fixed_window_now()
        await delete_the_neuron(house)
    await expect(issue).to_be_hidden()
