from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import pytest_asyncio
from playwright.async_api import expect

from script.devkit.home_assistant import local_time_zone
from tests.support.card_commands import intercepted
from tests.support.picker import pick

pytestmark = pytest.mark.asyncio(loop_scope="session")

NARROW = (320, 700)
SPILLS = """card => [card, ...card.shadowRoot.querySelectorAll('tomte-agenda-composer, .days')]
    .some(part => part.scrollWidth > part.clientWidth + 8)"""


@pytest_asyncio.fixture(loop_scope="session", autouse=True)
async def nothing_planned(house):
    async def cancel_all():
        for resident in house.residents:
            for promise in await promises(resident):
                await resident.client.call("tomte.cancel_promise", id=promise["id"])

    await cancel_all()
    yield
    await cancel_all()


async def promises(resident):
    return (await resident.client.ask("tomte.list_promises"))["promises"]


async def plan(resident, words):
    shown = await resident.client.command("tomte/agenda/draft", text=words)
    assert (await resident.client.command("tomte/agenda/save", draft_id=shown["draft_id"]))[
        "stage"
    ] == "saved"


def in_days(number):
    return f"{datetime.now(ZoneInfo(local_time_zone())) + timedelta(days=number):%Y-%m-%d}"


async def test_an_empty_agenda_from_the_picker_offers_words_that_can_be_saved(alex, alex_tab):
    card = await pick(alex_tab, "Agenda")
    await expect(card.get_by_text("Nothing is planned")).to_be_visible()

    await card.get_by_role("button", name="Turn off the Kitchen light in 30 minutes").click()
    await alex_tab.page.keyboard.press("Enter")
    await expect(card.get_by_role("region", name="Not saved yet")).to_contain_text("Timed command")
    assert await promises(alex) == []
    await card.get_by_role("button", name="Save").dblclick()

    await expect(card.get_by_role("listitem")).to_contain_text("Turn off Kitchen")
    assert [promise["kind"] for promise in await promises(alex)] == ["command"]
    await expect(card.get_by_role("alert")).to_have_count(0)


async def test_a_reminder_is_added_by_keyboard_with_its_missing_time_and_is_seen_by_nobody_else(
    sam, alex_tab, sam_tab
):
    admins = await alex_tab.show("tomte-agenda-card")
    await sam_tab.resize(NARROW)
    await sam_tab.go("/tomte/agenda")
    card, keys = sam_tab.page.locator("tomte-agenda-card"), sam_tab.page.keyboard
    draft = card.get_by_role("region", name="Not saved yet")

    await card.get_by_label("Add in plain words").fill("How are you?")
    await keys.press("Enter")
    await expect(card.get_by_text("I found no reminder")).to_be_visible()
    await card.get_by_label("Add in plain words").fill("Remind me to wrap the <b>ocarina</b>")
    await keys.press("Enter")
    await expect(draft).to_contain_text("When shall I remind you?")
    await card.get_by_label("Your answer").fill("in three days at 7")
    await keys.press("Enter")
    await draft.get_by_role("button", name="19:00").press("Enter")
    await expect(draft).to_contain_text("7:00 PM Wrap the <b>ocarina</b>")
    await expect(draft).to_be_focused()
    assert not await card.evaluate(SPILLS)
    for key in ("Tab", "Tab", "Enter"):
        await keys.press(key)

    await expect(card.get_by_role("listitem")).to_contain_text("7:00 PM Wrap the <b>ocarina</b>")
    await expect(card.get_by_label("Add in plain words")).to_be_focused()
    assert [promise["due"][:16] for promise in await promises(sam)] == [f"{in_days(3)}T19:00"]
    await expect(admins.get_by_text("Nothing is planned")).to_be_visible()
    assert "ocarina" not in "".join(alex_tab.received)


async def test_a_repeat_appears_by_itself_and_is_skipped_moved_and_cancelled(sam, sam_tab):
    await sam_tab.resize(NARROW)
    card = await sam_tab.show("tomte-agenda-card", days=5)
    await expect(card.get_by_text("Nothing is planned")).to_be_visible()
    await plan(sam, "Remind me every day at 9:10 pm to feed the newt")
    await plan(sam, "Remind me to air the cellar when I get home")
    await expect(card.get_by_role("region", name="No set time")).to_contain_text("on getting home")
    tomorrow = card.get_by_role("region", name="Tomorrow")
    newts = card.get_by_role("listitem").filter(has_text="Feed the newt")
    before = await newts.count()

    await tomorrow.get_by_role("button", name="Change").click()
    await tomorrow.get_by_role("button", name="Move").click()
    await tomorrow.get_by_label("Time", exact=True).fill("20:45")
    assert not await card.evaluate(SPILLS)
    await sam_tab.page.keyboard.press("Enter")
    await expect(tomorrow).to_contain_text("8:45 PM Feed the newt")
    await expect(newts.last).to_contain_text("9:10 PM")

    await tomorrow.get_by_role("button", name="Change").click()
    await tomorrow.get_by_role("button", name="Skip this one").dblclick()
    await expect(card.get_by_role("status")).to_contain_text("I'll skip it tomorrow at 20:45")
    await expect(newts).to_have_count(before - 1)

    await newts.last.get_by_role("button", name="Change").press("Enter")
    await newts.last.get_by_role("button", name="Cancel all").press("Enter")
    await expect(card.get_by_role("button", name="Keep it")).to_be_focused()
    await card.get_by_role("alertdialog").get_by_role("button", name="Cancel all").press("Enter")
    await expect(newts).to_have_count(0)
    assert [promise["text"] for promise in await promises(sam)] == ["air the cellar"]


async def test_a_double_tap_ticks_off_one_reminder_and_a_time_that_has_passed_is_refused(sam, sam_tab):
    for words in ("oil the hinge", "sweep the step"):
        await plan(sam, f"Remind me in two days at 4 pm to {words}")
    card = await sam_tab.show("tomte-agenda-card")
    rows = card.get_by_role("listitem")

    await rows.first.get_by_role("button", name="Tick off").dblclick(delay=150)
    await expect(rows).to_have_count(1)

    await rows.get_by_role("button", name="Change").click()
    await rows.get_by_role("button", name="Move").click()
    await rows.get_by_label("Day").fill(in_days(0))
    await rows.get_by_label("Time", exact=True).fill("00:00")
    await rows.get_by_role("button", name="Save").click()
    await expect(card.get_by_role("alert")).to_have_text("That time has passed. When instead?")
    assert [promise["due"][:16] for promise in await promises(sam)] == [f"{in_days(2)}T16:00"]


async def test_a_tick_is_not_lost_while_another_is_under_way(sam, sam_tab):
    for words in ("wind the clock", "salt the path"):
        await plan(sam, f"Remind me in two days at 4 pm to {words}")
    card = await sam_tab.show("tomte-agenda-card")
    ticks = card.get_by_role("button", name="Tick off")

    async with intercepted(sam_tab, "agenda/change") as changing:
        await ticks.first.press("Enter")
        await ticks.last.press("Enter")
        await ticks.last.press("Enter")
        assert len(await changing.sent()) == 2

    await expect(card.get_by_text("Nothing is planned")).to_be_visible()


async def test_the_chat_suggests_what_works_here_and_its_questions_are_answered_with_a_tap(
    house, alex, alex_tab
):
    await house.admin.call("light.turn_off", entity_id="light.kitchen")
    await alex_tab.go("/tomte/pulse")
    await alex_tab.page.reload()  # the page may still hold another test's chat
    chat, keys = alex_tab.page.locator("tomte-chat-view"), alex_tab.page.keyboard
    answers = chat.get_by_role("group", name="Answers")

    await chat.get_by_role("button", name="Turn on the Kitchen light").click()
    await expect(chat.get_by_label("Write to Tomte")).to_have_value("Turn on the Kitchen light")
    assert await house.admin.state("light.kitchen") == "off"
    await keys.press("Enter")
    await expect(chat.get_by_role("log")).to_contain_text("Turned on")

    await chat.get_by_label("Write to Tomte").fill("Remind me in three days at 7 to tune the zither")
    await chat.get_by_role("button", name="Send").click()
    await expect(answers.get_by_role("button")).to_have_text(["07:00", "19:00"])
    await answers.get_by_role("button", name="19:00").dblclick()

    await expect(chat.get_by_role("log")).to_contain_text("at 19:00: tune the zither")
    await expect(answers).to_have_count(0)
    assert [promise["due"][:16] for promise in await promises(alex)] == [f"{in_days(3)}T19:00"]
    await house.admin.call("light.turn_off", entity_id="light.kitchen")
