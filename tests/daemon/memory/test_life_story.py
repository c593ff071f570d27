"""One invented life, told in twenty turns. The scripted model shows our handling, not any model's skill."""

import pytest

from tests.support.memory import DAY, answer, fact, link

TURNS = [
    ("You are up late. What are you working on?", "Ты не спишь. Чем занимаешься?"),
    ("I am learning Swedish to pass the nursing exam.", "Я учу шведский, чтобы сдать экзамен на медсестру."),
    ("Why that exam?", "Зачем тебе этот экзамен?"),
    ("I need the exam to get a hospital job.", "Экзамен нужен, чтобы получить работу в больнице."),
    ("And your work now?", "А нынешняя работа?"),
    ("I clean offices at night.", "Я по ночам убираю офисы."),
    ("Would the hospital pay more?", "В больнице платят больше?"),
    ("With that job I could afford a flat in Solna.", "С такой работой я куплю квартиру в Сольне."),
    ("Why Solna?", "Почему именно там?"),
    ("The flat is so that Mira goes to a good school.", "Квартира нужна, чтобы Мира пошла в хорошую школу."),
    ("Who is Mira?", "Кто такая Мира?"),
    ("Mira is my daughter, and she is six.", "Мира — моя дочь, ей шесть лет."),
    ("What does she like?", "Что она любит?"),
    ("She draws horses all day.", "Она целыми днями рисует лошадей."),
    ("Do you see enough of her?", "Вы часто бываете вместе?"),
    ("Sunday pancakes make up for my nights.", "Воскресные блины возмещают мои ночи."),
    ("How do you like to study?", "Как тебе удобнее учиться?"),
    ("I study best alone with a textbook.", "Мне лучше учиться одной по учебнику."),
    ("Shall I leave you to it?", "Не буду мешать?"),
    ("Yes, good night.", "Да, спокойной ночи."),
]
# The turn, the kind, the weight, then the name and the tag in each language.
FACTS = [
    (1, "goal", 15, ("learning Swedish", "career"), ("учу шведский", "карьера")),
    (1, "goal", 12, ("pass the nursing exam", "career"), ("сдать экзамен", "карьера")),
    (3, "goal", 60, ("get a hospital job", "career"), ("получить работу в больнице", "карьера")),
    (5, "trait", 8, ("clean offices", "career"), ("убираю офисы", "карьера")),
    (7, "goal", 20, ("afford a flat", "family"), ("куплю квартиру", "семья")),
    (9, "goal", 20, ("a good school", "family"), ("хорошую школу", "семья")),
    (11, "person", 90, ("my daughter", "family"), ("моя дочь", "семья")),
    (13, "trait", 4, ("draws horses", "family"), ("рисует лошадей", "семья")),
    (15, "topic", 4, ("Sunday pancakes", "family"), ("Воскресные блины", "семья")),
    (17, "preference", 6, ("study best alone", "career"), ("учиться одной", "карьера")),
]
LINKS = [
    (1, 0, "in_order_to", 1),
    (3, 1, "in_order_to", 2),
    (7, 2, "in_order_to", 4),
    (9, 4, "in_order_to", 5),
    (15, 8, "makes_up_for", 3),
]
REVERSALS = [
    ("Actually I only ever learn in a group.", "learn in a group"),
    ("Вообще-то мне нужна группа.", "нужна группа"),
]
ENGLISH, RUSSIAN = 0, 1


async def told(home, language):
    """Returns the names of the facts, which are their summaries too."""
    said, names = [pair[language] for pair in TURNS], [entry[3 + language][0] for entry in FACTS]
    for number, text in enumerate(said):
        await (home.say(text) if number % 2 else home.say(text, "", origin="tomte"))
    facts = [
        fact(said[number], name, name, kind=kind, weight=weight, tags=[words[language][1]])
        for (number, kind, weight, *words), name in zip(FACTS, names, strict=True)
    ]
    await home.learn(
        answer(*facts, *(link(said[n], names[a], relation, names[b]) for n, a, relation, b in LINKS))
    )
    assert len(home.model.requests) == 1
    return names


async def fact_about(home, summary):
    return next(f for found in await home.recall(summary) for f in found["facts"] if f["summary"] == summary)


@pytest.mark.parametrize(
    ("language", "chain"),
    [
        (ENGLISH, ["pass the nursing exam", "get a hospital job", "afford a flat", "a good school"]),
        (RUSSIAN, ["сдать экзамен", "получить работу в больнице", "куплю квартиру", "хорошую школу"]),
    ],
)
async def test_story_gives_hubs_clusters_and_a_why_of_four_steps(either, language, chain):
    names = await told(either, language)
    job, daughter = names[2], names[6]
    hubs = [(await fact_about(either, name))["hub"] for name in names]
    assert hubs == [job, job, None, job, daughter, daughter, None, daughter, daughter, job]
    assert (await fact_about(either, names[0]))["why"] == chain


@pytest.mark.parametrize("language", [ENGLISH, RUSSIAN])
async def test_reversal_gives_an_archive_and_a_scar(either, language):
    *others, old = await told(either, language)
    text, new = REVERSALS[language]
    either.now += 30 * DAY
    await either.say(f"{text} {old}?!", conversation="later")
    await either.learn(answer(fact(text, new, new, kind="preference", effect="contradicts", known=old)))

    scar = f"{old} ↔ {new}"
    assert await either.standing() == dict.fromkeys([*others, new, scar], True) | {old: False}
    archived = await fact_about(either, old)
    assert (archived["since"][:10], archived["until"][:10]) == ("2027-03-15", "2027-04-14")
    names = {node["id"]: node["summary"] for node in await either.export("node")}
    links = [(names[k["start"]], k["relation"], names[k["end"]]) for k in await either.export("link")]
    assert links[len(LINKS) :] == [(new, "replaces", old), (scar, "ties", old), (scar, "ties", new)]
