import aiohttp
import pytest

from tests.support.scripted_server import scripted_server
from tomte.llm.chat import ChatModels
from tomte.llm.connecting import connect


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as opened:
        yield opened


@pytest.fixture(params=["ollama", "compatible"])
def api(request):
    return request.param


@pytest.fixture
async def scripted(api):
    async with scripted_server(api) as running:
        yield running


@pytest.fixture
def small(session, scripted):
    return ChatModels.on(connect(session, scripted.url), {"fast": "small"})
