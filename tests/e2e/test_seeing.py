"""A real camera, Ollama and phone. The test model recognises nothing, so its words are scripted."""

from http import HTTPStatus
from io import BytesIO

import pytest
from PIL import Image

from script.devkit.client import RefusedError
from tests.support.porch import answer
from tests.support.waiting import arrival

pytestmark = pytest.mark.asyncio(loop_scope="session")

PICTURE_TOKENS = 30
SLOW_S = 180


async def test_a_ring_sends_a_snapshot_through_the_model_to_each_phone(house, sam, seer):
    seer.answer = answer("A visitor in a blue coat waits.")
    await house.add_porch_camera()

    await house.flip("binary_sensor.porch_doorbell")

    for phone in house.phones:
        push = await arrival(phone, "blue coat", SLOW_S)
        assert [shown for shown in phone.shown if shown.message.startswith("Porch")] == [push]
    assert push.message.endswith(": The doorbell rang. A visitor in a blue coat waits.")
    assert seer.added_tokens == [PICTURE_TOKENS]

    url, login = sam.client.url + push.data["image"], {"Authorization": f"Bearer {sam.client.token}"}
    async with sam.client.session.get(url, headers=login) as shown:
        assert Image.open(BytesIO(await shown.read())).size == (640, 360)
    async with sam.client.session.get(url) as refused:
        assert refused.status == HTTPStatus.UNAUTHORIZED


async def test_looking_on_request(house, sam, seer):
    seer.answer = answer("A hedgehog sits on the step.")
    await house.add_porch_camera()

    looked = await sam.client.ask("tomte.look", entity_id="camera.porch", question="Is any animal there?")
    said = await sam.client.ask(
        "conversation.process", agent_id="conversation.tomte", text="What's on the porch?"
    )

    assert looked == {"description": "A hedgehog sits on the step."}
    assert said["response"]["speech"]["plain"]["speech"] == "A hedgehog sits on the step."
    with pytest.raises(RefusedError, match="not among the cameras"):
        await sam.client.ask("tomte.look", entity_id="camera.bedroom")
