"""A turn ends at its deadline. A load, and background work that gets on, do not."""

import asyncio

import pytest

from tests.support.scripted_server import delta
from tests.support.waiting import eventually
from tomte.llm.deadlines import Speed
from tomte.llm.embeddings import EmbeddingModel
from tomte.llm.models import Line, ModelError

HELLO = [Line("user", "Hello")]


def ask(models, hurry):
    return models.ask("fast", HELLO, {}, max_tokens=9, hurry=hurry)


def skip(seconds):
    """A piece of a script at which the loop's clock leaps ahead."""

    async def leap():
        await asyncio.sleep(0.02)  # what has been sent is read first
        loop = asyncio.get_running_loop()
        clock = loop.time
        loop.time = lambda: clock() + seconds
        await asyncio.sleep(0.02)

    return leap


@pytest.mark.parametrize(("hurry", "seconds"), [("person", 120), ("soon", 25)])
async def test_an_answer_that_is_waited_for_has_a_deadline(small, scripted, hurry, seconds):
    scripted.answers = [["a", skip(seconds - 15), "b"], ["a", skip(seconds - 15), "b", skip(15), "c"]]
    assert await ask(small, hurry) == "ab"
    with pytest.raises(ModelError, match=f"did not answer within {seconds} s"):
        await ask(small, hurry)


async def test_background_work_goes_on_for_half_an_hour_while_it_gets_on(small, scripted):
    scripted.answers = [[skip(500), *["a", skip(100)] * 13]]
    assert await ask(small, "background") == "a" * 13


async def test_background_work_that_stalls_is_given_up(small, scripted):
    scripted.answers = [["a", skip(121), "b"], [skip(700), "a"]]
    for _ in range(2):
        with pytest.raises(ModelError, match="did not answer within"):
            await ask(small, "background")


@pytest.mark.parametrize("api", ["compatible"])
async def test_the_role_that_comes_ahead_does_not_end_the_wait_for_the_prompt(small, scripted):
    scripted.answers = [[delta({"role": "assistant", "content": ""}), skip(500), "a"]]
    assert await ask(small, "background") == "a"


async def test_a_long_prompt_is_waited_for_by_the_measured_speed(small, scripted, api):
    timed = {
        "ollama": {"message": {}, "done": True, "eval_count": 100, "eval_duration": 10**9},
        "compatible": delta({}, "stop")
        | {"usage": {"completion_tokens": 100}, "timings": {"predicted_ms": 1000}},
    }
    long = [Line("user", "word " * 3000)]
    scripted.answers = [[skip(1500), "a", timed[api], None], [skip(1500), "a"]]
    assert await small.ask("fast", long, {}, max_tokens=9, hurry="background") == "a"
    with pytest.raises(ModelError, match="did not answer within"):
        await small.ask("fast", long, {}, max_tokens=9, hurry="background")


def test_a_slower_answer_counts_at_once_and_a_faster_one_by_half():
    speed = Speed(10)
    speed.learn(2)
    assert speed.first_piece_seconds(3000) == 3600
    speed.learn(10)
    assert speed.first_piece_seconds(3000) == 1600


@pytest.mark.parametrize("api", ["ollama"])
async def test_a_load_outlives_the_turn_that_began_it_and_serves_the_next(small, scripted):
    may_end, ended = asyncio.Event(), asyncio.Event()

    async def load():
        await may_end.wait()
        scripted.loaded = [{"name": "small:latest", "context_length": 8192}]
        ended.set()

    scripted.loaded, scripted.answers = [], [[skip(26), load], ["first"], ["second"]]
    with pytest.raises(ModelError, match="did not answer within 25 s"):
        await ask(small, "soon")
    waiting = asyncio.create_task(ask(small, "person"))
    may_end.set()
    assert (await waiting, ended.is_set(), await ask(small, "person")) == ("first", True, "second")
    assert [(len(body["messages"]), body["options"]["num_ctx"]) for body in scripted.posted] == [
        (0, 8192),
        (1, 8192),
        (1, 8192),
    ]


async def test_an_embedding_models_load_outlives_the_search_that_began_it():
    may_end, ends = asyncio.Event(), []

    class Loading:
        async def embed(self, *_arguments):
            ends.append(await may_end.wait())

    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.01):
            await EmbeddingModel(Loading(), "small").embed(["a"])
    may_end.set()
    assert await eventually(lambda: ends) == [True]
