"""Another integration's tool, condition or device fails, and Tomte says so and carries on."""

from unittest.mock import AsyncMock

from homeassistant.config_entries import ConfigSubentryData
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm

from custom_components.tomte.assist import home_calls
from custom_components.tomte.protocol import (
    ClosedFilter,
    Converse,
    Extensions,
    ListTools,
    ReadStates,
    UseTool,
)
from tests.support.devices import expose

UNCONFIRMED = "I tried, but Home Assistant didn't confirm it."


class Order(llm.Tool):
    name, integration = "order", "shop"

    async def async_call(self, hass, tool_input, llm_context):
        raise ValueError("no telescope in stock")


class Shop(llm.API):
    async def async_get_api_instance(self, llm_context):
        return llm.APIInstance(self, "", llm_context, [Order()])


def subentry(kind, title, **data):
    return ConfigSubentryData(data=data, subentry_type=kind, title=title, unique_id=None)


async def test_tools_that_are_gone_hide_no_other_and_an_error_is_not_quoted(
    hass, daemon, start, converse, anna, caplog
):
    llm.async_register_api(hass, Shop(hass=hass, id="shop", name="Shop"))
    await start(
        subentries_data=[
            subentry("tools", "Bank", api="bank"),
            subentry("tools", "Bus", entity_id="0a1b"),
            subentry("tools", "Shop", api="shop", trusted=["order"]),
        ]
    )
    waiting = converse("Make it cosy", anna)
    request = await daemon.take(Converse)
    listed = [tool.name for tool in (await daemon.call(request, ListTools())).tools]
    called = await daemon.call(request, UseTool(name="shop_api__order", arguments={}))
    await daemon.finish(request, "No luck.")
    await waiting

    assert [name for name in listed if "_api__" in name or name.startswith("ask__")] == ["shop_api__order"]
    assert (called.outcome, called.text) == ("failed", "")
    assert ("order failed with ValueError" in caplog.text, "telescope" in caplog.text) == (True, False)


async def test_the_daemon_gets_an_answer_when_assist_fails(turn, monkeypatch):
    faults = [HomeAssistantError("Assist is away"), KeyError("tools")]
    monkeypatch.setattr(home_calls, "async_get_assist", AsyncMock(side_effect=faults))
    answers = [await turn(ListTools()) for _ in faults]
    assert [(called.outcome, called.text) for called in answers] == [
        ("failed", "Assist is away"),
        ("failed", ""),
    ]


async def test_a_filter_whose_integration_is_gone_holds_and_does_not_stop_the_link(
    daemon, start, issue_registry
):
    await start(subentries_data=[subentry("filter", "Film", conditions=[{"condition": "cinema.dark"}])])
    assert (await daemon.take(Extensions)).closed == (ClosedFilter("Film", ()),)
    assert issue_registry.async_get_issue("tomte", "broken_filter").translation_placeholders == {
        "names": "Film"
    }


async def test_a_device_that_raises_or_sticks_is_not_reported_as_done(devices, tomte, say):
    devices["light.kitchen"].async_turn_on = AsyncMock(side_effect=HomeAssistantError("no route"))
    assert await say("Turn on the kitchen light") == UNCONFIRMED

    devices["cover.blind"].stuck = True
    assert (await say("Set the study blind position to 40%")).startswith("I tried, but Study blind is closed")


async def test_a_weather_service_may_lack_its_temperature(hass, turn):
    expose(hass, "weather.home")
    for temperature, detail in ((-3, "-3 °C"), (None, "")):
        attributes = {"temperature": temperature, "temperature_unit": "°C"}
        hass.states.async_set("weather.home", "snowy", attributes)
        (live,) = (await turn(ReadStates(entity_ids=("weather.home",)))).states
        assert (live.state, live.detail) == ("snowy", detail)
