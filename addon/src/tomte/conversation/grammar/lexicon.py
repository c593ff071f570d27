"""A language's words, from the shipped copy of translations/<language>/grammar*.json.

A file is read, and a pattern compiled, when it is first needed.
"""

import json
import re
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from tomte.conversation.grammar.numbers import NumberWords
from tomte.conversation.grammar.patterns import Compiler, Pattern
from tomte.conversation.grammar.spelling import Compounds, ShortForms, Spelling, spellings
from tomte.conversation.grammar.tokens import Token, split
from tomte.language import FALLBACK, supported

_WORD = re.compile(r"[^\W\d_]+")

Wording = Literal["subject", "deed"]


class Lexicon:
    """The number words, rules, tables and named patterns of one language."""

    def __init__(self, language: str, source: dict[str, Any]) -> None:
        self.language = language
        self._stand_ins = dict(map(str.split, source["spelling"]["stand_ins"]))
        self.numbers = NumberWords(source["numbers"], self._stand_ins)
        self._short_forms = ShortForms(source["spelling"]["short_forms"], self._stand_ins)
        self._compounds = Compounds(source["spelling"]["compounds"])
        self._spelling = Spelling(
            source["spelling"], set(_WORD.findall(str([source["patterns"], source["rules"]])))
        )
        self.name_endings: list[str] = source["name_endings"]
        self._rewordings: dict[Wording, list[list[str]]] = source["rewordings"]
        self._sources: dict[str, list[str]] = source["patterns"]
        self._tables: dict[str, dict[str, list[str]]] = source["tables"]
        rules = dict(rule.split(": ", 1) for rule in source["rules"])
        self._compiler = Compiler(rules, self._tables, self._spellings)
        self._patterns: dict[str, tuple[Pattern, ...]] = {}
        self._entries: dict[str, list[tuple[str, Pattern]]] = {}

    def tokens(self, text: str) -> list[Token]:
        words = self._short_forms.written_out(split(text))
        return self.numbers.read(self._compounds.split(self._spelling.mend(words)), text)

    def reworded(self, text: str, wording: Wording) -> str:
        """Each rewording is a regular expression and its replacement, and they are made in turn."""
        for old, new in self._rewordings[wording]:
            text = re.sub(old, new, text)
        return text

    def _spellings(self, word: str) -> list[str]:
        return list(dict.fromkeys(map(self.numbers.spell, spellings(word, self._stand_ins))))

    def patterns(self, name: str) -> tuple[Pattern, ...]:
        if name not in self._patterns:
            self._patterns[name] = tuple(map(self._compiler.compile, self._sources[name]))
        return self._patterns[name]

    def compile(self, *prefixes: str) -> None:
        """The patterns whose names begin so, ahead of their first use."""
        for name in self._sources:
            if name.startswith(prefixes):
                self.patterns(name)

    def key(self, table: str, words: str) -> str:
        """The key of the table's entry that these words match, whatever stands around them."""
        if table not in self._entries:
            self._entries[table] = [
                (key, self._compiler.compile("|".join(entries)))
                for key, entries in self._tables[table].items()
                if entries
            ]
        return next(key for key, pattern in self._entries[table] if pattern.regex.fullmatch(f" {words}"))


def lexicon(language: str) -> Lexicon:
    return _load(supported(language))


@cache
def _load(language: str) -> Lexicon:
    source = json.loads((files(__package__) / "languages" / f"{language}.json").read_text("utf-8"))
    return Lexicon(language, source) if source else _load(FALLBACK)
