import json

import pytest

from script.devkit.client import RefusedError

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def recalled(resident, query):
    return [memory["text"] for memory in (await resident.client.ask("tomte.recall", query=query))["memories"]]


async def test_a_secret_is_kept_from_the_admin(house, alex, sam):
    secret = "Alex's birthday present is a telescope"

    kept = await sam.client.ask("tomte.remember", text=secret)

    assert secret in await recalled(sam, "birthday present")
    assert secret not in await recalled(alex, "birthday present telescope")
    assert "telescope" not in json.dumps(await alex.client.ask("tomte.export_memory"))
    assert "telescope" not in json.dumps(await alex.client.rest("GET", "states"))
    diagnostics = await alex.client.rest("GET", f"diagnostics/config_entry/{await house.tomte_entry()}")
    assert "telescope" not in json.dumps(diagnostics)
    with pytest.raises(RefusedError):
        await alex.client.call("tomte.forget", id=kept["id"])
    assert secret in await recalled(sam, "birthday present")


async def test_what_is_shared_reaches_the_household(alex, sam):
    fact = "The spare key is under the blue flowerpot"

    await sam.client.ask("tomte.remember", text=fact, shared=True)

    assert (await recalled(alex, "Where is the spare key?"))[0] == fact


async def test_what_is_forgotten_leaves_recall_and_the_disk(house, sam):
    code = "The bicycle lock opens with marmalade"
    kept = await sam.client.ask("tomte.remember", text=code)
    assert code in await recalled(sam, "bicycle lock")

    await sam.client.call("tomte.forget", id=kept["id"])

    assert code not in await recalled(sam, "bicycle lock")
    files = [house.daemon.log, *(path for path in house.daemon.folder.path.rglob("*") if path.is_file())]
    assert [path.name for path in files if b"marmalad" in path.read_bytes()] == []
