"""Handing Tomte a message: the entities, the classic actions and tomte.notify."""

from dataclasses import replace
from datetime import date, timedelta
from time import time

import probatio
import pytest
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed, async_mock_service

from custom_components.tomte.observe import observer
from custom_components.tomte.protocol import Changes, Notify, Snapshot, StateIs, Withdraw
from tests.support.fake_daemon import until

WHILE_FULL = {"message": "Empty the bin", "only_while_entity": "sensor.bin", "only_while_state": "full"}


async def handed(daemon):
    """The next message, without the id and the key that differ each time."""
    return replace(await daemon.take(Notify), id=0, key="")


def observed(snapshot):
    return [entity.entity_id for entity in snapshot.entities]


async def test_the_entities_hand_over_as_their_caller(daemon, tomte, call, anna):
    await call("notify.send_message", anna, entity_id="notify.tomte_boris", message="Hi", title="Note")
    assert await handed(daemon) == Notify(
        key="", user_id=anna.user_id, text="Hi", title="Note", people=("b",)
    )
    await call("notify.send_message", entity_id="notify.tomte", message="All")
    assert await handed(daemon) == Notify(key="", text="All")


async def test_the_classic_action_takes_data_and_its_tag_is_the_subject(daemon, tomte, call, boris):
    await call(
        "notify.tomte_anna",
        boris,
        message="Hi",
        data={"tag": "bins", "urgency": "low", "day": date(2027, 1, 2)},
    )
    data = {"tag": "bins", "day": "2027-01-02"}
    assert await handed(daemon) == Notify(
        key="", user_id=boris.user_id, text="Hi", people=("a",), urgency="low", subject="bins", data=data
    )
    await call("notify.tomte", message="Hi", target="person.boris", data={"tag": "bins", "subject": "chores"})
    assert await handed(daemon) == Notify(
        key="", text="Hi", people=("b",), subject="chores", data={"tag": "bins"}
    )


async def test_clear_notification_withdraws(daemon, tomte, call):
    await call("notify.tomte_anna", message="clear_notification", data={"tag": "bins"})
    assert replace(await daemon.take(Withdraw), id=0) == Withdraw(subject="bins", people=("a",))


async def test_it_works_in_a_classic_group_and_an_alert(hass, daemon):
    assert await async_setup_component(hass, "homeassistant", {})
    group = {"platform": "group", "name": "family", "services": [{"action": "tomte_anna"}]}
    assert await async_setup_component(hass, "notify", {"notify": [group]})
    alert = {
        "name": "Garage",
        "entity_id": "sensor.garage",
        "state": "open",
        "repeat": 30,
        "notifiers": ["family"],
    }
    assert await async_setup_component(
        hass, "alert", {"alert": {"garage": alert | {"data": {"tag": "garage"}}}}
    )
    assert await async_setup_component(hass, "person", {"person": [{"id": "a", "name": "Anna"}]})
    flow = await hass.config_entries.flow.async_init("tomte", context={"source": "user"}, data=daemon.address)
    await until(lambda: flow["result"].runtime_data.status)

    hass.states.async_set("sensor.garage", "open")
    message = await handed(daemon)
    hass.states.async_set("sensor.garage", "closed")
    await hass.async_block_till_done()
    assert message == Notify(key="", text="Garage", people=("a",), subject="garage", data={"tag": "garage"})


async def test_someone_elses_action_of_the_same_name_is_kept(hass, start, call):
    calls = async_mock_service(hass, "notify", "tomte")
    await start()
    await call("notify.tomte", message="Hi")
    assert len(calls) == 1


@pytest.mark.parametrize(
    ("action", "target"),
    [("notify.send_message", {"entity_id": "notify.tomte"}), ("notify.tomte_anna", {}), ("tomte.notify", {})],
)
async def test_with_the_daemon_away_a_call_fails_clearly(tomte, stop_daemon, call, action, target):
    await stop_daemon()
    with pytest.raises(HomeAssistantError, match="The Tomte daemon cannot be reached"):
        await call(action, message="Hi", **target)


async def test_times_without_an_offset_are_the_homes(hass, daemon, tomte, call):
    await hass.config.async_set_time_zone("Europe/Berlin")
    await call(
        "tomte.notify", message="Hi", people="person.anna", at="2040-01-01 01:00", expires="2040-01-01T01:00Z"
    )
    assert await handed(daemon) == Notify(key="", text="Hi", people=("a",), at=2208988800, expires=2208992400)


async def test_the_entity_that_a_message_waits_on_is_observed_until_the_expiry(
    hass, daemon, tomte, call, monkeypatch
):
    hass.states.async_set("sensor.bin", "full")
    daemon.inbox.clear()
    await call("tomte.notify", **WHILE_FULL, expires_in={"hours": 1})
    snapshot, notify = daemon.inbox
    assert ("sensor.bin" in observed(snapshot), notify.only_while) == (True, StateIs("sensor.bin", "full"))

    daemon.inbox.clear()
    await hass.config_entries.async_reload(tomte.entry_id)
    assert "sensor.bin" in observed(await daemon.take(Snapshot))

    monkeypatch.setattr(observer, "time", lambda: time() + 3601)
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=11))
    assert "sensor.bin" not in observed(await daemon.take(Snapshot))


async def test_a_message_does_not_overtake_the_change_that_it_waits_on(
    hass, daemon, start, call, monkeypatch
):
    monkeypatch.setattr(observer, "FLUSH_SECONDS", 3600)
    hass.states.async_set("sensor.bin", "empty")
    await start(options={"include": ["sensor.bin"]})
    daemon.inbox.clear()
    hass.states.async_set("sensor.bin", "full")
    await call("tomte.notify", **WHILE_FULL)
    assert [type(message) for message in daemon.inbox] == [Changes, Notify]


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"message": " "}, "message_length"),
        ({"message": "x" * 4001}, "message_length"),
        ({"title": "x" * 256}, "title_length"),
        ({"message": "clear_notification"}, "clear_without_tag"),
        ({"people": "person.nobody"}, "unknown_person"),
        ({"expires": "2020-01-01 00:00"}, "already_expired"),
        ({"data": {"thing": object()}}, "bad_data"),
        ({"data": {"long": "x" * 8000}}, "bad_data"),
        ({"only_while_entity": "sensor.none", "only_while_state": "on"}, "unknown_entity"),
        ({"only_while_entity": "sensor.tomte_energy", "only_while_state": "5"}, "not_observable"),
        ({"only_while_entity": "person.anna", "only_while_state": "Away"}, "zone_not_observed"),
        (
            {"only_while_entity": "binary_sensor.tomte_quiet_hours", "only_while_state": "On"},
            "impossible_state",
        ),
        ({"only_while_entity": "person.anna", "only_while_state": "Work"}, "zone_not_observed"),
    ],
)
async def test_a_bad_message_is_refused_with_its_cause(daemon, tomte, call, fields, key):
    with pytest.raises(ServiceValidationError) as caught:
        await call("tomte.notify", **{"message": "Hi"} | fields)
    assert (caught.value.translation_key, daemon.all(Notify)) == (key, [])


async def test_an_empty_list_of_people_does_not_mean_everyone(tomte, call):
    with pytest.raises(probatio.Invalid, match="people"):
        await call("tomte.notify", message="Secret", people=[])
