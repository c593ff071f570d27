"""One invented life. The scripted model shows our handling, not any model's skill."""

import pytest

from tests.support.memory import DAY, OUTDATED, STILL_TRUE, kept
from tomte.memory.facts.reasons import reason_in

TURNS = [
    ("You are up late. What are you working on?", "Ты не спишь. Чем занимаешься?"),
    ("I am learning Swedish to pass the nursing exam.", "Я учу шведский, чтобы сдать экзамен."),
    ("Why that exam?", "Зачем тебе этот экзамен?"),
    ("I sit the exam to get a hospital job.", "Я сдаю экзамен, чтобы получить работу в больнице."),
    ("Who is Mira?", "Кто такая Мира?"),
    ("Mira loves horses.", "Мира любит лошадей."),
    ("How do you like to study?", "Как тебе удобнее учиться?"),
    ("I study alone with a textbook.", "Я занимаюсь одна по учебнику."),
    ("Shall I leave you to it?", "Не буду мешать?"),
    ("Yes, thank you.", "Да, спасибо."),
]
REVERSALS = ["I have given up the textbook.", "Я больше не занимаюсь по учебнику."]
ENGLISH, RUSSIAN = 0, 1


async def told(home, language):
    said = [pair[language] for pair in TURNS]
    for number, text in enumerate(said):
        await (home.say(text) if number % 2 else home.say(text, "", origin="tomte"))
    await home.learn(*(kept(kind=kind) for kind in ("goal", "goal", "trait", "preference")))
    assert len(home.model.requests) == 4
    return said[1:8:2]


async def fact_about(home, summary):
    return next(f for found in await home.recall(summary) for f in found["facts"] if f["summary"] == summary)


@pytest.mark.parametrize(
    ("language", "daughter", "chain"),
    [
        (ENGLISH, "Mira", ["to pass the nursing exam", "to get a hospital job"]),
        (RUSSIAN, "Мира", ["чтобы сдать экзамен", "чтобы получить работу в больнице"]),
    ],
)
async def test_story_gives_hubs_and_a_chain_of_reasons(either, language, daughter, chain):
    facts = await told(either, language)
    assert [(await fact_about(either, fact))["hub"] for fact in facts] == ["anna", "anna", daughter, "anna"]
    assert (await fact_about(either, facts[0]))["why"] == chain


@pytest.mark.parametrize("language", [ENGLISH, RUSSIAN])
async def test_reversal_gives_an_archive_and_a_scar(either, language):
    *_, old = await told(either, language)
    new = REVERSALS[language]
    either.now += 30 * DAY
    await either.say(new, conversation="later")
    await either.learn(kept(kind="preference"), OUTDATED, STILL_TRUE)

    standing = await either.standing()
    assert ([fact for fact, holds in standing.items() if not holds], standing[f"{old} ↔ {new}"]) == (
        [old],
        True,
    )
    archived = await fact_about(either, old)
    assert (archived["since"][:10], archived["until"][:10]) == ("2027-03-15", "2027-04-14")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("I avoid coffee because I sleep badly.", ("because", "because I sleep badly")),
        ("Мы не держим кошек из-за аллергии.", ("because", "из-за аллергии")),
        ("We sold the boat so that Mia can study.", ("in_order_to", "so that Mia can study")),
        ("Mia wants to learn Spanish.", None),
        ("Leo is allergic to peanuts.", None),
        ("Mia is going to buy a flat.", None),
        ("Мама хочет, чтобы я приехала.", None),
    ],
)
def test_only_a_stated_reason_is_one(text, reason):
    found = reason_in(text)
    assert (found and (found.relation, found.words)) == reason
