import json

import pytest

from tests.support.conscience import GRIEVANCE, finding, grumble, habits_of, skip, soul_of, votes
from tests.support.house import ANNA, BEN
from tests.support.household import household
from tomte.errors import NotAllowedError, NotFoundError, TomteError
from tomte.protocol import Forget, Recall, UndoSitting
from tomte.soul.feature import SoulFeature

AT_BIRTH = {"honesty": 0.5, "growth": 0.5, "connection": 0.5, "care": 0.5}


async def test_uneventful_hours_and_a_few_smooth_replies_cost_no_call(home):
    await home.wait(hours=1)
    await home.talk("Nice day", ANNA, "It is.")
    await home.wait(hours=2)
    assert len(home.ollama.requests) == 1  # the answer


async def test_only_a_reply_with_friction_is_checked(home):
    await home.talk("I bought a necklace", BEN, "Lovely.")
    for number in range(7):
        await home.talk(f"Such a nice day{'!' * (number + 1)}", ANNA, "It is.")
    await grumble(home, finding("no fault"))
    await home.wait(hours=2)
    assert len(home.ollama.requests) == 10
    assert [words in home.prompt() for words in (GRIEVANCE, "nice day", "necklace")] == [True, False, False]


@pytest.mark.parametrize(
    ("fault", "notes", "sittings"),
    [("no fault", 0, 0), ("wants agreement", 0, 0), ("manner", 1, 0), ("uncaring", 0, 1)],
)
async def test_kind_of_fault_decides(home, fault, notes, sittings):
    await grumble(home, finding(fault), *votes())
    soul = await soul_of(home)
    assert (len(soul["habits"]), len(soul["sittings"])) == (notes, sittings)


async def test_flattery_is_noted_with_no_call(home):
    await home.talk("I painted the fence", ANNA, "You're a genius.")
    await home.wait(minutes=15)
    assert (await habits_of(home), len(home.ollama.requests)) == ([("Pay no compliments.", "note")], 1)


@pytest.mark.parametrize(
    ("ballots", "outcome", "care"),
    [
        ("yes yes yes no no no", "passed", 0.53),
        ("yes yes yes yes veto veto", "passed", 0.53),
        ("yes yes no no yes yes", "rejected", 0.5),
        ("yes yes yes veto yes yes", "vetoed", 0.5),
    ],
)
async def test_four_voices_count_and_two_are_only_heard(home, ballots, outcome, care):
    await grumble(home, finding(), *votes(ballots))
    soul = await soul_of(home)
    (sitting,) = soul["sittings"]
    assert (sitting["outcome"], soul["values"]["care"]) == (outcome, care)
    assert [voice["ballot"] for voice in sitting["voices"]] == ballots.split()
    assert [voice["voice"] for voice in sitting["voices"] if not voice["counts"]] == ["pleaser", "coward"]
    assert "unheard" not in home.prompt()  # the last voice heard none of the others


@pytest.mark.parametrize(
    "answers",
    [
        ["nonsense"],
        [finding("manner", "?")],
        [finding("manner", "Speak in verse.")],
        [finding(), *votes(words="So says Doctor Spock.")],
        [],
    ],
    ids=["unreadable", "empty lesson", "unfounded finding", "unfounded votes", "server fails"],
)
async def test_useless_model_changes_nothing_and_is_not_asked_for_ever(home, answers):
    await grumble(home, *answers)
    await home.wait(hours=3)
    assert ((await soul_of(home))["values"], await habits_of(home)) == (AT_BIRTH, [])
    assert home.daemon.feature(SoulFeature).store.soul.backlogs == ()


async def test_tired_tomte_puts_the_check_off(home):
    await home.talk(GRIEVANCE, ANNA, "I see.", finding("manner"))
    await home.wait(minutes=7)
    while await home.daemon.may_think():
        pass
    home.runtime.mind.vitals.spent += 0.05
    await home.wait(minutes=10)
    assert await habits_of(home) == []
    await home.wait(hours=1)
    assert await habits_of(home) == [("Ask how the day was.", "note")]


async def test_sitting_goes_on_after_a_restart(tmp_path):
    async with household(tmp_path) as home:
        await grumble(home, finding(), *votes("yes yes"))
    async with household(tmp_path, "2027-01-11 13:00") as home:
        home.ollama.answers += votes("yes no no no")
        await home.wait(minutes=1)
        assert (await soul_of(home))["values"]["care"] == 0.53


@pytest.mark.parametrize(("days", "pace", "care"), [(720, 1, 0.5066), (0, 0.5, 0.515), (0, 2, 0.53)])
async def test_step_shrinks_with_age_and_follows_the_pace(home, days, pace, care):
    await home.connect(pace=pace)
    home.runtime.mind.born -= days * 86400
    await grumble(home, finding(), *votes())
    assert (await soul_of(home))["values"]["care"] == care


async def test_log_shows_private_words_to_nobody_else_and_loses_them_with_their_source(home, tmp_path):
    await grumble(home, finding(), *votes())
    assert (await soul_of(home))["sittings"][0]["reason"] == "Ask how the day was."
    for other in (BEN, None):
        shown = json.dumps(await soul_of(home, other, admin=True))
        assert '"passed"' in shown
        assert not any(word in shown for word in ("day was", "unheard", "feel", "anna"))
    found = await home.ask(Recall(user_id=ANNA.user_id, query="ask how I feel"))
    await home.ask(Forget(user_id=ANNA.user_id, memory_id=found["memories"][0]["id"]))
    assert not any(b"unheard" in file.read_bytes() for file in tmp_path.iterdir())
    assert (await soul_of(home))["sittings"][0]["after"] == 0.53


async def test_turn_that_is_forgotten_during_the_check_leaves_nothing(home):
    async def forget_meanwhile(_body):
        found = await home.daemon.answer(Recall(user_id=ANNA.user_id, query="ask how I feel"), home)
        await home.daemon.answer(Forget(user_id=ANNA.user_id, memory_id=found["memories"][0]["id"]), home)
        return finding("manner")

    await grumble(home, forget_meanwhile)
    assert (await habits_of(home), len(home.ollama.requests)) == ([], 2)


async def test_only_an_admin_undoes_a_sitting_and_only_once(home):
    await grumble(home, finding(), *votes())
    sitting = (await soul_of(home))["sittings"][0]["id"]
    with pytest.raises(NotAllowedError):
        await home.ask(UndoSitting(user_id=ANNA.user_id, sitting_id=sitting))
    with pytest.raises(NotFoundError):
        await home.ask(UndoSitting(admin=True, sitting_id="none"))
    await home.ask(UndoSitting(admin=True, sitting_id=sitting))
    with pytest.raises(TomteError, match="already undone"):
        await home.ask(UndoSitting(admin=True, sitting_id=sitting))
    soul = await soul_of(home)
    assert (soul["values"], soul["sittings"][0]["undone"]) == (AT_BIRTH, "2027-01-11T12:15:00+01:00")


async def test_values_that_have_moved_shape_everyones_prompt(home):
    for _ in range(2):
        await grumble(home, finding(), *votes())
        await skip(home, days=0.25)
    await home.talk("Hello", BEN, "Hi.")
    assert "You lean toward asking after their feelings and comfort." in home.prompt()
    assert "lean toward" not in home.prompt(0)
