"""A generated household of two, with phones on the real mobile_app, beside a fake daemon."""

import asyncio
import gc
from dataclasses import dataclass, field

import pytest
from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_USER
from homeassistant.components import conversation
from homeassistant.components.mobile_app.push_notification import PushChannel
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.tomte import link, protocol
from custom_components.tomte.assist import exposure, outcomes
from custom_components.tomte.delivery import courier, urgent
from custom_components.tomte.observe import observer
from tests.support.devices import add_device
from tests.support.fake_daemon import PATIENCE_SECONDS, FakeDaemon, until
from tests.support.relay import Relay


@dataclass
class Phone:
    entry: MockConfigEntry
    pushes: list = field(default_factory=list)

    @property
    def messages(self):
        return [push["message"] for push in self.pushes]

    def connect(self, hass):
        webhook_id = self.entry.data["webhook_id"]
        channel = PushChannel(hass, webhook_id, False, self.pushes.append, lambda: None)
        hass.data["mobile_app"]["push_channel"][webhook_id] = channel

    def disconnect(self, hass):
        del hass.data["mobile_app"]["push_channel"][self.entry.data["webhook_id"]]


@dataclass
class Member:
    user_id: str
    phone: Phone | None = None

    @property
    def context(self):
        return Context(user_id=self.user_id)


def pytest_collection_finish():
    """Spare each garbage collection the walk through all of Home Assistant's modules."""
    gc.freeze()


@pytest.fixture(autouse=True)
def no_creation_stacks(monkeypatch):
    """The loop keeps its debug checks, but records no stack for each future: that took 40 % of the time."""
    monkeypatch.setattr(asyncio.BaseEventLoop, "get_debug", lambda _: False)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """The same timers, only shorter."""
    # aiohttp arms its heartbeat once more as a socket closes, which would count as a lingering timer.
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", None)
    monkeypatch.setattr(link, "MIN_BACKOFF_SECONDS", 0.01)
    monkeypatch.setattr(link, "MAX_BACKOFF_SECONDS", 0.02)
    monkeypatch.setattr(observer, "FLUSH_SECONDS", 0.01)
    monkeypatch.setattr(observer, "REFRESH_SECONDS", 0.01)
    monkeypatch.setattr(exposure, "REFRESH_SECONDS", 0.01)
    monkeypatch.setattr(outcomes, "SETTLE_SECONDS", 0.05)
    monkeypatch.setattr(outcomes, "LOCK_SETTLE_SECONDS", 0.05)
    monkeypatch.setattr(courier, "RETRY_PAUSES_SECONDS", (0.05,) * 100)
    monkeypatch.setattr(urgent, "GRACE_SECONDS", 0.02)
    monkeypatch.setattr(urgent, "MIN_RETRY_SECONDS", 0.02)
    monkeypatch.setattr(urgent, "MAX_RETRY_SECONDS", 0.02)


@pytest.fixture
async def daemon(hass, enable_custom_integrations, socket_enabled):
    fake = FakeDaemon()
    await fake.start()
    yield fake
    for entry in hass.config_entries.async_loaded_entries("tomte"):
        await hass.config_entries.async_unload(entry.entry_id)
    await fake.stop()


@pytest.fixture
def add_phone(hass):
    async def add(member, name):
        device_id = f"device-{len(hass.config_entries.async_entries('mobile_app'))}"
        data = {
            "app_data": {"push_websocket_channel": True},
            "app_id": "io.homeassistant.companion.android",
            "app_name": "Home Assistant",
            "app_version": "1",
            "device_id": device_id,
            "device_name": name,
            "manufacturer": "Generated",
            "model": "Phone",
            "os_name": "Android",
            "os_version": "16",
            "supports_encryption": False,
            "user_id": member.user_id,
            "webhook_id": f"webhook-{device_id}",
        }
        phone = Phone(MockConfigEntry(domain="mobile_app", data=data))
        phone.entry.add_to_hass(hass)
        assert await hass.config_entries.async_setup(phone.entry.entry_id)
        await hass.async_block_till_done()
        phone.connect(hass)
        return phone

    return add


@pytest.fixture
async def household(hass, enable_custom_integrations, add_phone):
    """Anna is an admin and Boris is not. Their person ids are "a" and "b"."""
    members, people = [], []
    for name, group in (("Anna", GROUP_ID_ADMIN), ("Boris", GROUP_ID_USER)):
        user = await hass.auth.async_create_user(name, group_ids=[group])
        members.append(Member(user.id))
        people.append({"id": name[0].lower(), "name": name, "user_id": user.id})
    assert await async_setup_component(hass, "homeassistant", {})
    assert await async_setup_component(hass, "person", {"person": people})
    assert await async_setup_component(hass, "mobile_app", {})
    for member, person in zip(members, people, strict=True):
        member.phone = await add_phone(member, f"{person['name']} phone")
    return members


@pytest.fixture
def anna(household):
    return household[0]


@pytest.fixture
def boris(household):
    return household[1]


@pytest.fixture
def start(hass, daemon, household):
    """Set Tomte up and, unless told that it is down, wait for the daemon's first status."""

    async def set_up(*, connected=True, **entry_fields):
        entry = MockConfigEntry(domain="tomte", unique_id="instance-1", data=daemon.address, **entry_fields)
        entry.add_to_hass(hass)
        assert await hass.config_entries.async_setup(entry.entry_id)
        if connected:
            await until(lambda: entry.runtime_data.status)
        await hass.async_block_till_done()
        return entry

    return set_up


@pytest.fixture
async def tomte(start):
    return await start()


@pytest.fixture
def stop_daemon(hass, daemon):
    async def stop():
        await daemon.stop()
        await until(lambda: hass.states.is_state("sensor.tomte_energy", "unavailable"))

    return stop


@pytest.fixture
def call(hass):
    """Call "domain.action", as a member or as an automation."""

    async def call_action(action, member=None, /, *, response=False, **data):
        context = member.context if member else None
        return await hass.services.async_call(
            *action.split("."), data, True, context, return_response=response
        )

    return call_action


@pytest.fixture
async def devices(hass, household, area_registry):
    """A few exposed devices, by entity id."""
    made = [
        await add_device(hass, "light.kitchen", "Kitchen light", "Kitchen"),
        await add_device(hass, "light.hall", "Hall light", "Hall"),
        await add_device(hass, "lock.front_door", "Front door", "Hall"),
        await add_device(hass, "cover.garage", "Big shutter", "Garage", device_class="garage"),
        await add_device(hass, "cover.blind", "Study blind", "Study", device_class="blind"),
    ]
    area_registry.async_update("kitchen", aliases={"Кухня"})
    return {device.entity_id: device for device in made}


@pytest.fixture
def converse(hass):
    """Start a turn with Tomte, as a member or as nobody."""

    def start_turn(text, member=None, **fields):
        context = member.context if member else Context()
        return asyncio.ensure_future(
            conversation.async_converse(hass, text, None, context, agent_id="conversation.tomte", **fields)
        )

    return start_turn


@pytest.fixture
def say(converse):
    """The words with which Tomte answers."""

    async def answer(text, member=None, **fields):
        async with asyncio.timeout(PATIENCE_SECONDS):
            result = await converse(text, member, **fields)
        return result.response.speech["plain"]["speech"]

    return answer


@pytest.fixture
async def turn(tomte, daemon, converse, anna):
    """Anna is waiting for an answer. Gives a function with which the daemon calls meanwhile."""
    waiting = converse("Make it cosy", anna)
    request = await daemon.take(protocol.Converse)
    yield lambda call: daemon.call(request, call)
    await daemon.finish(request, "There.")
    await waiting


@pytest.fixture
def tool_named(turn):
    """The full name of a tool, which differs from version to version."""

    async def find(end):
        return next(tool.name for tool in (await turn(protocol.ListTools())).tools if tool.name.endswith(end))

    return find


@pytest.fixture
async def relay(hass, socket_enabled, anna, boris):
    """The phones have left their local connection: Anna's is an Android, and Boris's an iPhone."""
    relay = Relay()
    iphone = {"app_id": "io.robbie.HomeAssistant", "manufacturer": "Apple", "os_name": "iOS"}
    async with relay.server:
        for token, phone, make in (("anna", anna.phone, {}), ("boris", boris.phone, iphone)):
            cloud = {"app_data": {"push_url": relay.url, "push_token": token}}
            hass.config_entries.async_update_entry(phone.entry, data=phone.entry.data | cloud | make)
            phone.disconnect(hass)
        yield relay
        relay.flowing.set()
