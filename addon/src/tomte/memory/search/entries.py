"""A turn's entry in the search index, as it is stored: a checksum, its traits, its terms' keys, its stems.

An entry depends on its own turn alone: not on other turns, on who searches, or on the time zone.
"""

import hashlib
import json
import math
import zlib
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache

import numpy as np
import Stemmer  # type: ignore[import-not-found]

from tomte.memory.dates import period_in, time_words
from tomte.memory.schema import Turn
from tomte.vocabulary import read_vocabularies
from tomte.words import CACHED_STEMS, SENTENCE, WORD, languages, stems_of, word_list, words

VERSION = 2  # raise it when the code would give a turn another entry, and the stored ones are made again
# A key has a bit that marks a name, 15 from a term's first letters, 32 from all of it, and 16 that are free.
KEY, KIN_LETTERS, KIN_SHIFT, TERM_SHIFT = np.dtype("<i8"), 4, 48, 16
TRAITS = np.dtype(
    [
        ("time", "<f8"),
        ("conversation", "<u8"),
        (
            "told",
            "<i4",
            (3, 2),
        ),  # the days that it speaks of, if the home's date was before, at or after UTC's
        ("terms", "<u4"),
        ("length", "<u4"),
        ("first_person", "<f4"),
        ("question", "<f4"),
        ("says_when", "?"),
        ("spoken", "?"),
        ("saved", "?"),
        ("own_words", "?"),
    ]
)
TRAITS_START = 4
KEYS_START = TRAITS_START + TRAITS.itemsize


def entry_of(turn: Turn) -> bytes:
    said, sentences = words(turn.text), SENTENCE.findall(turn.text)
    found = stems_of([*said, *words(turn.title)] if turn.title else said)
    inner = (word for sentence in sentences for word in WORD.findall(sentence)[1:])
    names = sorted({name_key(word) for word in inner if word[0].isupper() and len(word) > 1})
    says_when = not time_words().isdisjoint(said)
    traits = (
        turn.time,
        _hash(turn.conversation, 8),
        _told(turn) if says_when else 0,
        len(found) + len(names),
        len(found),
        math.log1p(sum(map(word_list("first_person").__contains__, said))),
        sum(len(sentence) for sentence in sentences if sentence.endswith("?")) / max(len(turn.text), 1),
        says_when,
        turn.origin in ("said", "saved"),
        turn.origin == "saved",
        turn.origin == "tomte",
    )
    keys = np.array([*map(key_of, found), *names], KEY)
    body = np.array(traits, TRAITS).tobytes() + keys.tobytes() + "\n".join(dict.fromkeys(found)).encode()
    return _checksum(body) + body


@lru_cache(CACHED_STEMS)
def key_of(stem: str) -> int:
    """Stems that begin alike have keys that lie together."""
    return _hash(stem[:KIN_LETTERS], 2) >> 1 << KIN_SHIFT | _hash(stem, 4) << TERM_SHIFT


def name_key(name: str) -> int:
    """The key of a name as it was written. It is negative, and no stem's is."""
    return key_of(name) - 2**63


def stems_in(entry: bytes) -> list[str]:
    terms = int(np.frombuffer(entry, TRAITS, 1, TRAITS_START)["terms"][0])
    return entry[KEYS_START + terms * KEY.itemsize :].decode().split("\n")


def is_sound(entry: object) -> bool:
    """False for an entry that is damaged, or was made by other rules than today's."""
    return isinstance(entry, bytes) and entry[:TRAITS_START] == _checksum(entry[TRAITS_START:])


def _told(turn: Turn) -> list[tuple[int, int]]:
    day = datetime.fromtimestamp(turn.time, UTC).date()
    return [_days(turn.text, day + timedelta(shift)) for shift in (-1, 0, 1)]


def _days(text: str, today: date) -> tuple[int, int]:
    period = period_in(text, today)
    return (period.start.toordinal(), period.end.toordinal()) if period else (0, 0)


def _hash(text: str, size: int) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=size).digest())


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body, _rules()).to_bytes(TRAITS_START)


@cache
def _rules() -> int:
    return zlib.crc32(json.dumps([VERSION, Stemmer.version(), languages(), read_vocabularies()]).encode())
