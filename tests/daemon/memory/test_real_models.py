"""Against the real Ollama, with its tiny models."""

import pytest

from script.devkit.ollama import EMBED_MODEL, MULTILINGUAL_EMBED_MODEL
from tests.support.memory import remembering, turn
from tomte.protocol import Forget, Remember

NOTES = [
    turn("dog", "Our puppy chews every shoe"),
    turn("tax", "The tax return is due in spring"),
    turn("car", "The sedan needs new brakes"),
    turn("flu", "У сына температура и кашель"),
    turn("soup", "На ужин будет борщ"),
]


async def first(home, query):
    return next((found["id"] for found in await home.recall(query)), None)


async def test_meaning_is_found_and_a_new_model_indexes_anew(tmp_path, real_ollama):
    async with remembering(tmp_path, ollama_url=real_ollama.url, embed_model=EMBED_MODEL) as home:
        await home.load(
            *NOTES, turn("blank", ""), turn("long", "minutes " * 4000), turn("dense", "漢字" * 300)
        )
        await home.memory.settle()
        assert [await first(home, query) for query in ("pet dog", "automobile repair")] == ["dog", "car"]
    async with remembering(
        tmp_path, ollama_url=real_ollama.url, embed_model=MULTILINGUAL_EMBED_MODEL
    ) as home:
        assert [await first(home, query) for query in ("борщ", "собака")] == ["soup", None]
        await home.memory.settle()
        assert [await first(home, query) for query in ("ребёнок заболел", "собака")] == ["flu", "dog"]
        assert home.memory.problems == {}


async def test_forgotten_turn_takes_its_vector(tmp_path, real_ollama):
    async with remembering(tmp_path, ollama_url=real_ollama.url, embed_model=EMBED_MODEL) as home:
        await home.load(*NOTES)
        await home.memory.settle()
        (vector,) = home.database.connection.execute("SELECT value FROM vectors").fetchone()
        await home.ask(Forget(memory_id="dog"), None)
        assert vector not in home.on_disk()
        assert await first(home, "automobile repair") == "car"


@pytest.mark.parametrize(
    ("model", "cause"),
    [("absent", "{} has no model absent"), (EMBED_MODEL, "cannot reach {}: Connection refused")],
)
async def test_keywords_still_work_when_embedding_fails(tmp_path, real_ollama, unused_tcp_port, model, cause):
    url = real_ollama.url if model == "absent" else f"http://127.0.0.1:{unused_tcp_port}"
    async with remembering(tmp_path, ollama_url=url, embed_model=model) as home:
        await home.load(*NOTES)
        assert await first(home, "brakes") == "car"
        assert home.memory.problems == {"embeddings": cause.format(url)}


async def test_tiny_model_puts_only_the_speakers_words_into_the_graph(tmp_path, real_ollama):
    said = "I am learning Swedish to get a hospital job."
    async with remembering(tmp_path, chat_url=real_ollama.url) as home:
        await home.ask(Remember(text=said), "anna")
        await home.learn()
        facts = await home.facts()
    assert {fact["summary"] for fact in facts} - {"to get a hospital job"} == {said}
