"""The nights and the soul: their actions, sensors and options."""

import asyncio
import json
from dataclasses import replace

import pytest
from homeassistant.exceptions import Unauthorized

from custom_components.tomte import protocol
from custom_components.tomte.protocol import Charter, Dream, Request, Result, Snapshot

DREAMT = {"journal": "I dreamt of the telescope.", "facts_added": 2, "core_tokens": 90, "index_tokens": 30}
UNDOING = [
    ("undo_night", {}, protocol.UndoNight(admin=True)),
    ("undo_sitting", {"id": "s1"}, protocol.UndoSitting(admin=True, sitting_id="s1")),
]


@pytest.fixture
def set_options(hass, tomte):
    async def submit(**user_input):
        form = await hass.config_entries.options.async_init(tomte.entry_id)
        return await hass.config_entries.options.async_configure(form["flow_id"], user_input)

    return submit


async def test_a_dream_shows_its_progress_and_gives_its_journal_to_the_caller_alone(
    hass, daemon, tomte, call, boris
):
    daemon.answers[Dream] = lambda request: None
    dreaming = asyncio.ensure_future(call("tomte.dream", boris, response=True))
    request = await daemon.take(Dream)
    await daemon.show(dream_progress=0.4)
    assert hass.states.get("sensor.tomte_dream_progress").state == "40"

    await daemon.show(regeneration=0.875)
    await daemon.send(Result(id=request.id, data=DREAMT))

    assert (await dreaming, request.user_id) == (DREAMT, boris.user_id)
    assert hass.states.get("sensor.tomte_dream_progress").state == "unknown"
    assert hass.states.get("sensor.tomte_regeneration_score").state == "88"
    assert "telescope" not in json.dumps([state.as_dict() for state in hass.states.async_all()], default=str)


@pytest.mark.parametrize(
    ("action", "fields", "expected"),
    [
        ("read_journal", {"limit": 2}, protocol.ReadJournal(limit=2)),
        ("correct_journal", {"id": "e1", "text": "No"}, protocol.CorrectJournal(entry_id="e1", text="No")),
        ("list_nights", {}, protocol.ListNights()),
        ("read_soul", {}, protocol.ReadSoul()),
    ],
)
async def test_anyone_may_read_and_correct(daemon, tomte, call, boris, action, fields, expected):
    daemon.answers[type(expected)] = lambda request: {"data": {"id": "x1"}}
    assert await call(f"tomte.{action}", boris, response=True, **fields) == {"id": "x1"}
    assert replace(await daemon.take(Request), id=0) == replace(expected, user_id=boris.user_id)


@pytest.mark.parametrize(("action", "fields", "expected"), UNDOING)
async def test_only_an_admin_may_undo(daemon, tomte, call, anna, boris, action, fields, expected):
    with pytest.raises(Unauthorized):
        await call(f"tomte.{action}", boris, **fields)
    await call(f"tomte.{action}", anna, **fields)
    assert [replace(asked, id=0) for asked in daemon.all(Request)] == [
        replace(expected, user_id=anna.user_id)
    ]


async def test_the_charter_the_pace_and_the_nights_reach_the_daemon(hass, daemon, tomte, set_options):
    daemon.inbox.clear()
    await set_options(
        soul={"name": "Nisse", "purpose": "Keep Gran company.", "rules": ["No talk of money."], "pace": 0},
        nights={"dream_cron": "30 3 * * *", "forget_cron": "", "retention_days": 365},
    )
    household = (await daemon.take(Snapshot)).household
    assert (household.charter, household.pace) == (
        Charter("Nisse", "Keep Gran company.", ("No talk of money.",)),
        0,
    )
    assert (household.dream_cron, household.forget_cron, household.retention_days) == (
        "30 3 * * *",
        None,
        365,
    )

    form = await hass.config_entries.options.async_init(tomte.entry_id)
    shown = form["data_schema"].schema["soul"].schema.schema
    assert {key: key.description["suggested_value"] for key in shown} == tomte.options["soul"]


@pytest.mark.parametrize(
    ("user_input", "error"),
    [
        ({"soul": {"name": "N" * 41}}, "name_too_long"),
        ({"soul": {"purpose": "P" * 161}}, "charter_too_long"),
        ({"soul": {"rules": ["Be kind."] * 6}}, "charter_too_long"),
        ({"nights": {"dream_cron": "at night"}}, "bad_dream_cron"),
        ({"nights": {"dream_cron": "0 30 3 * * *"}}, "bad_dream_cron"),
        ({"nights": {"forget_cron": "0 4 31 2 *"}}, "bad_forget_cron"),
    ],
)
async def test_bad_options_are_refused_with_their_cause(tomte, set_options, user_input, error):
    assert ((await set_options(**user_input))["errors"], tomte.options) == ({"base": error}, {})
