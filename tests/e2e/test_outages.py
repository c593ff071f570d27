import asyncio
import random
import signal
from collections import Counter
from contextlib import suppress
from itertools import count

import pytest

from script.devkit.browser import Tab, running_browser
from script.devkit.client import RefusedError
from script.devkit.house import in_background
from tests.support.waiting import all_sent, eventually, pushes

pytestmark = pytest.mark.asyncio(loop_scope="session")

SMOKE = "binary_sensor.kitchen_smoke"
KILLS = 4
REPAIRS_S = 90

FAILURES = {
    "Ollama stopped": lambda house, ollama: ollama.stop(),
    "the daemon frozen": lambda house, ollama: house.daemon.send(signal.SIGSTOP),
    "the daemon stopped": lambda house, ollama: house.daemon.stop(),
}


@pytest.mark.parametrize("fail", FAILURES.values(), ids=FAILURES)
async def test_smoke_reaches_every_phone_once_in_quiet_hours(house, ollama, outage, fail):
    for phone in house.phones:
        phone.received.clear()
    fail(house, ollama)

    await house.admin.set_state(SMOKE, "on")

    await eventually(lambda: all(pushes(phone, "smoke") for phone in house.phones))
    await house.revive_daemon()
    await house.set_quiet_mode("off")
    await all_sent(house)
    await house.admin.set_state(SMOKE, "off")
    levels = [[push.data["push"]["interruption-level"] for push in pushes(p, "smoke")] for p in house.phones]
    assert levels == [["critical"], ["critical"]]


async def test_a_stopped_ollama_shows_in_repairs_unasked_and_for_as_long_as_it_is_stopped(
    house, ollama, outage
):
    async def is_shown():
        issues = (await house.admin.command("repairs/list_issues"))["issues"]
        return "problem_server_address" in [issue["issue_id"] for issue in issues]

    async def is_gone():
        return not await is_shown()

    await eventually(is_gone, REPAIRS_S)
    ollama.stop()
    await eventually(is_shown, REPAIRS_S)

    house.daemon.stop()
    await house.admin.call("homeassistant.reload_config_entry", entry_id=await house.tomte_entry())
    await house.revive_daemon()
    await eventually(is_shown, REPAIRS_S)
    async with running_browser() as browser:
        tab = await Tab.open(browser, house.admin, house.admin)
        await tab.go("/config/repairs")
        await tab.page.get_by_text("Tomte cannot reach its model server").locator("..").click()
        await tab.page.get_by_text(f"cannot reach {ollama.url}").wait_for()

    ollama.start()
    await eventually(is_gone, REPAIRS_S)


async def test_a_message_fails_clearly_while_the_daemon_is_away(house, outage):
    house.daemon.stop()

    with pytest.raises(RefusedError, match="daemon"):
        await house.admin.call("notify.tomte", message="Is anyone there?")

    assert await house.admin.state("sensor.tomte_energy") == "unavailable"


async def test_killing_the_daemon_loses_no_accepted_message_and_repeats_none(house, outage):
    await house.set_quiet_mode("off")
    dice, accepted = random.Random(5), []

    async def hand_over():
        for number in count():
            # One with data is a notification by itself; the plain ones are merged, a line each.
            data = {"data": {"group": "notes"}} if number % 2 else {}
            with suppress(RefusedError):
                await house.admin.call("notify.tomte", message=f"Note {number}", **data)
                accepted.append(f"Note {number}")
            await asyncio.sleep(0.1)

    async with in_background(hand_over()):
        for _ in range(KILLS):
            before = len(accepted)
            await eventually(lambda before=before: len(accepted) > before)
            await asyncio.sleep(dice.uniform(0, 3.5))
            house.daemon.kill()
            await house.daemon.run()
    await house.revive_daemon()

    def notes(phone):
        lines = (line for push in phone.received for line in push.message.splitlines())
        return Counter(line for line in lines if line.startswith("Note "))

    await eventually(lambda: all(notes(phone).keys() >= set(accepted) for phone in house.phones), seconds=90)
    await all_sent(house)
    assert [set(notes(phone).values()) for phone in house.phones] == [{1}, {1}]
