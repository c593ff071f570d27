"""The gate obeys the household's filters."""

import pytest

from tests.support.house import ANNA, BEN, DOOR, SMOKE
from tests.support.household import household
from tomte.protocol import ClosedFilter, Explain, Extensions, Notify

FILM = Extensions(closed=(ClosedFilter("Film night"),))


@pytest.fixture
async def home(tmp_path):
    async with household(tmp_path, models=()) as running:
        yield running


async def test_message_waits_for_the_filter_and_explain_names_it(home):
    await home.daemon.receive(FILM)
    await home.ask(Notify(key="k", text="The bins go out", people=("anna",)))
    await home.wait(minutes=30)
    (held,) = (await home.ask(Explain(user_id=ANNA.user_id)))["decisions"]
    assert (home.heard(), held["reason"]) == ([], "filtered")
    assert held["explanation"].endswith("a filter did not let me speak. Held by: Film night.")
    await home.daemon.receive(Extensions())
    assert (await home.ask(Explain(user_id=ANNA.user_id)))["decisions"][0]["outcome"] == "spoke"
    await home.wait(minutes=5)
    assert home.heard() == ["Mon 12:30 The bins go out"]


async def test_filter_for_one_person_leaves_the_other_told(home):
    await home.daemon.receive(Extensions(closed=(ClosedFilter("Meeting", ("anna",)),)))
    await home.set(DOOR, "on")
    await home.wait(minutes=30)
    assert (len(home.heard(ANNA)), len(home.heard(BEN))) == (0, 1)


async def test_no_filter_holds_an_alarm_an_urgent_message_or_an_answer(home):
    await home.daemon.receive(FILM)
    await home.ask(Notify(key="k", text="Come now", urgency="urgent"))
    await home.set(SMOKE, "on")
    await home.wait(minutes=1)
    assert list({sent.key: sent.urgency for sent in home.delivered()}.values()) == ["urgent", "urgent"]
    assert await home.talk("Remember that the torch is in the attic")


async def test_integration_that_knows_no_filters_is_not_held_by_a_stored_one(home, tmp_path):
    await home.daemon.receive(FILM)
    async with household(tmp_path, models=(), resume=True) as again:
        await again.connect()
        await again.ask(Notify(key="k", text="The bins go out"))
        await again.wait(minutes=1)
        assert again.heard() == ["Mon 12:01 The bins go out"]
