import pytest

from tomte.conversation.grammar import read
from tomte.conversation.grammar.requests import Who
from tomte.conversation.grammar.times.spoken import Length


def language_of(text):
    return "en" if text[0].isascii() else "ru"


@pytest.fixture
def hear(monday):
    return lambda text: read(text, monday(language_of(text)))


@pytest.mark.parametrize(
    ("text", "subject", "expected"),
    [
        ("Remind me at 5pm to buy the Sunday roast", "buy the Sunday roast", "Mon 11.01 17:00"),
        ("Remind me tomorrow to buy night cream", "buy night cream", "Tue 12.01 09:00"),
        ("Remind me tomorrow at 9 am to clean every window", "clean every window", "Tue 12.01 09:00"),
        ("Remind me of date night tomorrow at 8 pm", "date night", "Tue 12.01 20:00"),
        ("Remind me to book the 7:30 train tomorrow", "book the 7:30 train", "Tue 12.01 09:00"),
        ("Remind me at 5 to buy the morning paper", "buy the morning paper", "Mon 11.01 17:00"),
        ("Remind me at 5 to book it for three days", "book it for three days", "Mon 11.01 17:00"),
        ("Remind me tonight to buy a cake for Friday", "buy a cake for Friday", "Mon 11.01 19:00"),
        ("Remind me to look at 3 houses tomorrow", "look at 3 houses", "Tue 12.01 09:00"),
        ("Remind me to take a 10 minute break at 3", "take a 10 minute break", "Mon 11.01 15:00"),
        (
            "Remind me tonight that the vet is tomorrow at ten",
            "the vet is tomorrow at ten",
            "Mon 11.01 19:00",
        ),
        ("Remind me tomorrow to call Gran at 7:30 p.m.", "call Gran", "Tue 12.01 19:30"),
        ("Remind me about the weekly shop on Saturday at 10", "the weekly shop", "Sat 16.01 10:00"),
        ("Remind me about tomorrow's party at 4", "tomorrow's party", "Tue 12.01 16:00"),
        ("Remind me tomorrow at 6:30 before school to pack", "pack before school", "Tue 12.01 06:30"),
        ("Remind me at 6:30 tomorrow to wake the kids", "wake the kids", "Tue 12.01 06:30"),
        ("Remind me tomorrow at 7 to make breakfast", "make breakfast", "Tue 12.01 07:00"),
        ("Remind me at 7 to buy breakfast cereal", "buy breakfast cereal", "Mon 11.01 19:00"),
        (
            "Remind me to pay $20 to McKay (the roofer) on Friday",
            "pay $20 to McKay (the roofer)",
            "Fri 15.01 09:00",
        ),
        ("Remind me to pay 5 € on Friday", "pay 5 €", "Fri 15.01 09:00"),
        ("Remind me on Friday to write to <Ben>", "write to <Ben>", "Fri 15.01 09:00"),
        ("Remind me on Friday to order „Momo“", "order „Momo“", "Fri 15.01 09:00"),
        ('Remind me to say "hello" at 5', 'say "hello"', "Mon 11.01 17:00"),
        ("Remind me to set the burglar alarm at 11pm", "set the burglar alarm", "Mon 11.01 23:00"),
        ("Remind me to cancel the gym reminder tomorrow", "cancel the gym reminder", "Tue 12.01 09:00"),
        ("In 20 minutes, remind me about the oven", "the oven", "Mon 11.01 12:20"),
        ("Remember to call Gran on 5 March", "call Gran", "Fri 05.03 09:00"),
        ("Set a reminder for Ben's present on Friday", "Ben's present", "Fri 15.01 09:00"),
        ("olly add reminder optician tuesday two thirty", "optician", "Tue 12.01 14:30"),
        ("i have choir tomorrow at ten remind me an hour before", "i have choir", "Tue 12.01 09:00"),
        ("Remind me 15 minutes before my 3pm class", "my 3pm class", "Mon 11.01 14:45"),
        ("Напомни мне через час выключить духовку", "выключить духовку", "Mon 11.01 13:00"),
        ("Напомни в пятницу купить билеты на неделю", "купить билеты на неделю", "Fri 15.01 09:00"),
        ("Напомни завтра купить билет на поезд 7:30", "купить билет на поезд 7:30", "Tue 12.01 09:00"),
        ("Напомни завтра вымыть каждое окно", "вымыть каждое окно", "Tue 12.01 09:00"),
        ("Напомни о дне рождения Оли 5 марта", "о дне рождения Оли", "Fri 05.03 09:00"),
        ("Напомни Машу завтра поздравить", "Машу поздравить", "Tue 12.01 09:00"),
    ],
)
def test_words_of_the_task_are_not_its_time(hear, due, text, subject, expected):
    request = hear(text)
    assert (request.subject, due(request.when), request.ask) == (subject, expected, None)


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("Remind Ben at 5 to swim", Who(ids=("ben",))),
        ("Remind Anna at 5 to swim", Who(ids=("anna",))),
        ("Remind me and Ben at 5 to swim", Who(me=True, ids=("ben",))),
        ("Remind us at 5 to swim", Who(everyone=True)),
        ("Set a reminder for Ben to swim at 5", Who(ids=("ben",))),
        ("Remind Zed at 5 to swim", Who(unknown="Zed")),
        ("Remind the kids to swim at 5", Who(unknown="the kids")),
        ("Wake Ben at 7", Who(ids=("ben",))),
        ("Напомни Маше и Ивану в пять поплавать", Who(ids=("masha", "ivan"))),
        ("Напомни маме завтра позвонить", Who(unknown="маме")),
        ("Разбуди Машу в 7", Who(ids=("masha",))),
    ],
)
def test_person_is_read(hear, text, who):
    assert hear(text).who == who


@pytest.mark.parametrize(
    ("text", "intent", "ask"),
    [
        ("Don't let me forget the swimming kit", "reminder.create", "when"),
        ("Remind me at six", "reminder.create", "what"),
        ("Remind Zed at six to swim", "reminder.create", "who"),
        ("Remind me to book a table for 2", "reminder.create", "when"),
        ("Remind me at 5 to shop and at 6 to cook", "reminder.create", "when"),
        ("Arrange an alarm for tomorrow", "alarm.create", "when"),
        ("What reminders do I have tomorrow?", "reminder.list", None),
        ("what alarms have i got", "alarm.list", None),
        ("next page", "list.more", None),
        ("Scrap all my reminders", "reminder.cancel", "confirm"),
        ("Cancel all my reminders except the vet", "reminder.cancel", "which"),
        ("Turn off my 6 am alarm", "alarm.cancel", None),
        ("Turn off that alarm", "alarm.stop", None),
        ("Stop the alarm for ten minutes", "alarm.snooze", None),
        ("Change the vet reminder", "reminder.change", "change"),
        ("Remind me at 6 instead", "reminder.change", None),
        ("Don't wake me tomorrow", "alarm.skip", None),
        ("Cancel my alarm just for tomorrow", "alarm.skip", None),
        ("Mark the bins reminder as done", "reminder.done", None),
        ("Remind me later", "reminder.snooze", None),
        ("Не дай мне забыть про форму", "reminder.create", "when"),
        ("Какие у меня напоминания?", "reminder.list", None),
        ("Отмени все напоминания на завтра", "reminder.cancel", "confirm"),
        ("Пропусти завтрашний будильник", "alarm.skip", None),
        ("Выключи будильник", "alarm.stop", None),
        ("Готово", "promise.done", None),
    ],
)
def test_kind_of_request_and_its_question(hear, text, intent, ask):
    request = hear(text)
    assert (request.intent, request.ask) == (intent, ask)


@pytest.mark.parametrize(
    "text",
    [
        "Remind me what time the dentist is tomorrow",
        "Did you remind Ben to take the bins out tonight?",
        "Help me remember the name of that film",
        "These songs remind me of summer",
        "Don't cancel my alarm",
        "My wife said she would delete the reminder",
        "Cancel tomorrow's alarm and set one for 8",
        "Thanks for the reminder",
        "Set the burglar alarm at 11",
        "Set the alarm to away",
        "Turn off the smoke alarm",
        "Set a timer for 5 minutes",
        "Set the heating at 20",
        "Turn on the night light",
        "Make it brighter",
        "Tell Oscar it will rain tomorrow",
        "Tell me when it starts raining",
        "Remember that I hate cold weather",
        "What's the temperature in the nursery?",
        "Is the laundry dry today?",
        "Напомни, во сколько завтра врач",
        "Не отменяй будильник",
        "Поставь на сигнализацию в 11",
        "Какая температура в спальне?",
    ],
)
def test_other_words_are_left_alone(hear, text):
    assert hear(text) is None


@pytest.mark.parametrize(
    ("text", "expected", "label"),
    [
        ("Wake me at half seven", "Tue 12.01 07:30", ""),
        ("seven am alarm", "Tue 12.01 07:00", ""),
        ("Set an alarm for 2", "Mon 11.01 14:00", ""),
        ("Set an alarm for 20 minutes", "Mon 11.01 12:20", ""),
        ("Set an alarm for 6 and 6:15", "Tue 12.01 06:00 + Tue 12.01 06:15", ""),
        ("Set an alarm called Gym at 6", "Tue 12.01 06:00", "Gym"),
        ("Set an alarm for work for 6", "Tue 12.01 06:00", "work"),
        ("Поставь будильник на завтра на семь", "Tue 12.01 07:00", ""),
    ],
)
def test_alarm_leans_to_the_morning(hear, due, text, expected, label):
    request = hear(text)
    assert (due(request.when), request.label, request.ask) == (expected, label, None)


def test_offset_names_its_event(hear):
    request = hear("Remind me an hour before the piano lesson to pack the books")
    said = request.when.said
    assert (said.offset, said.event) == (Length(-3600), "the piano lesson")
    assert (request.subject, request.ask) == ("pack the books", "event")


@pytest.mark.parametrize(
    ("text", "presence", "not_before", "every_time"),
    [
        ("Remind me to water the fern when I get home", "arrive", "", False),
        ("Remind me on Friday when I get home to call", "arrive", "Fri 15.01 00:00", False),
        ("Remind me every time I leave to take my keys", "leave", "", True),
        ("Напомни купить хлеб, когда выйду из дома", "leave", "", False),
    ],
)
def test_arriving_and_leaving(hear, due, text, presence, not_before, every_time):
    when = hear(text).when
    assert (when.said.presence, due(when), bool(when.said.repeat)) == (presence, not_before, every_time)
    assert when.doubt is None


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("Remind me at 8pm to take my pills until I answer", "take my pills"),
        ("Keep reminding me at 8pm to take my pills", "take my pills"),
        ("Напомни в 8 вечера выпить таблетки, пока не отвечу", "выпить таблетки"),
    ],
)
def test_reminder_that_must_be_answered(hear, text, subject):
    request = hear(text)
    assert (request.insistent, request.subject, request.ask) == (True, subject, None)


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("Cancel the reminder to call Mum", "subject", "call Mum"),
        ("Cancel the kayak reminder", "subject", "kayak"),
        ("Stop reminding me to feed the cat", "subject", "feed the cat"),
        ("Cancel the reminder about Ben's birthday", "subject", "Ben's birthday"),
        ("Cancel the second reminder", "position", 1),
        ("Scrap my last reminder", "position", -1),
        ("Cancel that reminder", "that", True),
        ("What reminders does Ben have?", "who", Who(ids=("ben",))),
        ("Are there any alarms set?", "subject", ""),
        ("Отмени напоминание про ветеринара", "subject", "ветеринара"),
        ("Покажи напоминания Маши", "who", Who(ids=("masha",))),
    ],
)
def test_selection(hear, text, field, value):
    assert getattr(hear(text).which, field) == value


def test_rewording(hear):
    change = hear("Change the milk reminder to say buy Oatly")
    assert (change.which.subject, change.subject) == ("milk", "buy Oatly")
    assert hear("Add eggs to my shopping reminder").addition == "eggs"


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        ("Snooze that for 10 seconds", "12:00:10"),
        ("five more minutes", "12:05:00"),
        ("snooze for ten", "12:10:00"),
        ("Snooze my 7 am alarm until 1", "13:00:00"),
        ("Отложи на два часа", "14:00:00"),
    ],
)
def test_snooze(hear, text, clock):
    assert f"{hear(text).when.schedules[0].first:%H:%M:%S}" == clock


@pytest.mark.parametrize(
    ("text", "command", "start", "seconds", "end"),
    [
        ("Turn on the fan for 20 minutes", "Turn on the fan", None, 1200, None),
        ("Switch off the lamp at 11", "Switch off the lamp", "Mon 11.01 23:00", None, None),
        ("Turn the fan on Friday at 3 for an hour", "Turn the fan on", "Fri 15.01 15:00", 3600, None),
        (
            "Put the heating on from 6 to 8 pm",
            "Put the heating on",
            "Mon 11.01 18:00",
            None,
            "Mon 11.01 20:00",
        ),
        ("At 7, set the thermostat to 20", "set the thermostat to 20", "Mon 11.01 19:00", None, None),
        ("Включи обогреватель на два часа", "Включи обогреватель", None, 7200, None),
        ("Выключи лампу в 11", "Выключи лампу", "Mon 11.01 23:00", None, None),
    ],
)
def test_timed_command_is_split(hear, due, text, command, start, seconds, end):
    request = hear(text)
    assert (request.command, request.when and due(request.when)) == (command, start)
    assert (request.length and request.length.seconds, request.until and due(request.until)) == (seconds, end)


@pytest.mark.parametrize(
    ("text", "topic", "parts", "place"),
    [
        ("what's it like out", "general", (), ""),
        ("will we want a brolly this afternoon", "rain", ("afternoon",), ""),
        ("should i take a jumper tonight", "clothing", ("evening",), ""),
        ("Weather in Tromsø on Sunday morning", "general", ("morning",), "Tromsø"),
        ("Завтра утром будет гололёд?", "frost", ("morning",), ""),
    ],
)
def test_weather(hear, text, topic, parts, place):
    request = hear(text)
    assert (request.topic, request.time.parts, request.place) == (topic, parts, place)
