"""Subject, verb, and then the rest: the order that `parts` reads, for a language that has another."""

from tomte.memory.facts.parts import Tokens, is_preposition
from tomte.memory.facts.terms import Token
from tomte.vocabulary import may_be_a_name
from tomte.words import languages


def in_plain_order(tokens: Tokens, text: str) -> Tokens:
    """As "ich habe gelegt den Schlüssel ins Auto" for "den Schlüssel habe ich ins Auto gelegt"."""
    if not tokens or not any(language["verb_comes_last"] for language in languages(tokens[0].tags)):
        return tokens
    place = next((n for n, token in enumerate(tokens) if _is_finite(token, text)), None)
    if place is None:
        return tokens
    subject, verbs, rest = [*tokens[:place]], [tokens[place]], [*tokens[place + 1 :]]
    if rest[1:] and _closes(rest, text):
        verbs.append(rest.pop())
    if rest and rest[0].among("subject_pronouns") and rest[0].among("first_person"):
        subject, rest = rest[:1], [*subject, *rest[1:]]
    elif rest and (not subject or is_preposition(subject[0]) or subject[0].means("day_words")):
        opens_value = (n for n, token in enumerate(rest) if is_preposition(token) or token.is_number)
        end = next(opens_value, len(rest))
        subject, rest = (rest[:end], [*subject, *rest[end:]]) if end else (subject, rest)
    return [*subject, *verbs, *rest]


def _is_finite(token: Token, text: str) -> bool:
    return (token.among("copulas") or token.among("verbs")) and text[token.start].islower()


def _closes(rest: Tokens, text: str) -> bool:
    """Whether the last is a participle or an adjective that belongs with the verb, and no noun."""
    token, before = rest[-1], [text[one.start : one.end] for one in rest[:-1]]
    if token.among("moving") or token.among("parting"):
        return True
    is_noun = is_preposition(rest[-2]) or rest[-2].among("titles")
    if is_noun or not may_be_a_name(token.word, before, token.tags):
        return False
    is_word = bool(token.terms) and text[token.start].islower() and not token.is_number
    return is_word and not (token.among("places") or token.means("loose_times") or token.is_person)
