import asyncio
import subprocess
import sys

import pytest

from tests.support.house import ANNA, BEN, DOOR
from tests.support.skills import written
from tests.support.waiting import eventually
from tomte.skills import host, sandbox
from tomte.skills.ports import SkillError

STORAGE = """
    def keep(key, value): tomte.put(key, value)
    def everything(): return [tomte.items(), tomte.get("../diary/pin"), tomte.get("pin")]
"""


def doing(*lines, **options):
    return written("def go(path=None):\n" + "".join(f"    {line}\n" for line in lines), **options)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("return open(path).read()", "PermissionError"),
        ("open(path, 'w').write('changed')", "PermissionError"),
        ("import pathlib; return [str(p) for p in pathlib.Path(path).parent.iterdir()]", "PermissionError"),
        ("import os; return os.getenv('PATH')", "not supported"),
        ("import socket", "ModuleNotFoundError"),
        ("import subprocess", "ModuleNotFoundError"),
        ("return fetch('anything')", "NameError"),
        ("return tomte.secrets", "AttributeError"),
    ],
)
async def test_files_the_environment_and_sockets_are_out_of_reach(tmp_path, admin, line, cause):
    (note := tmp_path / "note.txt").write_text("mine")
    await admin.install(doing(line))
    with pytest.raises(SkillError, match=cause):
        await admin.run("go", path=str(note))
    assert note.read_text() == "mine"


async def test_data_is_kept_apart_for_each_skill_and_each_person(admin):
    await admin.install(written(STORAGE, "diary"))
    await admin.install(written(STORAGE))
    await admin.run("keep", "diary", ANNA, key="pin", value=1234)
    assert await admin.run("everything", "diary", ANNA) == [{"pin": 1234}, None, 1234]
    for skill, person in (("probe", ANNA), ("diary", BEN), ("diary", None)):
        assert await admin.run("everything", skill, person) == [{}, None, None]


@pytest.mark.slow
async def test_endless_loop_is_stopped_while_the_heartbeat_goes_on(home, admin, listed):
    loop = ("while True:", "    try: pass", "    except BaseException: pass")
    await admin.install(doing("tomte.fetch(path)", *loop, hosts=[listed.url]))
    running = asyncio.create_task(admin.run("go", path=listed.url))
    await eventually(lambda: listed.seen)
    await home.set(DOOR, "on")
    await home.wait(minutes=11)
    assert (home.heard(), running.done()) == (["Mon 12:10 Front door has been open for 10 minutes."], False)
    with pytest.raises(SkillError, match="time limit"):
        await running


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["return 'a' * 10**11"], "memory limit"),
        (["kept = []", "while True: kept.append(str(len(kept)) * 100_000)"], "memory limit"),
        (["return go()"], "recursion"),
        (["while True: tomte.get('a')"], "suspension"),
        (["return 'a' * 20_000"], "longer than 16,000"),
        (["return [[[[0] * 999] * 999] * 999] * 999"], "longer than 16,000"),
        (["tomte.put('a', [[[[0] * 999] * 999] * 999] * 999)"], "longer than 64,000"),
        (["print('a' * 70_000)"], "64000 bytes"),
        (["tomte.get({(((0,) * 999,) * 999,) * 999: 0})"], "too many shared values"),
        (["return float('nan')"], "not JSON"),
        (["return {1}"], "not JSON"),
        (["return 1 / 0"], "tools.py, line 3: ZeroDivisionError"),
        (["return ("], "SyntaxError"),
    ],
)
async def test_excess_is_stopped_and_the_heartbeat_and_the_next_tool_go_on(home, admin, lines, cause):
    await admin.install(doing(*lines))
    await admin.install(doing("return 'well'", name="sound"))
    await home.set(DOOR, "on")
    running = asyncio.create_task(admin.run("go"))
    await home.wait(minutes=11)
    with pytest.raises(SkillError, match=cause):
        await running
    assert (len(home.heard()), await admin.run("go", "sound")) == (1, "well")


async def test_waiting_is_bounded_too(admin, listed, monkeypatch):
    listed.answer = lambda _: asyncio.sleep(60)
    monkeypatch.setattr(sandbox, "WALL_SECONDS", 0.3)
    await admin.install(doing("tomte.fetch(path)", hosts=[listed.url]))
    with pytest.raises(SkillError, match=r"more than 0\.3 s|time"):
        await admin.run("go", path=listed.url)


async def test_tool_that_fails_stores_nothing_and_prints_nothing(admin, capfd):
    await admin.install(written(STORAGE + "    def half(): tomte.put('pin', 1); print('private'); 1 / 0"))
    with pytest.raises(SkillError):
        await admin.run("half")
    assert (await admin.run("everything"), capfd.readouterr()) == ([{}, None, None], ("", ""))


@pytest.mark.parametrize("line", ["tomte.put('a', 1)", "tomte.delete('a')", "tomte.fetch(path, 'POST')"])
async def test_read_only_tool_changes_nothing(admin, listed, line):
    await admin.install(doing(line, read_only=["go"], hosts=[listed.url]))
    with pytest.raises(SkillError, match="read_only"):
        await admin.run("go", path=listed.url)
    assert listed.seen == []


async def test_storage_has_a_limit(admin, monkeypatch):
    monkeypatch.setattr(host, "MAX_STORED_CHARS", 100)
    await admin.install(written(STORAGE))
    for _ in range(2):
        await admin.run("keep", key="a", value="x" * 60)
    with pytest.raises(SkillError, match="storage is full"):
        await admin.run("keep", key="b", value="x" * 60)


def test_sandbox_is_not_loaded_until_a_tool_runs():
    code = "import sys, tomte.cli; sys.exit('pydantic_monty' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
