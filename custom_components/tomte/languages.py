"""What Home Assistant's sentences need to be told about English and Russian."""

import re

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr

_ALPHABETS = {"en": re.compile("[a-z]", re.IGNORECASE), "ru": re.compile("[\u0400-\u04ff]")}
_RUSSIAN_ENDING = "(?:ая|яя|ой|ей|ую|юю|ый|ий|ом|ем|[аяеуюыиоьй])"


def languages_for(text: str, language: str) -> list[str]:
    """The languages in which to read a text, the likeliest first."""
    written = [code for code, letters in _ALPHABETS.items() if letters.search(text)]
    if (own := language.partition("-")[0]) not in _ALPHABETS:
        return [language, *(code for code in written if code != "en")]
    return [language] * (own in written or not written) + [code for code in written if code != own]


@callback
def async_inflected_place(hass: HomeAssistant, text: str) -> tuple[str, str] | None:
    """A room or floor as a Russian text has it, and its name. The sentences only know the name itself."""
    places: list[ar.AreaEntry | fr.FloorEntry] = [
        *ar.async_get(hass).async_list_areas(),
        *fr.async_get(hass).async_list_floors(),
    ]
    names = [
        name for place in places for name in (place.name, *place.aliases) if _ALPHABETS["ru"].search(name)
    ]
    for name in sorted(names, key=len, reverse=True):
        stems = (re.sub(rf"(?<=\w{{3}}){_RUSSIAN_ENDING}$", "", word) for word in name.lower().split())
        pattern = r"\s+".join(f"{re.escape(stem)}{_RUSSIAN_ENDING}?" for stem in stems)
        if found := re.search(rf"\b{pattern}\b", text, re.IGNORECASE):
            return found[0], name
    return None
