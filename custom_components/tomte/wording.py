"""The few texts that the integration words by itself."""

import re

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_translations

from .const import DOMAIN

_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&!:@]|(?<=www)\.|^[-+=]", re.MULTILINE)


async def async_translate(hass: HomeAssistant, language: str, key: str, **placeholders: str) -> str:
    """A text from the `common` section, in English if the language lacks it."""
    texts = await async_get_translations(hass, language, "common", [DOMAIN])
    return texts[f"component.{DOMAIN}.common.{key}"].format(**placeholders)


async def async_number(hass: HomeAssistant, language: str, number: float) -> str:
    """A number with the language's decimal mark."""
    return f"{number:g}".replace(".", await async_translate(hass, language, "decimal_mark"))


def escape_markdown(text: str) -> str:
    """Keep a text from becoming a link, an image or markup."""
    return _MARKDOWN.sub(r"\\\g<0>", text)
