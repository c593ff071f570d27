from dataclasses import replace
from datetime import datetime, time
from itertools import islice

import pytest

from tomte.conversation.grammar import find_look_back, find_time, read, read_end

FRAMES = {"en": "Remind me {} to call", "ru": "Напомни {} позвонить"}


def when_of(words, context):
    request = read(FRAMES[context.language].format(words), context)
    return request.when


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        ("en", "at 5", "Mon 11.01 17:00"),
        ("en", "at ten", "Mon 11.01 22:00"),
        ("en", "at 6am", "Tue 12.01 06:00"),
        ("en", "at 01:55", "Tue 12.01 01:55"),
        ("en", "at 19.30", "Mon 11.01 19:30"),
        ("en", "at 530 pm", "Mon 11.01 17:30"),
        ("en", "at seven forty-five", "Mon 11.01 19:45"),
        ("en", "at six oh five p. m.", "Mon 11.01 18:05"),
        ("en", "at seven forty five in the morning", "Tue 12.01 07:45"),
        ("en", "at ten to five", "Mon 11.01 16:50"),
        ("en", "about ten to eight tonight", "Mon 11.01 19:50"),
        ("en", "about seven", "Mon 11.01 19:00"),
        ("en", "about seven thirty tomorrow morning", "Tue 12.01 07:30"),
        ("en", "at half past six", "Mon 11.01 18:30"),
        ("en", "at half six", "Mon 11.01 18:30"),
        ("en", "at a quarter to one", "Mon 11.01 12:45"),
        ("en", "at midnight", "Tue 12.01 00:00"),
        ("en", "tonight at 11", "Mon 11.01 23:00"),
        ("en", "tonight at 1", "Tue 12.01 01:00"),
        ("en", "tonight at 1 am", "Tue 12.01 01:00"),
        ("en", "in the morning", "Tue 12.01 08:00"),
        ("en", "tomorrow at ten", "Tue 12.01 10:00"),
        ("en", "the day after tomorrow", "Wed 13.01 09:00"),
        ("en", "on Friday evening", "Fri 15.01 19:00"),
        ("en", "on Monday", "Mon 18.01 09:00"),
        ("en", "next week on Friday", "Fri 22.01 09:00"),
        ("en", "a week on Friday", "Fri 22.01 09:00"),
        ("en", "on 5 March at ten", "Fri 05.03 10:00"),
        ("en", "on the twenty third of June", "Wed 23.06 09:00"),
        ("en", "on Jan 20 at 10", "Wed 20.01 10:00"),
        ("en", "on the 5th", "Fri 05.02 09:00"),
        ("en", "on 29 February", "Tue 29.02 09:00"),
        ("en", "on Christmas Eve at 6 pm", "Fri 24.12 18:00"),
        ("en", "at the end of the month", "Sun 31.01 09:00"),
        ("en", "on the last Friday of the month", "Fri 29.01 09:00"),
        ("en", "in 1h30m", "Mon 11.01 13:30"),
        ("en", "in 10080 minutes", "Mon 18.01 12:00"),
        ("en", "in 2.25 hours", "Mon 11.01 14:15"),
        ("en", "in half an hour", "Mon 11.01 12:30"),
        ("en", "in an hour and a half", "Mon 11.01 13:30"),
        ("en", "in two and a half hours", "Mon 11.01 14:30"),
        ("en", "in 2 hours and 15 minutes", "Mon 11.01 14:15"),
        ("en", "in a couple of hours", "Mon 11.01 14:00"),
        ("en", "in three days at 5 pm", "Thu 14.01 17:00"),
        ("en", "10 minutes before 5 pm", "Mon 11.01 16:50"),
        ("en", "two days before 14 March", "Fri 12.03 09:00"),
        ("en", "on Monday and Thursday at 6 pm", "Mon 11.01 18:00 + Thu 14.01 18:00"),
        ("en", "on Tuesday at 8 am and Friday at 9 pm", "Tue 12.01 08:00 + Fri 15.01 21:00"),
        ("en", "at 5, no, 6", "Mon 11.01 18:00"),
        ("en", "tomorrow at 7 pm i mean 8", "Tue 12.01 20:00"),
        ("en", "tomorrow sorry Wednesday at 9", "Wed 13.01 09:00"),
        ("en", "in 10 minutes no 20 minutes", "Mon 11.01 12:20"),
        ("ru", "завтра в восемнадцать тридцать", "Tue 12.01 18:30"),
        ("ru", "в 7 часов 30 минут", "Mon 11.01 19:30"),
        ("ru", "в двадцать один час", "Mon 11.01 21:00"),
        ("ru", "в 3 часа дня", "Mon 11.01 15:00"),
        ("ru", "в час дня", "Mon 11.01 13:00"),
        ("ru", "завтра в 3 ночи", "Tue 12.01 03:00"),
        ("ru", "в десять минут седьмого", "Mon 11.01 18:10"),
        ("ru", "в полвосьмого вечера", "Mon 11.01 19:30"),
        ("ru", "без двадцати пять", "Mon 11.01 16:40"),
        ("ru", "утром", "Tue 12.01 08:00"),
        ("ru", "в пятницу в 7 часов вечера", "Fri 15.01 19:00"),
        ("ru", "в следующую среду", "Wed 20.01 09:00"),
        ("ru", "20.01 в 10", "Wed 20.01 10:00"),
        ("ru", "20-го в 10", "Wed 20.01 10:00"),
        ("ru", "двадцать третьего июня", "Wed 23.06 09:00"),
        ("ru", "в последнюю пятницу месяца", "Fri 29.01 09:00"),
        ("ru", "минут через десять", "Mon 11.01 12:10"),
        ("ru", "через полчаса", "Mon 11.01 12:30"),
        ("ru", "через полтора часа", "Mon 11.01 13:30"),
        ("ru", "через два дня", "Wed 13.01 12:00"),
        ("ru", "за час до 5", "Mon 11.01 16:00"),
        ("ru", "в 5, нет, в 6", "Mon 11.01 18:00"),
    ],
)
def test_time_is_understood(monday, due, language, words, expected):
    when = when_of(words, monday(language))
    assert (due(when), when.doubt) == (expected, None)


@pytest.mark.parametrize(
    ("words", "doubt"),
    [
        ("at 99", "when"),
        ("at 3 or 4", "when"),
        ("tomorrow or on Friday", "when"),
        ("on 30 February", "when"),
        ("on 3/4", "when"),
        ("on Friday 14 January", "when"),
        ("next week", "when"),
        ("before Friday", "when"),
        ("on my birthday", "when"),
        ("in a few hours", "when"),
        ("twice a day", "when"),
        ("every week", "when"),
        ("today at 9 am", "passed"),
        ("this morning", "passed"),
        ("yesterday at ten", "passed"),
        ("tomorrow at 6", "half_of_day"),
        ("every day at 8", "half_of_day"),
        ("next Friday", "day"),
        ("tomorrow after work", "event"),
    ],
)
def test_no_time_is_invented(monday, words, doubt):
    assert when_of(words, monday()).doubt == doubt


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        ("en", "every other Tuesday at 7pm", "12.01 19:00, 26.01 19:00, 09.02 19:00"),
        ("en", "every two weeks on Friday", "15.01 09:00, 29.01 09:00, 12.02 09:00"),
        ("en", "on Mondays and Thursdays at 6 pm", "11.01 18:00, 14.01 18:00, 18.01 18:00"),
        ("en", "every day except Tuesday at 7 pm", "11.01 19:00, 13.01 19:00, 14.01 19:00"),
        ("en", "every morning", "12.01 08:00, 13.01 08:00, 14.01 08:00"),
        ("en", "every Friday night at 1", "16.01 01:00, 23.01 01:00, 30.01 01:00"),
        ("en", "on the 31st of every month", "31.01 09:00, 28.02 09:00, 31.03 09:00"),
        ("en", "on the last Friday of every month", "29.01 09:00, 26.02 09:00, 26.03 09:00"),
        ("en", "every 3 hours between 9 and 5", "11.01 15:00, 12.01 09:00, 12.01 12:00"),
        ("en", "every 30 minutes for an hour", "11.01 12:30, 11.01 13:00"),
        ("en", "every day at 8 am 2 times", "12.01 08:00, 13.01 08:00"),
        ("en", "starting on Friday every day at 9 am", "15.01 09:00, 16.01 09:00, 17.01 09:00"),
        ("ru", "каждый второй вторник в 19:00", "12.01 19:00, 26.01 19:00, 09.02 19:00"),
        ("ru", "по выходным в 10 утра", "16.01 10:00, 17.01 10:00, 23.01 10:00"),
        ("ru", "каждые два часа", "11.01 14:00, 11.01 16:00, 11.01 18:00"),
        ("ru", "первого числа каждого месяца", "01.02 09:00, 01.03 09:00, 01.04 09:00"),
    ],
)
def test_repeat_is_understood(monday, language, words, expected):
    when = when_of(words, monday(language))
    (schedule,) = when.schedules
    shown = ", ".join(f"{due:%d.%m %H:%M}" for due in islice(schedule.occurrences(), 3))
    assert (shown, when.doubt) == (expected, None)


@pytest.mark.parametrize(
    ("language", "words", "count", "last"),
    [
        ("en", "at 8 am and 8 pm for ten days", 20, "21.01 08:00"),
        ("en", "weekdays until June at 7:45 am", 100, "31.05 07:45"),
        ("en", "every day at 5 pm until Friday", 5, "15.01 17:00"),
        ("en", "every evening next week", 7, "24.01 19:00"),
        ("ru", "в 8 утра и в 8 вечера в течение десяти дней", 20, "21.01 08:00"),
        ("ru", "по будням до июня в 7:45 утра", 100, "31.05 07:45"),
    ],
)
def test_repeat_ends(monday, language, words, count, last):
    (schedule,) = when_of(words, monday(language)).schedules
    times = list(islice(schedule.occurrences(), 200))
    assert (len(times), f"{times[-1]:%d.%m %H:%M}") == (count, last)


def test_tonight_is_not_tomorrow_once_the_evening_has_begun(monday, due):
    assert due(when_of("tonight", monday(hour=20))) == "Mon 11.01 22:00"
    assert when_of("tonight", monday(hour=23)).doubt == "passed"


def test_routine_settles_the_half_of_the_day(monday, due):
    late_riser = when_of("tomorrow at 7", monday(waking_time=time(10), bedtime=time(1)))
    early_riser = when_of("tomorrow at 7", monday(waking_time=time(4), bedtime=time(20)))
    assert (due(late_riser), late_riser.doubt) == ("Tue 12.01 19:00", None)
    assert (due(early_riser), early_riser.doubt) == ("Tue 12.01 07:00", None)


def test_length_is_real_time_across_a_clock_change(monday, due):
    night = replace(monday(), now=datetime(2027, 3, 28, 1, 30, tzinfo=monday().now.tzinfo))
    assert due(when_of("in one hour", night)) == "Sun 28.03 03:30"
    assert due(when_of("in two days", night)) == "Tue 30.03 01:30"


def test_time_is_found_in_a_plan(monday, due):
    when, rest = find_time("an interview tomorrow at ten", monday())
    assert (due(when), rest) == ("Tue 12.01 10:00", "an interview")


@pytest.mark.parametrize("text", ["I am tired", "buy ten eggs", "it may rain", "I sat in the sun"])
def test_other_words_hold_no_time(monday, text):
    assert find_time(text, monday())[0].schedules == ()


@pytest.mark.parametrize(
    ("language", "text", "end"),
    [
        ("en", "tonight", "Tue 08:00"),
        ("en", "for the rest of the day", "Tue 00:00"),
        ("en", "for the next two hours", "Mon 14:00"),
        ("en", "until 5", "Mon 17:00"),
        ("en", "until tomorrow", "Tue 09:00"),
        ("en", "until Friday", "Fri 23:59"),
        ("en", "after 9 pm", None),
        ("en", "on Sunday", None),
        ("en", "about the battery for a week", None),
        ("ru", "ещё час", "Mon 13:00"),
        ("ru", "на два часа", "Mon 14:00"),
        ("ru", "до утра", "Tue 08:00"),
        ("ru", "с двух до четырёх", None),
    ],
)
def test_only_an_end_is_an_end(monday, language, text, end):
    found = read_end(text, monday(language))
    assert (found and f"{found:%a %H:%M}") == end


def test_look_back(monday):
    assert find_look_back("What happened in the last 20 minutes?", monday()).seconds == 1200
    assert find_look_back("что было за последний час", monday("ru")).seconds == 3600
