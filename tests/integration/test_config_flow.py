"""Set-up, a new token, a new address, and the options."""

from dataclasses import replace

import pytest
from homeassistant.data_entry_flow import FlowResultType

from custom_components.tomte.flows.address import split_address
from custom_components.tomte.protocol import Hello, PersonInfo, Snapshot, Window
from tests.support.fake_daemon import until


async def submit(manager, flow, values):
    return await manager.async_configure(flow["flow_id"], values)


async def begin(hass):
    return await hass.config_entries.flow.async_init("tomte", context={"source": "user"})


async def test_set_up_keeps_the_address_and_takes_the_instance_as_its_id(hass, daemon, household):
    pasted = daemon.address | {"token": f" {daemon.token}\n"}
    result = await submit(hass.config_entries.flow, await begin(hass), pasted)
    assert (result["title"], result["data"], result["result"].unique_id) == (
        "Tomte",
        daemon.address,
        "instance-1",
    )
    assert await daemon.take(Hello) == Hello(version="0.3.0")
    assert (await begin(hass))["reason"] == "single_instance_allowed"


@pytest.mark.parametrize(
    ("typed", "greeting", "error"),
    [
        ({"token": "wrong"}, {}, "invalid_auth"),
        ({"token": "two\nlines"}, {}, "cannot_connect"),
        ({"host": "http://"}, {}, "invalid_host"),
        ({}, {"protocol": 0, "min_protocol": 0}, "update_daemon"),
        ({}, {"protocol": 99, "min_protocol": 99}, "update_integration"),
        ({}, {"version": 7}, "cannot_connect"),
    ],
)
async def test_set_up_names_what_is_wrong_and_recovers(hass, daemon, household, typed, greeting, error):
    good, daemon.hello = daemon.hello, replace(daemon.hello, **greeting)
    form = await submit(hass.config_entries.flow, await begin(hass), daemon.address | typed)
    assert form["errors"] == {"base": error}

    daemon.hello = good
    assert (await submit(hass.config_entries.flow, form, daemon.address))[
        "type"
    ] is FlowResultType.CREATE_ENTRY


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("tomte.local", ("tomte.local", 8765)),
        ("Tomte.local:9000", ("tomte.local", 9000)),
        ("local_tomte", ("local_tomte", 8765)),
        ("http://192.168.1.20", ("192.168.1.20", 8765)),
        ("https://192.168.1.20:443/", ("192.168.1.20", 443)),
        ("WSS://tomte:9000/ws", ("tomte", 9000)),
        ("tomte:9000/health", ("tomte", 9000)),
        ("Tomte 0.2.0 listens on https://[::1]:9000. Its token is in /data/token", ("::1", 9000)),
        ("fd00::20", ("fd00::20", 8765)),
        ("[fd00::20]", ("fd00::20", 8765)),
        *(
            (text, None)
            for text in ("", "my server", "tomte:port", "tomte:0", "tomte:70000", "[::1", ":9000")
        ),
    ],
)
def test_each_way_to_type_an_address(typed, meant):
    assert split_address(typed, 8765) == meant


async def test_the_address_works_as_the_daemon_prints_it(hass, daemon, household):
    printed = daemon.address | {"host": f" http://127.0.0.1:{daemon.port}. ", "port": 1}
    entry = (await submit(hass.config_entries.flow, await begin(hass), printed))["result"]
    assert entry.data == daemon.address

    flows, context = hass.config_entries.flow, {"source": "reconfigure", "entry_id": entry.entry_id}
    again = await submit(flows, await flows.async_init("tomte", context=context), printed)
    assert (again["reason"], entry.data) == ("reconfigure_successful", daemon.address)


async def test_set_up_with_the_daemon_stopped(hass, daemon, household):
    await daemon.stop()
    form = await submit(hass.config_entries.flow, await begin(hass), daemon.address)
    assert form["errors"] == {"base": "cannot_connect"}


async def test_a_refused_token_asks_for_a_new_one(hass, daemon, tomte):
    daemon.token = "new"
    await daemon.socket.close()
    [flow] = await until(hass.config_entries.flow.async_progress)

    assert (await submit(hass.config_entries.flow, flow, {"token": "bad"}))["errors"] == {
        "base": "invalid_auth"
    }
    assert (await submit(hass.config_entries.flow, flow, {"token": "new"}))["reason"] == "reauth_successful"
    await hass.async_block_till_done()
    await until(lambda: hass.states.is_state("sensor.tomte_energy", "100"))
    assert tomte.data["token"] == "new"


async def test_the_question_goes_away_if_the_old_token_works_again(hass, daemon, tomte):
    old, daemon.token = daemon.token, "new"
    await daemon.socket.close()
    await until(hass.config_entries.flow.async_progress)
    daemon.token = old
    await until(lambda: tomte.runtime_data.status)
    assert hass.config_entries.flow.async_progress() == []


async def test_a_new_token_cannot_lead_to_another_daemon(hass, daemon, tomte):
    daemon.hello = replace(daemon.hello, instance="instance-2")
    flow = await tomte.start_reauth_flow(hass)
    assert (await submit(hass.config_entries.flow, flow, {"token": daemon.token}))["reason"] == "other_daemon"


async def test_reconfigure_moves_to_another_daemon(hass, daemon, tomte, stop_daemon):
    await stop_daemon()
    daemon.port, daemon.hello = 0, replace(daemon.hello, instance="instance-2")
    await daemon.start()

    flow = await tomte.start_reconfigure_flow(hass)
    form = await submit(hass.config_entries.flow, flow, daemon.address | {"token": "bad"})
    assert form["errors"] == {"base": "invalid_auth"}
    assert (await submit(hass.config_entries.flow, form, daemon.address))[
        "reason"
    ] == "reconfigure_successful"
    await hass.async_block_till_done()
    await until(lambda: hass.states.is_state("sensor.tomte_energy", "100"))
    assert (tomte.unique_id, tomte.data) == ("instance-2", daemon.address)


async def test_options_reach_the_daemon_on_the_same_connection(hass, daemon, tomte):
    daemon.inbox.clear()
    options = hass.config_entries.options
    await submit(
        options, await options.async_init(tomte.entry_id), {"door_minutes": 2, "quiet_start": "22:30:00"}
    )
    household = (await daemon.take(Snapshot)).household
    assert (household.door_minutes, household.fixed_quiet) == (2, Window(1350, 480))
    assert daemon.all(Hello) == []


async def test_each_person_has_options_of_their_own(hass, daemon, start, anna, boris):
    tomte = await start(options={"people": {"a": {"language": "de"}}})
    daemon.inbox.clear()
    options = hass.config_entries.options
    form = await submit(options, await options.async_init(tomte.entry_id), {"person": "person.nobody"})
    assert form["errors"] == {"person": "unknown_person"}
    form = await submit(options, form, {"person": "person.boris"})
    await submit(
        options, form, {"role": "child", "language": "ru", "channels": ["notify.mobile_app_boris_phone"]}
    )

    assert (await daemon.take(Snapshot)).household.people == (
        PersonInfo("a", "Anna", anna.user_id, "adult", "de"),
        PersonInfo("b", "Boris", boris.user_id, "child", "ru"),
    )


async def test_channels_that_lead_back_to_tomte_are_not_offered(hass, tomte):
    hass.states.async_set("notify.inner", "unknown", {"entity_id": ["notify.tomte_anna", "notify.outer"]})
    hass.states.async_set("notify.outer", "unknown", {"entity_id": ["notify.inner"]})
    options = hass.config_entries.options
    form = await submit(options, await options.async_init(tomte.entry_id), {"person": "person.anna"})
    assert "notify.mobile_app_anna_phone" in offered(form)
    assert not offered(form).keys() & {
        "notify.tomte",
        "notify.tomte_anna",
        "notify.inner",
        "notify.outer",
        "notify.send_message",
    }


def offered(form):
    options = form["data_schema"].schema["channels"].config["options"]
    return {option["value"]: option["label"] for option in options}


async def person_form(hass, entry, **household):
    options = hass.config_entries.options
    return await submit(
        options, await options.async_init(entry.entry_id), {"person": "person.anna", **household}
    )


async def test_each_channel_is_offered_once_and_by_its_name(hass, tomte, boris, add_phone):
    await add_phone(boris, "Pixel 9")
    hass.services.async_register("notify", "family_chat", lambda _call: None)
    hass.states.async_set("notify.wall_1", "unknown", {"friendly_name": "Tablet"})
    hass.states.async_set("notify.wall_2", "unknown", {"friendly_name": "Tablet"})
    assert hass.states.get("notify.anna_phone")

    assert list(offered(await person_form(hass, tomte)).values()) == [
        "Anna phone",
        "Boris phone",
        "Everyone's phones",
        "Family chat",
        "Home Assistant's notifications (everyone sees them)",
        "Pixel 9 (Boris)",
        "Tablet (notify.wall_1)",
        "Tablet (notify.wall_2)",
    ]


async def test_a_phone_that_was_picked_by_both_its_ids_shows_as_picked_once(hass, start):
    picked = ["notify.anna_phone", "notify.mobile_app_anna_phone", "notify.gone"]
    form = await person_form(hass, await start(options={"people": {"a": {"channels": picked}}}))
    field = next(key for key in form["data_schema"].schema if key == "channels")
    assert [offered(form)[each] for each in field.description["suggested_value"]] == ["Anna phone", "Gone"]


async def test_the_households_page_is_kept_though_the_persons_is_closed(hass, daemon, start):
    hass.states.async_set("light.bedroom", "on")
    tomte = await start(options={"people": {"a": {"language": "de"}}})
    daemon.inbox.clear()
    form = await person_form(hass, tomte, exclude=["light.bedroom"])
    hass.config_entries.options.async_abort(form["flow_id"])

    assert (tomte.options["exclude"], tomte.options["people"]) == (
        ["light.bedroom"],
        {"a": {"language": "de"}},
    )
    assert "light.bedroom" not in str(await daemon.take(Snapshot))


async def test_a_persons_page_does_not_undo_what_was_saved_while_it_was_open(hass, tomte):
    options, form = hass.config_entries.options, await person_form(hass, tomte)
    await submit(options, await options.async_init(tomte.entry_id), {"exclude": ["light.bedroom"]})
    await submit(options, form, {"role": "guest"})
    assert (tomte.options["exclude"], tomte.options["people"]) == (
        ["light.bedroom"],
        {"a": {"role": "guest"}},
    )


async def test_a_blank_name_or_rule_counts_as_none(daemon, start):
    await start(options={"soul": {"name": "  ", "rules": [" ", "Be brief"]}})
    charter = (await daemon.take(Snapshot)).household.charter
    assert (charter.name, charter.rules) == ("Tomte", ("Be brief",))
