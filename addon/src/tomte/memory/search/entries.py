"""A turn's entry in the search index, as it is stored: a checksum, the turn's traits, and its terms.

An entry depends on its own turn alone: not on other turns, on who searches, or on the time zone.
"""

import hashlib
import json
import math
import zlib
from datetime import UTC, date, datetime, timedelta
from functools import cache

import numpy as np
import Stemmer  # type: ignore[import-not-found]

from tomte.memory.dates import period_in, time_words
from tomte.memory.schema import Turn
from tomte.words import SENTENCE, WORD, languages, stems_of, word_list, words

VERSION = 1  # raise it when the code would give a turn another entry, and the stored ones are made again
NAME_MARK = "^"  # begins a term that is a name as it was written, and no stem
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
TERMS_START = TRAITS_START + TRAITS.itemsize


def entry_of(turn: Turn) -> bytes:
    said, sentences = words(turn.text), SENTENCE.findall(turn.text)
    found = stems_of([*said, *words(turn.title)] if turn.title else said)
    inner = (word for sentence in sentences for word in WORD.findall(sentence)[1:])
    names = sorted({NAME_MARK + word for word in inner if word[0].isupper() and len(word) > 1})
    says_when = not time_words().isdisjoint(said)
    traits = (
        turn.time,
        int.from_bytes(hashlib.blake2b(turn.conversation.encode(), digest_size=8).digest()),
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
    body = np.array(traits, TRAITS).tobytes() + "\n".join([*found, *names, ""]).encode()
    return _checksum(body) + body


def is_sound(entry: object) -> bool:
    """False for an entry that is damaged, or was made by other rules than today's."""
    return isinstance(entry, bytes) and entry[:TRAITS_START] == _checksum(entry[TRAITS_START:])


def _told(turn: Turn) -> list[tuple[int, int]]:
    day = datetime.fromtimestamp(turn.time, UTC).date()
    return [_days(turn.text, day + timedelta(shift)) for shift in (-1, 0, 1)]


def _days(text: str, today: date) -> tuple[int, int]:
    period = period_in(text, today)
    return (period.start.toordinal(), period.end.toordinal()) if period else (0, 0)


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body, _rules()).to_bytes(TRAITS_START)


@cache
def _rules() -> int:
    return zlib.crc32(json.dumps([VERSION, Stemmer.version(), languages()]).encode())
