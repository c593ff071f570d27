"""Numbers in words become digits: "twenty five" is `25`, and "fifth" or "5th" is `#5`."""

from collections.abc import Iterator
from typing import Any

from tomte.conversation.grammar.tokens import Token, plain


class NumberWords:
    """The numbers of one language. Each line of its lists is a value, then the words for it."""

    def __init__(self, source: dict[str, Any]) -> None:
        self._values = {word: str(value) for value, word in _listed(source["cardinals"])}
        for value, stem in _listed(source["ordinals"]):
            self._values |= {stem + plain(end): f"#{value}" for end in source["ordinal_endings"]}
        self._suffixes = {plain(suffix) for suffix in source["ordinal_suffixes"]}
        self._prefixes = [plain(prefix) for prefix in source["prefixes"]]

    def spell(self, word: str) -> str:
        return self._values.get(word, word)

    def read(self, tokens: list[Token]) -> list[Token]:
        """The tokens, with each number as one."""
        read: list[Token] = []
        in_words = False
        for token in self._unglued(tokens):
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

    def _unglued(self, tokens: list[Token]) -> Iterator[Token]:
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


def _listed(lines: list[str]) -> Iterator[tuple[int, str]]:
    for value, *words in map(str.split, lines):
        yield from ((int(value), plain(word)) for word in words)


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
