import asyncio
import itertools
import tarfile

import pytest

from script.devkit.house import in_background

pytestmark = pytest.mark.asyncio(loop_scope="session")


def turns(export):
    return [record["text"] for record in export if record["type"] == "turn"]


async def test_a_backup_during_writes_is_one_moment_and_restores_all_but_the_weights(addon, folder):
    written, supervisor = [], addon.supervisor

    async def write():
        for number in itertools.count():
            await addon.admin.ask("tomte.remember", text=f"Note {number}", shared=True)
            written.append(f"Note {number}")
            await asyncio.sleep(0.1)  # within a user's limit of requests

    assert list(addon.container.data.glob("**/blobs/*"))
    await addon.restart(propose_models=False)  # no model adds to the memory between the two exports
    before = await addon.export()
    async with in_background(write()):
        await addon.until(lambda: len(written) > 20)
        least = len(written)
        async with supervisor.backing_up(folder / "hot.tar"):
            most = len(written) + 1
            await addon.until(lambda: len(written) > most + 20)

    await supervisor.restore(folder / "hot.tar", propose_models=False)
    await addon.connected()

    restored = await addon.export()
    assert least <= (kept := len(turns(restored)) - len(turns(before))) <= most
    assert turns(restored) == [*turns(before), *written[:kept]]
    assert [record for record in before if record not in restored] == []
    sources = {source for record in restored for source in record.get("sources", ())}
    assert sources <= {record.get("id") for record in restored}  # nothing was learned from a later note
    await addon.graph_is_whole()
    assert "317" in await addon.container.execute("tomte", "skill", "run", "calories", "today", "{}")
    with tarfile.open(folder / "hot.tar") as archive:
        assert [name for name in archive.getnames() if "ollama" in name or "neo4j" in name] == []


@pytest.mark.parametrize("end", ["a power cut", "a stop after an interrupted backup"])
async def test_a_backup_of_the_stopped_add_on_holds_the_latest_write(addon, folder, end):
    if end != "a power cut":
        await addon.container.execute("tomte-appliance", "backup-pre")
    await addon.admin.ask("tomte.remember", text=f"The last word before {end}", shared=True)
    before = await addon.export()
    if end == "a power cut":
        addon.container.kill()
    await addon.supervisor.stop()
    await addon.disconnected()
    async with addon.supervisor.backing_up(folder / "cold.tar"):
        pass

    await addon.supervisor.restore(folder / "cold.tar", propose_models=False)
    await addon.connected()

    assert await addon.export() == before


async def test_the_models_come_again_after_a_restore(addon):
    await addon.restart()

    assert await addon.figure("sensor.tomte_embed_model_gpu") == 0
