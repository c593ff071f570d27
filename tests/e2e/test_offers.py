"""A yes to an offer, pressed on a phone, has Home Assistant switch the light as that person."""

import time
from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from script.devkit.home_assistant import local_time_zone
from script.devkit.house import running_house
from tests.support.waiting import arrival, eventually
from tomte.core.runtime import Runtime
from tomte.core.state_store import StateStore
from tomte.home.observations.observation import Claim, Deed, Observation
from tomte.mind import notifications
from tomte.mind.state import Draft, Noticed
from tomte.storage.database import Database

pytestmark = pytest.mark.asyncio(loop_scope="session")

LIGHT = "light.kitchen"
LEAD_S = 180  # for the daemon to start again, and for the yes


def leave_an_offer(house, name, due):
    """Finding one takes two weeks, so it is put into the stopped daemon's outbox."""
    deed = Deed(on=True, minute=60 * due.hour + due.minute)
    offer = Observation("offer", LIGHT, (Claim("offer_on"),), entity_ids=(LIGHT,), deed=deed)

    def send(m):
        person = next(person for person in m.mind.people.values() if person.name == name)
        m.mind.noticed[offer.key] = Noticed(offer, m.now, (person.id,), m.now)
        draft = Draft("offer", "desire", "noticed:offer", "low", m.now, m.now, m.now + 600)
        draft.observation = offer.key
        notifications.send(m, person, [draft], "Shall I turn it on every day?")

    with closing(Database(house.daemon.folder.database)) as database:
        Runtime(StateStore(database), time.time).act(send)


async def test_yes_makes_a_daily_command_that_runs_as_that_person(tmp_path):
    async with running_house(tmp_path) as house:
        alex, sam = house.residents
        await house.connect_tomte()
        await house.set_quiet_mode("off")
        await house.admin.call("light.turn_off", entity_id=LIGHT)
        house.daemon.stop()
        due = datetime.fromtimestamp(time.time() + LEAD_S, ZoneInfo(local_time_zone()))
        leave_an_offer(house, "Sam", due)
        await house.revive_daemon()

        await sam.phone.press(await arrival(sam.phone, "Shall I turn it on"), "Yes, please")
        await arrival(sam.phone, f"every day at {due:%H:%M}")
        (promise,) = (await sam.client.ask("tomte.list_promises"))["promises"]
        assert (promise["kind"], promise["repeat"]) == ("command", ["FREQ=DAILY"])
        assert (await alex.client.ask("tomte.list_promises"))["promises"] == []

        async def lit():
            return await house.admin.state(LIGHT) == "on"

        await eventually(lit, LEAD_S)
        light = await house.admin.rest("GET", f"states/{LIGHT}")
        assert light["context"]["user_id"] == (await sam.client.command("auth/current_user"))["id"]
