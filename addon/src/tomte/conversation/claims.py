"""Which of a model's sentences may be spoken.

Only code says what was done. So a model may say of Tomte only what it thinks and feels,
and of devices nothing.
"""

import re

from tomte.conversation.grammar.sentence import Sentence

_QUOTED = re.compile(r'"[^"]*"|„[^“”]*[“”]|“[^”]*”|«[^»]*»|»[^«]*«')  # as a story's speech is


def speaks_of_a_deed(sentence: str, language: str) -> bool:
    """Whether it reports, promises or offers one. Any verb of Tomte's is a deed, unless listed as none."""
    words = _words(sentence, language)
    own = (match for match in words.find_all("claim.self") if "numeral" not in match)  # "World War I"
    is_own = any(not words.match("claim.feeling", match.start) for match in own)
    return is_own or words.find("claim.result") is not None


def speaks_of_a_state(sentence: str, language: str) -> bool:
    """Whether it says how a device, a list or a reminder stands."""
    return _words(sentence, language).find("claim.state") is not None


def asks_about_a_deed(text: str, language: str) -> bool:
    """As "did you lock up?" and "is that forgotten?" do."""
    return Sentence.of(text, language).trimmed("courtesy").find("claim.asked") is not None


def asks_about_a_state(text: str, language: str) -> bool:
    """As "do you think the door is locked?" does."""
    return Sentence.of(text, language).trimmed("courtesy").find("claim.state_asked") is not None


def thanks_for_a_deed(text: str, language: str) -> bool:
    return Sentence.of(text, language).match("claim.thanks") is not None


def asks_for_a_deed(text: str, language: str) -> bool:
    """Whether a clause begins with an order that words alone cannot fulfil."""
    words = Sentence.of(text, language).dropping("filler")
    starts = [place for place, token in enumerate(words.tokens) if not place or token.pause]
    return any(words[start:].trimmed("courtesy").match("claim.order") for start in starts)


def _words(sentence: str, language: str) -> Sentence:
    told = _QUOTED.sub(",", sentence)
    return Sentence.of(told if any(map(str.isalpha, told)) else sentence, language)
