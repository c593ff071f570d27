"""Discovery through the Supervisor, the proposal of models, and their sensors."""

from dataclasses import replace

import pytest
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.data_entry_flow import FlowResultType
from homeassistant.helpers.service_info.hassio import HassioServiceInfo
from homeassistant.setup import async_setup_component

from custom_components.tomte.protocol import (
    AcceptModels,
    ModelDownload,
    ModelInUse,
    ModelProposal,
    ModelReport,
)
from tests.support.fake_daemon import FakeDaemon, until

PROPOSAL = ModelProposal(("embeddinggemma", "qwen3.5:2b"), 3.3, 4.5, 20.0)


async def announce(hass, daemon, **changes):
    config = {**daemon.address, "instance": daemon.hello.instance, "addon": "Tomte", **changes}
    info = HassioServiceInfo(config, "Tomte", "local_tomte", "0" * 32)
    return await hass.config_entries.flow.async_init("tomte", context={"source": "hassio"}, data=info)


async def confirm(hass, flow):
    return await hass.config_entries.flow.async_configure(flow["flow_id"], {})


@pytest.fixture
async def other(daemon):
    fake = FakeDaemon()
    fake.hello = replace(fake.hello, instance="instance-2")
    await fake.start()
    yield fake
    await fake.stop()


async def test_one_confirmation_sets_the_add_on_up(hass, daemon, household):
    form = await announce(hass, daemon)
    assert (form["step_id"], form["data_schema"]) == ("hassio_confirm", None)

    entry = (await confirm(hass, form))["result"]

    assert (entry.title, entry.unique_id, entry.data) == ("Tomte", "instance-1", daemon.address)
    assert (await announce(hass, daemon))["reason"] == "already_configured"


async def test_an_add_on_that_is_still_starting_can_be_confirmed_later(hass, daemon, household):
    await daemon.stop()
    form = await confirm(hass, await announce(hass, daemon))
    assert form["errors"] == {"base": "cannot_connect"}

    await daemon.start()
    assert (await confirm(hass, form))["type"] is FlowResultType.CREATE_ENTRY


async def test_a_newer_announcement_replaces_one_that_waits(hass, daemon, household):
    await announce(hass, daemon, token="stale")
    form = await announce(hass, daemon)

    assert len(hass.config_entries.flow.async_progress()) == 1
    assert (await confirm(hass, form))["data"] == daemon.address


async def test_an_announcement_without_an_address_is_refused(hass, daemon, household):
    assert (await announce(hass, daemon, port="many"))["reason"] == "invalid_discovery_info"


async def test_a_new_token_and_port_are_followed(hass, daemon, tomte, stop_daemon):
    await stop_daemon()
    daemon.port, daemon.token = 0, "new"
    await daemon.start()

    assert (await announce(hass, daemon))["reason"] == "already_configured"

    await hass.async_block_till_done()
    await until(lambda: hass.states.is_state("sensor.tomte_energy", "100"))
    assert tomte.data == daemon.address
    assert hass.config_entries.flow.async_progress() == []


async def test_an_announcement_that_cannot_prove_itself_changes_nothing(
    hass, daemon, other, tomte, stop_daemon
):
    before = tomte.data
    await stop_daemon()

    await announce(hass, daemon, token="of a stopped add-on")
    await announce(hass, other, instance="instance-1")

    assert tomte.data == before


async def test_a_copy_of_the_daemon_does_not_take_over_a_working_link(hass, daemon, other, tomte):
    other.hello = daemon.hello

    assert (await announce(hass, other))["reason"] == "already_configured"
    assert tomte.data == daemon.address


async def test_another_daemon_takes_the_entry_only_when_a_person_says_so(hass, daemon, other, start):
    tomte = await start(options={"door_minutes": 3})

    form = await announce(hass, other)
    assert (form["step_id"], tomte.unique_id, tomte.data) == ("hassio_move", "instance-1", daemon.address)

    assert (await confirm(hass, form))["reason"] == "moved"
    await hass.async_block_till_done()
    assert (tomte.unique_id, tomte.data, tomte.options) == ("instance-2", other.address, {"door_minutes": 3})
    assert hass.config_entries.async_entries("tomte") == [tomte]
    await hass.config_entries.async_unload(tomte.entry_id)


async def test_a_form_from_before_the_set_up_makes_no_second_entry(hass, other, start):
    form = await announce(hass, other)
    tomte = await start()

    assert (await confirm(hass, form))["step_id"] == "hassio_move"
    assert hass.config_entries.async_entries("tomte") == [tomte]


async def test_an_ignored_add_on_stays_ignored_and_does_not_block_another_daemon(
    hass, daemon, other, household
):
    flows = hass.config_entries.flow
    await flows.async_init(
        "tomte", context={"source": "ignore"}, data={"unique_id": "instance-2", "title": "T"}
    )

    assert (await announce(hass, other))["reason"] == "already_configured"
    form = await flows.async_init("tomte", context={"source": "user"})
    assert (await flows.async_configure(form["flow_id"], daemon.address))[
        "type"
    ] is FlowResultType.CREATE_ENTRY


@pytest.fixture
async def repairs(hass, daemon, tomte, issue_registry):
    """Tomte has proposed models, and an admin has opened the issue."""
    assert await async_setup_component(hass, "repairs", {})
    await daemon.send(ModelReport(proposal=PROPOSAL))
    await until(lambda: issue_registry.async_get_issue("tomte", "models_proposed"))
    manager = repairs_flow_manager(hass)
    form = await manager.async_init("tomte", context={"issue_id": "models_proposed"})
    return form, lambda: manager.async_configure(form["flow_id"], {})


async def test_proposed_models_are_downloaded_once_an_admin_agrees(daemon, repairs, issue_registry):
    form, submit = repairs
    assert form["description_placeholders"]["download"] == "3.3"
    assert daemon.all(AcceptModels) == []

    await submit()

    [request] = daemon.all(AcceptModels)
    assert (request.models, request.admin) == (PROPOSAL.models, True)
    assert issue_registry.async_get_issue("tomte", "models_proposed") is None


async def test_the_proposal_stays_if_the_daemon_is_away(repairs, stop_daemon, issue_registry):
    await stop_daemon()

    assert (await repairs[1]())["reason"] == "not_started"
    assert issue_registry.async_get_issue("tomte", "models_proposed")


async def test_a_quicker_model_is_proposed_in_words_of_its_own(daemon, tomte, issue_registry):
    await daemon.send(ModelReport(proposal=replace(PROPOSAL, replaces="large")))

    issue = await until(lambda: issue_registry.async_get_issue("tomte", "models_proposed"))

    assert (issue.translation_key, issue.is_fixable) == ("quicker_model_proposed", True)
    assert issue.translation_placeholders["replaced"] == "large"


async def test_a_host_that_is_too_small_is_told_so_until_that_changes(daemon, tomte, issue_registry):
    await daemon.send(ModelReport(proposal=replace(PROPOSAL, models=())))
    issue = await until(lambda: issue_registry.async_get_issue("tomte", "no_model_fits"))
    assert not issue.is_fixable

    await daemon.send(ModelReport())
    await until(lambda: not issue_registry.async_get_issue("tomte", "no_model_fits"))


async def test_sensors_show_the_download_and_then_each_model(hass, daemon, tomte):
    assert hass.states.get("sensor.tomte_model_download") is None

    await daemon.send(ModelReport(download=ModelDownload("qwen3.5:2b", 0.29)))
    await until(lambda: hass.states.is_state("sensor.tomte_model_download", "29"))
    assert hass.states.get("sensor.tomte_model_download").attributes["model"] == "qwen3.5:2b"

    await daemon.send(ModelReport(models=(ModelInUse("fast", "qwen3.5:2b", 0.75, 24.5),)))
    await until(lambda: hass.states.is_state("sensor.tomte_fast_model_speed", "24.5"))
    assert hass.states.is_state("sensor.tomte_fast_model_gpu", "75")
    assert hass.states.is_state("sensor.tomte_model_download", "unknown")
    assert hass.states.get("sensor.tomte_smart_model_gpu") is None
