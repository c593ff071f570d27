import subprocess

import pytest

from script.devkit.image.supervisor import WITH_A_TOKEN
from script.devkit.processes import ServiceError
from tests.support.memory import lines, node, turn
from tomte.appliance.layout import Layout
from tomte.memory.export.jsonl import record_of

pytestmark = pytest.mark.asyncio(loop_scope="session")
USERS = Layout()


@pytest.mark.parametrize("service", ["ollama", "neo4j", "daemon"])
async def test_a_killed_service_comes_back_with_no_orphan_and_no_loss(addon, service):
    container, user = addon.container, getattr(USERS, f"{service}_user")
    await addon.admin.ask("tomte.remember", text=f"The {service} key is blue", shared=True)
    await addon.admin.ask("tomte.recall", query="a key")  # so that Ollama has a runner
    before, processes = await addon.export(), container.of_user(user)
    [server] = [process for process in processes if process.parent().name() == "s6-supervise"]
    assert len(processes) > 1 or service != "ollama"

    server.kill()

    await addon.until(lambda: not any(process.is_running() for process in processes))
    await addon.until(lambda: container.of_user(user))
    await addon.until(container.is_healthy)
    await addon.connected()
    await addon.graph_is_whole()
    recalled = await addon.admin.ask("tomte.recall", query=f"What colour is the {service} key?")
    assert f"The {service} key is blue" in [memory["text"] for memory in recalled["memories"]]
    await addon.no_problems()
    assert {record.get("id") for record in before} <= {record.get("id") for record in await addon.export()}
    assert {child.name() for child in container.first.children()} == {"s6-supervise"}


async def test_a_frozen_server_is_ended_and_comes_back(addon):
    container = addon.container
    frozen = [*container.of_user(USERS.neo4j_user), *container.of_user(USERS.ollama_user)]

    for process in frozen:
        process.suspend()

    await addon.until(lambda: not any(process.is_running() for process in frozen))
    await addon.graph_is_whole()
    await addon.until(lambda: ("127.0.0.1", 11434) in container.listening())
    await addon.admin.ask("tomte.remember", text="The shed key is green", shared=True)
    await addon.no_problems()
    assert (len(addon.logged("Neo4j has hung")), len(addon.logged("Ollama has hung"))) == (1, 1)


async def test_the_health_check_fails_only_while_the_daemon_is_frozen(addon):
    container = addon.container
    [daemon] = [p for p in container.of_user(USERS.daemon_user) if p.parent().name() == "s6-supervise"]
    assert "ok" in await container.execute(*container.health_check)

    daemon.suspend()
    try:
        with pytest.raises(ServiceError, match=r"curl: \(28\)"):
            await container.execute(*container.health_check)
    finally:
        daemon.resume()

    await addon.until(container.is_healthy)
    assert "ok" in await container.execute(*container.health_check)
    await addon.connected()


async def test_forgotten_words_leave_the_files_of_neo4j(addon):
    home = Layout(addon.container.data.parent).neo4j
    words = "A zircon lies behind the boiler, in a tin: tell nobody of it!"
    records = [record_of(turn("hidden", words)), record_of(node("zircon", "hidden", words))]
    (file := addon.container.data / "tomte/zircon.jsonl").write_bytes(lines(*records))
    file.chmod(0o644)
    await addon.container.execute("tomte", "memory", "import", "/data/tomte/zircon.jsonl")
    file.unlink()
    await addon.graph_is_whole()

    def holding():
        return subprocess.run(["grep", "-rlF", "zircon lies", home], capture_output=True, check=False).stdout

    await addon.admin.call("tomte.forget", id="hidden")
    assert holding()
    await addon.restart(propose_models=True)  # it looks at each start, and then each hour

    await addon.until(lambda: not holding())
    await addon.graph_is_whole()
    await addon.no_problems()
    assert not holding()


async def test_a_new_token_reaches_home_assistant_also_through_a_supervisor_without_sockets(
    addon, monkeypatch
):
    monkeypatch.setattr(addon.container, "variables", WITH_A_TOKEN)
    token = addon.container.data / "tomte/token"
    old = token.read_text()
    token.unlink()

    await addon.restart(propose_models=True)

    assert token.read_text() != old
    assert await addon.admin.command("config_entries/flow/progress") == []


async def test_a_stop_is_clean(addon):
    await addon.no_problems()
    warnings = addon.logged("WARNING")

    assert await addon.supervisor.stop() == 0

    assert addon.logged("Stopped.") != []
    assert addon.logged("WARNING") == warnings
    assert not (addon.container.data / "tomte/tomte.db-wal").exists()
    await addon.supervisor.start()
    await addon.connected()
