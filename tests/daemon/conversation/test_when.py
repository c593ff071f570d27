from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tomte.conversation.when import future, past_seconds, repeats, until

from tests.support.house import ZONE

MONDAY_NOON = datetime(2027, 1, 11, 12, 0, tzinfo=ZONE)


@pytest.mark.parametrize(
    ("language", "text", "time", "rest"),
    [
        ("en", "an interview tomorrow at ten", "Tue 10:00", "an interview"),
        ("en", "at ten to call Gran", "Mon 22:00", "to call Gran"),
        ("en", "at 5 to buy the morning paper", "Mon 17:00", "to buy the morning paper"),
        ("en", "tomorrow to call Gran at 7:30 p.m.", "Tue 19:30", "to call Gran"),
        ("en", "at 6am", "Tue 06:00", ""),
        ("en", "at seven forty five in the morning", "Tue 07:45", ""),
        ("en", "at 01:55", "Tue 01:55", ""),
        ("en", "tonight at 11", "Mon 23:00", ""),
        ("en", "at midnight", "Tue 00:00", ""),
        ("en", "the bins on Friday evening", "Fri 19:00", "the bins"),
        ("en", "in half an hour", "Mon 12:30", ""),
        ("en", "in an hour and a half", "Mon 13:30", ""),
        ("en", "in 2 hours and 15 minutes to buy 3 eggs", "Mon 14:15", "to buy 3 eggs"),
        ("en", "the day after tomorrow", "Wed 09:00", ""),
        ("en", "at 5 to book the hotel for three days", "Mon 17:00", "to book the hotel for three days"),
        ("en", "tonight to buy a present for Friday", "Mon 19:00", "to buy a present for Friday"),
        ("en", "at 6:30 tomorrow to wake the kids", "Tue 06:30", "to wake the kids"),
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
def test_time_is_found(language, text, time, rest):
    found = future(text, language, MONDAY_NOON)
    assert (f"{found.time:%a %H:%M}", found.rest) == (time, rest)


@pytest.mark.parametrize(
    "text",
    [
        "I am tired",
        "buy ten eggs",
        "it may rain",
        "at 99",
        "at ten to six",
        "next week on Friday",
        "tomorrow or on Friday",
        "today at 9 am",
        "on 5 March at ten",
        "yesterday at ten",
        "on Monday and Thursday at six",
        "at 8 and at 20:00",
        "at 3 or 4",
        "10 minutes before 5 pm",
        "a week on Friday",
        "the Friday after next",
        "on Jan 20 at 10",
        "on 20.01",
        "tomorrow after work",
        "in 2 minutes 30 seconds",
        "this morning",
    ],
)
def test_no_time_is_invented(text):
    assert future(text, "en", MONDAY_NOON) is None


@pytest.mark.parametrize(
    "text", ["20.01 в 10", "20-го в 10", "в десять минут седьмого", "завтра без двух семь", "за час до 5"]
)
def test_no_russian_time_is_half_understood(text):
    assert future(text, "ru", MONDAY_NOON) is None


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(("en", text) for text in ("every day", "on Mondays", "on weekdays", "nightly", "twice a day")),
        *(("ru", text) for text in ("каждый день", "по будням", "еженедельно", "раз в неделю")),
    ],
)
def test_repetition_is_no_single_time(language, text):
    assert (repeats(text, language), future(f"{text} 20:00", language, MONDAY_NOON)) == (True, None)


def test_tonight_is_not_tomorrow_once_the_evening_has_begun():
    assert f"{future('tonight', 'en', MONDAY_NOON.replace(hour=20)).time:%a %H:%M}" == "Mon 22:00"
    assert future("tonight", "en", MONDAY_NOON.replace(hour=23)) is None


@pytest.mark.parametrize(
    ("language", "text", "end"),
    [
        ("en", "tonight", "Tue 08:00"),
        ("en", "for the rest of the day", "Tue 00:00"),
        ("en", "for the next two hours", "Mon 14:00"),
        ("en", "after 9 pm", None),
        ("en", "on Sunday", None),
        ("en", "about the battery for a week", None),
        ("ru", "ещё час", "Mon 13:00"),
        ("ru", "с двух до четырёх", None),
    ],
)
def test_only_an_end_ends_a_hush(language, text, end):
    found = until(text, language, MONDAY_NOON)
    assert (found and f"{found:%a %H:%M}") == end


def test_length_is_real_time_across_a_clock_change():
    night = datetime(2027, 3, 28, 1, 30, tzinfo=ZONE)
    assert f"{future('in one hour', 'en', night).time:%H:%M}" == "03:30"


def test_past_length():
    assert past_seconds("What happened in the last 20 minutes?", "en") == 1200
    assert past_seconds("что было за последний час", "ru") == 3600


WORDS = "at in 9999 0 12 25:61 7.30 pm night week half next friday a hour ² ٣"


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split())))
def test_any_words_give_a_coming_time_or_none(words):
    found = future(" ".join(words), "en", MONDAY_NOON, bare_length=True)
    assert found is None or found.time > MONDAY_NOON
