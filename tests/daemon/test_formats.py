"""Data that a released version stored opens whole. This writes the current format's fixture anew:

python -m tests.daemon.test_formats
"""

import asyncio
import gzip
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.house import ANNA, BEN, DOOR, WINDOW
from tests.support.household import household
from tests.support.porch import CAMERA, PARCEL, porch
from tests.support.promising import (
    FAN,
    SPEAKER,
    create,
    listed,
    live_until,
    local,
    promise,
    request,
    tick_at,
    times,
)
from tests.support.skills import skilled
from tests.support.wire import tomte
from tomte.cameras.store import PictureStore
from tomte.memory.schema import Link, Node, Turn
from tomte.protocol import (
    CorrectQuiet,
    Explain,
    Hush,
    Notify,
    React,
    Ring,
    RunCommand,
    SetPreferences,
    Step,
    Teach,
    Window,
)
from tomte.storage.database import Database, migrations

FIXTURES = Path(__file__).parents[1] / "fixtures"
released = pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("format-*")), ids=lambda path: path.name)
with_promises = pytest.mark.parametrize(
    "fixture", sorted(FIXTURES.glob("format-[!4]*")), ids=lambda path: path.name
)


def exported(folder):
    return [json.loads(line) for line in tomte("memory", "export", "--data", folder).stdout.splitlines()]


def unpack(fixture, folder):
    (folder / "tomte.db").write_bytes(gzip.decompress((fixture / "tomte.db.gz").read_bytes()))
    if (fixture / "skills.zip").exists():
        shutil.unpack_archive(fixture / "skills.zip", folder / "skills")


def test_current_format_has_a_fixture():
    assert (FIXTURES / f"format-{len(migrations())}").is_dir()


@released
async def test_released_format_opens_whole(fixture, tmp_path):
    unpack(fixture, tmp_path)
    stored = [json.loads(line) for line in (fixture / "export.jsonl").read_text("utf-8").splitlines()]
    tomte("memory", "import", fixture / "export.jsonl", "--data", tmp_path / "imported")
    for folder in (tmp_path, tmp_path / "imported"):
        records = exported(folder)
        assert len(records) == len(stored)
        assert all(old.items() <= new.items() for old, new in zip(stored[1:], records[1:], strict=True))

    async with household(tmp_path, "2027-01-11 13:00", models=(), resume=True) as home:
        preferences = await home.ask(SetPreferences(user_id=BEN.user_id))
        assert (preferences["quiet_start"], preferences["muted"]) == ("21:00", [f"open:{DOOR}"])
        assert "Front door has been open" in str(await home.ask(Explain()))
        assert (
            await home.talk("Where are the spare filters?")
            == "I remember: the spare filters are in the garage."
        )
        await home.set(WINDOW, "on")
        await home.wait(hours=24)
        assert home.heard() == ["Mon 18:00 Reminder: call Gran", "Tue 12:35 How did the interview go?"]


@released
async def test_skills_pictures_and_corrections_open_whole(fixture, tmp_path):
    unpack(fixture, tmp_path)
    async with skilled(tmp_path, "2027-01-11 13:00", models=(), resume=True) as home:
        assert (await home.admin.run("today", "calories", ANNA))["total"] == 300
        assert home.runtime.mind.people[BEN.id].quiet_marks == {"14": True}
        (seen,) = (turn for turn in home.memory.reader.latest(None, 100) if "parcel" in turn.text)
        with closing(Database(tmp_path / "tomte.db")) as database:
            picture = await PictureStore(database, home.memory).picture(seen.id, CAMERA, home.clock.now)
    assert picture.startswith(b"\xff\xd8")


@with_promises
async def test_promises_of_each_kind_open_whole(fixture, tmp_path):
    unpack(fixture, tmp_path)
    assert "Remind me at six to call Gran" in [
        r["text"] for r in exported(tmp_path) if r.get("origin") == "asked"
    ]
    async with household(tmp_path, "2027-01-18 12:00", models=(), resume=True) as home:
        await tick_at(home, "12:01")
        assert [row["text"] for row in await listed(home, None)] == ["take out the bins", ""]
        home.log.clear()
        await home.set("person.ben", "not_home")
        await live_until(home, "17:00", step=600)
    assert home.heard(BEN) == [
        "Mon 12:10 Anna asked me to remind you: take an umbrella",
        "Mon 13:00 Reminder: take out the bins",
        "Mon 14:00 The dough has risen",
    ]
    assert (times(home, RunCommand), times(home, Ring)[0]) == (["15:00", "15:20"], "16:00")


async def make_promises(home):
    """For a week later, so that they stay out of the other tests."""
    await create(home, "2027-01-18 13:00", None, text="take out the bins", repeat="FREQ=WEEKLY")
    await promise(home, at="2027-01-18 00:00", text="take an umbrella", people=(BEN.id,), presence="leave")
    await promise(home, "alarm", "2027-01-18 16:00", text="", owner=None, people=(), satellite=SPEAKER)
    sources = await request(home, "Turn on the fan next Monday at three for twenty minutes")
    for at, intent in (("15:00", "HassTurnOn"), ("15:20", "HassTurnOff")):
        await promise(
            home, "command", f"2027-01-18 {at}", text="fan", steps=(Step(intent, FAN),), sources=sources
        )
    at = local(home, "2027-01-18 14:00").timestamp()
    await home.ask(Notify(key="dough", text="The dough has risen", people=(BEN.id,), at=at))


async def live_a_morning(folder):
    async with porch(folder, start="2027-01-11 10:00") as place:
        await place.stir(PARCEL, showing=("parcel",))
        await place.home.daemon.checkpoint()
    async with skilled(folder, "2027-01-11 11:00", models=(), resume=True) as home:
        await home.admin.install()
        await home.admin.run("log", "calories", ANNA, food="sandwich", kcal=300)
        await home.talk("No more jokes", BEN)
        await home.ask(CorrectQuiet(user_id=BEN.user_id, hours=(14,), quiet=True))


async def live_an_hour(folder):
    async with household(folder, models=()) as home:
        await home.talk("Remember that the spare filters are in the garage")
        await home.talk("Запомни для всех, что мусор вывозят по пятницам", BEN)
        await home.talk("Remind me at six to call Gran")
        await make_promises(home)
        await home.talk("I have an interview tomorrow at ten")
        await home.ask(
            Teach(text="The boiler is reset with its red button.", title="House notes", shared=True)
        )
        await home.ask(SetPreferences(user_id=BEN.user_id, quiet=Window(21 * 60, 6 * 60)))
        await home.ask(Hush(until=home.clock.now + 3 * 86400, entity_ids=(WINDOW,)))
        now = home.clock.now
        turn = Turn(conversation="c", speaker=ANNA.id, time=now, text="I learn Swedish to get a better job")
        common = {
            "kind": "goal",
            "sources": (turn.id,),
            "speaker": ANNA.id,
            "said": now,
            "since": now,
            "heated": now,
        }
        goals = [
            Node(name=goal, summary=goal, quote=goal, **common) for goal in ("learn Swedish", "a better job")
        ]
        link = Link(start=goals[0].id, relation="in_order_to", end=goals[1].id, sources=(turn.id,))
        await home.memory.add([turn, *goals, link])
        await home.set(DOOR, "on")
        await home.wait(minutes=11)
        await home.ask(React(user_id=BEN.user_id, ref=home.delivered(BEN)[-1].ref, answer="mute"))
        await home.set(DOOR, "off")
        await home.wait(minutes=45)
        await home.memory.settle()
        await home.daemon.checkpoint()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(live_a_morning(Path(scratch)))
        asyncio.run(live_an_hour(Path(scratch)))
        target = FIXTURES / f"format-{len(migrations())}"
        target.mkdir(exist_ok=True)
        shutil.make_archive(str(target / "skills"), "zip", Path(scratch, "skills"))
        (target / "export.jsonl").write_text(tomte("memory", "export", "--data", scratch).stdout, "utf-8")
        with closing(sqlite3.connect(Path(scratch, "tomte.db"))) as sql:
            sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (target / "tomte.db.gz").write_bytes(gzip.compress(Path(scratch, "tomte.db").read_bytes(), mtime=0))
