"""A language that is added by its files alone is read like the shipped ones."""

import pytest

from custom_components.tomte.assist import languages
from custom_components.tomte.assist.languages import async_inflected_place, languages_for
from custom_components.tomte.protocol import CommonWords


def reading(alphabet, place_endings, common_words):
    vocabulary = {"common_words": [common_words], "shared_words": [], "false_friends": []}
    return {"alphabet": alphabet, "place_endings": place_endings, "vocabulary": vocabulary}


@pytest.fixture(autouse=True)
def more_languages(monkeypatch):
    readings = languages._READINGS | {
        "el": reading("GREEK", [], "το και"),
        "pl": reading("LATIN", ["a", "i", "ie"], "nie jest włącz światło"),
    }
    monkeypatch.setattr(languages, "_READINGS", readings)
    vocabularies = {code: own["vocabulary"] for code, own in readings.items()}
    monkeypatch.setattr(languages, "_COMMON_WORDS", CommonWords(vocabularies))


@pytest.mark.parametrize(
    ("text", "own", "expected"),
    [
        ("turn on the light", "en-GB", ["en-GB"]),
        ("turn on the light", "ru", ["en"]),
        ("включи Sonos", "ru", ["ru", "en"]),
        ("включи свет", "en", ["ru"]),
        ("włącz światło", "pl", ["pl"]),
        ("włącz światło", "en", ["pl", "en"]),
        ("άναψε το φως", "en", ["el"]),
        ("увімкни світло", "uk", ["uk", "ru"]),
        ("42", "ru", ["ru"]),
    ],
)
def test_text_is_read_in_one_language_for_each_alphabet(text, own, expected):
    assert languages_for(text, own) == expected


async def test_room_is_found_by_the_endings_of_the_speakers_language(hass, area_registry):
    area_registry.async_create("Kuchnia")
    assert async_inflected_place(hass, "włącz światło w kuchni", "pl") == ("kuchni", "Kuchnia")
    assert async_inflected_place(hass, "włącz światło w kuchni", "en") is None
