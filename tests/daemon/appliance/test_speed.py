"""Which speed is enough for conversation, and what follows on a host that lacks it."""

import aiohttp
import pytest

from script.devkit.ollama import CHAT_MODEL
from tests.support.house import ANNA, DOOR
from tests.support.household import household
from tomte.appliance import fitting
from tomte.appliance.speed import Measurement, Speed
from tomte.appliance.speed_trial import SpeedTrial
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.llm.ollama.server import OllamaServer

QUICK, SLOW, CRAWLING = Speed(25, 7), Speed(9, 3), Speed(2.5, 0.7)


@pytest.mark.parametrize(
    ("reading", "writing", "converses"),
    [(25, 7, True), (16, 5, True), (2000, 60, True), (12, 20, False), (500, 1.2, False), (2.5, 0.7, False)],
)
def test_conversation_takes_both_reading_and_writing(reading, writing, converses):
    assert Speed(reading, writing).converses is converses


def trials(known, speed, count):
    """The measurement after each of the next trials, which are made as soon as they are due."""
    now = known.time
    for _ in range(count):
        while not known.is_due(now):
            now += MINUTE
        yield (known := known.after(speed, now))


def test_a_slow_host_is_tried_ever_more_seldom_but_for_ever():
    later = list(trials(Measurement.first("", SLOW, 0), SLOW, 7))

    assert [known.time / MINUTE for known in later] == [10, 30, 90, 270, 810, 1950, 3090]
    assert [known.is_surely_slow for known in later[:3]] == [False, False, True]


def test_one_quick_trial_clears_a_host_that_was_busy_for_days():
    *_, busy = trials(Measurement.first("", CRAWLING, 0), CRAWLING, 9)

    [idle] = trials(busy, QUICK, 1)

    assert (idle.speed, idle.is_surely_slow, idle.is_due(idle.time + 6 * DAY)) == (QUICK, False, False)


def test_a_quick_host_counts_as_slow_only_when_it_stays_so():
    later = trials(Measurement.first("", QUICK, 0), CRAWLING, 4)

    assert [known.speed for known in later] == [QUICK, QUICK, QUICK, CRAWLING]


def test_a_slow_host_is_known_by_its_best_trial():
    assert Measurement.first("", CRAWLING, 0).after(SLOW, HOUR).after(CRAWLING, DAY).speed == SLOW


def test_a_clock_that_was_ahead_puts_off_no_trial():
    known = Measurement.first("", SLOW, 900 * DAY)

    assert known.is_due(0)
    assert not known.after(SLOW, 0).is_surely_slow


@pytest.mark.parametrize(
    ("model", "speed", "instead"),
    [("qwen3.5:4b", SLOW, "qwen3.5:2b"), ("qwen3.5:4b", CRAWLING, None), ("qwen3.5:2b", SLOW, None)],
)
def test_a_smaller_model_is_proposed_only_if_it_would_converse(model, speed, instead):
    assert fitting.quicker(model, speed).get("fast") == instead


@pytest.mark.parametrize(
    "words",
    ["Write me a sonnet", "Who won the cup?", "It's too dark to cook", "Hello", "My sister lives in Oslo"],
)
async def test_with_a_slow_model_a_person_is_answered_as_with_none(tmp_path_factory, words):
    async with (
        household(tmp_path_factory.mktemp("slow")) as slow,
        household(tmp_path_factory.mktemp("plain"), models=()) as plain,
    ):
        slow.runtime.model_is_slow = True

        assert await slow.talk(words) == await plain.talk(words)
        assert slow.ollama.requests == []


@pytest.mark.parametrize("is_slow", [True, False])
async def test_no_message_waits_for_a_slow_model_to_word_it(tmp_path, is_slow):
    async with household(tmp_path) as home:
        home.runtime.model_is_slow = is_slow

        await home.set(DOOR, "on")
        await home.wait(minutes=30)

        assert "Front door" in home.heard(ANNA)[0]
        assert (home.ollama.requests == []) is is_slow


async def test_the_real_ollama_tells_the_times_of_a_trial(real_ollama):
    async with aiohttp.ClientSession() as session:
        trial = SpeedTrial(OllamaServer(session, real_ollama.url), CHAT_MODEL, 2048)
        await trial.warm_up()

        speed = await trial.run()

    assert min(speed.reading, speed.writing) > 0
