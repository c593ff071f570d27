"""Tokens: the words of a text in a form for comparing, each with its place in the text."""

import re
import unicodedata
from typing import NamedTuple

# Marks count only between digits, where they make a time, a date, a fraction or a list.
_TOKEN = re.compile(r"[0-9]{1,6}|(?<=[0-9])(?:[:./-]|, ?| : )(?=[0-9])|[^\W0-9_]+(?:['’`][^\W0-9_]+)*|[@&%°]")
_PAUSE = re.compile(r"[,;:.!?—–]| - ")


class Token(NamedTuple):
    """A word. `pause` says that punctuation comes before it, and `cut` that words were taken out there."""

    word: str
    start: int
    end: int
    pause: bool = False
    cut: bool = False


def plain(word: str) -> str:
    """Lower case, with no accents and one kind of apostrophe."""
    word = word.casefold().replace("’", "'").replace("`", "'")
    if word.isascii():
        return word
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def split(text: str) -> list[Token]:
    tokens, end = [], 0
    for match in _TOKEN.finditer(text):
        word = "." if match[0] == "," else plain(match[0].strip())  # a decimal comma has no space
        tokens.append(Token(word or "_", *match.span(), pause=bool(_PAUSE.search(text, end, match.start()))))
        end = match.end()
    return tokens
