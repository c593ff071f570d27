import pytest

from tomte.conversation.grammar import complete, is_never_mind, read, read_choice, read_who, read_yes_no
from tomte.conversation.grammar.requests import Selection, Who


@pytest.mark.parametrize(
    ("language", "turns", "expected"),
    [
        ("en", ["Don't let me forget the kit", "Tomorrow at 7:45 am"], "Tue 12.01 07:45"),
        ("en", ["Remind me to swim", "five"], "Mon 11.01 17:00"),
        ("en", ["Remind me to swim", "in 20 minutes please"], "Mon 11.01 12:20"),
        ("en", ["Remind me to swim", "on Friday at 7", "evening"], "Fri 15.01 19:00"),
        ("en", ["Remind me tomorrow at 6 to swim", "in the morning"], "Tue 12.01 06:00"),
        ("en", ["Remind me tomorrow at 6 to swim", "6 am"], "Tue 12.01 06:00"),
        ("en", ["Remind me tomorrow at 7 to swim", "yes"], "Tue 12.01 07:00"),
        ("en", ["Remind me tomorrow at 7 to swim", "no"], "Tue 12.01 19:00"),
        ("en", ["Remind me next week to swim", "Thursday"], "Thu 21.01 09:00"),
        ("en", ["Remind me next Friday to swim", "this Friday"], "Fri 15.01 09:00"),
        ("en", ["Remind me today at 9 am to swim", "tomorrow"], "Tue 12.01 09:00"),
        ("en", ["Remind me every week to swim", "Friday at 5"], "Fri 15.01 17:00"),
        ("en", ["Remind me an hour before the lesson", "it's at 4"], "Mon 11.01 15:00"),
        ("en", ["Remind me after dinner to swim", "at 8"], "Mon 11.01 20:00"),
        ("en", ["Remind me at 3 or 4 to swim", "4"], "Mon 11.01 16:00"),
        ("en", ["Remind me at six", "to call Gran"], "Mon 11.01 18:00"),
        ("en", ["Pop in a reminder", "call Gran at six"], "Mon 11.01 18:00"),
        ("en", ["Remind Zed at six to swim", "Ben"], "Mon 11.01 18:00"),
        ("en", ["Set an alarm for Friday", "half past six"], "Fri 15.01 06:30"),
        ("en", ["Set an alarm for 12", "pm"], "Tue 12.01 12:00"),
        ("ru", ["Напомни поплавать", "завтра в семь", "вечера"], "Tue 12.01 19:00"),
        ("ru", ["Поставь будильник на пятницу", "на 6:30"], "Fri 15.01 06:30"),
        ("ru", ["Напомни в шесть", "позвонить бабушке"], "Mon 11.01 18:00"),
    ],
)
def test_bare_answer_completes_the_request(monday, due, language, turns, expected):
    request = read(turns[0], monday(language))
    for answer in turns[1:]:
        assert request.ask
        request = complete(request, answer, monday(language))
    assert (due(request.when), request.ask) == (expected, None)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("yes", "Mon 11.01 07:00"), ("Monday", "Mon 11.01 07:00"), ("no, Tuesday", "Tue 12.01 07:00")],
)
def test_tomorrow_just_after_midnight_is_confirmed(monday, due, answer, expected):
    night = monday(hour=0, minute=30)
    request = read("Wake me tomorrow at 7", night)
    done = complete(request, answer, night)
    assert (request.ask, due(done.when), done.ask) == ("day", expected, None)


@pytest.mark.parametrize("first", ["Remind me at six", "Remind me to swim"])
@pytest.mark.parametrize(
    "text", ["Set an alarm for 7", "What's the weather?", "Is the door locked?", "never mind", "yes"]
)
def test_other_words_answer_nothing(monday, first, text):
    assert complete(read(first, monday()), text, monday()) is None


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [
        *(
            ("en", text, True)
            for text in ("Yes, forget it", "go ahead", "yep please", "Yes, cancel them", "OK")
        ),
        *(
            ("en", text, False)
            for text in ("no, leave it", "Don't", "of course not", "yes, no, wait", "keep them")
        ),
        *(
            ("en", text, None)
            for text in ("yes but not Monday's", "no idea", "is it right", "", "turn it off")
        ),
        *(("ru", text, True) for text in ("да, удали их", "давай", "ну конечно")),
        *(("ru", text, False) for text in ("нет, оставь", "не надо", "да нет", "не удаляй")),
    ],
)
def test_yes_and_no(monday, language, text, answer):
    assert read_yes_no(text, monday(language)) is answer


@pytest.mark.parametrize(
    ("language", "text", "which"),
    [
        ("en", "the second", Selection(position=1)),
        ("en", "the last one", Selection(position=-1)),
        ("en", "number 3", Selection(position=2)),
        ("en", "the dentist one", Selection(subject="dentist")),
        ("en", "both", Selection(several=True)),
        ("en", "what time is it", None),
        ("ru", "второе", Selection(position=1)),
        ("ru", "оба", Selection(several=True)),
        ("ru", "про врача", Selection(subject="врача")),
    ],
)
def test_which_one(monday, language, text, which):
    assert read_choice(text, monday(language)) == which


def test_which_one_by_its_time(monday):
    assert [clock.hour for clock in read_choice("the one at six", monday()).time.clocks] == [6]


def test_who_is_speaking(monday):
    assert read_who("It's Anna", monday()) == Who(ids=("anna",))
    assert read_who("Это Маша", monday("ru")) == Who(ids=("masha",))
    assert read_who("Anna is late", monday()) is None


def test_never_mind(monday):
    assert is_never_mind("Oh, never mind", monday())
    assert is_never_mind("Неважно", monday("ru"))
    assert not is_never_mind("mind the step", monday())
