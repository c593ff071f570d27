"""A command's words as terms: keywords with their marks, and the words for devices.

A word may be either ("lock the lock", "the play corner"), so a sentence has a few lists of terms.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from tomte.conversation.commands.names import Names, is_plural, keys_at, listed
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.spelling import is_one_slip
from tomte.conversation.lexicons import lexicon

MAX_TWOFOLD = 6  # keywords of one sentence that are also tried as names
MAX_PHRASE_WORDS = 8
_NEVER_A_NAME = ("veto", "wished", "and", "article", "preposition", "on")

WordKeys = Sequence[tuple[str, ...]]  # of each word of a sentence. A compound has several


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
    keys = [keys_at(token, sentence.text) for token in sentence.tokens]
    found = {match.start: match for match in sentence.find_all("device.word")}
    covered = {place for match in found.values() for place in match.places}
    for place, token in enumerate(sentence.tokens):
        if place not in covered:
            keys[place] = names.known(token, sentence)
            if not keys[place]:
                return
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
    said = (keys_at(token, sentence.text) for n, token in enumerate(sentence.tokens) if n not in covered)
    return names.regular([key for keys in said if _are_known(keys, names) for key in keys])


def _terms(sentence: Sentence, keys: WordKeys, keywords: Mapping[int, Match]) -> Iterator[Term]:
    particles = {place for match in keywords.values() for places in match.apart for place in places}
    place = 0
    while place < len(sentence):
        token, match = sentence.tokens[place], keywords.get(place)
        if place in particles:  # its verb has said what it means
            yield Term({"noise": "1"})
        elif match:
            marks = {slot.name: value for slot in match.pattern.slots if (value := match.get(slot.name))}
            if match.places == range(place, place + 1) and _is_a_pronoun(sentence, place):
                marks = {"noise": "1"}
            yield Term(marks, pause=token.pause)
        else:
            plural = is_plural(sentence.text[token.start : token.end])
            for n, key in enumerate(_telling(keys, [place])):
                yield Term(key=key, plural=plural, pause=token.pause and not n)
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
                is_a_name = _are_known(keys_at(token, sentence.text), names)
                if not is_a_name and not sentence.match("device.word", place):
                    tokens[place] = token._replace(word=Sentence.of(word, language).tokens[0].word)
                break
    return Sentence(sentence.text, tokens, sentence.lexicon)


def _places_in_names(keys: WordKeys, names: Names) -> set[int]:
    """Where a name or a place of several words is said in full."""
    kept = [place for place, key in enumerate(keys) if not listed("small").issuperset(key)]
    runs = (kept[start : start + n] for start in range(len(kept)) for n in range(2, MAX_PHRASE_WORDS))
    said = (run for run in runs if _telling(keys, run) in names.phrases)
    return {place for run in said for place in range(run[0], run[-1] + 1)}


def _is_in_a_name(match: Match, keys: WordKeys, in_names: set[int]) -> bool:
    telling = [place for place in match.places if _telling(keys, [place])]
    if not telling:
        return "and" in match and match.start in in_names
    return "wished" not in match and in_names.issuperset(telling)


def _may_be_a_name(match: Match, keys: WordKeys, names: Names) -> bool:
    telling = _telling(keys, match.places)
    return bool(telling) and _are_known(telling, names) and not any(m in match for m in _NEVER_A_NAME)


def _telling(keys: WordKeys, places: Iterable[int]) -> tuple[str, ...]:
    return tuple(key for place in places for key in keys[place] if key not in listed("small"))


def _are_known(keys: Iterable[str], names: Names) -> bool:
    return all(key in names for key in keys)
