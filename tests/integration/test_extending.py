"""Filters, the provider and a channel, each added through its form."""

from datetime import timedelta

import pytest
from homeassistant.components import ai_task
from homeassistant.config_entries import SOURCE_USER
from homeassistant.data_entry_flow import FlowResultType
from homeassistant.helpers.json import json_dumps
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.tomte.assist import provider
from custom_components.tomte.protocol import (
    AskProvider,
    ClosedFilter,
    Deliver,
    Extensions,
    ProviderAnswer,
    SetConsent,
    Snapshot,
)
from tests.support.fake_daemon import until

NO_FILM = [{"condition": "state", "entity_id": "input_boolean.film", "state": "off"}]
SCHEMA = {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}


class Cloud(ai_task.AITaskEntity):
    _attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_DATA

    def __init__(self, name, unique_id):
        self._attr_name, self._attr_unique_id = name, unique_id
        self.tasks, self.error = [], None

    async def _async_generate_data(self, task, chat_log):
        self.tasks.append(task)
        if self.error:
            raise self.error
        return ai_task.GenDataTaskResult(chat_log.conversation_id, {"n": 3.0})


@pytest.fixture
def add(hass, tomte):
    async def fill_in(kind, form):
        flows = hass.config_entries.subentries
        result = await flows.async_init((tomte.entry_id, kind), context={"source": SOURCE_USER})
        return await flows.async_configure(result["flow_id"], form) if "step_id" in result else result

    return fill_in


@pytest.fixture
async def cloud(hass, add, daemon):
    assert await async_setup_component(hass, "ai_task", {})
    entity = Cloud("Cloud", "one")
    await hass.data[ai_task.DATA_COMPONENT].async_add_entities([entity])
    assert (await add("provider", {"entity_id": "ai_task.cloud"}))["title"] == "Cloud"
    entity.info = (await daemon.take(Extensions, lambda told: told.provider)).provider
    return entity


async def closed(daemon, *filters):
    await until(lambda: daemon.all(Extensions)[-1].closed == filters)


async def ask(daemon, provider_id):
    await daemon.send(
        AskProvider(call=7, provider=provider_id, instructions="A gift", schema=SCHEMA, seconds=9)
    )
    return await daemon.take(ProviderAnswer)


async def test_the_daemon_follows_a_filter_until_it_is_deleted(hass, tomte, daemon, add):
    hass.states.async_set("input_boolean.film", "off")
    await add("filter", {"name": "Film night", "conditions": NO_FILM, "people": ["b"]})
    await hass.async_block_till_done()
    hass.states.async_set("input_boolean.film", "on")
    await closed(daemon, ClosedFilter("Film night", ("b",)))
    hass.states.async_set("input_boolean.film", "off")
    await closed(daemon)
    hass.states.async_set("input_boolean.film", "on")
    await closed(daemon, ClosedFilter("Film night", ("b",)))
    hass.config_entries.async_remove_subentry(tomte, *tomte.subentries)
    await closed(daemon)


async def test_a_closed_filter_is_known_before_the_home_is(hass, daemon, add, stop_daemon):
    hass.states.async_set("input_boolean.film", "on")
    await add("filter", {"name": "Film night", "conditions": NO_FILM})
    await stop_daemon()
    daemon.inbox.clear()
    await daemon.start()
    await until(lambda: daemon.all(Snapshot))
    assert daemon.all((Extensions, Snapshot))[0] == Extensions(closed=(ClosedFilter("Film night"),))


async def test_a_template_is_stored_as_written_and_polled(hass, tomte, daemon, add):
    conditions = [{"condition": "template", "value_template": "{{ is_state('sensor.call', 'over') }}"}]
    await add("filter", {"name": "Calls", "conditions": conditions})
    await closed(daemon, ClosedFilter("Calls"))
    assert json_dumps(next(iter(tomte.subentries.values())).data["conditions"]) == json_dumps(conditions)
    hass.states.async_set("sensor.call", "over")
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=6))
    await closed(daemon)


async def test_a_filter_that_lost_its_entity_holds_and_shows_in_repairs(hass, daemon, add, issue_registry):
    hass.states.async_set("input_boolean.film", "on")
    await add("filter", {"name": "Film night", "conditions": NO_FILM})
    await closed(daemon, ClosedFilter("Film night"))
    hass.states.async_remove("input_boolean.film")
    issue = await until(lambda: issue_registry.async_get_issue("tomte", "broken_filter"))
    assert issue.translation_placeholders == {"names": "Film night"}
    await daemon.sync()
    assert daemon.all(Extensions)[-1].closed == (ClosedFilter("Film night"),)
    hass.states.async_set("input_boolean.film", "off")
    await until(lambda: not issue_registry.async_get_issue("tomte", "broken_filter"))


async def test_a_filter_closed_by_a_dead_device_shows_in_repairs(
    hass, daemon, add, issue_registry, monkeypatch
):
    hass.states.async_set("input_boolean.film", "unavailable")
    await add("filter", {"name": "Film night", "conditions": NO_FILM})
    await closed(daemon, ClosedFilter("Film night"))
    assert not issue_registry.async_get_issue("tomte", "broken_filter")
    monkeypatch.setattr("custom_components.tomte.observe.filters.LOST_AFTER", timedelta(0))
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=6))
    await until(lambda: issue_registry.async_get_issue("tomte", "broken_filter"))


async def test_a_bad_filter_is_refused_with_its_cause(tomte, add):
    for name, conditions, errors in (
        (" ", NO_FILM, {"name": "bad_name"}),
        ("Film", [], {"conditions": "bad_size"}),
        ("Film", NO_FILM * 200, {"conditions": "bad_size"}),
        ("Film", [{"condition": "state"}], {"conditions": "bad_condition"}),
        ("Film", [{"condition": "moon"}], {"conditions": "bad_condition"}),
        ("Film", NO_FILM, {"conditions": "bad_condition"}),
    ):
        result = await add("filter", {"name": name, "conditions": conditions})
        assert result["errors"] == errors
    assert "unknown entity input_boolean.film" in result["description_placeholders"]["detail"]
    assert not tomte.subentries


async def test_the_provider_answers_with_no_tools_and_off_the_event_bus(hass, daemon, cloud, entity_registry):
    entity_registry.async_update_entity("ai_task.cloud", new_entity_id="ai_task.renamed")
    await hass.async_block_till_done()
    calls = async_capture_events(hass, "call_service")
    assert await ask(daemon, cloud.info.id) == ProviderAnswer(call=7, text='{"n":3}')
    (task,) = cloud.tasks
    assert (task.instructions, task.structure({"n": 1}), task.llm_api, calls) == (
        "A gift",
        {"n": 1},
        None,
        [],
    )


async def test_nothing_reaches_an_entity_that_took_the_providers_place(hass, daemon, cloud, entity_registry):
    assert (await ask(daemon, "an earlier provider")).error == "its entity is gone"
    entity_registry.async_remove("ai_task.cloud")
    await hass.async_block_till_done()
    other = Cloud("Cloud", "two")
    await hass.data[ai_task.DATA_COMPONENT].async_add_entities([other])
    assert (await ask(daemon, cloud.info.id)).error == "its entity is gone"
    assert (other.entity_id, other.tasks, cloud.tasks) == ("ai_task.cloud", [], [])


async def test_a_providers_error_does_not_quote_the_prompt(daemon, cloud, caplog):
    cloud.error = ValueError("cannot take: A gift")
    assert (await ask(daemon, cloud.info.id)).error == "it failed with ValueError"
    assert not [r for r in caplog.records if "tomte" in r.name and "A gift" in r.getMessage()]


async def test_the_provider_has_a_daily_limit(daemon, cloud):
    for _ in range(provider.MAX_CALLS_A_DAY):
        assert not (await ask(daemon, cloud.info.id)).error
    assert (await ask(daemon, cloud.info.id)).error == "it has had 300 calls in a day"


async def test_only_one_entity_that_generates_data_can_be_the_provider(hass, tomte, add, cloud):
    assert (await add("provider", {"entity_id": "ai_task.cloud"}))["reason"] == "only_one"
    hass.config_entries.async_remove_subentry(tomte, *tomte.subentries)
    painter = Cloud("Painter", "two")
    painter._attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_IMAGE
    await hass.data[ai_task.DATA_COMPONENT].async_add_entities([painter])
    assert (await add("provider", {"entity_id": "ai_task.painter"}))["errors"] == {"entity_id": "not_usable"}


async def test_consent_is_given_as_the_caller(tomte, daemon, call, boris):
    await call("tomte.set_consent", boris, provider=True)
    given = await daemon.take(SetConsent)
    assert (given.user_id, given.provider, given.training) == (boris.user_id, True, None)


async def test_any_notify_action_can_be_picked_as_a_channel(hass, tomte, daemon, anna):
    sent = async_mock_service(hass, "notify", "telegram")
    flows = hass.config_entries.options
    form = await flows.async_init(tomte.entry_id)
    await flows.async_configure(form["flow_id"], {"person": "person.anna"})
    result = await flows.async_configure(form["flow_id"], {"channels": ["notify.telegram"]})
    assert result["type"] is FlowResultType.CREATE_ENTRY
    await daemon.effect(Deliver(key="k", person="a", tag="t", expires=2**32, text="The door is open"))
    assert ([call.data["message"] for call in sent], anna.phone.pushes) == (["The door is open"], [])
