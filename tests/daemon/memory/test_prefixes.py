"""An embedding model is given the prefixes that it was trained with."""

import asyncio

import pytest

from tests.support.memory import remembering, turn
from tests.support.scripted_server import scripted_server
from tomte.llm.embeddings import EmbeddingModel, Prefixes, prefixes_of


@pytest.mark.parametrize(
    ("model", "query"),
    [
        ("embeddinggemma:300m", "task: search result | query: "),
        ("text-embedding-embeddinggemma-300m-qat", "task: search result | query: "),
        ("nomic-embed-text", "search_query: "),
        ("all-minilm", ""),
    ],
)
def test_a_model_is_known_by_any_servers_name_for_it(model, query):
    assert prefixes_of(model).query == query


async def test_vectors_made_without_prefixes_are_made_again_once_while_search_works(tmp_path, monkeypatch):
    async with scripted_server() as server:
        options = {"ollama_url": server.url, "embed_model": "embeddinggemma"}
        with monkeypatch.context() as earlier:
            earlier.setattr("tomte.memory.search.embedding.prefixes_of", lambda _model: Prefixes())
            async with remembering(tmp_path, **options) as home:
                await home.memory.add([turn("car", "The car needs brakes")])
                await home.memory.settle()
        begun, may_end, embed = asyncio.Event(), asyncio.Event(), EmbeddingModel.embed

        async def slowly(model, texts):
            if texts[0].startswith("title"):
                begun.set()
                await may_end.wait()
            return await embed(model, texts)

        monkeypatch.setattr(EmbeddingModel, "embed", slowly)
        async with remembering(tmp_path, **options) as home:
            settling = asyncio.create_task(home.memory.settle())
            await begun.wait()
            assert [hit.turn.id for hit in await home.memory.hits("brakes", None, 1)] == ["car"]
            may_end.set()
            await settling
            assert home.memory.problems == {}
        async with remembering(tmp_path, **options) as home:
            await home.memory.settle()
    assert [text for body in server.posted for text in body["input"] if "brakes" in text] == [
        "The car needs brakes",
        "task: search result | query: brakes",
        "title: none | text: The car needs brakes",
    ]
