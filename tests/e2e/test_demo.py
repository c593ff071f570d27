import asyncio
import json
import os
import signal
import subprocess
from pathlib import Path

import aiohttp
import psutil
import pytest
import pytest_asyncio
from playwright.async_api import expect

from script.devkit.browser import PATIENCE_MS, Tab, running_browser
from script.devkit.client import Client, RefusedError
from script.devkit.paths import ROOT
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

PATIENCE_S = 300

expect.set_options(timeout=PATIENCE_MS)


class Visitor:
    """Knows only what the demo publishes."""

    def __init__(self, demo, session):
        self.folder, self._session = Path(demo.command[2]), session

    @property
    def description(self):
        return json.loads((self.folder / "demo.json").read_text())

    @property
    def admin(self):
        return self.login(0)

    def login(self, place):
        return Client(self._session, self.description["url"], self.description["people"][place]["token"])

    async def ready(self):
        await eventually(lambda: (self.folder / "demo.json").exists(), PATIENCE_S)

    async def screen(self, person, *, seen_by):
        watching = self.login(seen_by).subscribe("generated_household/screen/watch", person=person)
        async with watching as screens:
            return (await anext(screens))["notifications"]

    async def both_phones_hear(self, words):
        def heard():
            pushes = map(json.loads, (self.folder / "phones.jsonl").read_text().splitlines())
            return {push["person"] for push in pushes if words in push["message"].lower()}

        await eventually(lambda: heard() == {"person.alex", "person.sam"}, PATIENCE_S)


@pytest_asyncio.fixture(loop_scope="session")
async def visitor(demo):
    async with aiohttp.ClientSession() as session:
        visitor = Visitor(demo, session)
        await visitor.ready()
        yield visitor


@pytest_asyncio.fixture(loop_scope="session")
async def tab(visitor):
    """Alex's, on the demo's dashboard."""
    async with running_browser() as browser:
        tab = await Tab.open(browser, visitor.admin, visitor.admin)
        await tab.go("/tomte-demo/0")
        yield tab


def entities_in(card):
    if isinstance(card, dict):
        yield from [card["entity"]] if "entity" in card else []
        card = list(card.values())
    for part in card if isinstance(card, list) else []:
        yield from entities_in(part)


async def test_the_printed_address_has_a_dashboard_of_real_entities(demo, visitor):
    dashboard = await visitor.admin.command("lovelace/config", url_path="tomte-demo")
    states = {state["entity_id"]: state["state"] for state in await visitor.admin.rest("GET", "states")}

    assert f"{visitor.description['url']}/tomte-demo" in demo.log.read_text()
    assert "no language model" in demo.log.read_text()
    assert "sensor.tomte_desire_pressure" in entities_in(dashboard)
    assert [name for name in entities_in(dashboard) if states.get(name) in (None, "unavailable")] == []
    people = [(states[person["entity_id"]], person["admin"]) for person in visitor.description["people"]]
    assert people == [("home", True), ("home", False)]
    assert (states["select.tomte_quiet_mode"], states["binary_sensor.front_door"]) == ("off", "off")


async def test_the_dashboard_has_every_card_and_says_what_is_generated(visitor):
    (view,) = (await visitor.admin.command("lovelace/config", url_path="tomte-demo"))["views"]

    cards = [card["type"] for section in view["sections"] for card in section["cards"]]
    names = ("agenda", "dream", "memory", "noticed", "pulse", "rhythm", "soul")
    assert sorted(card for card in cards if card.startswith("custom:tomte-")) == [
        f"custom:tomte-{name}-card" for name in names
    ]
    assert "**generated**" in view["header"]["card"]["content"]


async def test_the_real_logins_take_over_the_generated_past(visitor):
    views = [await visitor.login(place).command("tomte/memory/view") for place in (0, 1)]

    alex, sam = (json.dumps(view["stars"]) for view in views)
    assert ("Biscuit" in alex, "Biscuit" in sam) == (True, True)
    assert ("secret present" in alex, "secret present" in sam) == (True, False)
    assert ("surprise party" in alex, "surprise party" in sam) == (False, True)
    entries = (await visitor.admin.ask("tomte.read_journal", limit=30))["entries"]
    assert len({entry["text"].partition("\n")[2] for entry in entries}) == 30
    assert "message" in (await visitor.admin.rest("GET", "states/calendar.tomte_routines"))["attributes"]
    assert await visitor.admin.state("sensor.tomte_desire_pressure") == "0"


async def test_everything_listens_on_loopback_alone(demo, visitor):
    sockets = [one for child in psutil.Process(demo.pid).children(True) for one in child.net_connections()]

    assert {one.laddr.ip for one in sockets} == {"127.0.0.1"}


async def test_a_second_demo_is_refused_the_same_folder(visitor):
    command = [ROOT / "script/demo", "--data", visitor.folder]

    second = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)

    assert second.returncode == 2
    assert f"a demo is already running in {visitor.folder}" in second.stderr


async def test_the_previews_notification_opens_a_page_with_messages(tab):
    await tab.page.locator("ha-sidebar").get_by_text("Notifications").locator("..").click()
    await tab.page.get_by_role("link", name="See each message").click()

    page = tab.page.locator("tomte-preview-view")
    for door in ("Front door", "Back door", "Fridge door"):
        await expect(page.get_by_text(door).first).to_be_visible()


async def test_the_phones_on_the_dashboard_show_pushes_and_pictures_and_take_answers(visitor, tab):
    alexs, sams = (tab.page.locator("generated-phone-card").nth(place) for place in (0, 1))
    await visitor.both_phones_hear("back door")
    await sams.locator("article", has_text="back door").get_by_role("button", name="Later").click()
    await expect(sams.get_by_text("back door")).to_have_count(0)

    picture = {"image": "/api/camera_proxy/camera.porch"}
    await visitor.admin.call("notify.tomte", message="A **parcel** <b>came</b>", data=picture)
    for phone in (alexs, sams):
        push = phone.locator("article", has_text="A **parcel** <b>came</b>")
        await expect(push.get_by_role("img")).to_have_js_property("naturalWidth", 640)
    await alexs.locator("article", has_text="parcel").get_by_role("button", name="I'll do it").click()
    await expect(sams.locator("article", has_text="parcel")).to_contain_text("Alex is on it")

    reply = {"actions": [{"action": "REPLY", "title": "Reply"}]}
    await visitor.admin.call("notify.tomte_alex", message="What is for supper?", data=reply)
    async with visitor.admin.subscribe(
        "subscribe_events", event_type="mobile_app_notification_action"
    ) as taps:
        box = alexs.locator("article", has_text="supper").get_by_label("Reply")
        await box.fill("Soup")
        await box.press("Enter")
        assert (await anext(taps))["data"]["reply_text"] == "Soup"

    await visitor.login(1).call("notify.tomte_sam", message="Wrap the trombone")
    await expect(sams.get_by_text("Only Sam can read this one.").first).to_be_visible()
    assert "trombone" not in str(tab.received)


async def test_a_private_push_is_in_no_state_or_event_and_on_no_other_users_screen(visitor):
    for owner, other, name in ((0, 1, "alex"), (1, 0, "sam")):
        secret, heard = f"A secret for {name}", []

        async def shown(name=name, owner=owner, secret=secret):
            own = await visitor.screen(f"person.{name}", seen_by=owner)
            return next((each for each in own if each["message"] == secret), None)

        async with visitor.admin.subscribe("subscribe_events") as events:
            yes = {"actions": [{"action": "YES", "title": "Yes"}]}
            await visitor.login(owner).call(f"notify.tomte_{name}", message=secret, data=yes)
            push = await eventually(shown)
            await visitor.admin.rest("POST", "events/that_is_all")
            while (event := await anext(events))["event_type"] != "that_is_all":
                heard.append(event)

        # Home Assistant itself tells admins of the call that handed the message over.
        told = [each for each in heard if secret in str(each)]
        assert [(each["event_type"], each["data"]["service"]) for each in told] == [
            ("call_service", f"tomte_{name}")
        ]
        assert secret not in str(await visitor.login(other).rest("GET", "states"))
        assert {"key": push["key"], "time": push["time"]} in await visitor.screen(
            f"person.{name}", seen_by=other
        )
        with pytest.raises(RefusedError, match="Unauthorized"):
            await visitor.login(other).command(
                "generated_household/screen/tap", person=f"person.{name}", key=push["key"], button="Yes"
            )


async def test_the_house_outlives_the_daemon_stops_whole_and_resumes(demo, visitor):
    before = visitor.description
    await visitor.admin.call("light.turn_on", entity_id="light.kitchen")
    children = psutil.Process(demo.pid).children(recursive=True)
    next(child for child in children if str(visitor.folder / "tomte") in child.cmdline()).kill()
    await eventually(lambda: "The daemon has stopped" in demo.log.read_text())
    await visitor.admin.set_state("binary_sensor.bathroom_leak", "on")
    await visitor.both_phones_hear("leak")

    os.kill(demo.pid, signal.SIGTERM)

    await eventually(lambda: not demo.running, PATIENCE_S)
    assert demo.exit_code == 0
    assert [child for child in children if child.is_running() and child.status() != "zombie"] == []

    demo.start()

    await visitor.ready()
    assert visitor.description == before
    assert await visitor.admin.state("light.kitchen") == "on"
    await visitor.admin.call("notify.tomte", message="Welcome back")
    await visitor.both_phones_hear("welcome back")
