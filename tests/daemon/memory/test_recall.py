from zoneinfo import ZoneInfo

import pytest

from tests.support.memory import DAY, MONDAY, node, turn
from tomte.errors import TomteError
from tomte.memory.schema import Lesson, Link
from tomte.protocol import Recall, Remember, Teach

NOTES = [
    "The spare filters are in the garage",
    "The bins go out on Thursday",
    "Запасные ключи лежат у соседки",
]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("Where is the spare filter?", NOTES[:1]),
        ("у кого запасной ключ", NOTES[2:]),
        ("a zebra", []),
        ("?!", []),
    ],
)
async def test_note_is_found_with_no_model(home, query, found):
    for note in NOTES:
        await home.ask(Remember(text=note), None)
    assert await home.texts(query) == found
    assert home.model.requests == []


async def test_recalled_note_says_who_saved_it_and_when(home):
    home.memory.zone = ZoneInfo("Europe/Berlin")
    saved = await home.ask(Remember(text=" The code is 4711 "), "anna")
    recalled = await home.recall("code", "anna")
    assert [fact["summary"] for fact in recalled[0].pop("facts")] == ["The code is 4711"]
    assert recalled == [
        {
            "id": saved["id"],
            "text": "The code is 4711",
            "time": "2027-03-15T13:00:00+01:00",
            "speaker": "anna",
            "origin": "saved",
            "private": True,
            "outdated": False,
        }
    ]


async def test_answer_is_found_through_its_question(home):
    await home.say("Nice weather for a walk.", "ben")
    await home.say("It is. Which plumber did you call?", "ben")
    await home.say("Lindqvist, from across the bridge.")
    await home.say("Good.", "ben")
    assert (await home.texts("Which plumber did Anna call?"))[0] == "Lindqvist, from across the bridge."


async def test_turns_of_a_file_that_runs_backwards_keep_their_neighbours(home):
    said = ["Hello.", "Hello again.", "Which plumber did you call?", "Lindqvist.", "Good.", "Bye."]
    turns = [turn(f"t{n}", text, conversation="c", time=MONDAY + n) for n, text in enumerate(said)]
    await home.load(*reversed(turns))
    hits = await home.memory.search("plumber", None, 2)
    assert {hit["text"] for hit in hits} == {"Which plumber did you call?", "Lindqvist."}


async def test_named_speaker_and_named_month_come_first(home):
    await home.load(
        turn("anna-january", "I went skiing", time=MONDAY - 60 * DAY),
        turn("ben-january", "I went skiing", time=MONDAY - 60 * DAY, speaker="ben"),
        turn("anna-march", "I went skiing"),
        turn("ben-march", "I went skiing", speaker="ben"),
    )
    assert (await home.recall("Did Anna go skiing in January?"))[0]["id"] == "anna-january"
    assert (await home.recall("Did Ben go skiing today?"))[0]["id"] == "ben-march"


async def test_note_about_someone_is_found_by_their_name(home):
    await home.load(
        turn("about-ben", "Ben is allergic to walnuts", speaker="anna"),
        turn("about-anna", "Anna is allergic to pollen", speaker="ben"),
        turn("by-ben", "I play the cello", speaker="ben"),
    )
    assert (await home.recall("What is Ben allergic to?"))[0]["id"] == "about-ben"
    assert {memory["id"] for memory in await home.recall("Ben")} == {"about-ben", "about-anna", "by-ben"}


async def test_persons_words_come_before_tomtes_own(home):
    await home.load(turn("hers", "The cellar is damp"), turn("its", "The cellar is damp", origin="tomte"))
    assert [memory["id"] for memory in await home.recall("cellar")] == ["hers", "its"]


async def test_link_leads_to_a_turn_that_shares_no_word_with_the_query(either):
    await either.load(
        turn("t1", "I have begun running"),
        turn("t2", "My blood pressure is high"),
        turn("t3", "The bins go out on Thursday"),
        node("running", "t1", "Anna runs"),
        node("pressure", "t2", "High blood pressure"),
        Link(start="running", relation="because", end="pressure", sources=("t1",)),
    )
    first, second = await either.recall("Why is she running?")
    assert (first["facts"][0]["why"], second["id"]) == (["High blood pressure"], "t2")


async def test_reasons_that_run_in_a_circle_end(home):
    links = [Link(start=a, relation="because", end=b, sources=("t",)) for a, b in ("ab", "ba")]
    await home.load(turn("t", "tired"), node("a", "t", "tired"), node("b", "t", "sleepless"), *links)
    assert [fact["why"] for fact in (await home.recall("tired"))[0]["facts"]] == [["sleepless"], ["tired"]]


async def test_recall_keeps_to_its_budget_in_cyrillic_too(home):
    await home.load(*(turn(f"t{n}", "погреб " * 100) for n in range(10)))
    assert len(await home.recall("погреб")) == 4


async def test_taught_text_is_found_by_passage_and_marked_as_outside(home):
    text = "The boiler is serviced each autumn. " * 40 + "\n\nThe stopcock is under the stairs."
    await home.ask(Teach(text=text, title="House notes"), None)
    found = (await home.recall("stopcock"))[0]
    assert (found["origin"], found["title"]) == ("outside", "House notes")
    assert found["text"].endswith("The stopcock is under the stairs.")
    assert len(found["text"]) <= 1000


async def test_heat_cools_with_time_and_warms_with_use(either):
    await either.load(turn("t", "I like sailing"), node("n", "t"))
    either.now += 60 * DAY
    assert [(await either.recall("sailing"))[0]["facts"][0]["heat"] for _ in range(2)] == [0.25, 0.62]


async def test_allergy_saved_a_year_ago_has_not_faded(home):
    await home.load(turn("t", "Ben is allergic to walnuts", origin="saved"), node("n", "t", origin="saved"))
    home.now += 365 * DAY
    await home.load(*(turn(f"t{n}", f"We baked cake number {n}", time=home.now) for n in range(50)))
    found = (await home.recall("any allergies?"))[0]
    assert (found["text"], found["facts"][0]["heat"]) == ("Ben is allergic to walnuts", 1.0)


async def test_lessons_are_recalled_in_like_situations(home):
    await home.load(
        Lesson(time=MONDAY, situation="front door open", text="Anna closed it", outcome="worked"),
        Lesson(time=MONDAY, situation="garage door open", text="Anna muted it", outcome="failed"),
        Lesson(time=MONDAY, situation="washing done", text="Ben put it off", outcome="mixed"),
    )
    found = await home.memory.lessons("The front door is open", None)
    assert [lesson.text for lesson in found] == ["Anna closed it", "Anna muted it"]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (Remember(text="  "), "text: there is nothing in it"),
        (Remember(text="x" * 4001), "text: longer than 4000 characters"),
        (Teach(text="x", title="y" * 201), "title: longer than 200 characters"),
        (Recall(query="x", limit=0), "limit: expected 1 to 1000"),
    ],
)
async def test_bad_request_is_told_the_cause(home, asked, cause):
    with pytest.raises(TomteError, match=cause):
        await home.ask(asked, "anna")
