"""The image's own scripts, run in a folder. script/test-image runs them under s6."""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

import pytest
from aiohttp import web

from script.devkit.paths import ROOT
from script.devkit.processes import Service
from tests.support.house import SMOKE
from tests.support.waiting import eventually
from tests.support.wire import ENVIRONMENT, connected
from tomte.appliance.daemon import from_the_supervisor
from tomte.appliance.prepare import neo4j_password, prepare
from tomte.appliance.supervisor import announce, await_broker
from tomte.errors import TomteError
from tomte.protocol import Change, Changes, Configure, Deliver, Status

BIN = ROOT / "addon/rootfs/usr/local/bin"
LEAN = {"store": "sqlite", "propose_models": False}
IN_A_FOLDER = """#!{python}
import os, pathlib, sys
from tomte.appliance.__main__ import Layout, main
main(Layout(pathlib.Path({root!r}), *[os.getuid()] * 3), sys.argv[1:])
"""


@pytest.fixture
def environment(layout, tmp_path):
    (tmp_path / "bin").mkdir()
    (program := tmp_path / "bin/tomte-appliance").write_text(
        IN_A_FOLDER.format(python=sys.executable, root=str(layout.root))
    )
    program.chmod(0o755)
    path = f"{tmp_path / 'bin'}:{BIN}:{os.defpath}"
    return {name: value for name, value in ENVIRONMENT.items() if not name.startswith("SUPERVISOR")} | {
        "PATH": path,
        "TOMTE_HOST": "127.0.0.1",
        "TOMTE_PORT": "0",
    }


@contextmanager
def running(service, layout, environment):
    folder = layout.services / service
    process = Service(service, ["env", f"--chdir={folder}", "./run"], folder / "output", environment)
    process.start()
    try:
        yield process
    finally:
        process.stop()


def orders_to(service, layout):
    """The pipe that s6 would read."""
    (control := layout.control(service)).parent.mkdir()
    os.mkfifo(control)
    return os.fdopen(os.open(control, os.O_RDWR | os.O_NONBLOCK), "rb", buffering=0)


@pytest.fixture
async def supervisor(monkeypatch):
    """One on a socket. It has the discoveries that it was told, and what it says of MQTT."""

    class Supervisor:
        mqtt, asked = None, 0
        discovered = asyncio.Queue()

    async def discovery(request):
        Supervisor.discovered.put_nowait(await request.json())
        return web.json_response({"result": "ok", "data": {"uuid": "0" * 32}})

    async def mqtt(request):
        Supervisor.asked += 1
        return web.json_response({"data": Supervisor.mqtt}, status=200 if Supervisor.mqtt else 400)

    app = web.Application()
    app.add_routes([web.post("/discovery", discovery), web.get("/services/mqtt", mqtt)])
    await (runner := web.AppRunner(app)).setup()
    with tempfile.TemporaryDirectory() as short:
        Supervisor.socket = f"{short}/socket"
        await web.UnixSite(runner, Supervisor.socket).start()
        monkeypatch.setenv("SUPERVISOR_SOCKET", Supervisor.socket)
        yield Supervisor
        await runner.cleanup()


@pytest.mark.server
async def test_with_wrong_options_the_daemon_comes_up_is_announced_and_raises_alarms(
    plan, layout, supervisor, environment
):
    # The first mistake is one that the options see, and the second one that only the daemon does.
    prepare(plan(**LEAN, context_tokens=7, mqtt_url="mqtt://127.0.0.1:1", mqtt_prefix="#"))
    (layout.services / "discovery").rename(layout.services / "announcer")  # there is no s6 to start it
    environment |= {"SUPERVISOR_SOCKET": supervisor.socket}

    with running("announcer", layout, environment), running("daemon", layout, environment) as daemon:
        async with asyncio.timeout(120):
            told = await supervisor.discovered.get()
            await announce(layout.folder)
        async with connected(layout.folder.path) as client:
            await client.be_the_home()
            await client.ask(Configure(quiet_mode="fixed"))
            problem = (await client.next(Status)).problems["options"]
            await client.send(Changes(changes=(Change(SMOKE, "on", time.time()),)))
            assert await client.next(Deliver, lambda effect: effect.urgency == "urgent")

    assert problem.startswith("The option context_tokens must be a whole number")
    assert "An option is wrong: " in problem
    assert [problem in line for line in daemon.log.read_text().splitlines() if "WARNING" in line] == [True]
    assert (told["service"], told["config"]["token"]) == ("tomte", layout.folder.token())
    assert told["config"]["instance"] == client.hello.instance
    assert supervisor.discovered.get_nowait() != told  # the Supervisor would drop a repetition


async def test_the_supervisors_broker_is_used_only_when_asked_for(plan, layout, supervisor):
    async def broker(**options):
        return await asyncio.to_thread(from_the_supervisor, plan(**options))

    with pytest.raises(TomteError, match="the Supervisor answered 400"):
        await broker(mqtt=True)
    supervisor.mqtt = {"host": "core-mosquitto", "port": 1883, "ssl": False, "username": "a", "password": "b"}

    assert await broker() == await broker(mqtt=True, mqtt_url="mqtt://another") == {}
    assert await broker(mqtt=True, mqtt_prefix="elf") == {
        "mqtt_url": "mqtt://core-mosquitto:1883",
        "mqtt_user": "a",
        "mqtt_password": "b",
        "mqtt_prefix": "elf",
    }


@pytest.mark.server
async def test_a_broker_that_comes_late_is_waited_for(plan, layout, supervisor, environment, monkeypatch):
    monkeypatch.setattr("tomte.appliance.supervisor.BROKER_SECONDS", 0.01)
    assert "broker" in prepare(plan(**LEAN, mqtt=True))
    shutil.rmtree(layout.services / "discovery")  # there is no s6 to start it
    environment |= {"SUPERVISOR_SOCKET": supervisor.socket}

    with orders_to("broker", layout) as orders, running("daemon", layout, environment) as daemon:
        waiter = asyncio.create_task(await_broker(layout.folder))
        await eventually(lambda: "listens on" in daemon.log.read_text(), 120)
        asked = supervisor.asked
        await eventually(lambda: supervisor.asked > asked + 2)
        assert (orders.read(), waiter.done()) == (b"o", False)

        supervisor.mqtt = {"host": "core-mosquitto", "port": 1883}
        await eventually(waiter.done)
        await waiter

    assert "which Tomte joins as soon as it runs" in daemon.log.read_text()


@pytest.mark.parametrize(("service", "program"), [("ollama", "ollama"), ("neo4j", "java")])
async def test_a_server_is_started_on_loopback_without_the_secrets(
    plan, layout, environment, tmp_path, service, program
):
    prepare(plan())
    (recorder := tmp_path / "bin" / program).write_text('#!/bin/sh\necho "$@"; env; cat conf/*; echo end\n')
    recorder.chmod(0o755)
    environment |= {"SUPERVISOR_TOKEN": "secret", "TOMTE_MQTT_PASSWORD": "secret"}

    with running(service, layout, environment) as server:
        await eventually(lambda: server.exit_code is not None, 120)

    lines = set(server.log.read_text().splitlines())
    assert (
        lines
        >= {
            "ollama": {"serve", "OLLAMA_HOST=127.0.0.1:11434", "OLLAMA_NO_CLOUD=1", "OLLAMA_NOPRUNE=1"},
            "neo4j": {"server.bolt.listen_address=127.0.0.1:7687", "dbms.usage_report.enabled=false"},
        }[service]
    )
    assert "secret" not in server.log.read_text()


async def test_neo4j_starts_empty_and_with_its_password_when_the_daemon_has_asked(
    plan, layout, environment, tmp_path
):
    prepare(plan())
    (layout.neo4j / "data/databases/system").mkdir(parents=True)
    layout.neo4j_to_wipe.write_text("a stamp")
    (recorder := tmp_path / "bin/java").write_text('#!/bin/sh\necho "$@" >> calls\n')
    recorder.chmod(0o755)

    with running("neo4j", layout, environment) as server:
        await eventually(lambda: server.exit_code is not None, 120)

    assert sorted(file.name for file in layout.neo4j.iterdir()) == ["calls", "conf"]
    assert f"set-initial-password -- {neo4j_password(layout)}" in (layout.neo4j / "calls").read_text()
    assert (layout.neo4j_to_wipe.exists(), layout.neo4j_wiped.read_text()) == (False, "a stamp")


def test_what_a_killed_service_leaves_behind_is_ended(environment):
    with_a_runner = ["sh", "-c", "sleep 600 & echo started; wait"]
    with subprocess.Popen(with_a_runner, stdout=subprocess.PIPE, start_new_session=True) as service:
        service.stdout.readline()
        service.kill()
        finish = [ROOT / "addon/rootfs/etc/s6/ollama/finish", "256", "9", "ollama", str(service.pid)]

        subprocess.run(finish, env=environment, check=True)

        assert service.communicate(timeout=60)[0] == b""  # the pipe ends only when the runner has
