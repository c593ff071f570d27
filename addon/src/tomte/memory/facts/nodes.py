"""Facts as nodes of the graph: each under its subject's hub, and a replaced one archived with its scar."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tomte.language import capitalised
from tomte.memory.card.stars import TURN_WEIGHT, shortened
from tomte.memory.facts.known import Fact, facts_of
from tomte.memory.facts.terms import PERSON, Voice, concepts, terms_of, tokens_of
from tomte.memory.schema import HUB_WEIGHT, MAX_SUMMARY_CHARS, MAX_TAG_CHARS, SUBJECT, UNDER, Link, Node, Turn
from tomte.memory.store.transaction import MemoryTransaction

MAX_NODES_OF_A_TURN = 12  # a longer text stays one star


def plant(tx: MemoryTransaction, turn: Turn, names: Mapping[str, str]) -> None:
    """Give a turn's statements their nodes, unless something has been learned from it already."""
    facts = [*facts_of(turn, 0, (), names)]
    fits = len(facts) <= MAX_NODES_OF_A_TURN and all(
        len(f.statement.text) <= MAX_SUMMARY_CHARS for f in facts
    )
    if fits and tx.exists(turn.id) and not tx.learned_from(turn.id):
        for fact in facts:
            tx.put(node_of(fact))


def supersede(tx: MemoryTransaction, old: Fact, new: Fact, names: Mapping[str, str]) -> None:
    """A model may still learn from either turn, unless the old one told nothing else."""
    if not (tx.exists(old.turn.id) and tx.exists(new.turn.id)):
        return
    successor = _nodes(tx, new, names)[0]
    audience, sources = old.turn.private_to, (new.turn.id,)
    for node in _nodes(tx, old, names):
        if node.archived or node.id == successor.id:
            continue
        tx.put(replace(node, archived=True, until=node.until or max(new.turn.time, node.since)))
        scar = replace(
            node_of(new),
            id=f"{node.id}-{successor.id}-scar"[-100:],
            kind="scar",
            summary=f"{node.summary} ↔ {successor.summary}",
            sources=tuple(dict.fromkeys((new.turn.id, old.turn.id))),
            context=(node.id, successor.id),
            origin="said",  # nobody asked for it to be kept, so it may fade
            private_to=audience,
        )
        tx.put(scar)
        tx.put(
            Link(start=successor.id, relation="replaces", end=node.id, sources=sources, private_to=audience)
        )
        for side in (node, successor):
            tx.put(Link(start=scar.id, relation="ties", end=side.id, sources=sources, private_to=audience))
    if old.is_whole_turn:
        tx.finish_learning([old.turn.id])


def gather(tx: MemoryTransaction, ids: Sequence[str], names: Mapping[str, str]) -> None:
    """Put these nodes under the hubs of their subjects. A hub rests on its first fact, and goes with it."""
    hubs = {(hub.private_to, _key(hub.name, names)): hub for hub in tx.subjects()}
    for node in tx.items(ids).values():
        if not isinstance(node, Node) or tx.exists(node.id + UNDER):
            continue
        turn = Turn(conversation="", speaker=node.speaker, time=node.said, text=node.quote, origin="saved")
        if not (name := _subject(turn, names, is_loose=node.origin != "saved")):
            continue
        key = (node.private_to, _key(name, names))
        if key not in hubs:
            is_person = name in names.values() or bool(key[1] & concepts("relatives"))
            hubs[key] = replace(
                node,
                id=node.id + SUBJECT,
                kind="person" if is_person else "topic",
                name=name,
                summary=name,
                quote=name,
                tags=(name.casefold(),),
                weight=HUB_WEIGHT,
            )
            tx.put(hubs[key])
        hub = hubs[key]
        tx.put(replace(node, tags=hub.tags))
        tx.put(
            Link(
                id=node.id + UNDER,
                start=node.id,
                relation="part_of",
                end=hub.id,
                sources=node.sources,
                private_to=node.private_to,
            )
        )


def _nodes(tx: MemoryTransaction, fact: Fact, names: Mapping[str, str]) -> list[Node]:
    plant(tx, fact.turn, names)
    if not (nodes := fact.nodes_among(tx.learned_from(fact.turn.id))):
        tx.put(node := node_of(fact))
        return [node]
    return nodes


def node_of(fact: Fact) -> Node:
    turn = fact.turn
    text = turn.text if fact.is_whole_turn and turn.origin == "saved" else fact.statement.text
    summary = shortened(text, MAX_SUMMARY_CHARS)
    return Node(
        id=fact.node_id,
        kind="thing",
        name=shortened(text),
        summary=summary,
        quote=summary,
        weight=TURN_WEIGHT,
        sources=(turn.id,),
        speaker=turn.speaker,
        origin=turn.origin,
        private_to=turn.private_to,
        said=turn.time,
        since=turn.time,
        heated=turn.time,
    )


def _subject(turn: Turn, names: Mapping[str, str], *, is_loose: bool) -> str:
    """In loose talk, a clause whose verb the rules do not know would be filed under its last word."""
    statement = next(facts_of(turn, 0, (), names)).statement
    if is_loose and not (statement.value or statement.about):
        return ""
    known = [term.removeprefix(PERSON) for term in sorted(statement.about) if term.startswith(PERSON)]
    name = names.get(known[0], known[0]) if known else capitalised(statement.label)
    return shortened(name, MAX_TAG_CHARS)


def _key(name: str, names: Mapping[str, str]) -> frozenset[str]:
    return terms_of(tokens_of(name, Voice.of(None, names)))
