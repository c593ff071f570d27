"""A language that is added by its files alone is read like the shipped ones."""

import pytest

from custom_components.tomte.assist import languages
from custom_components.tomte.assist.languages import async_inflected_place, languages_for


@pytest.fixture(autouse=True)
def more_languages(monkeypatch):
    added = {
        "el": {"alphabet": "GREEK", "place_endings": []},
        "pl": {"alphabet": "LATIN", "place_endings": ["a", "i", "ie"]},
    }
    monkeypatch.setattr(languages, "_READINGS", languages._READINGS | added)


@pytest.mark.parametrize(
    ("text", "own", "expected"),
    [
        ("turn on the light", "en-GB", ["en-GB"]),
        ("turn on the light", "ru", ["en"]),
        ("включи Sonos", "ru", ["ru", "en"]),
        ("включи свет", "en", ["ru"]),
        ("włącz światło", "pl", ["pl"]),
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
