"""Two languages in one alphabet: each is read by its own words, and compounds by their parts."""

import subprocess
import sys

import pytest

from script.devkit.generate import catalogue
from tests.support.wire import ENVIRONMENT
from tomte.home.entities import Kind, classify
from tomte.language import mentions, spoken_language, written_in
from tomte.llm.grounding import fit_words, invents
from tomte.protocol import EntityInfo, in_either_spelling
from tomte.vocabulary import parts_of_word, shipped_languages
from tomte.words import stem, stems, words


@pytest.mark.parametrize(
    ("text", "expected", "spoken"),
    [
        ("Wo ist der Schlüssel?", "en", "de"),
        ("Danke", "en-GB", "de"),
        ("Wo ist der Schlüssel?", "ru", "de"),
        ("Where is the key?", "de", "en"),
        ("Где ключ?", "de", "ru"),
        ("Licht an", "de-CH", "de-CH"),
        ("Spiel Wish You Were Here", "de", "de"),
        ("The Office", "de", "de"),
        ("Play Die Hard", "en", "en"),
        ("war memorial", "en", "en"),
        ("Remember that Oma said ich bin nicht da", "en", "en"),
        ("Die!", "en", "en"),
        ("MIT", "en", "en"),
        ("da", "ru", "en"),
        ("call von der Leyen", "en", "en"),
        ("play Du Hast Mich", "en", "en"),
        ("wie zit er in die auto", "en", "en"),
        ("WO IST DER SCHLÜSSEL", "en", "de"),
        ("Включи Miele Waschmaschine", "ru", "ru"),
        ("добавь в список Das Boot und Die Hard", "ru", "ru"),
        ("Tomte, Включи свет", "en", "ru"),
        ("Sonos", "ru", "en"),
        ("Waar is de sleutel?", "nl", "nl"),
    ],
)
def test_the_words_pick_the_language_to_answer_in(text, expected, spoken):
    assert spoken_language(text, expected) == spoken


@pytest.mark.parametrize(
    ("text", "word_list", "is_there"),
    [
        ("We thought the plant would die", "grave", True),
        ("Die Katze schläft auf dem Sofa", "grave", False),
        ("Das war ein schöner Tag", "grave", False),
        ("Er steht schon im Bad", "went_badly", False),
        ("It was a bad day for all of us", "intimate", False),
        ("I took the tote bag to the shops", "grave", False),
        ("It was my tot's first day", "bereaved", False),
        ("Bad Window A", "intimate", True),
        ("Light over the mirror in Badezimmer", "intimate", True),
        ("Gästebadfenster", "intimate", True),
        ("Gaestebadfenster", "intimate", True),
        ("Elternschlafzimmerlampe", "intimate", True),
        ("Better thermostat", "intimate", False),
        ("Ok, das ist alles", "closing", True),
        ("Der Code ist geheim", "guarded", True),
        ("Wohnzimmerfenster", "intimate", False),
    ],
)
def test_a_false_friend_counts_only_in_its_language(text, word_list, is_there):
    assert mentions(text, word_list) == is_there


@pytest.mark.parametrize(
    ("name", "entity_id", "device_class", "kind"),
    [
        ("Kühlschranktür", "binary_sensor.x", "door", Kind.FRIDGE),
        ("Kuehlschranktuer", "binary_sensor.x", "door", Kind.FRIDGE),
        ("Gästebadfenster", "binary_sensor.x", "opening", Kind.WINDOW),
        ("Terrassentür", "binary_sensor.x", "opening", Kind.OUTSIDE_DOOR),
        ("Waschmaschinensteckdose", "sensor.x", "power", Kind.APPLIANCE),
    ],
)
def test_a_compound_name_shows_its_kind(name, entity_id, device_class, kind):
    assert classify(EntityInfo(entity_id, name, device_class, unit="W")).kind is kind


@pytest.mark.parametrize(
    "forms",
    [
        "Schlüssel Schluessel Schlüsseln",
        "Tür Tuer Türen Tueren",
        "Größe Groesse Grösse Größen",
        "Lampe Lampen",
        "Garten Gärten Gartens",
        "Auto Autos",
        "Erdnuss Erdnüsse Erdnuessen",
        "Küchenlampe Kuechenlampen",
        "Ersatzdübel Ersatzdübeln",
        "wohnen wohnt gewohnt",
    ],
)
def test_forms_and_spellings_of_a_word_have_the_same_stems(forms):
    assert len({tuple(stems(form)) for form in forms.split()}) == 1


def test_english_words_keep_their_english_stems():
    said = "shower kitchen mother corner better listen winter butter engineering passenger automatic"
    assert " ".join(stems(said)) == (
        "shower kitchen mother corner better listen winter butter engin passeng automat"
    )
    assert stems("the man with the hat will die in the war") == ["man", "hat", "die", "war"]
    assert (stems("den Code"), stems("Den light")) == (["code"], ["den", "light"])
    assert stems("Das Kind war in der Not") == ["kind", "not"]


@pytest.mark.parametrize("language", shipped_languages())
def test_no_word_of_memorys_lists_is_taken_apart(language):
    """It would never be met whole. Such a compound belongs among the vocabulary's nouns."""
    lists = catalogue(language, "memory")
    rows = [*lists["synonyms"], *lists["kinds_of"], *(lists[key] for key in lists if key.startswith("one_"))]
    listed = words(" ".join([*rows, lists["relatives"]]))
    assert [word for word in listed if parts_of_word(word)[1:] and stems(word) != [stem(word)]] == []


def test_a_pattern_takes_either_spelling():
    assert in_either_spelling(r"tür[äa]\[ß\]") == r"t(?:ü|ue)r[äa]\[(?:ß|ss)\]"


def test_a_model_that_answers_in_the_other_language_is_caught():
    source = "Das Fenster im Flur ist seit 20 Minuten offen."
    good = "Das Fenster im Flur steht seit 20 Minuten offen, und die warme Luft zieht hinaus."
    assert fit_words(good, source, "de") == good
    assert fit_words("The Fenster in the Flur is still open.", source, "de") == ""
    assert fit_words("Das Fenster im Flur ist offen, you know.", source, "de") == ""
    assert not written_in(source, "en")
    assert written_in("Det är kallt i hallen", "sv")


def test_a_noun_is_no_invented_name():
    assert not invents("Bei dem kühlen Lüftchen friert die Katze.", "Das Fenster ist offen.")
    assert invents("Das Fenster hat Gustav geöffnet.", "Das Fenster ist offen.")


IN_ENGLISH = """
from tomte import language
from tomte.conversation.commands.names import keys_of
from tomte.conversation.grammar import lexicon
language.say("en", "talk.do_not_know")
language.mentions("Front door", "door")
language.spoken_language("Is the door shut?", "en")
print(*keys_of("Elf lamp two"))
print(language._catalogue.cache_info().currsize, lexicon._load.cache_info().currsize)
"""


def test_an_english_home_keeps_no_other_languages_sentences_or_grammar():
    said = subprocess.check_output([sys.executable, "-c", IN_ENGLISH], env=ENVIRONMENT, text=True)
    assert said.split() == ["elf", "lamp", "2", "1", "1"]
