"""Words that ask for secrecy, and whom a surprise must be kept from."""

import re
from collections.abc import Container, Mapping

from tomte.conversation.lexicons import WORD, find_all, lexicon, lexicons, plain_word, search
from tomte.language import has_the_alphabet, supported
from tomte.protocol import in_either_spelling, listed_words
from tomte.vocabulary import common_words
from tomte.words import stem, words


def is_secret(text: str, language: str, names: Mapping[str, str]) -> bool:
    """Whether it is said in confidence, gives one's own PIN, or is a surprise for someone at home."""
    if any(_has(kind, text) for kind in ("secrecy", "ahead", "surprise", "own_code")):
        return True
    is_a_gift = _may_have("gift", text, language)
    return is_a_gift and bool(_named(text, names) or _may_be_anyone(text, language, names))


def kept_from(text: str, language: str, names: Mapping[str, str]) -> set[str]:
    """The people whom a message for everyone might spoil something for. If it is unclear who, that is all."""
    if not is_secret(text, language, names):
        return set()
    named = _named(text, names)
    return named if named and not _may_have("family", text, language) else set(names)


def without_secrecy(text: str) -> str:
    """What is being confided. It is empty where the words only ask for secrecy."""
    rest = text.replace("’", "'")
    for own in (each["secrets"] for each in lexicons().values()):
        joint, words_of_it = rf"\b(?:{'|'.join(own['joints'])})\b", f"{own['ahead']}|{own['secrecy']}"
        # "That Ben mustn't know" may be the very thing to remember, so only a clause's ends go.
        asking = rf"(?:{joint}\W*)*(?:{words_of_it})(?:\W*{joint}(?=\W*$))*"
        pattern = rf"(?:^|(?<=[,.;:!?—]))\W*{asking}\W*(?:{joint}\W*)*|\W*{asking}(?=\s*(?:[,.;:!?—]|$))"
        if search(words_of_it, rest):
            rest = re.sub(in_either_spelling(pattern), " ", rest, flags=re.IGNORECASE)
    return " ".join(rest.split()).strip(" ,.;:!—") if WORD.search(rest) else ""


def announces_a_secret(text: str) -> bool:
    return _has("ahead", text)


def asks_for_own_reminder(text: str) -> bool:
    """Whether it says "remind me", even if the rest cannot be read."""
    return _has("remind_me", text)


def without_introduction(text: str, language: str) -> list[str]:
    """The words of an answer such as "it's me, Anna" that may be a name."""
    said = (plain_word(word) for word in WORD.findall(text))
    return [word for word in said if word not in listed_words(lexicon(language)["secrets"]["introductions"])]


def people_called(said: list[str], names: Mapping[str, str]) -> list[str]:
    """Those whose first or whole name these words are."""
    own = {person: [plain_word(word) for word in WORD.findall(name)] for person, name in names.items()}
    exact = [person for person, name in own.items() if said in (name, name[:1])]
    stems = [stem(word) for word in said]
    return exact or [person for person, name in own.items() if stems == [stem(word) for word in name[:1]]]


def _named(text: str, names: Mapping[str, str]) -> set[str]:
    said = {form for word in words(text) for form in (word, stem(word))}
    return {
        person for person, name in names.items() for first in words(name)[:1] if {first, stem(first)} & said
    }


def _may_be_anyone(text: str, language: str, names: Mapping[str, str]) -> bool:
    """Tomte does not know who "Dad" is, nor how a name is spelled in another alphabet."""
    are_spelled_alike = all(has_the_alphabet(name, language) for name in names.values())
    return _may_have("family", text, language) or not are_spelled_alike


def _has(kind: str, text: str, but_for: Container[str] = ()) -> bool:
    """In any language: whoever keeps a secret from the children may well choose another for it."""
    return any(_has_in(tag, kind, text) for tag in lexicons() if tag not in but_for)


def _has_in(language: str, kind: str, text: str) -> bool:
    """A false friend alone does not count in a text of another language: "the Heimlich manoeuvre"."""
    common, pattern = common_words(), lexicon(language)["secrets"][kind]
    found = {match[0] for match in find_all(pattern, plain_word(text))}
    return bool(found - common.false_friends if language in common.ruled_out(text) else found)


def _may_have(kind: str, text: str, language: str) -> bool:
    """For single words, which may mean something else in another language: "Gift" is poison."""
    return _has(kind, text, common_words().ruled_out(text) - {supported(language)})
