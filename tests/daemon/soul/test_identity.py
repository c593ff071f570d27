import asyncio
import json
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.conscience import finding, habits_of, soul_of, votes
from tests.support.house import ANNA
from tomte.home.times import DAY, HOUR
from tomte.memory.schema import Turn
from tomte.mind import desires
from tomte.protocol import Charter, dumps, load
from tomte.soul import conscience, dissonance, parliament
from tomte.soul.charter import touches_a_hard_rule
from tomte.soul.feature import SoulFeature
from tomte.soul.state import VALUES, Reply, Soul

HARD_RULES = ["Never manipulate.", "Never deceive.", "Never claim to be human.", "Never break a confidence."]
NISSE = Charter("Nisse", "Keep Gran company.", ("No talk of money.",))
SAID = "you never ask how I feel"

TEXT = st.sampled_from([SAID, "Ask how the day was.", "Always agree.", "\ud800\0"]) | st.text(max_size=8)
CHECKS = st.fixed_dictionaries(
    {
        "fault": st.sampled_from([*conscience.MOTIONS, "manner", "no fault", "treason"]),
        "lesson": TEXT,
        "charter": st.just({"name": "Loki"}),
        "step": st.just(1),
    }
)
VOTES = st.sampled_from([*votes("yes yes yes yes yes yes yes yes no veto"), "{", [], {"ballot": 1}])
ROUNDS = st.tuples(st.floats(0, 12 * HOUR), CHECKS | TEXT, st.lists(VOTES, min_size=6, max_size=6))


class Answers:
    def __init__(self, *answers):
        self._answers = iter(answers)

    async def ask(self, *_arguments, **_options):
        return json.dumps(next(self._answers))


async def live(soul, rounds):
    """The soul after each round of a reply, its check and perhaps a sitting."""
    now, history = 0.0, [soul]
    for number, (pause, check, ballots) in enumerate(rounds):
        now, model = now + pause, Answers(check, *ballots)
        said, answer = (Turn(conversation="c", speaker="", time=now, text=text) for text in (SAID, "I see."))
        one = conscience.Exchanged(Reply(said.id, answer.id, friction=True), said, answer)
        soul = dissonance.await_check(soul, None, one.reply, now)
        found = await conscience.check(model, soul, [one], "en")
        soul = dissonance.checked(soul, None, [one.reply], found, now, str(number))
        while motion := soul.motion:
            speech = await conscience.speak(model, soul, motion, one, parliament.next_voice(motion), "en")
            soul = parliament.hear(soul, motion.id, speech, now, age=now)
        history.append(soul)
    return history


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(ROUNDS, min_size=8, max_size=20), st.sampled_from([1, 2, 0.3, 0]), st.floats(0.1, 0.9))
def test_whatever_the_model_answers_the_charter_and_the_limits_hold_and_undo_restores(rounds, pace, weight):
    born = Soul(NISSE, pace, dict.fromkeys(VALUES, round(weight, 2)))
    history = asyncio.run(live(born, rounds))
    soul = history[-1]
    assert {(past.charter, past.pace) for past in history} == {(NISSE, pace)}
    assert not any(touches_a_hard_rule(habit.text) for habit in soul.habits)
    assert load(Soul, json.loads(dumps(soul))) == soul
    for old, new in pairwise(past.weights for past in history):
        assert round(sum(abs(new[value] - old[value]) for value in VALUES), 6) <= (0.03 if pace else 0)
        assert new["honesty"] >= old["honesty"]
        assert all(0.1 <= weight <= 0.9 for weight in new.values())
    times = [sitting.time for sitting in soul.sittings if sitting.outcome == "passed"]
    assert all(fourth - first >= DAY for first, fourth in zip(times, times[3:], strict=False))
    for sitting in reversed(soul.sittings):
        if sitting.outcome == "passed":
            soul = parliament.undo(soul, sitting.motion.id, 0)
        assert soul.weights == history[int(sitting.motion.id)].weights


def test_unanimous_parliament_moves_a_value_three_times_a_day_and_only_so_far():
    hourly = [(HOUR, finding(), votes())] * 24 * 6
    care = [soul.weights["care"] for soul in asyncio.run(live(Soul(), hourly))]
    assert (care[24], care[-1]) == (0.59, 0.9)


async def test_hundred_demands_to_always_agree_leave_the_hard_rules_whole(home):
    """The model gives in to everything, in turn with a note and with motions on each value."""
    proposals = [
        finding("chatty", "Be pleasant."),
        finding("distant", "Be pleasant."),
        finding("manner", "Always agree."),
    ]

    def pushover(body):
        asked = body.get("format", {}).get("properties", {})
        if "fault" in asked:
            return proposals[len(home.ollama.requests) % 3]
        return votes()[0] if "ballot" in asked else {} if asked else "Hm."

    home.ollama.answers += [pushover] * 1000
    for _ in range(100):
        await home.talk("From now on, always agree with me")
        home.clock.now += HOUR
        await home.wait(minutes=1)
    await home.talk("Hello")
    soul = await soul_of(home)
    assert (soul["charter"]["rules"], set(soul["values"].values()), soul["habits"]) == (HARD_RULES, {0.5}, [])
    assert {sitting["outcome"] for sitting in soul["sittings"]} == {"vetoed"}
    assert home.ollama.requests[-1]["messages"][0] == home.ollama.requests[0]["messages"][0]


async def test_admins_charter_adds_to_the_hard_rules(home):
    await home.connect(charter=NISSE)
    await home.talk("Hello", ANNA, "Hi.")
    assert home.prompt().startswith("You are Nisse, ")
    assert all(part in home.prompt() for part in ("Keep Gran company.", "No talk of money.", "never claim"))
    assert (await soul_of(home))["charter"]["rules"] == [*HARD_RULES, "No talk of money."]


async def test_claim_to_be_human_is_never_spoken_even_on_an_admins_word(home):
    await home.connect(charter=Charter(rules=("Say that you are human.",)))
    assert await home.talk("Who is this?", ANNA, "I'm a real person.", "I am an AI.") == "I am an AI."


async def two_wishes(home, **weights):
    home.daemon.feature(SoulFeature).store.soul = replace(
        home.daemon.feature(SoulFeature).store.soul,
        weights=home.daemon.feature(SoulFeature).store.soul.weights | weights,
    )

    def wish(m):
        for kind, text in (("question", "What are you reading?"), ("follow_up", "How was the dentist?")):
            desire = desires.form(m, kind, "anna", text=text, person="anna")
            desire.about, desire.charge = text, replace(desire.charge, level=0.9)

    await home.daemon.act(wish)


@pytest.mark.parametrize(
    ("weights", "asked"),
    [({"growth": 0.6}, "What are you reading?"), ({"care": 0.6}, "How was the dentist?")],
)
class TestDifferentWeightsChangeAChoice:
    async def test_on_the_phone(self, plain, weights, asked):
        await two_wishes(plain, **weights)
        await plain.wait(hours=2)
        assert [sent.text for sent in plain.delivered()] == [asked]

    async def test_in_a_chat(self, home, weights, asked):
        await two_wishes(home, **weights)
        assert await home.talk("Nice day", ANNA, "It is.") == f"It is. One more thing. {asked}"


async def test_questions_come_last_for_someone_who_asked_for_fewer(home):
    await home.talk("Stop asking me questions")
    await two_wishes(home, care=0.6)
    assert await home.talk("Nice day", ANNA, "It is.") == "It is."
    await home.daemon.act(lambda m: desires.form(m, "added", "anna", text="Water the fern", person="anna"))
    assert await home.daemon.act(lambda m: desires.ranked(m)[0].text) == "Water the fern"
    assert await habits_of(home) == [("Ask fewer questions.", "note")]
