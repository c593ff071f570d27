"""What Home Assistant's sentences need to be told about each language, from its reading.json."""

import json
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr

from ..protocol import CommonWords, DistressWords, in_either_spelling, read_distress

FALLBACK = "en"

# Home Assistant imports an integration outside its event loop, so this read blocks nothing.
_READINGS: dict[str, dict[str, Any]] = {
    path.stem: json.loads(path.read_text("utf-8"))
    for path in sorted(
        Path(__file__).parents[1].glob("reading/*.json"), key=lambda p: (p.stem != FALLBACK, p)
    )
}
_COMMON_WORDS = CommonWords({code: reading["vocabulary"] for code, reading in _READINGS.items()})
_DISTRESS = [DistressWords.compile(reading["distress"]) for reading in _READINGS.values()]


def distress_in(text: str, names: Sequence[str]) -> str | None:
    """What `read_distress` finds in any language: a frightened person may not speak the pipeline's."""
    found = {read_distress(text, words, names) for words in _DISTRESS}
    return next((meaning for meaning in ("help", "despair", "false_alarm") if meaning in found), None)


def has_second_request(text: str, language: str) -> bool:
    """Whether a sentence says more than an item or a timer's name, which a wildcard would swallow."""
    return _has("second_request", text, language)


def asks_for_a_state(text: str, language: str) -> bool:
    """Whether it is "hall light on?", which the sentences take for a command."""
    return _has("asks_for_a_state", text, language)


def item_wording(item: str, language: str) -> Literal["several", "loose", "plain"] | None:
    """Whether an item is really several, or has a word such as "some". None in a language of no reading."""
    if (own := _shipped(language)) is None:
        return None
    if _has("several_items", item, own):
        return "several"
    return "loose" if _has("loose_item", item, own) else "plain"


def place_words(text: str, language: str) -> str:
    """The words that say where, without those such as "yet"."""
    fillers = _reading(language)["place_fillers"]
    return " ".join(word for word in re.findall(r"\w+", text.casefold()) if word not in fillers)


def is_home_word(words: str, language: str) -> bool:
    return words in _reading(language)["home_words"]


def languages_for(text: str, language: str) -> list[str]:
    """The languages in which to read a text, the likeliest first, by its alphabets and its words."""
    own = _shipped(language)
    written: dict[str, str] = {}
    for code, reading in _READINGS.items():
        if _has_letters_of(code, text):
            written.setdefault(reading["alphabet"], code)
    in_own = written.pop(_READINGS[own or FALLBACK]["alphabet"], None)
    others = [_COMMON_WORDS.spoken(text, code) for code in written.values()]
    if own and in_own and (spoken := _COMMON_WORDS.spoken(text, own)) != own:
        return [spoken, language, *others]
    return [language] * bool(in_own or not own or not written) + others


@callback
def async_inflected_place(hass: HomeAssistant, text: str, language: str) -> tuple[str, str] | None:
    """A room or floor as the text has it, and its name. The sentences only know the name itself."""
    if not (own := _shipped(language)) or not (endings := _READINGS[own]["place_endings"]):
        return None
    places: list[ar.AreaEntry | fr.FloorEntry] = [
        *ar.async_get(hass).async_list_areas(),
        *fr.async_get(hass).async_list_floors(),
    ]
    names = [name for place in places for name in (place.name, *place.aliases) if _has_letters_of(own, name)]
    ending = f"(?:{'|'.join(map(re.escape, endings))})"
    for name in sorted(names, key=len, reverse=True):
        stems = (re.sub(rf"(?<=\w{{3}}){ending}$", "", word) for word in name.lower().split())
        pattern = r"\s+".join(f"{re.escape(stem)}{ending}?" for stem in stems)
        if found := re.search(rf"\b{pattern}\b", text, re.IGNORECASE):
            return found[0], name
    return None


def _has(pattern: str, text: str, language: str) -> bool:
    return re.search(in_either_spelling(_reading(language)[pattern]), text, re.IGNORECASE) is not None


def _reading(language: str) -> dict[str, Any]:
    return _READINGS[_shipped(language) or FALLBACK]


def _shipped(language: str) -> str | None:
    return next((code for code in (language, language.partition("-")[0]) if code in _READINGS), None)


def _has_letters_of(language: str, text: str) -> bool:
    alphabet = tuple(_READINGS[language]["alphabet"].split())
    return any(unicodedata.name(char, "").startswith(alphabet) for char in set(text))
