import asyncio
import json

import pytest

from script.devkit.client import RefusedError
from script.devkit.house import running_house
from tests.support.waiting import arrival, eventually, pushes

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_dream_on_the_real_model_is_journalled_for_its_person_and_can_be_undone(
    tmp_path, ollama, seer
):
    async with running_house(tmp_path, settings=ollama.settings | seer.settings) as house:
        await house.connect_tomte()
        await house.set_quiet_mode("off")
        admin, sam = house.admin, house.residents[1]
        await admin.call("tomte.notify", message="The laundry is dry", people="person.sam")
        await sam.phone.press(await arrival(sam.phone, "laundry"), "Later")
        await eventually(lambda: pushes(sam.phone, "clear_notification"))
        await sam.client.call("tomte.remember", text="I am learning the accordion")
        calls = ollama.model_calls

        async def is_dreaming():
            return (await admin.state("sensor.tomte_dream_progress")).isdigit()

        # Over REST, which waits longer for an answer than the client's WebSocket does.
        dreaming = asyncio.ensure_future(sam.client.rest("POST", "services/tomte/dream?return_response", {}))
        await eventually(is_dreaming)
        dream = (await dreaming)["service_response"]

        assert dream.keys() == {"journal", "facts_added", "core_tokens", "index_tokens"}
        assert (dream["facts_added"], 0 < dream["core_tokens"] <= 3000) == (1, True)
        assert ollama.model_calls > calls
        (entry,) = (await sam.client.ask("tomte.read_journal"))["entries"]
        assert (entry["text"], entry["private"]) == (dream["journal"], True)
        assert (await admin.ask("tomte.read_journal"))["entries"] == []
        assert json.dumps(dream["journal"])[1:-1] not in json.dumps(await admin.rest("GET", "states"))

        with pytest.raises(RefusedError):
            await sam.client.call("tomte.undo_night")
        await admin.call("tomte.undo_night")

        assert [night["undone"] for night in (await sam.client.ask("tomte.list_nights"))["nights"]] == [True]
        assert (await sam.client.ask("tomte.read_soul"))["charter"]["name"] == "Tomte"
