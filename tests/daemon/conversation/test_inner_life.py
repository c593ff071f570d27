import pytest

from tests.support.house import ANNA, BEN, DOOR, MOTION
from tests.support.scripted_ollama import Calls
from tomte.memory.schema import Link, Node, Turn
from tomte.protocol import Announce, Configure, Explain, Forget, Loops, Recall, Satellite, Status, Teach

INTERVIEW = "I have an interview tomorrow at ten"
VIEWING = "We are viewing a cottage tomorrow at ten"


def finds(name, question=None):
    """The model takes it for a plan, and words a question about it."""
    return {"kind": "goal", "name": name}, *([] if question is None else [{"question": question}])


@pytest.mark.slow
async def test_plan_leads_to_exactly_one_question_afterwards_on_their_own_phone(home):
    await home.talk(VIEWING, ANNA, "Good luck!", *finds("cottage", "How was the cottage?"))
    await home.wait(days=5)
    assert (home.heard(), home.heard(BEN)) == (["Tue 12:35 How was the cottage?"], [])
    assert "cottage" not in str([message for _, message in home.log if message.type != "deliver"])
    assert len(home.ollama.requests) == 3


@pytest.mark.parametrize("said", ["My bike is blue", "Will it be a cold winter?", INTERVIEW])
async def test_talk_that_leaves_nothing_open_to_a_model_costs_no_reflection(home, said):
    await home.talk(said, ANNA, "I see.")
    asked = len(home.ollama.requests)
    await home.wait(minutes=15)
    assert len(home.ollama.requests) == asked


@pytest.mark.slow
@pytest.mark.parametrize(
    ("said", "heard"),
    [
        (INTERVIEW, "Tue 12:35 How did the interview go?"),
        ("My exam is tonight at 10", "Tue 09:35 How did the exam go?"),
        ("У меня завтра в десять собеседование", "Tue 12:35 Как прошло собеседование?"),
    ],
)
async def test_plain_case_needs_no_model_and_waits_until_they_are_awake(plain, said, heard):
    await plain.talk(said)
    await plain.wait(minutes=10)
    await plain.talk(said)
    await plain.wait(days=2)
    assert plain.heard() == [heard]


@pytest.mark.parametrize(
    "reflection",
    [
        ["nonsense"],
        [{"kind": "chatter"}, {"question": "How was the cottage?"}],
        finds("cottage", "How was Spain?"),
        finds("cottage", "Did Greta like the cottage?"),
        finds("cottage", "Why do you never talk to me? I missed you, cottage or not?"),
    ],
)
async def test_useless_reflection_leaves_no_question(home, reflection):
    await home.talk(VIEWING, ANNA, "Good luck!", *reflection)
    await home.wait(minutes=15)
    assert (
        await home.daemon.act(lambda m: [desire.text for desire in m.mind.desires.values() if desire.about])
        == []
    )


async def test_someone_who_tells_how_it_went_is_not_asked(plain):
    await plain.talk(INTERVIEW)
    await plain.wait(hours=23, minutes=30)
    await plain.talk("The interview went well")
    await plain.wait(days=1)
    assert plain.heard() == []


async def test_event_that_is_called_off_is_not_asked_about(home):
    await home.talk(INTERVIEW, ANNA, "Good luck!")
    await home.wait(hours=1)
    await home.talk("They cancelled the interview", ANNA, "What a pity.", {"matter": "closed"})
    await home.wait(days=2)
    assert home.heard() == []


async def test_forgetting_the_turn_takes_the_question_and_its_record(plain, tmp_path):
    await plain.talk("I have an audition tomorrow at ten")
    await plain.wait(days=1, hours=1)
    assert "audition" in str(await plain.ask(Explain(user_id=ANNA.user_id)))
    found = await plain.ask(Recall(user_id=ANNA.user_id, query="audition"))
    await plain.ask(Forget(user_id=ANNA.user_id, memory_id=found["memories"][0]["id"]))
    assert not any(b"audition" in file.read_bytes() for file in tmp_path.iterdir())


async def test_saved_question_is_raised_once_in_a_chat_and_never_after_a_command(home):
    await home.talk("We may get a puppy", ANNA, "How nice.", *finds("puppy", "What kind of puppy?"))
    await home.wait(hours=1)
    light = Calls(control={"name": "kitchen light", "action": "on"})
    assert await home.talk("Put the kitchen light on for Gran", ANNA, light) == "Kitchen light is on."
    assert await home.talk("Nice day", BEN, "It is.") == "It is."
    assert await home.talk("Nice day", None, "It is.") == "It is."
    assert await home.talk("Nice day", ANNA, "It is.") == "It is. One more thing. What kind of puppy?"
    await home.wait(days=1)
    assert home.heard() == []


@pytest.mark.parametrize(
    ("pondering", "heard"),
    [("", []), ("Did you find a bigger flat?", ["Tue 08:00 Did you find a bigger flat?"])],
)
async def test_thought_is_pondered_in_silence_and_closes_or_becomes_a_desire(home, pondering, heard):
    await home.talk("Remember that we want a flat near the school", None)
    await home.talk(
        "Our flat feels small",
        None,
        "I see.",
        *finds("flat"),
        {"question": pondering},
    )
    await home.wait(hours=1)
    assert [(loop.kind, loop.text) for loop in home.seen(Loops)[-1].loops] == [
        ("thought", "Our flat feels small")
    ]
    await home.wait(hours=23)
    assert "near the school" in home.prompt(2)
    assert (home.heard(), home.seen(Loops)[-1].loops, len(home.ollama.requests)) == (heard, (), 3)


async def test_reflection_can_form_a_commitment(home):
    said = "I must not forget the dentist at four"
    await home.talk(said, ANNA, "True.", *finds("dentist"))
    await home.wait(hours=5)
    assert home.heard() == ["Mon 16:00 Reminder: I must not forget the dentist at four"]


async def test_taught_text_leaves_a_dated_opinion_and_an_open_question(home):
    opinion, question = (
        "I think that the bees' dance is a real language.",
        "How do bees point to flowers in the dark?",
    )
    home.ollama.answers.append({"opinion": opinion, "question": question})
    text = await home.ask(Teach(text="Bees dance to point to flowers.", title="Bees", shared=True))
    await home.wait(minutes=2)
    await home.talk("What do you make of the bees?", BEN, "They talk.")
    assert "(2027-01-11, your own opinion) I think that the bees' dance" in home.prompt()
    assert "(2027-01-11, an outside text) Bees dance" in home.prompt()
    assert [loop.text for loop in home.seen(Loops)[-1].loops] == ["How do bees point to flowers in the dark?"]
    await home.ask(Forget(memory_id=text["id"]))
    await home.wait(minutes=1)
    assert "language" not in str(await home.ask(Recall(query="bees")))
    assert home.seen(Loops)[-1].loops == ()


async def knows(home, *facts, links=()):
    now, private = home.clock.now, ("anna",)
    turn = Turn(
        conversation="c",
        speaker="anna",
        time=now,
        text=". ".join(text for _, text in facts),
        private_to=private,
    )
    common = {"sources": (turn.id,), "private_to": private}
    nodes = [
        Node(
            kind=kind,
            name=text,
            summary=text,
            quote=text,
            speaker="anna",
            said=now,
            since=now,
            heated=now,
            **common,
        )
        for kind, text in facts
    ]
    tied = [
        Link(start=nodes[start].id, relation=relation, end=nodes[end].id, **common)
        for start, relation, end in links
    ]
    await home.memory.add([turn, *nodes, *tied])
    await home.memory.settle()


@pytest.mark.slow
async def test_goal_with_no_reason_becomes_one_question(plain):
    goals = ("goal", "Anna learns Swedish"), ("goal", "Anna saves money"), ("goal", "Anna wants a flat")
    await knows(plain, *goals, links=[(1, "in_order_to", 2)])
    await plain.wait(days=6)
    assert [line[10:] for line in plain.heard()] == [
        "I've been wondering about something you told me: Anna learns Swedish. What's it for?"
    ]
    assert plain.heard(BEN) == []


async def test_unresolved_scar_becomes_a_question(plain):
    sides = ("belief", "The bins go on Monday"), ("belief", "The bins go on Friday")
    await knows(plain, ("scar", "Monday or Friday"), *sides, links=[(0, "ties", 1), (0, "ties", 2)])
    await plain.wait(days=1)
    assert [line[-15:] for line in plain.heard()] == ["Which is right?"]


async def test_wish_for_contact_finds_an_idea_that_fits_an_interest(home):
    await knows(home, ("preference", "Anna loves baking"))
    home.ollama.answers.append({"question": "Have you tried baking rye bread?"})
    await home.wait(days=4)
    assert ([line[10:] for line in home.heard()], len(home.ollama.requests)) == (
        ["Have you tried baking rye bread?"],
        1,
    )


async def test_hurt_has_a_cause_fades_and_can_be_mended(plain):
    async def mood_after(text, person=ANNA, **length):
        await plain.talk(text, person)
        await plain.wait(**length or {"minutes": 1})
        return plain.seen(Status)[-1].mood

    assert await mood_after("You are useless") == "hurt"
    assert await mood_after("Sorry", BEN) == "hurt"
    assert await mood_after("Sorry") == "content"
    assert await mood_after("Thank you") == "cheerful"
    assert await mood_after("You are useless", hours=5) == "content"


@pytest.fixture
async def hall(home):
    await home.connect(satellites=(Satellite("assist_satellite.hall", "Hall"),))
    return home


async def stir_at_minute(home, minute):
    await home.wait(minutes=minute)
    await home.set(MOTION, "on")
    await home.wait(minutes=2)
    await home.set(MOTION, "off")


async def test_speaks_first_where_someone_is_about_and_knows_what_it_said(hall):
    await hall.talk("We have a match at one", None, "Good luck.")
    await stir_at_minute(hall, 3 * 60 + 34)
    assert hall.seen(Announce) == [
        Announce(satellite="assist_satellite.hall", text="How did the match go?", listen=True)
    ]
    await hall.talk("We won", None, "Hooray!", area="Hall", conversation="new")
    assert hall.ollama.requests[-1]["messages"][2] == {
        "role": "assistant",
        "content": "How did the match go?",
    }


async def test_satellite_is_silent_about_private_matter_in_an_empty_room_and_at_night(hall):
    await hall.talk("Remind me in 10 minutes to hide the kayak")
    await stir_at_minute(hall, 9)
    await hall.set(DOOR, "on")
    await hall.wait(minutes=12)
    await hall.set(DOOR, "off")
    await hall.ask(Configure(quiet_mode="fixed"))
    await hall.talk("Remind us at 23:30 to sleep", None)
    await stir_at_minute(hall, 11 * 60 + 6)
    assert (hall.seen(Announce), len(hall.heard()) >= 2) == ([], True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("said", "questions"),
    [
        (["My interview's tomorrow at ten"], ["How did the interview go?"]),
        (["I have a covid-test tomorrow at ten"], ["How did the test go?"]),
        (["I have to test my bike tomorrow"], []),
        ([INTERVIEW, "Actually the interview was cancelled"], []),
    ],
)
async def test_only_an_event_that_stands_is_asked_about(plain, said, questions):
    for text in said:
        await plain.talk(text)
    await plain.wait(hours=32)
    assert [sent.text for sent in plain.delivered()] == questions


async def test_half_an_emoji_from_the_model_does_no_harm(home):
    home.ollama.answers.append('{"decision": "speak", "words": "Front door open 10 minutes \\ud83d"}')
    await home.set(DOOR, "on")
    await home.wait(minutes=11)
    assert home.heard() == ["Mon 12:10 Front door open 10 minutes"]
