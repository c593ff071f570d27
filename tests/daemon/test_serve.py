import asyncio
import sqlite3
import time

import aiohttp
import pytest
from aiohttp.test_utils import TestClient, TestServer

from tests.support.house import SMOKE
from tests.support.wire import connected, serving, tomte
from tomte.core.daemon import Daemon
from tomte.protocol import (
    VERSION,
    Ack,
    Change,
    Changes,
    Deliver,
    Hello,
    History,
    Notify,
    Preview,
    Result,
    alarm_key,
)
from tomte.server.app import application


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("data")
    with serving(path):
        yield path


@pytest.mark.server
async def test_listens_on_loopback_and_only_health_needs_no_token(folder):
    url = (folder / "url").read_text().strip()
    assert url.startswith("http://127.0.0.1:")
    assert (folder / "token").stat().st_mode & 0o777 == 0o600
    async with aiohttp.ClientSession(url, headers={"Authorization": "Bearer wrong"}) as session:
        assert [(await session.get(path)).status for path in ("/health", "/ws", "/other")] == [200, 401, 401]


@pytest.mark.server
async def test_newer_integration_is_told_the_version_and_let_go(folder):
    async with connected(folder, Hello(version="9", protocol=9, min_protocol=9)) as client:
        assert client.hello.protocol == VERSION
        assert (await client.socket.receive()).type is aiohttp.WSMsgType.CLOSE


@pytest.mark.server
async def test_bad_frames_are_refused_and_the_connection_stays(folder):
    async with connected(folder) as client:
        for frame in ("{", '{"type": "novel"}', '{"type": "novel", "id": 71}', '{"type": "hush", "id": 72}'):
            await client.socket.send_str(frame)
        results = [await client.next(Result) for _ in range(2)]
    assert [(r.id, r.error) for r in results] == [(71, "invalid"), (72, "invalid")]
    assert results[1].detail == "until: missing"


@pytest.mark.server
async def test_alarm_has_the_key_that_the_integration_would_use(folder):
    async with connected(folder) as client:
        await client.be_the_home()
        smoke = Change(SMOKE, "on", time.time() + 3)  # Home Assistant's clock runs ahead
        await client.send(Changes(changes=(smoke,)))
        keys = [(await client.next(Deliver, lambda d: d.urgency == "urgent")).key for _ in range(2)]
    assert keys == [f"{alarm_key(smoke)}:anna", f"{alarm_key(smoke)}:ben"]


@pytest.mark.server
async def test_preview_replays_the_imported_history(folder):
    start = time.time() // 86400 * 86400 - 2 * 86400 + 12 * 3600
    door = [("off", start), ("on", start + 60), ("off", start + 1800)]
    async with connected(folder) as client:
        await client.be_the_home()
        await client.ask(
            History(changes=tuple(Change("binary_sensor.front_door", *row) for row in door), done=True)
        )
        preview = (await client.ask(Preview(days=3))).data
        assert (await client.ask(Preview(days=99))).detail == "a preview covers 1 to 28 days"
    assert preview["messages"][0]["text"] == "Front door has been open for 10 minutes."


@pytest.mark.server
def test_folder_in_use_is_refused(folder):
    second = tomte("serve", "--data", folder, "--port", "0")
    assert (second.returncode, second.stderr) == (
        2,
        f"tomte: the data folder {folder} is in use by another Tomte\n",
    )


def test_folder_from_a_newer_version_is_refused_untouched(tmp_path):
    with sqlite3.connect(tmp_path / "tomte.db") as sql:
        sql.execute("PRAGMA user_version = 999")
    before = (tmp_path / "tomte.db").read_bytes()
    refused = tomte("serve", "--data", tmp_path)
    assert (refused.returncode, "from a newer Tomte (format 999" in refused.stderr) == (2, True)
    assert (tmp_path / "tomte.db").read_bytes() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--port", "many"], "'--port'"),
        (["--fast-model", "small"], "needs --ollama-url"),
        (["--ollama-url", "localhost:1"], "must start with http"),
    ],
)
def test_bad_option_is_one_line(tmp_path, arguments, cause):
    refused = tomte("serve", "--data", tmp_path, *arguments)
    assert (refused.returncode, refused.stderr.count("\n"), cause in refused.stderr) == (2, 1, True)


@pytest.mark.server
async def test_accepted_message_and_identity_survive_a_kill(tmp_path):
    with serving(tmp_path):
        async with connected(tmp_path) as client:
            await client.be_the_home()
            assert (await client.ask(Notify(key="k", text="Tea", people=("anna",)))).error is None
            instance = client.hello.instance
    with serving(tmp_path) as process:
        async with connected(tmp_path) as client:
            await client.be_the_home()
            sent = await client.next(Deliver)
            await client.send(Ack(key=sent.key))
            assert (sent.text, client.hello.instance) == ("Tea", instance)
        process.terminate()
        assert process.wait(30) == 0


async def test_health_fails_when_a_core_task_dies(house, monkeypatch):
    daemon = Daemon(house.runtime, house.database, house.store.history, time.time)
    running = asyncio.create_task(daemon.run())
    async with TestClient(TestServer(application(daemon, "token", "id"), host="127.0.0.1")) as client:
        assert (await client.get("/health")).status == 200
        monkeypatch.setattr(house.runtime, "tick", lambda: 1 / 0)
        with pytest.raises(ExceptionGroup):
            await running
        assert (await client.get("/health")).status == 503
