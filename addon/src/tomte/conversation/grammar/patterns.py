"""The pattern language of the grammar's language files, compiled to regular expressions.

A pattern matches whole words of a line, in which each word is followed by one space.

    (a|b c)   one of them           [a|b]     one of them, or nothing     (a)+   one or more
    <rule>    a named pattern       word*     any ending                  don't  with or without the mark
    ?         any word              ...       a few words, none of them a <clause_break>
    %         any whole number      #         any ordinal                 1..12  a number in that range
    '         any word that is written with an apostrophe
    ^ $       the start, the end    &(a) !(a) a comes next, or does not
    {table}   one of a table's entries, whose key is kept
    {name:a}  the words that match a are kept         {name=value}  the value is kept

Two slots mean the same in every pattern. `{apart:a}`, inside `&( )`, marks words that belong to the match
though they stand further on, as a verb may at the end of its clause: they are left out of what comes after.
`{stays=1}` shields a phrase from a pattern whose matches are dropped.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

MAX_GAP_WORDS = 10  # bounds backtracking, whatever the length of the text

_SYMBOL = re.compile(r"\{\w+=[^}]+\}|\{\w+\}|\{\w+:|<\w+>|[&!]\(|\)\+|[()\[\]|}]|[^\s()\[\]|{}<]+")
_ATOMS = {
    "?": r"[^ ]+ ",
    "'": r"[^ ]+'[^ ]+ ",
    "%": r"[0-9]+ ",
    "#": r"#[0-9]+ ",
    "^": r"(?<=\A )",
    "$": r"\Z",
}
_GROUPS = {"(": "(?:{})", "[": "(?:{})?", "&(": "(?={})", "!(": "(?!{})"}


@dataclass(frozen=True)
class Slot:
    """What a group of the regular expression keeps: a constant, a table's key, or else its words."""

    name: str
    constant: str | None = None
    table: bool = False


@dataclass(frozen=True)
class Pattern:
    """A compiled pattern. It begins with the space before its first word, which makes searching fast."""

    regex: re.Pattern[str]
    slots: tuple[Slot, ...]


@dataclass(frozen=True)
class Compiler:
    """Compiles the patterns of one language. `spellings` are the ways in which a line may hold a word."""

    rules: Mapping[str, str]
    tables: Mapping[str, Mapping[str, list[str]]]
    spellings: Callable[[str], list[str]]

    def compile(self, source: str) -> Pattern:
        slots: list[Slot] = []
        return Pattern(re.compile(f" {self._source(source, slots)}"), tuple(slots))

    def _source(self, source: str, slots: list[Slot]) -> str:
        symbols = _SYMBOL.findall(source)[::-1]
        regex = self._alternatives(symbols, slots)
        if symbols:
            raise ValueError(f"A bracket does not match in the pattern: {source}")
        return f"(?:{regex})"

    def _alternatives(self, symbols: list[str], slots: list[Slot]) -> str:
        options: list[list[str]] = [[]]
        while symbols and symbols[-1] not in (")", ")+", "]", "}"):
            if (symbol := symbols.pop()) == "|":
                options.append([])
            else:
                options[-1].append(self._item(symbol, symbols, slots))
        # The first alternative that fits is taken, so "a m" must come before "a".
        return "|".join("".join(option) for option in sorted(options, key=len, reverse=True))

    def _item(self, symbol: str, symbols: list[str], slots: list[Slot]) -> str:
        if symbol in _GROUPS:
            regex = _GROUPS[symbol].format(self._alternatives(symbols, slots))
            return f"{regex}{{1,{MAX_GAP_WORDS}}}" if symbols.pop() == ")+" else regex
        if symbol.startswith("{"):
            return self._slot(symbol.strip("{:}"), symbols if symbol.endswith(":") else None, slots)
        if symbol.startswith("<"):
            return self._source(self.rules[symbol[1:-1]], slots)
        if symbol == "...":
            return f"(?:(?!{self._source('<clause_break>', slots)})[^ ]+ ){{0,{MAX_GAP_WORDS}}}?"
        if bounds := re.fullmatch(r"([0-9]+)\.\.([0-9]+)", symbol):
            numbers = range(int(bounds[1]), int(bounds[2]) + 1)
            return f"0?(?:{'|'.join(map(str, numbers))}) "
        return _ATOMS.get(symbol) or self._word(symbol)

    def _word(self, word: str) -> str:
        forms = [re.escape(form).replace(r"\*", r"[^ ]*").replace("'", "'?") for form in self.spellings(word)]
        return f"(?:{'|'.join(forms)}) " if forms[1:] else f"{forms[0]} "

    def _slot(self, text: str, symbols: list[str] | None, slots: list[Slot]) -> str:
        name, is_constant, constant = text.partition("=")
        group = f"s{len(slots)}"
        slots.append(Slot(name, constant if is_constant else None, not is_constant and symbols is None))
        if is_constant:
            return f"(?P<{group}>)"
        if symbols is None:
            entries = "|".join(entry for entries in self.tables[name].values() for entry in entries)
            return f"(?P<{group}>{self._source(entries, slots)})"
        regex = self._alternatives(symbols, slots)
        symbols.pop()
        return f"(?P<{group}>{regex})"
