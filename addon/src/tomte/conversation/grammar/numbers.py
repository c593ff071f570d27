"""Numbers in words become digits: "twenty five" is `25`, and "fifth" or "5th" is `#5`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from tomte.conversation.grammar.spelling import spellings
from tomte.conversation.grammar.tokens import Token, plain

_DOTTED = re.compile(r"[0-9]{1,2}\.(?![0-9])")


class NumberWords:
    """The numbers of one language. Each line of its lists is a value, then the words for it.

    After a word of `dotted_ordinal_after`, digits with a full stop are an ordinal: "am 3. März".
    """

    def __init__(self, source: dict[str, Any], stand_ins: Mapping[str, str]) -> None:
        self._values = {word: str(value) for value, word in _listed(source["cardinals"], stand_ins)}
        for value, stem in _listed(source["ordinals"], stand_ins):
            self._values |= {stem + plain(end): f"#{value}" for end in source["ordinal_endings"]}
        self._suffixes = {plain(suffix) for suffix in source["ordinal_suffixes"]}
        self._before_dotted = {plain(word) for word in source["dotted_ordinal_after"]}
        self._prefixes = [plain(prefix) for prefix in source["prefixes"]]

    def spell(self, word: str) -> str:
        return self._values.get(word, word)

    def read(self, tokens: list[Token], text: str) -> list[Token]:
        """The tokens of the text, with each number as one."""
        read: list[Token] = []
        in_words = False
        for token in self._unglued(self._dotted(tokens, text)):
            value, last = self._values.get(token.word), read[-1] if read else None
            if last and value and in_words and not token.pause and (joined := _join(last.word, value)):
                read[-1] = last._replace(word=joined, end=token.end)
            elif (
                last
                and token.word in self._suffixes
                and last.word.isdecimal()
                and token.start <= last.end + 1
            ):
                read[-1] = last._replace(word=f"#{int(last.word)}", end=token.end)
            else:
                read.append(token._replace(word=value) if value else token)
            in_words = value is not None
        return read

    def _dotted(self, tokens: list[Token], text: str) -> Iterator[Token]:
        """The full stop of an ordinal is a part of it, and no pause."""
        before, stop = "", None
        for token in tokens:
            is_dotted = before in self._before_dotted and _DOTTED.match(text, token.start)
            if is_dotted:
                yield token._replace(word=f"#{int(token.word)}", end=token.end + 1)
            elif stop is not None and not text[stop : token.start].strip():
                yield token._replace(pause=False)
            else:
                yield token
            before, stop = token.word, token.end + 1 if is_dotted else None

    def _unglued(self, tokens: Iterable[Token]) -> Iterator[Token]:
        """Some languages write "half" and the hour as one word."""
        for token in tokens:
            for prefix in self._prefixes:
                if token.word.startswith(prefix) and (number := token.word[len(prefix) :]) in self._values:
                    middle = token.start + len(prefix)
                    yield token._replace(word=prefix, end=middle)
                    yield Token(number, middle, token.end)
                    break
            else:
                yield token


def _listed(lines: list[str], stand_ins: Mapping[str, str]) -> Iterator[tuple[int, str]]:
    for value, *words in map(str.split, lines):
        yield from ((int(value), form) for word in words for form in spellings(word, stand_ins))


def _join(left: str, right: str) -> str | None:
    """One number from two, unless they are an hour and its minutes."""
    if not left.isdecimal():
        return None
    mark, first, second = "#" * right.startswith("#"), int(left), int(right.lstrip("#"))
    if second in (100, 1000) and 0 < first < 100:
        return f"{mark}{first * second}"
    if left == "0" and second < 10 and not mark:
        return f"0{second}"
    room = next((size for size in (1000, 100, 10) if first % size == 0), 0)
    return f"{mark}{first + second}" if first >= 20 and 0 < second < room else None
