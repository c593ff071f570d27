import asyncio

import pytest

from tests.support.waiting import arrival, eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

REMINDED_WITHIN_S = 130


async def test_a_private_reminder_is_in_no_file_of_home_assistants(house, sam):
    def holding(word):
        files = [*house.home_assistant.folder.rglob("*"), house.folder / "logs/home-assistant.log"]
        return [file.name for file in files if file.is_file() and word.encode() in file.read_bytes()]

    words = "Remind me in one minute to wrap the quillwort"
    await sam.client.command("conversation/process", text=words, agent_id="conversation.tomte")
    reminder = await arrival(sam.phone, "quillwort", REMINDED_WITHIN_S)
    await sam.phone.press(reminder, "Done")

    # Once a later call is on the disk, the recorder has written all that it is going to.
    await house.admin.call("persistent_notification.create", message="bladderwrack")
    await eventually(lambda: asyncio.to_thread(holding, "bladderwrack"))
    assert await asyncio.to_thread(holding, "quillwort") == []
