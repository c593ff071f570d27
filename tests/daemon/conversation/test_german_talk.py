"""Remembering, secrets and news in German, with no model. The sentences are model-written."""

from datetime import UTC, datetime

import pytest

from tests.support.house import ANNA, BEN
from tomte.conversation import secrecy, sentences
from tomte.conversation.curiosity import events
from tomte.conversation.grammar import Context
from tomte.memory import read_turns

NAMES = {"anna": "Anna", "ben": "Ben"}


async def talk(home, text, person=ANNA):
    return await home.talk(text, person, language="de")


@pytest.mark.parametrize(
    ("clause", "kept"),
    [
        ("der Torcode 4417 ist", "der Torcode ist 4417"),
        ("das WLAN-Passwort Igel42 lautet.", "das WLAN-Passwort lautet Igel42."),
        ("der Schlüssel für den Keller im Flur hängt", "der Schlüssel für den Keller hängt im Flur"),
        ("Leo Erdnüsse nicht verträgt", "Leo verträgt Erdnüsse nicht"),
        ("Mias neue Lehrerin Frau Roth heißt", "Mias neue Lehrerin heißt Frau Roth"),
        ("meine Schwester Katrin in Bonn wohnt", "meine Schwester Katrin wohnt in Bonn"),
        ("Oma Erna um 6 Uhr aufsteht", "Oma Erna steht um 6 Uhr auf"),
        ("Ben nie antwortet", "Ben antwortet nie"),
        ("wir in Köln geheiratet haben", "wir haben in Köln geheiratet"),
        ("ich Deutsch lerne, weil ich nach Wien ziehe", "ich lerne Deutsch, weil ich nach Wien ziehe"),
        ("Leo Fieber hat und dass Mia gesund ist", "Leo hat Fieber und Mia ist gesund"),
        ("die Heizung spinnt", "die Heizung spinnt"),
    ],
)
async def test_what_follows_dass_is_kept_as_a_sentence(plain, clause, kept):
    await talk(plain, f"Merk dir, dass {clause}")
    [hit] = await plain.memory.hits(kept, "anna", 5)
    assert [turn.text for turn in await read_turns(plain.memory, [hit.turn.id])] == [kept]


async def test_a_value_is_corrected_and_keeps_its_verb(plain):
    await talk(plain, "Merk dir: Das Auto wird bei Holt gewartet")
    await talk(plain, "Nein, ich meinte Brandt")
    assert await talk(plain, "Wo wird das Auto gewartet?") == (
        "Ich habe mir gemerkt: Das Auto wird bei Brandt gewartet."
    )


async def test_a_verb_that_cannot_be_turned_is_quoted(plain):
    await talk(plain, "Merk dir, dass ich Briefmarken sammle")
    assert "ich sammle Briefmarken" in await talk(plain, "Was weisst du ueber Briefmarken?")


@pytest.mark.parametrize(
    ("text", "name", "slots"),
    [
        ("Bitte merk dir: Der Müll kommt montags", "remember", {"text": "Der Müll kommt montags"}),
        ("Kannst du dir merken, dass Leo Fieber hat", "remember", {"text": "Leo Fieber hat"}),
        ("Merke dir fuer alle, dass Leo Fieber hat", "share", {"text": "Leo Fieber hat"}),
        ("Was habe ich dir über Oma erzählt?", "recall", {"text": "Oma"}),
        ("Vergiss das bitte wieder", "forget_last", {}),
        ("Vergiss nicht, dass Leo Fieber hat", "remember", {"text": "Leo Fieber hat"}),
        ("Vergiss alles über mich", "forget_everything", {}),
        ("Lösch alles, was du über Oma weißt", "forget", {"text": "Oma"}),
        ("Mach das rückgängig", "undo_change", {}),
        ("Sei bitte bis 15 Uhr still", "hush", {"text": "bis 15 Uhr"}),
        ("Du darfst wieder reden", "unhush", {}),
        ("Erwähne das nie wieder", "mute", {}),
        ("Das Fenster bleibt bis 18 Uhr offen", "stays", {"thing": "Das Fenster", "text": "bis 18 Uhr"}),
        ("Warum hast du mir das gesagt?", "why", {}),
        ("Woher weißt du das?", "grounds", {}),
        ("Wer steht vor der Haustür?", "look", {"thing": "der Haustür?"}),
        ("Sag mir Bescheid, wenn morgens niemand aufsteht", "watch_mornings", {}),
    ],
)
def test_reflex_sentences(text, name, slots):
    assert sentences.recognise(text, "de")[0] == sentences.Reflex(name, slots)


@pytest.mark.parametrize(
    "text",
    [
        "Vergiss nicht die Milch",
        "Vergiss nicht, mich zu wecken",
        "Vergiss bitte nicht den Termin",
        "Schreib Milch auf die Einkaufsliste",
        "Lösch die Milch",
    ],
)
def test_nothing_is_forgotten_by_mistake(text):
    assert [reflex for reflex in sentences.recognise(text, "de") if reflex.name.startswith("forget")] == []


@pytest.mark.parametrize("language", ["de", "en", "ru"])
@pytest.mark.parametrize(
    ("text", "confided"),
    [
        ("Das bleibt unter uns: Ich habe gekündigt", "Ich habe gekündigt"),
        ("Ich habe gekündigt, aber sag es niemandem", "Ich habe gekündigt"),
        ("Ich habe gekündigt. Sag Ben nichts davon", "Ich habe gekündigt"),
        ("Ich habe gekündigt, erzaehl das bloss nicht Ben", "Ich habe gekündigt"),
        ("Ich habe gekündigt, Ben darf das nicht wissen", "Ich habe gekündigt"),
        ("Ich habe gekündigt, behalte das für dich", "Ich habe gekündigt"),
        ("Nicht weitersagen: Ich bin schwanger", "Ich bin schwanger"),
        ("Kannst du ein Geheimnis für dich behalten?", ""),
        ("Don't tell Ben, ich habe gekündigt", "ich habe gekündigt"),
        ("Bens Weihnachtsgeschenk liegt im Keller", "Bens Weihnachtsgeschenk liegt im Keller"),
        ("Meine Handy-PIN ist 1234", "Meine Handy-PIN ist 1234"),
    ],
)
def test_a_secret_is_one_in_any_pipeline(text, confided, language):
    assert secrecy.is_secret(text, language, NAMES)
    assert secrecy.without_secrecy(text) == confided


@pytest.mark.parametrize(
    "text",
    [
        "Das Gift hat Ben in den Schuppen gestellt",
        "Unter uns wohnt Familie Roth",
        "Sag Ben, dass ich nicht komme",
        "Sag mir nichts",
        "Sag das nicht nochmal",
        "Ich darf das nicht wissen",
        "Setz ein Überraschungsei auf die Liste",
    ],
)
def test_what_is_no_secret(text):
    assert not secrecy.is_secret(text, "de", NAMES)


async def test_a_secret_at_the_speaker_is_its_owners_alone(plain):
    assert "Wer spricht" in await talk(plain, "Sag es niemandem, aber der Ring liegt im Keller", None)
    await talk(plain, "Ich bin's, Anna", None)
    assert "Keller" in await talk(plain, "Wo ist der Ring?")
    assert "Keller" not in await talk(plain, "Wo ist der Ring?", BEN)


@pytest.mark.parametrize(
    ("text", "news"),
    [
        ("Ich habe morgen um 10 ein Vorstellungsgespräch", ("coming", "interview", "", "own", 12)),
        ("Am Freitag habe ich eine Pruefung", ("coming", "exam", "", "own", 15)),
        ("Meine Tochter hat am Mittwoch ihre Fahrprüfung", ("coming", "exam", "deine Tochter", "own", 13)),
        ("Leo hat morgen ein Fußballspiel", ("coming", "match", "Leo", "named", 12)),
        ("Die Prüfung wurde auf Freitag verschoben", ("moved", "exam", "", "unknown", 15)),
        ("Das Vorstellungsgespräch fällt aus", ("off", "interview", "", "unknown", None)),
        ("Die Prüfung lief gut", ("over", "exam", "", "unknown", None)),
        ("Ich habe die Stelle bekommen", ("over", "interview", "", "unknown", None)),
    ],
)
def test_news_of_an_event(text, news):
    [read] = events.read(text, Context(datetime(2027, 1, 11, 12, tzinfo=UTC), "de"))
    day = read.when.schedules[0].first.day if read.when and read.when.schedules else None
    assert (read.state, read.event, read.whose, read.teller, day) == news
