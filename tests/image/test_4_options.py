import asyncio
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from script.devkit import mosquitto
from script.devkit.client import RefusedError
from script.devkit.processes import LOOPBACK, free_port
from tests.support.waiting import arrival
from tomte.appliance.layout import Layout

pytestmark = pytest.mark.asyncio(loop_scope="session")
USERS = Layout()
LEAN = {"store": "sqlite", "propose_models": False}


async def test_a_wrong_option_is_one_line_and_an_issue_and_alarms_still_go_out(addon):
    await addon.restart(**LEAN, ollama_url="192.168.1.20:11434", fast_model="qwen3.5:4b")

    assert "must be an address" in (await addon.issue("problem_options"))["detail"]
    assert addon.logged("WARNING") == addon.logged("The option ollama_url must be an address")
    assert len(addon.logged("WARNING")) == 1
    await addon.house.flip("binary_sensor.kitchen_smoke")
    await arrival(addon.house.phones[0], "smoke")
    await addon.house.flip("binary_sensor.kitchen_smoke")


async def test_what_is_not_used_is_not_started(addon):
    assert addon.container.listening() == {("0.0.0.0", 8765)}
    assert addon.container.of_user(USERS.neo4j_user) == addon.container.of_user(USERS.ollama_user) == []


async def test_an_unreachable_server_is_one_line_and_an_issue(addon):
    nowhere = f"{LOOPBACK}:{free_port()}"

    await addon.restart(neo4j_url=f"bolt://{nowhere}", ollama_url=f"http://{nowhere}", fast_model="any")

    assert "Neo4j does not answer" in (await addon.issue("problem_graph"))["detail"]
    assert "Connection refused" in (await addon.issue("problem_server_address"))["detail"]
    assert (len(addon.logged("Neo4j")), len(addon.logged("WARNING cannot reach http"))) == (1, 1)


async def test_the_supervisors_broker_is_joined_when_the_option_says_so_even_if_it_comes_late(addon):
    signal = {"topic": "cellar/damp", "name": "Damp", "comparison": "above", "value": 80}
    await addon.restart(**LEAN, mqtt=True, mqtt_signals=[signal])
    assert "Mosquitto" in (await addon.issue("problem_options"))["detail"]

    with mosquitto.running_mosquitto() as broker:
        login = {"username": mosquitto.USER, "password": mosquitto.PASSWORD}
        addon.supervisor.mqtt = {"host": LOOPBACK, "port": broker.port, "ssl": False, **login}

        await addon.until(lambda: broker.subscribed("cellar/damp"))
        await addon.connected()
        await addon.no_problems()
        assert len(addon.logged("The MQTT broker is there now")) == 1


async def test_bolt_opens_with_the_owners_password(addon):
    await addon.restart(propose_models=False, bolt_password="-my own password")

    await addon.graph_is_whole(password="-my own password")
    assert {host for host, port in addon.container.listening() if port == 7687} <= {"0.0.0.0", "::"}


@contextmanager
def small_disk(data):
    """The same files, without the weights, on a file system that a test can fill."""
    kept = data.rename(data.with_name("kept"))
    data.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1300m,mode=755", "disk", data], check=True)
    try:
        shutil.copytree(kept / "tomte", data / "tomte")
        yield
    finally:
        subprocess.run(["umount", "--lazy", data], check=True)
        data.rmdir()
        kept.rename(data)


def fill(file):
    with file.open("ab", buffering=0) as filler, pytest.raises(OSError, match="No space"):  # noqa: PT012
        while True:
            filler.write(bytes(2**20))


async def teach_a_library(addon):
    for number in range(100):
        await addon.house.residents[1].client.ask("tomte.teach", text=f"Page {number}. " * 10_000)


async def test_a_full_disk_is_one_line_and_an_issue_also_at_a_start_and_heals(addon):
    data, supervisor = addon.container.data, addon.supervisor
    await supervisor.stop()
    with small_disk(data):
        await supervisor.start(propose_models=False)
        await addon.connected()
        await addon.graph_is_whole()

        await asyncio.to_thread(fill, data / "filler")
        with pytest.raises(RefusedError, match="full"):
            await teach_a_library(addon)
        await addon.issue("problem_disk")
        assert len(addon.logged("The disk is full")) == 1
        assert addon.logged("Traceback") == []

        await supervisor.stop()
        await addon.disconnected()
        await asyncio.to_thread(fill, data / "filler")
        await addon.container.run()
        await addon.connected()
        await addon.issue("problem_disk")

        (data / "filler").unlink()
        await addon.no_problems()
        await addon.graph_is_whole()
        await supervisor.stop()
