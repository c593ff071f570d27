"""The people whom a request names: "me", "everyone", "Ben and me", or someone who is not known."""

from collections.abc import Iterator
from dataclasses import replace

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.requests import Who
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.tokens import plain

MAX_NAMED = 12


def read_people(
    words: Sentence, context: Context, cases: tuple[str, ...] = ("to",), *, strangers: bool = False
) -> tuple[Who | None, Sentence]:
    """The people that the words begin with, and the words after them."""
    who, end, start = Who(), 0, 0
    for _ in range(MAX_NAMED):
        if match := words.match("person", start):
            who, end = (
                replace(who, me=who.me or "me" in match, everyone=who.everyone or "everyone" in match),
                match.end,
            )
        elif named := name_at(words, start, context, cases):
            who, end = replace(who, ids=(*who.ids, named[0])), named[1]
        elif strangers and (start or not end) and (match := words.match("person.unknown", start)):
            who, end = replace(who, unknown=words[start : match.end].spelled()), match.end
        else:
            break
        joiner = words.match("person.joiner", end)
        if not joiner and not (
            end < len(words) and words.tokens[end].pause and name_at(words, end, context, cases)
        ):
            break
        start = joiner.end if joiner else end
    return (who if end else None), words[end:]


def name_at(words: Sentence, start: int, context: Context, cases: tuple[str, ...]) -> tuple[str, int] | None:
    """The id of the one person whose name, or first name, stands here, and where it ends.

    The case is `to` for the one who is told, `whom` for one who is woken, `of` for an owner,
    and `own` for the name alone.
    """
    said = [token.word for token in words.tokens[start : start + 4]]
    found: dict[str, int] = {}
    for person, name in context.names.items():
        parts = [token.word for token in Sentence.of(name, context.language).tokens]
        length = 0
        while length < min(len(parts), len(said)) and said[length] in _forms(parts[length], words, cases):
            length += 1
        if length:
            found[person] = length
    longest = [person for person, length in found.items() if length == max(found.values())]
    return (longest[0], start + found[longest[0]]) if len(longest) == 1 else None


def _forms(name: str, words: Sentence, cases: tuple[str, ...]) -> Iterator[str]:
    """Each of the language's `name_endings` is a case, an ending to drop and one to add."""
    for rule in words.lexicon.name_endings:
        case, old, new = plain(rule).split("/")
        if case in cases and name.endswith(old):
            yield name.removesuffix(old) + new
