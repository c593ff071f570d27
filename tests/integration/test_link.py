"""The connection: losing it, requests, Repairs and diagnostics."""

import asyncio
import json
from dataclasses import replace
from datetime import timedelta

import pytest
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.tomte import link
from custom_components.tomte.diagnostics import async_get_config_entry_diagnostics
from custom_components.tomte.observe import observer
from custom_components.tomte.protocol import Cancel, Changes, PersonStatus, Recall, Remember, Snapshot
from tests.support.fake_daemon import until


@pytest.fixture
def issues(issue_registry):
    return lambda: {
        name: issue for (domain, name), issue in issue_registry.issues.items() if domain == "tomte"
    }


async def test_it_reconnects_with_a_fresh_snapshot_and_no_reload(hass, daemon, tomte, stop_daemon):
    hub = tomte.runtime_data
    await stop_daemon()
    daemon.inbox.clear()
    hass.states.async_set("light.hall", "on")
    await daemon.start()

    await until(lambda: hass.states.is_state("sensor.tomte_energy", "100"))
    states = {change.entity_id: change.state for change in (await daemon.take(Snapshot)).states}
    assert (states["light.hall"], daemon.all(Changes)) == ("on", [])
    assert tomte.runtime_data is hub


async def test_a_daemon_that_hangs_is_noticed(daemon, start, monkeypatch):
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", 0.2)
    daemon.answers_pings = False
    await start(connected=False)
    await daemon.take(Snapshot)
    hung = daemon.socket
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", None)
    await daemon.take(Snapshot)
    assert daemon.socket is not hung


async def test_a_long_absence_shows_in_repairs_until_it_ends(hass, daemon, tomte, stop_daemon, issues):
    await stop_daemon()
    assert issues() == {}
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=11))
    assert list(issues()) == ["daemon_away"]

    await daemon.start()
    await until(lambda: not issues())


@pytest.mark.parametrize(
    ("greeting", "issue"),
    [
        ({"protocol": 0, "min_protocol": 0}, "update_daemon"),
        ({"protocol": 99, "min_protocol": 99}, "update_integration"),
        ({"instance": "instance-2"}, "other_daemon"),
    ],
)
async def test_a_daemon_that_does_not_fit_is_told_nothing(daemon, start, issues, greeting, issue):
    good, daemon.hello = daemon.hello, replace(daemon.hello, **greeting)
    await start(connected=False)
    assert list(await until(issues)) == [issue]
    assert daemon.all(Snapshot) == []

    daemon.hello = good
    await until(lambda: not issues())


async def test_the_daemons_problems_show_in_repairs_as_text(daemon, tomte, issues):
    await daemon.show(problems={"model": "no [link](x)", "weather": "rain"})
    assert {
        name: (issue.translation_key, issue.translation_placeholders) for name, issue in issues().items()
    } == {
        "problem_model": ("problem_model", {"detail": r"no \[link\](x)"}),
        "problem_weather": ("problem", {"detail": "rain"}),
    }
    await daemon.show()
    assert issues() == {}


async def test_nobody_reachable_shows_in_repairs(hass, tomte, household, add_phone, issues):
    for member in household:
        await hass.config_entries.async_remove(member.phone.entry.entry_id)
    assert list(await until(issues)) == ["nobody_reachable"]
    await add_phone(household[0], "New phone")
    await until(lambda: not issues())


async def test_unknown_and_malformed_frames_do_not_break_the_link(hass, daemon, tomte):
    for frame in (
        '{"type": "from_the_future"}',
        "not json",
        '{"type": "status"}',
        '{"type": "result", "id": 99}',
    ):
        await daemon.socket.send_str(frame)
    await daemon.show(quiet=True)
    assert hass.states.get("binary_sensor.tomte_quiet_hours").state == "on"


async def test_a_request_overtakes_queued_changes(hass, daemon, start, call, monkeypatch):
    monkeypatch.setattr(observer, "FLUSH_SECONDS", 3600)
    hass.states.async_set("light.hall", "off")
    await start()
    hass.states.async_set("light.hall", "on")
    await call("tomte.remember", text="First")
    assert (len(daemon.all(Remember)), daemon.all(Changes)) == (1, [])


async def test_a_request_that_times_out_is_cancelled(daemon, tomte):
    daemon.answers[Recall] = lambda request: None
    with pytest.raises(HomeAssistantError, match="did not answer in time"):
        await tomte.runtime_data.link.async_request(Recall(query="keys"), 0.01)
    assert (await daemon.take(Cancel)).id == (await daemon.take(Recall)).id


async def test_a_caller_that_gives_up_cancels_its_request(daemon, tomte, call):
    daemon.answers[Recall] = lambda request: None
    caller = asyncio.create_task(call("tomte.recall", query="keys", response=True))
    request = await daemon.take(Recall)
    caller.cancel()
    assert await daemon.take(Cancel) == Cancel(id=request.id)


async def test_a_waiting_request_fails_when_the_daemon_goes(daemon, tomte, call):
    daemon.answers[Recall] = lambda request: None
    caller = asyncio.create_task(call("tomte.recall", query="keys", response=True))
    await daemon.take(Recall)
    await daemon.stop()
    with pytest.raises(HomeAssistantError, match="cannot be reached"):
        await caller


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("invalid", ServiceValidationError),
        ("not_found", ServiceValidationError),
        ("not_allowed", ServiceValidationError),
        ("busy", HomeAssistantError),
        ("failed", HomeAssistantError),
    ],
)
async def test_a_results_error_is_translated(daemon, tomte, call, code, kind):
    daemon.answers[Remember] = lambda request: {"error": code, "detail": "the {cause}"}
    with pytest.raises(HomeAssistantError, match=r"^Tomte .*: the \{cause\}$") as caught:
        await call("tomte.remember", text="x")
    assert (type(caught.value), caught.value.translation_key) == (kind, code)


async def test_unloading_takes_everything_away(hass, hass_storage, daemon, tomte, call, issues):
    await daemon.show(problems={"model": "down"})
    await hass.config_entries.async_unload(tomte.entry_id)
    await until(lambda: daemon.socket.closed)
    assert (hass.services.has_service("notify", "tomte"), issues()) == (False, {})
    with pytest.raises(ServiceValidationError):
        await call("tomte.remember", text="x")

    assert f"tomte.{tomte.entry_id}" in hass_storage
    await hass.config_entries.async_remove(tomte.entry_id)
    assert f"tomte.{tomte.entry_id}" not in hass_storage


async def test_diagnostics_hold_no_name_text_or_secret(hass, daemon, tomte, anna):
    hass.states.async_set("light.secret_room", "on")
    await until(lambda: "light.secret_room" in tomte.runtime_data.observer.entities)
    await daemon.show(
        problems={"model": "secret detail"}, people=(PersonStatus("secret_id", False, "quiet"),)
    )
    diagnostics = await async_get_config_entry_diagnostics(hass, tomte)

    assert (diagnostics["observed"], diagnostics["status"]["problems"]) == (
        {"person": 2, "light": 1},
        ["model"],
    )
    text = json.dumps(diagnostics).lower()
    private = ("secret", "anna", anna.user_id, daemon.token, "127.0.0.1", "instance-1")
    assert [word for word in private if word in text] == []
