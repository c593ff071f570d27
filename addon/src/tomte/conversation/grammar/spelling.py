"""Slips of the finger in the words that a reading hangs on: "remnid" is read as "remind"."""

from collections import defaultdict
from collections.abc import Iterable

from tomte.conversation.grammar.tokens import Token, plain


class Spelling:
    """Mends one slip inside a keyword. Its first and last letters must be right, for endings carry meaning.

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
