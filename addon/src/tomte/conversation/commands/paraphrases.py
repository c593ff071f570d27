"""Roundabout requests in plain words: "the garage needs closing" is "close the garage".

A paraphrase is then read as any command is, so its words must still fit a device, and a caveat still holds.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tomte.conversation.commands.clauses import clauses, without_courtesy
from tomte.conversation.commands.reading import MAX_CHARACTERS
from tomte.conversation.grammar.sentence import Match, Sentence

_SLOT = re.compile(r"[A-Z]{2,}")  # in a pattern's `means`, it stands for the words of the slot of that name


@dataclass(frozen=True)
class Paraphrase:
    """`text` is the whole turn with the `command` in its place. A mere complaint is only to be `offered`."""

    text: str
    command: str
    offered: bool


def paraphrases(text: str, language: str) -> Iterator[Paraphrase]:
    """Of the whole text, and then of each of its clauses."""
    if len(text) > MAX_CHARACTERS:
        return
    sentence = Sentence.of(text, language).dropping("filler")
    parts = list(clauses(sentence))
    for part in (sentence, *parts) if parts[1:] else parts:
        words, is_wish = without_courtesy(part)
        if not words or ("?" in text and not is_wish):
            continue
        for pattern in words.lexicon.patterns("device.paraphrase"):
            if found := pattern.regex.fullmatch(words.line):
                match = Match(words, pattern, found)
                before, after = text[: words.tokens[0].start], text[words.tokens[-1].end :]
                yield Paraphrase(f"{before}{_command(match)}{after}", _command(match), "offer" in match)


def _command(match: Match) -> str:
    command = _SLOT.sub(lambda slot: _in_mid_sentence(match.words(slot[0].lower())), match.get("means") or "")
    return " ".join(command.split())


def _in_mid_sentence(words: Sentence) -> str:
    """A small word has had its capital only for standing first."""
    spelled, first = words.spelled(), words.match("device.word")
    is_small = first and ("article" in first or "preposition" in first)
    return spelled[0].lower() + spelled[1:] if is_small else spelled
