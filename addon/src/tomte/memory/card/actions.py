"""What a person may do to a memory by hand, and the changes that come of it."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from tomte.audience import Viewer
from tomte.memory.card.stars import TURN_WEIGHT, Memory, Text, shortened
from tomte.memory.plans import PERSONAL_KINDS
from tomte.memory.schema import FACT, MAX_SUMMARY_CHARS, SEEN, UNDER, Link, Node, Turn, new_id
from tomte.protocol import MemoryAction
from tomte.words import stems


def allowed(memory: Memory, person: Viewer) -> list[MemoryAction]:
    """The actions that are open to someone who may see this memory."""
    item = memory if isinstance(memory, Node) else memory.first
    node = memory if isinstance(memory, Node) else None
    if node and node.is_subject:  # it comes and goes with its facts
        return []
    if node and (node.archived or node.kind == "scar"):
        return ["forget"]
    anothers = node and node.kind in PERSONAL_KINDS and node.speaker not in ("", person)
    actions: dict[MemoryAction, object] = {
        "correct": not anothers and (node or item.origin != "outside"),
        "pin": node and node.origin != "saved",
        "share": item.private_to == (person,) and not memory.id.startswith(SEEN),
        "forget": True,
    }
    return [action for action, may in actions.items() if may]


def pinned(node: Node, pin: bool, now: float) -> Node:
    """The node, pinned or unpinned. Once unpinned, it cools from now on."""
    return replace(node, pinned=pin, faded=False, heat=1.0, heated=now)


def corrected(
    memory: Memory, links: Sequence[Link], said: Turn, name: str
) -> tuple[Node, list[Turn | Node | Link]]:
    """The successor, and all the changes. It has only the person's words, but takes over the links."""
    old = memory if isinstance(memory, Node) else _as_node(memory.first)
    if name == shortened(old.name) and not set(stems(name)) <= set(stems(said.text)):
        name = ""  # the form came back with the old title, which tells the old fact
    new = replace(_as_node(said), name=shortened(name or said.text), kind=old.kind, weight=old.weight)
    # A clause finds its own hub, since the correction may be about someone else.
    new = replace(new, id=f"{said.id}{FACT}0") if old.is_by_rule else replace(new, tags=old.tags)
    ended = replace(old, archived=True, until=old.until or max(said.time, old.since))
    replacing = Link(
        start=new.id, relation="replaces", end=old.id, sources=(said.id,), private_to=old.private_to
    )
    moved = [
        replace(link, id=new_id(), start=new.id)
        if link.start == old.id
        else replace(link, id=new_id(), end=new.id)
        for link in links
        if link.relation not in ("replaces", "ties") and link.id != old.id + UNDER
    ]
    return new, [said, ended, new, replacing, *moved]


def copy_id(item_id: str) -> str:
    """The id of an item's shared copy. It says nothing of the original, and sharing twice adds nothing."""
    return hashlib.sha256(f"shared {item_id}".encode()).hexdigest()[:16]


def shared_node(node: Node, person: str, known_tags: Collection[str], now: float) -> list[Turn | Node | Link]:
    """Only the name and the summary, which the person saw: its turn and its tags may hold other secrets."""
    origin: Literal["outside", "saved"] = "outside" if node.origin == "outside" else "saved"
    turn = Turn(conversation=new_id(), speaker=person, time=now, text=node.summary, origin=origin)
    seen = set(stems(f"{node.name} {node.summary}"))
    copy = replace(
        node,
        id=copy_id(node.id),
        quote=node.summary,
        tags=tuple(tag for tag in node.tags if tag in known_tags or (stems(tag) and set(stems(tag)) <= seen)),
        sources=(turn.id,),
        context=(),
        speaker=person,
        origin=origin,
        private_to=None,
        said=now,
        faded=False,
        heat=1.0,
        heated=now,
    )
    return [
        turn,
        copy,
        Link(
            start=node.id, relation="related_to", end=copy.id, sources=(turn.id,), private_to=node.private_to
        ),
    ]


def shared_text(text: Text, turns: Sequence[Turn]) -> list[Turn]:
    origin: Literal["outside", "saved"] = "outside" if text.first.origin == "outside" else "saved"
    conversation = copy_id(text.id) if origin == "outside" else new_id()
    return [
        replace(
            turn, id=copy_id(turn.id), conversation=conversation, origin=origin, private_to=None, context=()
        )
        for turn in turns
    ]


def _as_node(turn: Turn) -> Node:
    """Only a node can be marked as no longer holding, so a correction needs one even with no model."""
    summary = shortened(turn.text, MAX_SUMMARY_CHARS)
    return Node(
        kind="topic",
        name=shortened(turn.text),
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
