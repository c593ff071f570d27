"""Repairs offers to erase what a former person left."""

from http import HTTPStatus

import pytest
from homeassistant.setup import async_setup_component

from custom_components.tomte.protocol.former_people import (
    EraseFormerPerson,
    FormerPeople,
    FormerPerson,
    Logins,
)
from tests.support.fake_daemon import until

FIX = "/api/repairs/issues/fix"
ISSUE = {"handler": "tomte", "issue_id": "former_person_b"}


@pytest.fixture
async def shown(hass, daemon, tomte, issue_registry):
    assert await async_setup_component(hass, "repairs", {})
    await daemon.send(FormerPeople(people=(FormerPerson("b", "*Boris*"), FormerPerson("c", "Clara"))))
    await until(lambda: issue_registry.async_get_issue("tomte", "former_person_c"))
    return lambda: {issue_id for _, issue_id in issue_registry.issues if issue_id.startswith("former")}


async def test_the_daemon_is_told_of_a_deleted_login_but_not_of_a_deactivated_one(
    hass, daemon, tomte, anna, boris
):
    assert {anna.user_id, boris.user_id} <= set((await daemon.take(Logins)).user_ids)
    await hass.auth.async_deactivate_user(await hass.auth.async_get_user(boris.user_id))
    clara = await hass.auth.async_create_user("Clara")
    assert {boris.user_id, clara.id} <= set((await daemon.take(Logins)).user_ids)

    await hass.auth.async_remove_user(clara)

    assert clara.id not in (await daemon.take(Logins)).user_ids


async def test_a_login_that_is_deleted_while_the_daemon_is_away_is_told_later(
    hass, daemon, tomte, boris, stop_daemon
):
    await daemon.take(Logins)
    await stop_daemon()
    await hass.auth.async_remove_user(await hass.auth.async_get_user(boris.user_id))
    await daemon.start()

    assert boris.user_id not in (await daemon.take(Logins)).user_ids


async def test_an_admin_confirms_and_only_then_is_it_erased(daemon, shown, hass_client):
    client = await hass_client()
    form = await (await client.post(FIX, json=ISSUE)).json()
    assert (form["description_placeholders"], daemon.all(EraseFormerPerson)) == ({"name": r"\*Boris\*"}, [])

    done = await (await client.post(f"{FIX}/{form['flow_id']}", json={})).json()

    request = await daemon.take(EraseFormerPerson)
    assert (done["type"], request.former_id, request.admin) == ("create_entry", "b", True)
    assert shown() == {"former_person_c"}


async def test_no_other_user_can_start_it(shown, hass_client, hass_read_only_access_token):
    client = await hass_client(hass_read_only_access_token)
    assert (await client.post(FIX, json=ISSUE)).status == HTTPStatus.UNAUTHORIZED


async def test_a_refusal_is_shown_and_the_issue_stays(daemon, shown, hass_client):
    daemon.answers[EraseFormerPerson] = lambda request: {"error": "failed", "detail": "the disk is full"}
    client = await hass_client()
    form = await (await client.post(FIX, json=ISSUE)).json()

    done = await (await client.post(f"{FIX}/{form['flow_id']}", json={})).json()

    assert (done["reason"], "disk is full" in done["description_placeholders"]["error"]) == (
        "not_erased",
        True,
    )
    assert shown() == {"former_person_b", "former_person_c"}


async def test_an_issue_goes_with_its_cause_and_with_the_entry(hass, daemon, tomte, shown):
    await daemon.send(FormerPeople(people=(FormerPerson("c", "Clara"),)))
    await until(lambda: shown() == {"former_person_c"})
    await hass.config_entries.async_unload(tomte.entry_id)
    assert shown() == set()
