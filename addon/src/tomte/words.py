"""Words and their stems, by the shipped copies of translations/<language>/memory.json.

Every language's lists apply to every text, since a household may mix languages within a sentence.
"""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

from Stemmer import Stemmer  # type: ignore[import-not-found]

from tomte.language import fold

CACHED_STEMS = 30_000
WORD = re.compile(r"[^\W_]+")
SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
# Chinese and Japanese have no spaces. A change of script is the one sure border between their words.
HAN = "\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
HIRAGANA, KATAKANA = "\u3041-\u309f", "\u30a1-\u30ff"
UNSPACED = re.compile(f"[{HAN}{HIRAGANA}{KATAKANA}]")
SCRIPT_RUN = re.compile(f"([{HAN}]+)|([{HIRAGANA}]+|[{KATAKANA}]+)|([^{HAN}{HIRAGANA}{KATAKANA}]+)")


@cache
def languages() -> list[dict[str, Any]]:
    folder = files("tomte") / "word_lists"
    return [json.loads(file.read_text("utf-8")) for file in sorted(folder.iterdir(), key=lambda f: f.name)]


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(word for language in languages() for word in language[name].split())


def words(text: str) -> list[str]:
    # Russians write ё as е at will. Other accents stay until a stemmer has seen them.
    return WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е"))


def stems(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    return stems_of(words(text))


def stems_of(said: Iterable[str]) -> list[str]:
    stop = word_list("stop")
    found: list[str] = []
    for word in said:
        if not word.isascii() and UNSPACED.search(word):
            found += _unspaced_stems(word)
        elif word not in stop:
            found.append(stem(word))
    return found


def _unspaced_stems(text: str) -> Iterator[str]:
    """Each pair of characters stands for a word, and so does each Han character, as it may be one."""
    for han, kana, other in SCRIPT_RUN.findall(text):
        yield from map("".join, pairwise(han or kana))
        yield from han
        yield from stems_of([other] if other else [])


@lru_cache(CACHED_STEMS)
def stem(word: str) -> str:
    """Where languages share an alphabet the shortest stem wins, so a word has one stem in any text."""
    base = _base_forms().get(word, word)
    found = [stemmer.stemWord(base) for letters, stemmer in _stemmers() if letters.search(base)]
    return fold(min(found, key=len, default=base)) or word


def passages(text: str, max_chars: int) -> list[str]:
    """Cut a text into pieces: at a paragraph, else at a sentence, else at a space."""
    pieces, start, text = [], 0, text.strip()
    while len(text) - start > max_chars:
        earliest, end = start + max_chars // 3, start + max_chars
        cuts = (text.rfind(gap, earliest, end) + 1 for gap in ("\n\n", "\n", ". ", "! ", "? ", " "))
        end = next((cut for cut in cuts if cut), end)
        pieces.append(text[start:end].strip())
        start = end
    return [piece for piece in (*pieces, text[start:].strip()) if piece]


def tokens(text: str) -> int:
    """A cautious count of a model's tokens. Counting bytes makes it hold for Cyrillic too."""
    return len(text.encode()) // 3 + 1


@cache
def _stemmers() -> list[tuple[re.Pattern[str], Any]]:
    stemmed = (known for known in languages() if known["stemmer"])  # Snowball lacks some languages
    return [(re.compile(f"[{known['letters']}]"), Stemmer(known["stemmer"], 0)) for known in stemmed]


@cache
def _base_forms() -> dict[str, str]:
    listed = (entry for language in languages() for entry in language["forms"].items())
    return {form: base for base, forms in listed for form in forms.split()}


def coverage(query: str, text: str) -> float:
    """The share of the query's meaningful words that the text has."""
    wanted = set(stems(query))
    return len(wanted & set(stems(text))) / len(wanted) if wanted else 0.0
