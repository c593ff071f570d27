"""One question after an event that someone has told of, with no model."""

from datetime import datetime

import pytest

from tests.support.house import ANNA, BEN
from tests.support.household import household
from tomte.mind import loops

INTERVIEW = "I have an interview on Friday"
ASKED = "How did the interview go?"
GRAVE = "I remember what you were facing on Thursday. How are you doing? There's no need to answer."


@pytest.fixture
async def home(tmp_path):
    """It is noon on a Monday."""
    async with household(tmp_path, models=()) as home:
        yield home


def planned(home):
    """Each question, and the time from which the wish to ask it grows."""
    return [
        f"{datetime.fromtimestamp(desire.charge.since, home.zone):%a %d %H:%M} {desire.text}"
        for desire in home.runtime.mind.desires.values()
    ]


async def skip_to(home, time):
    home.clock.now = datetime.fromisoformat(f"2027-01-{time}").replace(tzinfo=home.zone).timestamp()
    await home.wait(minutes=1)


TOLD = [
    ([INTERVIEW], f"Fri 15 18:00 {ASKED}"),
    (["Remember that I have a job interview on Friday morning"], f"Fri 15 13:00 {ASKED}"),
    (["I have an interview on Friday at ten, remind me an hour before"], f"Fri 15 12:00 {ASKED}"),
    (["I'm not ready for my exam on Wednesday"], "Wed 13 18:00 How did the exam go?"),
    (["I've got my driving test next week"], "Sun 24 18:00 How did the test go?"),
    (["I'm seeing the dentist tomorrow at 3pm"], "Tue 12 17:00 How did the appointment go?"),
    (["I have a gig on Saturday at 8pm"], "Sun 17 09:00 How did the gig go?"),
    (["We're going to a wedding on Saturday"], "Sun 17 11:00 How did the wedding go?"),
    (["Leo has a maths test on Thursday at 9am"], "Thu 14 17:00 How did Leo's test go?"),
    (["My daughter's recital is tomorrow"], "Tue 12 18:00 How did your daughter's recital go?"),
    (["I'm having surgery on Thursday"], f"Fri 15 11:00 {GRAVE}"),
    (["My dad's funeral is on Thursday at 11am"], f"Fri 15 11:00 {GRAVE}"),
    (["I have a hospital appointment on Thursday"], f"Fri 15 11:00 {GRAVE}"),
    (["I have an appointment about the tumour on Thursday"], f"Fri 15 11:00 {GRAVE}"),
    (["I have an interview on Friday, so I should buy a shirt"], f"Fri 15 18:00 {ASKED}"),
    (["my son leo has an exam on friday"], "Fri 15 18:00 How did your son's exam go?"),
    (["I have an exam today"], "Mon 11 18:00 How did the exam go?"),
    ([INTERVIEW, "My interview was on Friday but it's been moved to Thursday"], f"Thu 14 18:00 {ASKED}"),
    ([INTERVIEW, "I'll buy a shirt for the interview tomorrow"], f"Fri 15 18:00 {ASKED}"),
    (["I'm studying for my exam tonight"], None),
    ([INTERVIEW, INTERVIEW], f"Fri 15 18:00 {ASKED}"),
    ([INTERVIEW, "I'm nervous about the interview"], f"Fri 15 18:00 {ASKED}"),
    ([INTERVIEW, "My last interview went badly"], f"Fri 15 18:00 {ASKED}"),
    ([INTERVIEW, "Ben's interview was cancelled"], f"Fri 15 18:00 {ASKED}"),
    ([INTERVIEW, "They moved the interview from Friday to Wednesday"], f"Wed 13 18:00 {ASKED}"),
    ([INTERVIEW, "It's been pushed to 11am"], f"Fri 15 13:00 {ASKED}"),
    ([INTERVIEW, "Actually the interview is on Thursday"], f"Thu 14 18:00 {ASKED}"),
    ([INTERVIEW, "The interview was postponed", "The interview is on the 20th"], f"Wed 20 18:00 {ASKED}"),
    (["В пятницу у меня собеседование"], "Fri 15 18:00 Как прошло собеседование?"),
    (["Завтра иду к врачу"], "Tue 12 18:00 Как прошёл приём?"),
    (["У сына в четверг контрольная"], "Thu 14 18:00 Как у сына прошла контрольная?"),
    (["В среду сдаю экзамен", "Экзамен перенесли на четверг"], "Thu 14 18:00 Как прошёл экзамен?"),
    (["В среду сдаю экзамен", "Экзамен отложили до пятницы"], "Fri 15 18:00 Как прошёл экзамен?"),
    (
        ["У мамы в четверг операция"],
        "Fri 15 11:00 Я помню, что в четверг вам предстоял непростой день. Как вы? Отвечать не обязательно.",
    ),
    ([INTERVIEW, "The interview is off"], None),
    ([INTERVIEW, "It's been cancelled"], None),
    ([INTERVIEW, "The interview was postponed"], None),
    ([INTERVIEW, "Forget the interview", "yes"], None),
    ([INTERVIEW, "Собеседование отменили"], None),
    (["I had an interview on Friday"], None),
    (["I don't have an exam on Friday"], None),
    (["I might have an interview on Friday"], None),
    (["Do I have an interview on Friday?"], None),
    (["Remind me on Thursday to prepare for my interview"], None),
    (["I have to buy a party dress on Friday"], None),
    (["The match is on Saturday"], None),
    (["I have a match every Saturday"], None),
    (["В пятницу у меня было собеседование"], None),
]


@pytest.mark.parametrize(("said", "question"), TOLD)
async def test_event_that_stands_gets_one_question_after_its_latest_time(home, said, question):
    for text in said:
        await home.talk(text)
    assert planned(home) == ([question] if question else [])


@pytest.mark.parametrize(
    ("said", "is_asked"),
    [
        ("The interview went fine", False),
        ("I got the job!", False),
        ("It went really well", False),
        ("I'm on my way to the interview", True),
        ("It was cold today", True),
    ],
)
async def test_whoever_tells_on_the_day_how_it_went_is_not_asked(home, said, is_asked):
    await home.talk(INTERVIEW)
    await skip_to(home, "15 11:00")
    await home.talk(said, conversation="later")
    assert bool(planned(home)) is is_asked


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("Great!", "I'm glad to hear it."),
        ("Terribly", "I'm sorry to hear that."),
        ("He passed away", "I'm so sorry."),
        ("Not so well", "Thank you for telling me."),
    ],
)
async def test_question_goes_to_its_teller_alone_and_the_answer_is_met_in_kind(home, reply, answer):
    await home.talk(INTERVIEW)
    await skip_to(home, "15 18:00")
    await home.wait(hours=1)
    assert (home.heard(), home.heard(BEN)) == ([f"Fri 18:35 {ASKED}"], [])
    assert await home.reply(reply) == answer
    assert planned(home) == []


async def test_reply_that_it_was_moved_brings_the_question_after_the_new_time(home):
    await home.talk(INTERVIEW)
    await skip_to(home, "15 18:00")
    await home.wait(hours=1)
    await home.reply("It was moved to Tuesday")
    assert planned(home) == [f"Tue 19 18:00 {ASKED}"]


async def test_shared_speaker_leads_to_no_question_about_my_event_or_a_grave_one(home):
    for said in (INTERVIEW, "We have a funeral on Thursday", "Leo has an exam on Thursday"):
        await home.talk(said, None)
    assert planned(home) == ["Thu 14 18:00 How did Leo's exam go?"]


async def test_model_adds_no_question_of_its_own(home):
    await home.talk("My operation is on Thursday")
    (desire,) = home.runtime.mind.desires.values()
    for sources, when in ((desire.sources, home.clock.now), (("a-fact",), None)):
        insight = loops.Insight("desire", "the operation", sources, "Was the operation fun?", when)
        home.runtime.act(lambda m, insight=insight: loops.adopt(m, insight, ANNA.id))
    assert planned(home) == [f"Fri 15 11:00 {GRAVE}"]
