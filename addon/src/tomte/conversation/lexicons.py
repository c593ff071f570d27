"""The shipped copies of translations/<language>/talk.json, and the cutting of speech into words."""

import json
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from tomte.language import FALLBACK, supported
from tomte.protocol import in_either_spelling, respelled

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")


@cache
def lexicons() -> dict[str, dict[str, Any]]:
    folder = files("tomte.conversation") / "languages"
    return {f.name.removesuffix(".json"): json.loads(f.read_text("utf-8")) for f in folder.iterdir()}


def lexicon(language: str) -> dict[str, Any]:
    return lexicons().get(supported(language)) or lexicons()[FALLBACK]


def search(pattern: str, text: str) -> re.Match[str] | None:
    """By one of a lexicon's regular expressions, in any case and spelling."""
    return re.search(_spelled(pattern), text, re.IGNORECASE)


def find_all(pattern: str, text: str) -> Iterator[re.Match[str]]:
    return re.finditer(_spelled(pattern), text, re.IGNORECASE)


_spelled = cache(in_either_spelling)


def plain_word(word: str) -> str:
    return respelled(word.lower()).replace("’", "'").replace("ё", "е")
