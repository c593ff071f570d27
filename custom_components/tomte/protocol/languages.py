"""Which of the languages that share an alphabet a text is in. Both programs judge by this code.

A language's words are the `vocabulary` section of its files.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

# Letters that are typed in another way where a keyboard lacks them.
_RESPELLED = {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "œ": "oe"}
_RESPELLING = str.maketrans(_RESPELLED)
_WORD = re.compile(r"[^\W\d_]+")
MIN_WORDS_TO_SWITCH = 2  # one may be a name, or borrowed


def respelled(text: str) -> str:
    """A lower-case text in the one spelling that every keyboard has: "tuer" for "tür"."""
    return text if text.isascii() else text.translate(_RESPELLING)


def in_either_spelling(pattern: str) -> str:
    """A regular expression that takes "tuer" wherever this one takes "tür". A set of letters stays."""
    return re.sub(
        rf"\\.|\[.*?\]|([{''.join(_RESPELLED)}])",
        lambda found: f"(?:{found[1]}|{_RESPELLED[found[1]]})" if found[1] else found[0],
        pattern,
    )


def listed_words(rows: Iterable[str]) -> list[str]:
    return respelled(" ".join(rows)).split()


def without_names(text: str) -> list[str]:
    """Its words in lower case, but for those that a capital shows to be of a name: "play Du Hast"."""
    clauses = map(_WORD.findall, re.split(r"[.,!?]", text.lower() if text.isupper() else text))
    return [word.lower() for own in clauses for n, word in enumerate(own) if not (n and word[0].isupper())]


class CommonWords:
    """Tells languages apart by their commonest words. One that two of them have tells nothing."""

    def __init__(self, vocabularies: Mapping[str, Mapping[str, Any]]) -> None:
        common = {tag: listed_words(own["common_words"]) for tag, own in vocabularies.items()}
        self.shared = frozenset(
            word for own in vocabularies.values() for word in listed_words(own["shared_words"])
        )
        self.false_friends = frozenset(
            word for own in vocabularies.values() for word in listed_words(own["false_friends"])
        )
        self._telling = {tag: frozenset(words) - self.shared for tag, words in common.items()}
        alphabets = {tag: unicodedata.name(words[0][0]).split()[0] for tag, words in common.items()}
        self._rivals = {
            tag: [t for t in common if t != tag and alphabets[t] == alphabets[tag]] for tag in common
        }

    def rivals(self, language: str) -> list[str]:
        """The other languages of its alphabet."""
        return self._rivals[language]

    def votes(self, words: Iterable[str]) -> Counter[str]:
        """How many of these lower-case words each language has to itself."""
        said = set(map(respelled, words))
        return Counter({tag: len(own & said) for tag, own in self._telling.items()})

    def ruled_out(self, text: str) -> frozenset[str]:
        """The languages that a text is plainly not in, by its common words. A mere name rules out none."""
        votes = self.votes(without_names(text))
        return frozenset(
            tag for tag, rivals in self._rivals.items() if any(votes[r] > 2 * votes[tag] for r in rivals)
        )

    def spoken(self, text: str, expected: str) -> str:
        """The expected language, unless the text has no word of it and is plainly in one of its rivals."""
        words = _WORD.findall(text.lower())
        votes = self.votes(word for word in without_names(text) if word not in self.false_friends)
        best = max(self._rivals[expected], key=votes.__getitem__, default=expected)
        is_plain = votes[best] >= MIN_WORDS_TO_SWITCH or 2 * votes[best] > len(words)
        return best if is_plain and not self.votes(words)[expected] else expected
