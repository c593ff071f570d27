import pytest

from tests.support.house import ANNA, LIGHT
from tests.support.wire import Client
from tests.support.wired import wired
from tomte.protocol import Converse, Exposed, Exposure, Hello, Household, Snapshot


@pytest.mark.parametrize("text", ["Turn on the kitchen light for ten minutes", "Is the kitchen light on?"])
async def test_what_it_cannot_do_is_said_at_once(tmp_path, text):
    async with wired(tmp_path) as served, served.http.ws_connect("/ws", headers=served.headers) as socket:
        client = Client(socket)
        await client.send(Hello(version="0.2.0", protocol=1))
        await client.send(
            Snapshot(household=Household(time_zone="UTC", people=(ANNA,)), entities=(), states=())
        )
        await client.send(Exposure(entities=(Exposed(LIGHT, "Kitchen light"),)))
        result = await client.ask(Converse(user_id=ANNA.user_id, text=text, conversation="chat"))
    assert "integration in Home Assistant needs updating" in result.data["text"]
