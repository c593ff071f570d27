"""What is said with no model, when no reader took the words."""

import pytest


@pytest.mark.parametrize("words", ["Write me a sonnet", "Who won the cup?", "I need a taxi", "Sing a song"])
async def test_request_says_that_it_needs_a_model(plain, words):
    answer = await plain.talk(words)
    assert "model" in answer
    assert "right now" not in answer


async def test_abilities_are_said_once(plain):
    assert ["I can set" in await plain.talk("Write me a sonnet") for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("statement", "kept", "question"),
    [
        ("Leo is allergic to peanuts", "I'll keep that in mind.", "What is Leo allergic to?"),
        ("We saw the otters on Sunday", "I'll keep that in mind.", "What do you know about otters?"),
        ("Лёва не ест орехи", "Буду иметь в виду.", "Что ты знаешь про орехи?"),
    ],
)
async def test_statement_is_kept(plain, statement, kept, question):
    assert await plain.talk(statement) == kept
    assert statement.replace("We", "you") in await plain.talk(question)


@pytest.mark.parametrize(
    ("answer", "then"),
    [
        ("yes please", "I'll remind you on Thursday at 15:00: Leo has judo at 16:00."),
        ("at 9am", "I'll remind you on Thursday at 09:00: Leo has judo at 16:00."),
        ("no", "All right, I've changed nothing."),
    ],
)
async def test_coming_time_brings_an_offer(plain, answer, then):
    offer = await plain.talk("Leo has judo on Thursday at 4pm")
    assert offer == "I'll keep that in mind. Shall I remind you on Thursday at 15:00?"
    assert await plain.talk(answer) == then


@pytest.mark.parametrize(("words", "answer"), [("thanks", "You're welcome."), ("ok", "All right.")])
async def test_courtesy_needs_no_excuse(plain, words, answer):
    assert await plain.talk(words) == answer


async def test_news_without_its_subject_is_kept_in_mind(plain):
    assert await plain.talk("got a job interview thursday, dreading it") == "I'll keep that in mind."
