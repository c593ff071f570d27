"""The fixture is a database that 0.2.0 made, on Monday 11 January 2027 at 12:30."""

import gzip
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.house import ANNA, BEN
from tests.support.household import household
from tests.support.promising import listed, live_until, table

RELEASED = Path(__file__).parents[2] / "fixtures/reminders-0.2.0.db.gz"


@pytest.fixture
async def home(tmp_path):
    (tmp_path / "tomte.db").write_bytes(gzip.decompress(RELEASED.read_bytes()))
    async with household(tmp_path, "2027-01-11 13:00", models=(), resume=True) as home:
        await home.connect(people=(ANNA, replace(BEN, language="ru")))
        yield home


async def test_each_waiting_reminder_fires_once(home):
    await home.set("person.anna", "not_home")
    await live_until(home, "18:00", step=1800)
    await home.set("person.anna", "home")
    await live_until(home, "2027-01-12 12:00", step=1800)
    assert home.heard() == [
        "Mon 13:30 Reminder: stir the soup",
        "Mon 14:00 Reminder: pack: socks and a hat",
        "Mon 16:00 Reminder: tidy up",
        "Mon 17:00 Reminder: take out the bins",
        "Mon 18:30 Reminder: feed the cat",
        "Mon 20:30 The dough has risen",
        "Tue 05:00 Reminder: catch the train",
    ]
    assert home.heard(BEN) == [
        "Mon 15:00 Anna просит напомнить: fetch the bread",
        "Mon 16:00 Anna просит напомнить: tidy up",
        "Mon 17:00 Напоминание: take out the bins",
        "Mon 19:00 Напоминание: позвонить бабушке",
    ]


async def test_each_keeps_its_audience(home):
    assert [row["text"] for row in await listed(home, None)] == ["take out the bins"]
    assert [row["text"] for row in await listed(home, BEN)] == [
        "fetch the bread",
        "tidy up",
        "take out the bins",
        "позвонить бабушке",
    ]


async def test_one_is_still_forgotten_with_its_request(home, tmp_path):
    (sources,) = (one.sources for one in table(home).by_id.values() if one.text == "feed the cat")
    await home.memory.forgetting.forget(sources, ANNA.id)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path.name for path in files if b"feed the cat" in path.read_bytes()] == []
