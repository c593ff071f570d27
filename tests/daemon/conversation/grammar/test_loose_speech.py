"""Slips, second thoughts and everyday wordings."""

import pytest

from tomte.conversation.grammar import complete, read


@pytest.fixture
def hear(monday):
    return lambda text: read(text, monday("en" if text[0].isascii() else "ru"))


@pytest.mark.parametrize(
    ("text", "subject", "expected"),
    [
        ("remnid me on firday at 5pm to feed teh cat", "feed teh cat", "Fri 15.01 17:00"),
        ("remind me at 5 to read the Saterday Post", "read the Saterday Post", "Mon 11.01 17:00"),
        ("remind me at 5 to buy sundry goods", "buy sundry goods", "Mon 11.01 17:00"),
        ("um remind me to uh fetch the the suit at at 5 pm", "fetch the suit", "Mon 11.01 17:00"),
        ("remind me at 5 pm to call Dad actually make that 6", "call Dad", "Mon 11.01 18:00"),
        ("remind me tomorrow to call Dad no sorry on friday", "call Dad", "Fri 15.01 09:00"),
        ("remind me to call Dad at 5 pm oh wait no make it 6", "call Dad", "Mon 11.01 18:00"),
        ("remind me to call Dad not at 5 but at 6", "call Dad", "Mon 11.01 18:00"),
        ("remind me to call Dad at 6 not 5", "call Dad", "Mon 11.01 18:00"),
        ("set an alarm no a reminder to call Dad at 6 pm", "call Dad", "Mon 11.01 18:00"),
        ("remind me at 5 pm to wait for 10 minutes", "wait for 10 minutes", "Mon 11.01 17:00"),
        ("remind me at 5 to move the dentist to Friday", "move the dentist to Friday", "Mon 11.01 17:00"),
        (
            "remind me at 5 to tell Al that judo is on Friday",
            "tell Al that judo is on Friday",
            "Mon 11.01 17:00",
        ),
        ("remind me to run for 30 minutes tomorrow at 7 am", "run for 30 minutes", "Tue 12.01 07:00"),
        ("remind me two weeks from tomorrow to call", "call", "Tue 26.01 09:00"),
        ("remind me this time next week to call", "call", "Mon 18.01 12:00"),
        ("remind me in an hour and 15 to baste it", "baste it", "Mon 11.01 13:15"),
        ("tomorrow at 8 am i see the vet remind me 30 mins earlier", "i see the vet", "Tue 12.01 07:30"),
        ("give us a shout at half five to get the tea on", "get the tea on", "Mon 11.01 17:30"),
        ("buy stamps remind me at 5", "buy stamps", "Mon 11.01 17:00"),
        ("напмни завтро в 10 купить хлеб", "купить хлеб", "Tue 12.01 10:00"),
        ("напомни в 5 позвонить папе хотя нет лучше в 6", "позвонить папе", "Mon 11.01 18:00"),
        ("напомни не в пять а в шесть позвонить", "позвонить", "Mon 11.01 18:00"),
        ("напомни в пол 6 выйти", "выйти", "Mon 11.01 17:30"),
        ("напомни через час двадцать выйти", "выйти", "Mon 11.01 13:20"),
        ("напомни завтра в это же время позвонить", "позвонить", "Tue 12.01 12:00"),
    ],
)
def test_reminder_is_read(hear, due, text, subject, expected):
    request = hear(text)
    assert (request.subject, due(request.when), request.ask) == (subject, expected, None)


@pytest.mark.parametrize(
    "text",
    [
        "remind me to preheat the oven at 200",
        "remind me to move the dentist to Friday",
        "remind me to watch the today show",
        "remind me at five past to log off",
        "remind me at 4 pm EST to call",
        "remind me about the meeting at 4 at 3",
        "remind me to call not on Friday",
        "turn on the lamp at sunset",
        "напомни поздравить с добрым утром",
        "напомни в 5 по Москве позвонить",
    ],
)
def test_unsure_time_is_asked_about(hear, text):
    assert hear(text).ask == "when"


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("set an allarm for 7am", "alarm.create"),
        ("don't let me sleep past 8", "alarm.create"),
        ("i want my 7 am alarm deleted", "alarm.cancel"),
        ("stop reminding me about the bins", "reminder.cancel"),
        ("don't remind me about the bins this week", "reminder.skip"),
        ("add 10 minutes to my alarm", "alarm.change"),
        ("the vet reminder should be at 5", "reminder.change"),
        ("not 5, 6", "reminder.change"),
        ("when will you remind me about the vet", "reminder.list"),
        ("not now remind me in 20", "reminder.snooze"),
        ("switch the alarm off", "alarm.stop"),
        ("i want to get rid of my alarms", "alarm.cancel"),
        ("no longer remind me about the gym", "reminder.cancel"),
        ("could i get you to wake me at 6", "alarm.create"),
        ("tick that off", "reminder.done"),
        ("lights off at 11 pm", "command.timed"),
        ("how hot is it in new york city", "weather"),
        ("я хочу чтобы ты удалил будильник на 6", "alarm.cancel"),
        ("будильник не на 7 а на 8", "alarm.change"),
        ("поставь будильник на 8 вместо 7", "alarm.change"),
        ("на этой неделе не напоминай про мусор", "reminder.skip"),
        ("ещё полчасика", "alarm.snooze"),
        ("свет выключи в 11 вечера", "command.timed"),
    ],
)
def test_kind_of_request(hear, text, intent):
    assert hear(text).intent == intent


@pytest.mark.parametrize(
    "text",
    [
        "remind me to leave at 4 pm, never mind",
        "remind me of the wifi password",
        "rewind me to the start",
        "have the alarm not go off at six",
        "snooze my emails",
        "leave a review tomorrow",
        "what does a storm trooper look like",
        "наполни ванну в 5",
        "напомни пароль от вайфая",
    ],
)
def test_other_words_are_left_alone(hear, text):
    assert hear(text) is None


def test_repeat_leaves_out_denied_days(hear):
    (schedule,) = hear("remind me to revise every day at 6 pm, not on weekends").when.schedules
    assert schedule.rrule == "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=18;BYMINUTE=0"


def test_day_before_the_frame_is_the_one_skipped(hear):
    assert hear("I'm off on Friday so don't wake me").which.time.weekdays == (4,)


def test_alarms_in_a_row_need_no_commas(hear, due):
    assert (
        due(hear("set alarms for 6 6:10 and 6:20").when)
        == "Tue 12.01 06:00 + Tue 12.01 06:10 + Tue 12.01 06:20"
    )


def test_choice_is_not_taken_for_a_date(hear, monday):
    assert complete(hear("remind me tomorrow at 6 to swim"), "the first one", monday()) is None


@pytest.mark.parametrize("text", ["I'm going to bed, set the alarm for 7", "Я ложусь спать, разбуди в 7"])
def test_going_to_bed_does_not_make_an_alarm_an_evening_one(hear, due, text):
    assert due(hear(text).when) == "Tue 12.01 07:00"


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("i need reminder for pay the nanny on the 20th", "reminder.create"),
        ("i want reminder every monday for trash", "reminder.create"),
        ("give me reminder to water ferns every morning", "reminder.create"),
        ("i want to get reminded about the rent", "reminder.create"),
        ("i need you remind me call nan tonight", "reminder.create"),
        ("i must be reminded of the vote monday", "reminder.create"),
        ("can a reminder be set for the vote", "reminder.create"),
        ("can i be woken at 5", "alarm.create"),
        ("pull my reminders for the weekend", "reminder.list"),
        ("remind me my reminders", "reminder.list"),
        ("tell me what i have to remember today", "reminder.list"),
        ("get rid off the reminder for ironing", "reminder.cancel"),
        ("wakeup me at 6 am", "alarm.create"),
        ("let the alarm ring at 6 am", "alarm.create"),
        ("i have to get up at 5 am set alarm", "alarm.create"),
        ("no longer need the 8 am alarm", "alarm.cancel"),
    ],
)
def test_words_may_be_missing_or_out_of_place(hear, text, intent):
    assert hear(text).intent == intent
