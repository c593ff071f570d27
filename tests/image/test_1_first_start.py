import json

import pytest

from tests.support.memory import CHATTER, kept
from tests.support.model_server import model_server
from tomte import __version__
from tomte.appliance.layout import Layout

pytestmark = pytest.mark.asyncio(loop_scope="session")
USERS = Layout()
MB = 10**6


async def test_home_assistant_discovers_the_add_on_and_converses_without_a_model(addon):
    async def discovered():
        flows = await addon.admin.command("config_entries/flow/progress")
        return [flow for flow in flows if flow["handler"] == "tomte"]

    # A boot of the host leaves Home Assistant without the first discovery, too.
    [missed] = await addon.until(discovered)
    await addon.admin.rest("DELETE", f"config/config_entries/flow/{missed['flow_id']}")
    await addon.container.execute("tomte-appliance", "announce")
    [flow] = await addon.until(discovered)
    done = await addon.admin.rest("POST", f"config/config_entries/flow/{flow['flow_id']}", {})
    await addon.connected()
    await addon.house.set_quiet_mode("off")

    assert (flow["step_id"], done["type"]) == ("hassio_confirm", "create_entry")
    await addon.say("turn on the kitchen light")
    assert await addon.admin.state("light.kitchen") == "on"
    await addon.say("remember that the spare filters are in the garage")
    assert "in the garage" in await addon.say("where are the spare filters?")
    assert addon.logged("ERROR") == addon.logged("s6-") == []
    await addon.until(lambda: addon.logged("Neo4j:") and addon.logged("inference compute"))


async def test_only_the_daemon_can_be_reached_and_no_service_is_root_or_holds_a_token(addon):
    container = addon.container

    assert container.listening() == {("0.0.0.0", 8765), ("127.0.0.1", 7687), ("127.0.0.1", 11434)}
    assert {process.name() for process in container.of_user(0)} == {"s6-svscan", "s6-supervise"}
    servers = [p for p in container.processes if p.uids().real in (USERS.neo4j_user, USERS.ollama_user)]
    assert {process.name() for process in servers} == {"java", "ollama", "s6-log"}
    assert [process.name() for process in servers if "SUPERVISOR_TOKEN" in process.environ()] == []
    await addon.graph_is_whole()
    assert await addon.graph(password="neo4j") is None


async def test_the_image_has_its_labels_its_notice_and_only_the_vulkan_libraries(container):
    libraries = container.root / "usr/lib/ollama"

    assert (container.labels["io.hass.version"], container.labels["io.hass.arch"]) == (__version__, "amd64")
    assert "GPL-3.0" in container.labels["org.opencontainers.image.licenses"]
    assert (container.root / "opt/neo4j/LICENSE.txt").exists()
    assert [path.name for path in libraries.iterdir() if path.is_dir()] == ["vulkan"]
    assert list(container.root.glob("usr/share/vulkan/icd.d/intel*"))


async def test_a_skill_runs_in_its_sandbox(addon):
    tomte = ("tomte", "skill")
    await addon.container.execute(*tomte, "add", "/usr/share/tomte/skills/calories")
    await addon.container.execute(*tomte, "approve", "calories")

    await addon.container.execute(*tomte, "run", "calories", "log", '{"food": "porridge", "kcal": 317}')

    assert "317" in await addon.container.execute(*tomte, "run", "calories", "today", "{}")


async def test_the_night_comes_by_its_schedule(addon):
    async def nights():
        return (await addon.admin.ask("tomte.list_nights"))["nights"]

    await addon.house.set_options(nights={"dream_cron": "* * * * *"})

    assert [night["undone"] for night in await addon.until(nights)] == [False]


async def test_a_fact_lands_in_the_bundled_neo4j(addon):
    """The tiny model finds no facts, so a scripted one on another host is the smart model."""
    said = "The dog is called Waffles"

    def extract(body):
        return json.dumps(kept("the dog") if said in json.dumps(body) else CHATTER)

    async def is_known():
        return said in (await addon.graph() or ())

    async with model_server("scripted") as elsewhere:
        elsewhere.answer = extract
        await addon.restart(smart_model="scripted", smart_url=elsewhere.url)
        await addon.admin.ask("tomte.remember", text=said, shared=True)

        await addon.until(is_known)
    assert addon.container.of_user(USERS.ollama_user) == []


async def test_models_are_proposed_and_their_download_shows_and_resumes(addon, registry):
    await addon.restart()
    proposal = await addon.issue("models_proposed")
    assert ("embeddinggemma" in proposal["models"], "qwen3.5" in proposal["models"]) == (True, True)
    assert registry.sent == 0

    registry.allowance = 200 * MB
    flow = await addon.admin.rest(
        "POST", "repairs/issues/fix", {"handler": "tomte", "issue_id": "models_proposed"}
    )
    await addon.admin.rest("POST", f"repairs/issues/fix/{flow['flow_id']}", {})
    await addon.until(lambda: registry.sent >= registry.allowance)
    assert await addon.figure("sensor.tomte_model_download", 50) < 100
    await addon.say("turn off the kitchen light")
    assert await addon.admin.state("light.kitchen") == "off"

    assert await addon.supervisor.stop() == 0
    registry.allowance = float("inf")
    await addon.supervisor.start()

    assert await addon.figure("sensor.tomte_fast_model_speed") > 0
    assert await addon.figure("sensor.tomte_fast_model_gpu") == 0
    weights = sum(blob.stat().st_size for blob in addon.container.data.glob("**/blobs/*"))
    assert weights <= registry.sent < weights + 20 * MB
    assert "models_proposed" not in await addon.issues()
    assert "qwen3.5" in str(await addon.issue("problem_server_old"))
    runners = [p for p in addon.container.of_user(USERS.ollama_user) if p.parent().name() == "ollama"]
    assert {256 <= int(runner.environ()["LLAMA_ARG_CACHE_RAM"]) <= 1024 for runner in runners} == {True}
