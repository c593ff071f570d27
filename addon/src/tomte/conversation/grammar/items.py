"""The items in "eggs, butter and some bread", and the list that they are for."""

from itertools import pairwise
from typing import cast

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.errands import ListKind, WhichList
from tomte.conversation.grammar.sentence import Match, Sentence

MAX_ITEM_WORDS = 20


def split_items(words: Sentence) -> tuple[str, ...]:
    """A task is cut only where another begins: "call Mum and Dad" is one."""
    words = words.trimmed("item.opener", "item.closer")
    if words.whole("item.pronoun"):
        return ()
    items = [part for piece in _pieces(words) for part in _run_together(piece, among_others=len(words) > 2)]
    tidy = (item.trimmed("item.article", "item.closer") for item in items)
    return tuple(dict.fromkeys(item.spelled() for item in tidy if item))


def split_asked(words: Sentence) -> tuple[str, ...]:
    """A question about "eggs or milk" is about each, though they would be added as one."""
    cuts = list(words.find_all("item.or"))
    starts, ends = [0, *(cut.end for cut in cuts)], [*(cut.start for cut in cuts), len(words)]
    return tuple(
        item for start, end in zip(starts, ends, strict=True) for item in split_items(words[start:end])
    )


def are_items(words: Sentence) -> bool:
    """Not a second request, and no story."""
    return not words.find("item.other") and all(len(piece) <= MAX_ITEM_WORDS for piece in _pieces(words))


def are_goods(words: Sentence) -> bool:
    """Whether each item is known to come from a shop."""
    pieces = _pieces(words.trimmed("item.opener", "item.closer"))
    return bool(pieces) and all(piece.whole("item.goods") for piece in pieces)


def is_task(text: str, context: Context) -> bool:
    """Not "buy milk", which is shopping."""
    words = Sentence.of(text, context.language)
    purchase = words.match("item.purchase")
    return bool(words.match("item.task")) and not (purchase and are_goods(purchase.after))


def kind_of_list(name: str, language: str) -> ListKind | None:
    """What a list of this name is for."""
    found = Sentence.of(name, language).find("list.kind")
    return cast("ListKind | None", found and found.get("purpose"))


def which_list(mention: Match) -> WhichList:
    name = mention.words("list")
    kind = name.whole("list.kind") or mention
    hint = mention.after.match("list.hint")
    purpose = cast("ListKind | None", kind.get("purpose"))
    return WhichList(name.spelled(), purpose, hint.words("list").spelled() if hint else "")


def _pieces(words: Sentence) -> list[Sentence]:
    inner = {place for pair in words.find_all("item.pair") for place in pair.places[1:]}
    joiners = {joiner.start: joiner.end for joiner in words.find_all("item.joiner")}
    pieces, start = [], 0
    for place in range(len(words)):
        if place <= start or place in inner or not (place in joiners or _follows_a_comma(words, place)):
            continue
        following = joiners.get(place, place)
        is_in_task = words.match("item.task", start) and (
            place - start < 2 or not words.match("item.task", following)
        )
        if not is_in_task:
            pieces.append(words[start:place])
            start = following
    return [*pieces, words[start:]] if start < len(words) else pieces


def _follows_a_comma(words: Sentence, place: int) -> bool:
    """A full stop is no gap between items: "Dr. Pepper"."""
    gap = words.text[words.tokens[place - 1].end : words.tokens[place].start]
    return any(mark in gap for mark in ",;\n")


def _run_together(piece: Sentence, *, among_others: bool) -> list[Sentence]:
    """Speech may come with no commas: "eggs butter and bread"."""
    staples = list(piece.find_all("item.staple"))
    if not among_others or sum(len(staple.places) for staple in staples) < len(piece):
        return [piece]
    return [piece[start:end] for start, end in pairwise([*(staple.start for staple in staples), len(piece)])]
