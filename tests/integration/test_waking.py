"""A concern that someone chose to be woken by: the choice reaches the daemon, and the push is loud."""

import time

from pytest_homeassistant_custom_component.common import CLIENT_ID

from custom_components.tomte.protocol import Deliver, SetPreferences


async def test_it_sounds_on_a_muted_phone_of_either_kind(daemon, tomte, anna):
    await daemon.effect(
        Deliver(
            key="k1", person="a", tag="door", expires=time.time() + 3600, text="The door is open", wakes=True
        )
    )
    data = anna.phone.pushes[0]["data"]
    assert (data["channel"], data["priority"]) == ("alarm_stream", "high")
    assert data["push"]["interruption-level"] == "critical"


async def test_the_action_sets_the_choice(daemon, tomte, call):
    await call("tomte.set_preferences", person="person.boris", may_wake="outside_door")
    assert (await daemon.take(SetPreferences)).may_wake == ("outside_door",)


async def test_the_panel_sets_ones_own_choice_of_known_kinds(hass, hass_ws_client, daemon, tomte, boris):
    token = await hass.auth.async_create_refresh_token(
        await hass.auth.async_get_user(boris.user_id), CLIENT_ID
    )
    client = await hass_ws_client(hass, hass.auth.async_create_access_token(token))

    await client.send_json_auto_id({"type": "tomte/settings/set", "may_wake": ["battery"]})
    assert (await client.receive_json())["error"]["code"] == "invalid_format"
    await client.send_json_auto_id({"type": "tomte/settings/set", "may_wake": ["lock", "hot"]})
    assert (await client.receive_json())["success"]
    request = await daemon.take(SetPreferences)
    assert (request.user_id, request.may_wake) == (boris.user_id, ("lock", "hot"))
