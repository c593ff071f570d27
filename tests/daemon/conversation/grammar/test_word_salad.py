import json
import random
import re
from importlib.resources import files
from itertools import islice

import pytest

from tomte.conversation import grammar
from tomte.conversation.grammar.lexicon import lexicon
from tomte.conversation.grammar.summary import summarise

ODD_WORDS = "0 00 7 12 24 31 99 2027 9999 999999 25:61 7.30 1/2 5th , ² ٣ İ ́ 🙂 {x} \\ ' \ud800"
FRAMES = {
    "en": ["remind me", "wake me", "move it", "scrap my alarm", "snooze", "turn on the fan", "weather", ""],
    "ru": ["напомни", "разбуди", "перенеси", "отмени будильник", "отложи", "включи свет", "погода", ""],
    "de": [
        "erinnere mich",
        "weck mich",
        "verschieb das",
        "lösch den Wecker",
        "schlummern",
        "mich",
        "wetter",
        "",
    ],
}
TIME_WORDS = {
    "en": "every other at on until from for in before except and no day week month hour minutes friday "
    "february morning night tomorrow next last pm times weekdays the of 29 30 5 12 0 5th",
    "ru": "каждый каждые в на до с за через кроме и нет день неделю месяц час минут пятницу февраля утра "
    "ночи завтра следующую последнюю раза по будням 29 30 5 12 0 пятого",
    "de": "jeden zweiten um am bis von ab für in vor nach außer und nein halb viertel Uhr Tag Woche "
    "Monat Stunde Minuten Freitagabend Februar morgen früh nachts nächsten letzten mal werktags erinnern "
    "29. 30 5 12 0 3.3.",
}


def source(language):
    return json.loads((files(grammar) / "languages" / f"{language}.json").read_text("utf-8"))


def salads(language, count):
    chance = random.Random(language)
    known = sorted(set(re.findall(r"[^\W\d_]+", json.dumps(source(language), ensure_ascii=False))))
    pools = [known, ODD_WORDS.split(), *[TIME_WORDS[language].split()] * 8]
    for _ in range(count):
        words = [chance.choice(chance.choice(pools)) for _ in range(chance.randint(0, 9))]
        yield " ".join([chance.choice(FRAMES[language]), *words])


@pytest.mark.parametrize("language", FRAMES)
def test_any_words_give_a_coming_time_or_none(monday, language):
    context = monday(language)
    weekly = grammar.read("Remind me every Friday at 5 to call", monday()).when.schedules[0]
    texts = list(salads(language, 600))
    for text, other in zip(texts, reversed(texts), strict=True):
        request, answer = grammar.read(text, context), " ".join(other.split()[2:5])
        summarise(text, request, context)
        for reader in (
            grammar.read_implied,
            grammar.read_statement,
            grammar.read_choice,
            grammar.read_end,
            grammar.read_who,
            grammar.find_look_back,
        ):
            reader(answer, context)
        whens = [grammar.find_time(text, context)[0], getattr(request, "when", None)]
        if request and request.ask:
            whens.append(getattr(grammar.complete(request, answer, context), "when", None))
        if said := grammar.read_time(answer, context):
            whens.append(grammar.reschedule(weekly, said, context))
            grammar.occurrence_named(said, weekly, context)
        for schedule in (schedule for when in whens if when for schedule in when.schedules):
            assert min(islice(schedule.occurrences(), 3)) > context.now, (text, answer)


@pytest.mark.parametrize("language", FRAMES)
def test_every_pattern_compiles_and_needs_a_word(language):
    patterns = {name: lexicon(language).patterns(name) for name in source(language)["patterns"]}
    empty = {name for name, some in patterns.items() if any(p.regex.fullmatch(" ") for p in some)}
    assert empty == {"subject.same_event"}


def test_text_beyond_the_limit_is_no_request(monday):
    task = "Remind me at 5 to " + "a" * 3982
    assert grammar.read(task, monday()).subject == "a" * 3982
    assert grammar.read(task + "a", monday()) is None


@pytest.mark.parametrize("language", FRAMES)
def test_no_table_entry_looks_at_its_neighbours(language):
    tables = source(language)["tables"].values()
    entries = [entry for table in tables for entries in table.values() for entry in entries]
    assert [entry for entry in entries if re.search(r"[&!]\(|[$^]", entry)] == []


def test_text_full_of_times_is_asked_about(monday):
    assert grammar.read("Remind me at 5 to note " + "rain on Friday, " * 100, monday()).ask == "when"


def test_text_of_too_many_words_is_no_request(monday):
    task = "Remind me at 5 to" + " x" * 795
    assert grammar.read(task, monday()).intent == "reminder.create"
    assert grammar.read(task + " x", monday()) is None
