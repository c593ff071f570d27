"""Questions about the home's past. It is noon on Monday, 11 January 2027."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.house import ANNA, BEN, DOOR, WASHER
from tests.support.sensed import at, furnish, record
from tomte.conversation import grammar
from tomte.protocol import Called, HourFigures, Notify, ReadRecord

BACK = "binary_sensor.back_door"
ANSWERS = {
    "How many times was the back door opened today?": "Back door (Kitchen) was opened 2 times today.",
    "How long has the back door been open?": "Back door (Kitchen) has been open for 20 minutes, since 11:40.",
    "How long was the back door open this morning?": (
        "Back door (Kitchen) was open for 22 minutes this morning."
    ),
    "Was the back door open at 7:31?": "Yes. Back door (Kitchen) was open today at 07:31.",
    "Was the back door opened on Saturday?": (
        "No. I have no record that Back door (Kitchen) was opened on Saturday, 9 January."
    ),
    "Who opened the back door?": "I can't tell who. Back door (Kitchen) was opened today at 11:40.",
    "Did anyone open the back door while I was out?": "Yes. Back door (Kitchen) was opened today at 11:40.",
    "How often was the back door opened last month?": (
        "I have no record of Back door (Kitchen) for that time."
    ),
    "Who came home last?": "Anna came home today at 11:45.",
    "Who got home first today?": "Leo came home today at 11:40.",
    "How long has Ben been gone?": "Ben has been away for 4 hours 29 minutes, since 07:31.",
    "When did the washing finish?": "Washing machine finished today at 10:10.",
    "How many times has the washer run today?": "Washing machine started once today.",
    "How much energy did we use yesterday?": "Grid energy: 9.5 kWh yesterday.",
    "How much electricity did the washer use today?": "Washing machine used about 0.4 kWh today.",
    "What was the nursery temperature at 4 am?": "Nursery temperature was 17.5 °C today at 04:00.",
    "What was the average nursery temperature yesterday?": "Nursery temperature averaged 21.3 °C yesterday.",
    "Did the nursery go below 18 last night?": (
        "Yes. Nursery temperature: the lowest last night was 17.5 °C, today at 03:00."
        " The record has a gap from 05:00 to 06:00."
    ),
    "Сколько раз сегодня открывали заднюю дверь?": "Back door (Kitchen): открытие сегодня, 2 раза.",
    "Кто пришёл последним?": "Anna: возвращение домой сегодня в 11:45.",
    "Сколько электричества мы потратили вчера?": "Grid energy вчера: 9,5 kWh.",
}


@pytest.fixture
async def lived(plain):
    await furnish(plain)
    record(
        plain,
        BACK,
        "01 00:00 off",
        "10 09:00 on",
        "10 09:05 off",
        "11 07:30 on",
        "11 07:32 off",
        "11 11:40 on",
    )
    record(plain, "person.anna", "01 00:00 home", "11 08:00 not_home", "11 11:45 home")
    record(plain, "person.leo", "01 00:00 home", "11 08:10 not_home", "11 11:40 home")
    record(plain, "person.ben", "01 00:00 home", "08 08:10 not_home", "08 18:00 home", "11 07:31 not_home")
    record(
        plain,
        "sensor.nursery",
        "01 00:00 20",
        "10 15:00 23.5",
        "11 03:00 17.5",
        "11 05:00 unavailable",
        "11 06:00 19",
    )
    record(plain, "sensor.grid", "01 00:00 1000", "10 12:00 1004", "10 13:00 0", "10 23:00 5.5", "11 09:00 8")
    record(plain, WASHER, "01 00:00 0.3", "11 09:00 500", "11 09:20 4", "11 09:25 300", "11 10:10 0.3")
    return plain


async def test_each_is_answered_from_the_record(lived):
    assert {asked: await lived.talk(asked, conversation=asked) for asked in ANSWERS} == ANSWERS


async def test_a_follow_up_changes_the_day(lived):
    await lived.talk("How many times was the back door opened today?")
    assert await lived.talk("And yesterday?") == "Back door (Kitchen) was opened once yesterday."


async def test_coming_back_from_a_gap_is_no_opening_and_a_gap_gives_no_plain_no(lived):
    record(lived, BACK, "01 00:00 off", "10 08:00 on", "11 02:00 unavailable", "11 03:00 on", "11 04:00 off")
    assert await lived.talk("How often was the back door opened today?") == (
        "I have no record that Back door (Kitchen) was opened today."
        " The record has a gap from 02:00 to 03:00."
    )
    record(lived, BACK, "11 06:00 off")
    assert await lived.talk("Was the back door opened today?") == (
        "I have no record that Back door (Kitchen) was opened today. I have no record from before 06:00."
    )


async def test_tomtes_own_history_counts_up_to_this_moment_without_a_recorder(plain):
    for state in ("on", "off", "on"):
        plain.clock.now += 2
        await plain.set(DOOR, state)
    assert (await plain.talk("How many times was the front door opened today?")).startswith(
        "Front door (Hall) was opened 2 times today."
    )


async def test_statistics_answer_for_the_time_that_the_states_no_longer_cover(lived):
    first = at(lived, "01 00:00") - 31 * 24 * 3600
    hours = [HourFigures(first + 3600 * hour, 18, 26 if hour == 38 else 22, 20) for hour in range(31 * 24)]
    lived.hours["sensor.nursery"] = hours[:100] + hours[103:]
    assert await lived.talk("What was the highest temperature in the nursery last month?") == (
        "Nursery temperature: the highest last month was 26 °C, in the hour that began on Wednesday,"
        " 2 December at 14:00. The record has a gap from 04:00 on 5 December to 07:00 on 5 December."
    )


async def test_a_recorder_that_fails_is_not_an_empty_record(lived):
    call = lived.call

    async def failing(asked):
        return Called(call=0, outcome="failed") if isinstance(asked, ReadRecord) else await call(asked)

    lived.call = failing
    assert "history didn't answer" in await lived.talk("Was the back door opened today?")


@pytest.mark.parametrize(
    ("role", "today", "friday", "door"),
    [
        ("adult", True, True, True),
        ("child", True, False, True),
        (None, True, False, True),
        ("guest", False, False, False),
    ],
)
async def test_anothers_movements_are_told_by_role(lived, role, today, friday, door):
    person = ANNA if role else None
    lived.runtime.mind.people["anna"].role = role or "adult"
    assert ("07:31" in await lived.talk("When did Ben leave?", person)) is today
    assert ("18:00" in await lived.talk("When did Ben get home on Friday?", person)) is friday
    assert ("18:00" in await lived.talk("When did Ben last come home?", person)) is friday
    assert ("18:00" in await lived.talk("What happened on Friday?", person)) is friday
    assert ("11:40" in await lived.talk("When was the back door opened?", person)) is door
    assert ("11:40" in await lived.talk("What did I miss?", person)) is door


async def test_a_guest_may_ask_about_themself(lived):
    lived.runtime.mind.people["anna"].role = "guest"
    assert await lived.talk("When did I get home?") == "Anna came home today at 11:45."


async def test_what_was_missed_covers_the_absence_and_only_ones_own_messages(lived):
    assert (await lived.talk("What did I miss?")).startswith(
        "From 08:00 to 11:45: Leo left today at 08:10. Leo came home today at 11:40."
        " Back door (Kitchen) was opened today at 11:40."
    )
    await lived.ask(Notify(key="present", text="The present is in the shed", people=("ben",)))
    await lived.wait(minutes=2)
    assert "shed" in await lived.talk("What did I miss?", BEN)
    for other in (ANNA, None):
        assert "shed" not in await lived.talk("What happened today?", other)


@pytest.mark.parametrize(
    ("said", "start", "end"),
    [
        ("last night", "03-28 22:00", "03-29 07:00"),
        ("yesterday", "03-28 00:00", "03-29 00:00"),
        ("in the last 36 hours", "03-27 23:00", "03-29 12:00"),  # the clocks went forward
        ("last week", "03-22 00:00", "03-29 00:00"),
        ("in February", "02-01 00:00", "03-01 00:00"),
        ("since 9 pm", "03-28 21:00", "03-29 12:00"),
        ("on the 3rd of March", "03-03 00:00", "03-04 00:00"),
        ("last Monday", "03-22 00:00", "03-23 00:00"),
    ],
)
def test_periods(said, start, end):
    context = grammar.Context(datetime(2027, 3, 29, 12, tzinfo=ZoneInfo("Europe/Berlin")))
    period = grammar.read_home_question(f"Was the door opened {said}?", context).period
    assert (f"{period.start:%m-%d %H:%M}", f"{period.end:%m-%d %H:%M}") == (start, end)
