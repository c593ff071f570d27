"""Tidying the graph: duplicates, causes and clusters. No fact is added, reworded or made more certain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from tomte.language import mentioned
from tomte.llm.ask import Clipped, Many, Shape
from tomte.memory import MAX_TAGS, Link, Node, hub_of, new_id
from tomte.night.day import Day, StepResult
from tomte.night.prompt import Dreamer, DreamPrompt, Number
from tomte.night.state import Edit, retired, written
from tomte.words import stems

TASK = """Tidy these facts.
"merge" lists pairs that say the very same thing.
"link" joins two facts that belong together. It reads as a sentence: start, relation, end.
"group" puts a light fact under the weighty one (25 or more) that is its theme."""


class _Pair(Shape):
    one: Number
    other: Number


class _Tie(Shape):
    start: Number
    relation: Literal["because", "in_order_to", "part_of", "related_to"]
    end: Number


class _Grouping(Shape):
    fact: Number
    under: Number


class _Answer(Shape):
    merge: Annotated[Many[_Pair], Clipped(6)] = ()
    link: Annotated[Many[_Tie], Clipped(4)] = ()
    group: Annotated[Many[_Grouping], Clipped(6)] = ()


async def tidy(day: Day, links: Sequence[Link], dreamer: Dreamer) -> StepResult:
    """`links` are those that touch the day's facts. Each node changes once a night at most."""
    if not day.news.nodes or len(day.facts) < 2:
        return StepResult()
    prompt = DreamPrompt(day, TASK)
    prompt.show("facts", day.facts, 1)
    answer = await prompt.ask(dreamer, _Answer)
    edits: list[Edit] = []
    free, known = list(day.facts), {(link.start, link.end) for link in links}
    for pair in answer.merge:
        if len(both := prompt.all([pair.one, pair.other], free)) == 2:
            older, newer = sorted(both, key=lambda node: node.said)
            if _same(older, newer):
                edits += _merged(older, newer, links, known)
                free = [node for node in free if node not in both]
    edits += _repointed(day, edits)
    for tie in answer.link:
        if len(both := prompt.all([tie.start, tie.end], free)) == 2:
            edits += _linked(day, both[0], tie, both[1], known)
    hubs = [node for node in free if node.is_hub]
    for grouping in answer.group:
        fact, hub = prompt.get(grouping.fact, free), prompt.get(grouping.under, hubs)
        if fact and hub and hub.tags and not fact.is_hub and hub_of(fact, hubs) != hub:
            tags = tuple(dict.fromkeys((hub.tags[0], *fact.tags)))[:MAX_TAGS]
            edits.append(Edit("regrouped", replace(fact, tags=tags, context=(*fact.context, hub.id)), fact))
            free.remove(fact)
    return StepResult(edits, prompt.ids)


def _same(older: Node, newer: Node) -> bool:
    """One person's word of one kind, where the newer says all that the older does, in the same sense."""
    old, new = set(stems(older.summary)), set(stems(newer.summary))
    standing = {
        (n.speaker, n.label, n.origin, n.until, frozenset(mentioned(n.summary, "turns_the_sense")))
        for n in (older, newer)
    }
    numbers = {stem for stem in new - old if any(map(str.isdigit, stem))}
    whole = older.origin != "saved" or older.summary == newer.summary
    return len(standing) == 1 and whole and not numbers and bool(old) and old <= new


def _merged(older: Node, newer: Node, links: Sequence[Link], known: set[tuple[str, str]]) -> Iterator[Edit]:
    """The newer keeps its own words and confidence, and takes the other's sources, weight and links."""
    kept = replace(
        newer,
        sources=tuple(dict.fromkeys((*older.sources, *newer.sources))),
        weight=max(older.weight, newer.weight),
        since=min(older.since, newer.since),
        pinned=older.pinned or newer.pinned,
    )
    yield Edit("merged", replace(older, archived=True), older)
    yield Edit("merged", kept, newer)
    for link in links:
        start, end = (newer.id if id_ == older.id else id_ for id_ in (link.start, link.end))
        if link.relation not in ("replaces", "ties") and start != end and (start, end) not in known:
            known.add((start, end))
            yield Edit("linked", replace(link, id=new_id(), start=start, end=end))


def _repointed(day: Day, edits: Sequence[Edit]) -> list[Edit]:
    """A note on a duplicate is still true, so it moves to the node that stays."""
    merged = [edit.item.id for edit in edits if edit.action == "merged"]
    moved = dict(zip(merged[::2], merged[1::2], strict=True))
    changes = []
    for note in day.of("core", "index", "decision"):
        if gone := tuple(id_ for id_ in note.sources if id_ in moved):
            sources = tuple(dict.fromkeys(moved.get(id_, id_) for id_ in note.sources))
            successor = replace(note, id=new_id(), sources=sources, context=(*note.context, *gone))
            changes += [retired(note), written(successor)]
    return changes


def _linked(day: Day, start: Node, tie: _Tie, end: Node, known: set[tuple[str, str]]) -> Iterator[Edit]:
    """A cause needs one turn that told of both. Else a word in common makes them related, and no more."""
    told_together = tuple(turn for turn in start.sources if turn in end.sources)
    if (told_together or day.words[start.id] & day.words[end.id]) and known.isdisjoint(
        [(start.id, end.id), (end.id, start.id)]
    ):
        known.add((start.id, end.id))
        link = Link(
            start=start.id,
            relation=tie.relation if told_together else "related_to",
            end=end.id,
            sources=told_together or (start.sources[-1], end.sources[-1]),
            private_to=day.audience,
        )
        yield Edit("linked", link)
