"""What a model may propose to remember, and the checks that tie each claim to a person's own words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Literal, TypeVar

from tomte.language import fold
from tomte.memory.schema import MAX_WEIGHT, Label, Node, Turn
from tomte.protocol import load
from tomte.words import stems

MAX_FACTS = 12
MAX_LINKS = 12
MAX_TAGS = 4
MAX_CHARS = {"quote": 200, "name": 60, "summary": 200, "known": 60, "start": 60, "end": 60, "tags": 24}
RANGES = {"confidence": (1, 100), "weight": (1, MAX_WEIGHT)}
MIN_QUOTE_WORDS = 3
# How many of a summary's words must be the speaker's own. A guess may go further than a fact.
GROUNDED_SHARE = {"fact": 0.5, "argument": 0.5, "hypothesis": 0.25}


class ClaimError(ValueError):
    """A claim is refused. The text tells the model why."""


@dataclass(frozen=True)
class FactClaim:
    """A fact that the model proposes. `effect` says what this does to the node that is named `known`."""

    quote: str
    name: str
    summary: str
    kind: Literal["person", "place", "thing", "topic", "event", "goal", "preference", "belief", "trait"]
    tags: tuple[str, ...]
    label: Label
    confidence: int
    weight: int
    effect: Literal["new", "changes", "contradicts"]
    known: str


@dataclass(frozen=True)
class LinkClaim:
    """A link that the model proposes. `start` and `end` are names of nodes."""

    quote: str
    start: str
    relation: Literal["because", "in_order_to", "part_of", "makes_up_for", "hinders", "related_to"]
    end: str


@dataclass(frozen=True)
class Excerpt:
    """The turns and nodes that the model is shown. Only the `fresh` turns may be quoted."""

    turns: Sequence[Turn]
    fresh: Sequence[Turn]
    related: Sequence[Node]
    hubs: Sequence[Node]


Claim = TypeVar("Claim", FactClaim, LinkClaim)


def read_claim(shape: type[Claim], raw: object) -> Claim:
    if isinstance(raw, Mapping) and (unknown := raw.keys() - {item.name for item in fields(shape)}):
        raise ClaimError(f"unknown field {min(unknown)}")
    try:
        claim = load(shape, raw)
    except ValueError as error:
        raise ClaimError(str(error)) from None
    for name, value in vars(claim).items():
        parts = value if isinstance(value, tuple) else (value,)
        if name in RANGES and not RANGES[name][0] <= value <= RANGES[name][1]:
            raise ClaimError(f"{name}: expected {RANGES[name][0]} to {RANGES[name][1]}")
        if name in MAX_CHARS and any(len(part) > MAX_CHARS[name] for part in parts):
            raise ClaimError(f"{name}: longer than {MAX_CHARS[name]} characters")
        if len(parts) > MAX_TAGS:
            raise ClaimError(f"{name}: more than {MAX_TAGS}")
    return claim


def quoted_turn(quote: str, scene: Excerpt) -> Turn:
    """The turn that holds these words. Case and punctuation may differ."""
    wanted = fold(quote)
    for turn in scene.fresh:
        said = fold(turn.text)
        if turn.origin != "tomte" and f" {wanted} " in f" {said} ":
            if not stems(quote) or (len(wanted.split()) < MIN_QUOTE_WORDS and wanted != said):
                raise ClaimError("quote: too short to show anything")
            return turn
    raise ClaimError("quote: these exact words are in no new turn of a person")


def check_grounded(claim: FactClaim, turn: Turn, scene: Excerpt) -> None:
    """A true quotation must not carry in a summary of something else, or in another language."""
    said = set(stems(f"{turn.text} {turn.title or ''}"))
    told = set(stems(claim.summary)) - set(stems(turn.speaker))
    if not told & set(stems(claim.quote)) or len(told & said) < GROUNDED_SHARE[claim.label] * len(told):
        raise ClaimError("summary: say what the quote says, in the speaker's own words and language")
    if not set(stems(claim.name)) & (said | told | set(stems(turn.speaker))):
        raise ClaimError("name: use words of the summary")
    others = {other.speaker for other in scene.turns} | {
        node.speaker for node in (*scene.related, *scene.hubs)
    }
    if (told - said) & set(stems(" ".join(others))):
        raise ClaimError("summary: it names someone who did not say this")
