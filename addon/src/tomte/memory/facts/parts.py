"""The parts of a clause: its subject, what is said of that, and the value."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from tomte.memory.facts.terms import DASHES, Token, concepts, pattern
from tomte.words import languages

Tokens = Sequence[Token]

MAX_PREDICATE_WORDS = 2  # after "is"; any more are the value


@dataclass(frozen=True)
class Parts:
    """In "the car is serviced at Holt's", they are "the car", "serviced" and "at Holt's"."""

    subject: Tokens
    predicate: Tokens = ()
    value: Tokens = ()
    verb: Token | None = None  # one that moves the subject, or parts with it
    mover: Tokens = ()  # who does that, unless it is "I" or "we"


def parts_of(tokens: Tokens, *, has_verb: bool = True) -> Parts:
    """Without `has_verb` none is guessed, as after "there is"."""
    if (place := _first(tokens, lambda t: t.among("moving") or t.among("parting"))) is not None:
        between = tokens[_first(tokens, _is_copula) or place : place]
        if not any(token.terms for token in between):
            return _moved(tokens[:place], tokens[place], tokens[place + 1 :])
    if place := _first(tokens, lambda t: _is_copula(t) or _is_verb(t), 1):
        split = _after_copula if _is_copula(tokens[place]) else _after_verb
        return split(tokens[:place], tokens[place:])
    end = _first(tokens, _opens_value, 1 + bool(tokens and tokens[0].among("owner_before")))
    if has_verb and (place := _unlisted_verb(tokens[:end], ends=end is None)):
        return _after_verb(tokens[:place], tokens[place:])
    if end is None and len(tokens) > 1 and has_one_value(tokens[:-1]):
        end = _first(tokens, lambda t: t.is_capital and t is tokens[-2]) or len(tokens) - 1
        end += not has_one_value(tokens[:end]) or tokens[end].is_person
    return Parts(tokens[:end], (), tokens[end:] if end else ())


def head_of(subject: Tokens) -> Token | None:
    """The word that the subject is: a car key is a key, and so is the key to the car."""
    named = [token for token in subject if token.terms and not token.is_number]
    linker = _first(subject, lambda t: t.among("linkers") and bool(named) and t.start > named[0].start)
    named = [token for token in named if linker is None or token.start < subject[linker].start]
    things = [
        token
        for token in named
        if not (is_owner(token, subject) or token.is_modifier)
        and not pattern("adjective", token.tags).fullmatch(token.word)
    ]
    if not (named := things or named):
        return None
    return named[0] if _language(named[-1]).get("head") == "first" else named[-1]


def is_owner(token: Token, subject: Tokens) -> bool:
    place = subject.index(token)
    return token.is_person or token.owns or (place > 0 and subject[place - 1].among("owner_before"))


def has_one_value(tokens: Tokens) -> bool:
    return any(token.means(name) for token in tokens for name in ("one_number", "one_name", "one_wording"))


def is_preposition(token: Token) -> bool:
    return token.among("prepositions") or token.among("place_words")


def _moved(before: Tokens, verb: Token, after: Tokens) -> Parts:
    """What is moved is the subject, whoever moved it."""
    end = _first(after, lambda t: _opens_value(t) or t.among("places"))
    moved, value = after[:end], after[end:] if end is not None else ()
    if any(token.terms for token in moved):
        is_own = any(t.among("subject_pronouns") and t.among("first_person") for t in before)
        return Parts(moved, (), value, verb, () if is_own else before)
    if all(token.is_person or not token.terms for token in before) and pattern(
        "changing", verb.tags
    ).fullmatch(verb.word):
        residing = concepts("residing", verb.tags)
        home = replace(verb, terms=tuple(term for term in residing if term.isascii() == verb.word.isascii()))
        return Parts(before, (home,), value, verb)
    return Parts([token for token in before if not _is_copula(token)], (), value, verb)


def _after_copula(subject: Tokens, rest: Tokens) -> Parts:
    rest = rest[_first(rest, lambda t: not _is_copula(t)) or len(rest) :]
    if _is_a_role(rest) and not has_one_value(subject):  # "Lee is our vet"
        return Parts(rest, (), [replace(token, is_capital=True) for token in subject])
    if rest[1:] and has_one_value(rest[:1]) and not rest[0].among("titles"):  # "is called Rex", "is size 5"
        return Parts(subject, rest[:1], rest[1:])
    end = _first(rest, is_preposition) or 0
    is_plain = not any(t.is_capital or t.is_number or t.among("articles") for t in rest[:end])
    if is_plain and end <= MAX_PREDICATE_WORDS and not any(t.means("one_wording") for t in subject):
        return Parts(subject, rest[:end], rest[end:])
    return Parts(subject, (), rest)


def _is_a_role(tokens: Tokens) -> bool:
    is_owned = any(token.is_person or token.owns or token.among("first_person") for token in tokens)
    return is_owned and tokens[-1].means("one_name") and not any(map(is_preposition, tokens))


def _after_verb(subject: Tokens, rest: Tokens) -> Parts:
    if (place := _first(rest, _is_copula)) and not any(token.terms for token in rest[:place]):
        return _after_copula(subject, rest[place:])  # "has been"
    if (place := _first(rest, _is_copula)) and place <= MAX_PREDICATE_WORDS:
        return _after_copula([*subject, *rest[:place]], rest[place:])  # a noun after all: "my work phone is"
    end = _first(rest, _opens_value, 1) or (_first(rest, lambda t: bool(t.terms)) or 0) + 1
    return Parts(subject, rest[:end], rest[end:])


def _unlisted_verb(tokens: Tokens, *, ends: bool) -> int | None:
    """By its ending, or else by its place in a language whose sentences all have a verb."""
    if place := _first(
        tokens, lambda t: not t.is_capital and bool(pattern("verb", t.tags).fullmatch(t.word)), 1
    ):
        return place
    named = [place for place, token in enumerate(tokens) if token.terms]
    if not named or _language(tokens[named[0]]).get("head") != "last" or tokens[-1].owns:
        return None
    if tokens[0].among("subject_pronouns"):
        return next((place for place in named if place), None)
    return named[-1] if named[1:] and not ends and not has_one_value(tokens[-1:]) else None


def _opens_value(token: Token) -> bool:
    return token.is_number or (is_preposition(token) and not token.among("owner_before"))


def _is_copula(token: Token) -> bool:
    return token.word in DASHES or token.among("copulas")


def _is_verb(token: Token) -> bool:
    return token.among("verbs") and not token.is_capital


def _language(token: Token) -> dict[str, object]:
    known = (one for one in languages(token.tags) if re.match(f"[{one['letters']}]", token.word))
    return next(known, {})


def _first(tokens: Tokens, fits: Callable[[Token], bool], start: int = 0) -> int | None:
    return next((place for place in range(start, len(tokens)) if fits(tokens[place])), None)
