"""Times among other words."""

import pytest

from tomte.conversation.grammar import find_time, read


@pytest.mark.parametrize(
    ("language", "text", "time", "rest"),
    [
        ("en", "an interview tomorrow at ten", "Tue 10:00", "an interview"),
        ("en", "at ten to call Gran", "Mon 22:00", "call Gran"),
        ("en", "at 5 to buy the morning paper", "Mon 17:00", "buy the morning paper"),
        ("en", "tomorrow to call Gran at 7:30 p.m.", "Tue 19:30", "call Gran"),
        ("en", "at 6am", "Tue 06:00", ""),
        ("en", "at seven forty five in the morning", "Tue 07:45", ""),
        ("en", "at 01:55", "Tue 01:55", ""),
        ("en", "tonight at 11", "Mon 23:00", ""),
        ("en", "at midnight", "Tue 00:00", ""),
        ("en", "the bins on Friday evening", "Fri 19:00", "the bins"),
        ("en", "in half an hour", "Mon 12:30", ""),
        ("en", "in an hour and a half", "Mon 13:30", ""),
        ("en", "in 2 hours and 15 minutes to buy 3 eggs", "Mon 14:15", "buy 3 eggs"),
        ("en", "the day after tomorrow", "Wed 09:00", ""),
        ("en", "at 5 to book the hotel for three days", "Mon 17:00", "book the hotel for three days"),
        ("en", "tonight to buy a present for Friday", "Mon 19:00", "buy a present for Friday"),
        ("en", "at 6:30 tomorrow to wake the kids", "Tue 06:30", "wake the kids"),
        ("en", "at seven forty-five", "Mon 19:45", ""),
        ("en", "in a couple of hours", "Mon 14:00", ""),
        ("en", "at half past six", "Mon 18:30", ""),
        ("en", "in 2.25 hours", "Mon 14:15", ""),
        ("en", "in two and a half hours", "Mon 14:30", ""),
        ("en", "tonight at 1", "Tue 01:00", ""),
        ("en", "the weekly shop on Saturday at 10", "Sat 10:00", "the weekly shop"),
        ("ru", "завтра в восемнадцать тридцать", "Tue 18:30", ""),
        ("ru", "в 7 часов 30 минут", "Mon 19:30", ""),
        ("ru", "в пятницу купить билеты на неделю", "Fri 09:00", "купить билеты на неделю"),
        ("ru", "в двадцать один час", "Mon 21:00", ""),
        ("ru", "минут через десять", "Mon 12:10", ""),
        ("ru", "завтра в десять собеседование", "Tue 10:00", "собеседование"),
        ("ru", "в пятницу в 7 часов вечера", "Fri 19:00", ""),
        ("ru", "через полчаса выключить духовку", "Mon 12:30", "выключить духовку"),
        ("ru", "через два дня", "Wed 12:00", ""),
        ("ru", "в 3 часа дня", "Mon 15:00", ""),
        ("ru", "утром позвонить маме", "Tue 08:00", "позвонить маме"),
    ],
)
def test_time_is_found(monday, language, text, time, rest):
    when, words = find_time(text, monday(language))
    assert (f"{when.schedules[0].first:%a %H:%M}", when.doubt, words.removeprefix("to ")) == (
        time,
        None,
        rest,
    )


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "at ten to six", "Mon 11.01 17:50"),
        ("en", "next week on Friday", "Fri 22.01 09:00"),
        ("en", "on 5 March at ten", "Fri 05.03 10:00"),
        ("en", "at 8 and at 20:00", "Mon 11.01 20:00 + Tue 12.01 08:00"),
        ("en", "10 minutes before 5 pm", "Mon 11.01 16:50"),
        ("en", "a week on Friday", "Fri 22.01 09:00"),
        ("en", "the Friday after next", "Fri 22.01 09:00"),
        ("en", "on Jan 20 at 10", "Wed 20.01 10:00"),
        ("en", "in 2 minutes 30 seconds", "Mon 11.01 12:02"),
        ("ru", "20.01 в 10", "Wed 20.01 10:00"),
        ("ru", "20-го в 10", "Wed 20.01 10:00"),
        ("ru", "в десять минут седьмого", "Mon 11.01 18:10"),
        ("ru", "за час до 5", "Mon 11.01 16:00"),
    ],
)
def test_no_time_is_half_understood(monday, due, language, text, expected):
    when, rest = find_time(text, monday(language))
    assert (due(when), when.doubt, rest) == (expected, None, "")


@pytest.mark.parametrize(
    ("language", "text", "doubt"),
    [
        *(("en", text, "when") for text in ("at 99", "tomorrow or on Friday", "at 3 or 4", "on 20.01")),
        ("en", "tomorrow after work", "when"),
        *(("en", text, "passed") for text in ("today at 9 am", "yesterday at ten", "this morning")),
        ("en", "on Monday and Thursday at six", "half_of_day"),
        ("ru", "завтра без двух семь", "half_of_day"),
    ],
)
def test_no_time_is_invented(monday, language, text, doubt):
    assert find_time(text, monday(language))[0].doubt == doubt


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(("en", text) for text in ("every day", "on Mondays", "on weekdays", "nightly", "twice a day")),
        *(("ru", text) for text in ("каждый день", "по будням", "еженедельно", "раз в неделю")),
    ],
)
def test_repetition_is_no_single_time(monday, language, text):
    assert find_time(text, monday(language))[0].said.repeat


def test_tonight_is_not_tomorrow_once_the_evening_has_begun(monday, due):
    assert due(find_time("tonight", monday(hour=20))[0]) == "Mon 11.01 22:00"
    assert find_time("tonight", monday(hour=23))[0].doubt


@pytest.mark.parametrize(
    ("language", "text", "understood"),
    [
        (
            "en",
            "me tonight that the dentist is tomorrow at ten",
            "Mon 11.01 19:00 the dentist is tomorrow at ten",
        ),
        ("en", "me on Boxing Day at six to call", None),
        ("en", "me and Маша at six to eat", "Mon 11.01 18:00 eat"),
        ("en", "me on Friday when I get home to call", "Fri 15.01 00:00 call"),
        ("ru", "завтра в обед позвонить", "Tue 12.01 12:00 позвонить"),
        ("ru", "Маше завтра позвонить", "Tue 12.01 09:00 позвонить"),
        ("ru", "Машу завтра поздравить", "Tue 12.01 09:00 Машу поздравить"),
    ],
)
def test_reminder_is_understood_whole_or_asked_about(monday, due, language, text, understood):
    request = read(f"{'remind' if language == 'en' else 'напомни'} {text}", monday(language))
    assert (None if request.ask else f"{due(request.when)} {request.subject}") == understood
