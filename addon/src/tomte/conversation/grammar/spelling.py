"""How words are written: with a slip of the finger, without a keyboard's letters, or several as one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from tomte.conversation.grammar.tokens import Token, plain


def spellings(word: str, stand_ins: Mapping[str, str]) -> list[str]:
    """The word as a token holds it, and as it is typed where "ue" stands in for "ü"."""
    typed = "".join(stand_ins.get(letter, letter) for letter in word)
    return list(dict.fromkeys((plain(word), plain(typed))))


class ShortForms:
    """Writes out what speech shortens. Each row is the full words, a colon, and the forms that mean them."""

    def __init__(self, rows: list[str], stand_ins: Mapping[str, str]) -> None:
        self._meant = {
            spelled: plain(full).split()
            for full, forms in (row.split(": ") for row in rows)
            for form in forms.split()
            for spelled in spellings(form, stand_ins)
        }

    def written_out(self, tokens: list[Token]) -> list[Token]:
        return [word for token in tokens for word in self._words(token)] if self._meant else tokens

    def _words(self, token: Token) -> Iterator[Token]:
        """Each word after the first takes one of the form's last letters as its place in the text."""
        first, *others = self._meant.get(token.word.replace("'", ""), [token.word])
        end = token.end - len(others)
        yield token._replace(word=first, end=end)
        yield from (Token(word, start, start + 1) for start, word in enumerate(others, end))


class Compounds:
    """Cuts a word that one of the regular expressions matches into that expression's groups."""

    def __init__(self, sources: list[str]) -> None:
        self._shapes = [re.compile(source) for source in sources]

    def split(self, tokens: list[Token]) -> list[Token]:
        return [part for token in tokens for part in self._parts(token)] if self._shapes else tokens

    def _parts(self, token: Token) -> Iterator[Token]:
        found = next(filter(None, (shape.fullmatch(token.word) for shape in self._shapes)), None)
        if found is None:
            yield token
            return
        # Counted from the end, since a letter such as "ß" makes the word longer than its text.
        shift = token.end - len(token.word)
        yield token._replace(word=found[1], end=found.end(1) + shift)
        for group, word in enumerate(found.groups()[1:], 2):
            if word:
                yield Token(word, found.start(group) + shift, found.end(group) + shift)


class Spelling:
    """Mends one slip inside a keyword: "remnid" is read as "remind".

    Its first and last letters must be right, for endings carry meaning.
    A `known` word, and one listed among the lookalikes, is no slip.
    A token keeps its place in the text, so a task is still spelled as it was written.
    """

    def __init__(self, source: dict[str, list[str]], known: Iterable[str]) -> None:
        keywords = [plain(word) for word in source["keywords"]]
        self._by_ends: dict[str, list[str]] = defaultdict(list)
        for word in keywords:
            self._by_ends[word[0] + word[-1]].append(word)
        self._lookalikes = {
            plain(word) for word in (*source["lookalikes"], *known) if self._meant(plain(word))
        }

    def mend(self, tokens: list[Token]) -> list[Token]:
        return [
            token
            if token.word in self._lookalikes
            else token._replace(word=self._meant(token.word) or token.word)
            for token in tokens
        ]

    def _meant(self, word: str) -> str | None:
        keywords = self._by_ends.get(word[0] + word[-1], ())
        if word in keywords or "'" in word:
            return None
        return next((keyword for keyword in keywords if is_one_slip(word, keyword)), None)


def is_one_slip(written: str, meant: str) -> bool:
    """A letter is wrong, added or missing, or two have changed places."""
    shortest = min(len(written), len(meant))
    same = next((place for place in range(shortest) if written[place] != meant[place]), shortest)
    one, other = written[same:], meant[same:]
    return other[1:] in (one[1:], one) or other in (one[1:], one[1::-1] + one[2:])
