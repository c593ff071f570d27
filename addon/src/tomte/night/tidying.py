"""Tidying the graph: duplicates, kin and clusters. No fact is added, reworded or made more certain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tomte.language import mentioned
from tomte.memory import MAX_TAGS, Link, Node, hub_of, new_id
from tomte.night.day import Day, StepResult
from tomte.night.state import Edit, retired, written
from tomte.words import stems

MAX_LINKS = 3
RELATED_FROM_WORDS = 2


def tidy(day: Day, links: Sequence[Link]) -> StepResult:
    """`links` are those that touch the day's facts. Each node changes once a night at most."""
    edits: list[Edit] = []
    free, known = [node for node in day.facts if not node.is_subject], {(k.start, k.end) for k in links}
    # What was saved on request stays as its teller left it.
    fresh = [node for node in free if node in day.news.nodes and node.origin != "saved"]
    for newer in fresh:
        twins = (n for n in free if n is not newer and n.said <= newer.said and _same(n, newer))
        if newer in free and (older := next(twins, None)):
            edits += _merged(older, newer, links, known)
            free = [node for node in free if node not in (older, newer)]
    edits += _repointed(day, edits)
    hubs = [node for node in day.facts if node.is_hub]
    pairs = [(fact, kin) for fact in fresh if fact in free and (kin := _nearest(fact, free))]
    for fact, kin in pairs[:MAX_LINKS]:
        edits += _linked(day, fact, kin, known)
        if kin.is_hub and kin.tags and not fact.is_hub and not hub_of(fact, hubs):
            tags = tuple(dict.fromkeys((kin.tags[0], *fact.tags)))[:MAX_TAGS]
            edits.append(Edit("regrouped", replace(fact, tags=tags, context=(*fact.context, kin.id)), fact))
    return StepResult(edits)


def _nearest(fact: Node, facts: Sequence[Node]) -> Node | None:
    """The fact of another turn that has most words in common with it, if that is more than chance."""
    own = set(stems(fact.summary))
    others = (other for other in facts if set(other.sources).isdisjoint(fact.sources))
    shared = {other: len(own.intersection(stems(other.summary))) for other in others}
    nearest = max(shared, key=shared.__getitem__, default=None)
    return nearest if nearest and shared[nearest] >= RELATED_FROM_WORDS else None


def _same(older: Node, newer: Node) -> bool:
    """One person's word of one kind, in the same words and the same sense."""
    old, new = stems(older.summary), stems(newer.summary)
    standing = {
        (n.speaker, n.label, n.origin, n.until, frozenset(mentioned(n.summary, "turns_the_sense")))
        for n in (older, newer)
    }
    whole = older.origin != "saved" or older.summary == newer.summary
    return len(standing) == 1 and whole and bool(old) and old == new and _persons(older) == _persons(newer)


def _persons(node: Node) -> set[str]:
    """Stems leave out the words that tell "my keys" from "her keys"."""
    return mentioned(node.summary, "whose")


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


def _linked(day: Day, start: Node, end: Node, known: set[tuple[str, str]]) -> Iterator[Edit]:
    if known.isdisjoint([(start.id, end.id), (end.id, start.id)]):
        known.add((start.id, end.id))
        sources = (start.sources[-1], end.sources[-1])
        link = Link(
            start=start.id, relation="related_to", end=end.id, sources=sources, private_to=day.audience
        )
        yield Edit("linked", link)
