"""Other words for the same thing, by each language's lists. All of these take and give stems."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from tomte.words import CACHED_STEMS, languages, stem, words


@lru_cache(CACHED_STEMS)
def concept(own: str) -> str:
    """One stem for all the words that mean the same."""
    return _fleeting().sub("", _concepts().get(own, own))


def broader(term: str) -> frozenset[str]:
    """The concepts that this one is a kind of: "pet" for "dog"."""
    return _broader().get(term, frozenset())


def other_words(own: str) -> tuple[str, ...]:
    """The stems of a word's synonyms, and of its kinds."""
    return tuple(other for other in _spellings().get(concept(own), ()) if other != own)


def _stems(listed: str) -> list[str]:
    return [stem(word) for word in words(listed)]


@cache
def _concepts() -> dict[str, str]:
    """A group that shares a word with an earlier language's joins that one."""
    found: dict[str, str] = {}
    for language in languages():
        groups = [_stems(group) for group in language["synonyms"]]
        named = ((next((found[own] for own in group if own in found), group[0]), group) for group in groups)
        found = {member: name for name, group in named for member in group} | found
    return found


@cache
def _broader() -> dict[str, frozenset[str]]:
    found = defaultdict(set)
    for general, *kinds in (_stems(row) for language in languages() for row in language["kinds_of"]):
        for kind in kinds:
            found[concept(kind)].add(concept(general))
    return {kind: frozenset(general) for kind, general in found.items()}


@cache
def _spellings() -> dict[str, list[str]]:
    found = defaultdict(list)
    for member in sorted({*_concepts(), *_broader()}):
        for term in {concept(member), *broader(concept(member))}:
            found[term].append(member)
    return dict(found)


@cache
def _fleeting() -> re.Pattern[str]:
    """A vowel that only some forms of a word have, which the stemmer leaves in."""
    return re.compile("|".join(language["fleeting"] for language in languages()))
