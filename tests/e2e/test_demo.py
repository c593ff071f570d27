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

from script.devkit.client import Client
from script.devkit.paths import ROOT
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

PATIENCE_S = 300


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


async def test_the_dashboard_has_the_five_cards_and_says_what_is_generated(visitor):
    (view,) = (await visitor.admin.command("lovelace/config", url_path="tomte-demo"))["views"]

    cards = [card["type"] for section in view["sections"] for card in section["cards"]]
    assert sorted(card for card in cards if card.startswith("custom:")) == [
        f"custom:tomte-{name}-card" for name in ("agenda", "dream", "memory", "pulse", "rhythm", "soul")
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


async def test_the_door_left_open_reaches_both_phones_and_the_dashboard(visitor):
    await visitor.both_phones_hear("back door")

    async def shown():
        screen = await visitor.admin.rest("GET", "states/sensor.sam_phone_screen")
        return "back door" in screen["attributes"]["html"].lower()

    assert await eventually(shown)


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
