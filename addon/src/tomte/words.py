"""Words and their stems, by the shipped copies of translations/<language>/memory.json.

A household may mix languages within a sentence, so a text is read by the rules of one language of each
alphabet.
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
from tomte.protocol import respelled
from tomte.vocabulary import CACHED_WORDS, languages_of, parts_of_word, read_word, shipped_languages

CACHED_STEMS = 30_000
WORD = re.compile(r"[^\W_]+")
SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
# Chinese and Japanese have no spaces. A change of script is the one sure border between their words.
HAN = "\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
HIRAGANA, KATAKANA = "\u3041-\u309f", "\u30a1-\u30ff"
UNSPACED = re.compile(f"[{HAN}{HIRAGANA}{KATAKANA}]")
SCRIPT_RUN = re.compile(f"([{HAN}]+)|([{HIRAGANA}]+|[{KATAKANA}]+)|([^{HAN}{HIRAGANA}{KATAKANA}]+)")

Tags = tuple[str, ...]


@cache
def language(tag: str) -> dict[str, Any]:
    lists: dict[str, Any] = json.loads((files("tomte") / "word_lists" / f"{tag}.json").read_text("utf-8"))
    return lists


def languages(tags: Tags = ()) -> list[dict[str, Any]]:
    """The lists of these languages, or else of all."""
    return [language(tag) for tag in tags or shipped_languages()]


@cache
def word_list(name: str, tags: Tags = ()) -> frozenset[str]:
    listed = (word for own in languages(tags) for word in own[name].split())
    return frozenset(spelled for word in listed for spelled in (word, word.casefold(), respelled(word)))


def words(text: str) -> list[str]:
    # Russians write ё as е at will. Other accents stay until a stemmer has seen them.
    return WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е"))


def stems(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    said = words(text)
    return stems_of(said, languages_of(said, text))


def stems_of(said: Iterable[str], tags: Tags = ()) -> list[str]:
    """A compound gives the stems of its parts. `tags` are the languages of the text that has these words."""
    said = list(said)
    stop = word_list("stop", tags or languages_of(said))
    found: list[str] = []
    for word in said:
        if not word.isascii() and UNSPACED.search(word):
            found += _unspaced_stems(word)
        elif word not in stop:
            found += _stems_of_parts(word)
    return found


@lru_cache(CACHED_STEMS)
def _stems_of_parts(word: str) -> tuple[str, ...]:
    parts = (word,) if respelled(word) in _base_forms() else parts_of_word(word)
    return tuple(map(stem, parts))


def _unspaced_stems(text: str) -> Iterator[str]:
    """Each pair of characters stands for a word, and so does each Han character, as it may be one."""
    for han, kana, other in SCRIPT_RUN.findall(text):
        yield from map("".join, pairwise(han or kana))
        yield from han
        yield from stems_of([other] if other else [])


@lru_cache(CACHED_WORDS)
def stem(word: str) -> str:
    """By the language that the word shows itself to be of, or else by the first that has its letters."""
    tag, parts = _base_forms().get(respelled(word)) or read_word(word)
    base = "".join(parts)
    if len(parts) == 1 and respelled(base) != respelled(word):
        return stem(base)
    stemmers = filter(None, map(_stemmer, (tag,) if tag else _first_of_each_alphabet()))
    found = [stemmer.stemWord(base) for letters, stemmer in stemmers if letters.search(base)]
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
def _first_of_each_alphabet() -> Tags:
    return languages_of(())


@cache
def _stemmer(tag: str) -> tuple[re.Pattern[str], Any] | None:
    """None where Snowball lacks the language."""
    own = language(tag)
    return (re.compile(f"[{own['letters']}]"), Stemmer(own["stemmer"], 0)) if own["stemmer"] else None


@cache
def _base_forms() -> dict[str, tuple[str, tuple[str]]]:
    """The language and the base of each irregular form. Of two languages that have it, the first."""
    found: dict[str, tuple[str, tuple[str]]] = {}
    for tag in reversed(shipped_languages()):
        forms = language(tag)["forms"]
        found |= {respelled(base): (tag, (base,)) for base in forms}
        found |= {form: found[respelled(base)] for base in forms for form in respelled(forms[base]).split()}
    return found


def coverage(query: str, text: str) -> float:
    """The share of the query's meaningful words that the text has."""
    wanted = set(stems(query))
    return len(wanted & set(stems(text))) / len(wanted) if wanted else 0.0
