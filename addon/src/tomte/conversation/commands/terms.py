"""A command's words as terms: keywords with their marks, and the words for devices.

A word may be either ("lock the lock", "the play corner"), so a sentence has a few lists of terms.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from tomte.conversation.commands.names import Names, key_of, listed, plurals
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.spelling import is_one_slip
from tomte.conversation.lexicons import lexicon
from tomte.words import words

MAX_TWOFOLD = 6  # keywords of one sentence that are also tried as names
MAX_PHRASE_WORDS = 8
_NEVER_A_NAME = ("veto", "wished", "and", "article", "preposition", "on")


@dataclass(frozen=True)
class Term:
    """A keyword has `marks`, and any other word a `key`. `pause` says that punctuation comes before it."""

    marks: Mapping[str, str] = field(default_factory=dict)
    key: str | None = None
    plural: bool = False
    pause: bool = False


def terms_of(sentence: Sentence, names: Names, language: str) -> Iterator[list[Term]]:
    """The likeliest first. There are none if a word is neither a keyword nor known in this home."""
    sentence = _mended(sentence, names, language)
    keys = [key_of(token, sentence.text) for token in sentence.tokens]
    found = {match.start: match for match in sentence.find_all("device.word")}
    covered = {place for match in found.values() for place in match.places}
    for place, token in enumerate(sentence.tokens):
        if place not in covered and keys[place] not in names and keys[place] not in listed("small"):
            if (meant := names.meant("".join(words(sentence.text[token.start : token.end])))) is None:
                return
            keys[place] = meant
    in_names = _places_in_names(keys, names)
    likely = {start for start, match in found.items() if _is_in_a_name(match, keys, in_names)}
    possible = [start for start, match in found.items() if _may_be_a_name(match, keys, names)]
    twofold = list(dict.fromkeys([*sorted(likely), *reversed(possible)]))[:MAX_TWOFOLD]
    for count in range(len(twofold) + 1):
        for flipped in combinations(twofold, count):
            as_names = likely ^ set(flipped)
            yield list(_terms(sentence, keys, {s: m for s, m in found.items() if s not in as_names}))


def known_words(sentence: Sentence, names: Names) -> tuple[str, ...]:
    """Those of its words that are no keywords and that the home knows."""
    keywords = [*sentence.find_all("device.word"), *sentence.find_all("device.complaint")]
    covered = {place for match in keywords for place in match.places}
    keys = (key_of(token, sentence.text) for n, token in enumerate(sentence.tokens) if n not in covered)
    return names.regular([key for key in keys if key in names])


def _terms(sentence: Sentence, keys: Sequence[str], keywords: Mapping[int, Match]) -> Iterator[Term]:
    place = 0
    while place < len(sentence):
        token = sentence.tokens[place]
        if match := keywords.get(place):
            marks = {slot.name: value for slot in match.pattern.slots if (value := match.get(slot.name))}
            if match.places == range(place, place + 1) and _is_a_pronoun(sentence, place):
                marks = {"noise": "1"}
            yield Term(marks, pause=token.pause)
        elif keys[place] not in listed("small"):
            plural = not plurals().isdisjoint(words(sentence.text[token.start : token.end]))
            yield Term(key=keys[place], plural=plural, pause=token.pause)
        place = match.end if match else place + 1


def _is_a_pronoun(sentence: Sentence, place: int) -> bool:
    """The "one" of "the left one", which is read as a number."""
    token = sentence.tokens[place]
    return sentence.text[token.start].isalpha() and bool(sentence.ends_with("device.the_one", place + 1))


def _mended(sentence: Sentence, names: Names, language: str) -> Sentence:
    """With slips in the commonest keywords mended. An ending carries meaning, so it is no slip."""
    keywords, tokens = lexicon(language)["commands"]["keywords"].split(), list(sentence.tokens)
    for place, token in enumerate(tokens):
        written = sentence.text[token.start : token.end].casefold()
        for word in keywords:
            same_ends = written[0] == word[0] and (written[-1] == word[-1] or sorted(written) == sorted(word))
            if same_ends and written != word and is_one_slip(written, word):
                if key_of(token, sentence.text) not in names and not sentence.match("device.word", place):
                    tokens[place] = token._replace(word=Sentence.of(word, language).tokens[0].word)
                break
    return Sentence(sentence.text, tokens, sentence.lexicon)


def _places_in_names(keys: Sequence[str], names: Names) -> set[int]:
    """Where a name or a place of several words is said in full."""
    kept = [place for place, key in enumerate(keys) if key not in listed("small")]
    runs = (kept[start : start + n] for start in range(len(kept)) for n in range(2, MAX_PHRASE_WORDS))
    said = (run for run in runs if tuple(keys[place] for place in run) in names.phrases)
    return {place for run in said for place in range(run[0], run[-1] + 1)}


def _is_in_a_name(match: Match, keys: Sequence[str], in_names: set[int]) -> bool:
    telling = [place for place in match.places if keys[place] not in listed("small")]
    if not telling:
        return "and" in match and match.start in in_names
    return "wished" not in match and in_names.issuperset(telling)


def _may_be_a_name(match: Match, keys: Sequence[str], names: Names) -> bool:
    telling = [keys[place] for place in match.places if keys[place] not in listed("small")]
    return bool(telling) and all(k in names for k in telling) and not any(m in match for m in _NEVER_A_NAME)
