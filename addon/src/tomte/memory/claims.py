"""What a model may propose to remember, and the checks that tie each claim to a person's own words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from pydantic import Field, ValidationError
from pydantic_core import ErrorDetails

from tomte.language import fold
from tomte.llm.ask import Hint, Many, Shape, unchecked
from tomte.memory.schema import MAX_WEIGHT, Label, Node, Turn
from tomte.words import stems

MAX_FACTS = 12
MAX_LINKS = 12
MAX_TAGS = 4
MAX_CHARS = {"quote": 200, "name": 60, "summary": 200, "tags": 24}
MIN_QUOTE_WORDS = 3
# How many of a summary's words must be the speaker's own. A guess may go further than a fact.
GROUNDED_SHARE = {"fact": 0.5, "argument": 0.5, "hypothesis": 0.25}


class ClaimError(ValueError):
    """A claim is refused. The text tells the model why."""


_Quote = Annotated[str, Field(max_length=MAX_CHARS["quote"])]
_Name = Annotated[str, Field(max_length=MAX_CHARS["name"])]
_Tag = Annotated[str, Field(max_length=MAX_CHARS["tags"])]
_AS_TEXT = Hint(type="string")
FactKind = Literal["person", "place", "thing", "topic", "event", "goal", "preference", "belief", "trait"]
LinkRelation = Literal["because", "in_order_to", "part_of", "makes_up_for", "hinders", "related_to"]


class FactClaim(Shape, extra="forbid"):
    """A fact that a model proposes. `effect` says what it does to the node that is named `known`."""

    quote: _Quote
    name: _Name
    summary: Annotated[str, Field(max_length=MAX_CHARS["summary"])]
    kind: Annotated[FactKind, _AS_TEXT]
    tags: Annotated[Many[_Tag], Field(max_length=MAX_TAGS)]
    label: Annotated[Label, _AS_TEXT]
    confidence: Annotated[int, Field(ge=1, le=100)]
    weight: Annotated[int, Field(ge=1, le=MAX_WEIGHT)]
    effect: Annotated[Literal["new", "changes", "contradicts"], _AS_TEXT]
    known: _Name


class LinkClaim(Shape, extra="forbid"):
    """A link that a model proposes. `start` and `end` are names of nodes."""

    quote: _Quote
    start: _Name
    relation: Annotated[LinkRelation, _AS_TEXT]
    end: _Name


class Claims(Shape, extra="forbid"):
    """The answer to an extraction. Each claim stands or falls alone, by `read_claim`."""

    facts: Annotated[object, unchecked(list[FactClaim]), Hint(maxItems=MAX_FACTS)]
    links: Annotated[object, unchecked(list[LinkClaim]), Hint(maxItems=MAX_LINKS)]


@dataclass(frozen=True)
class Excerpt:
    """The turns and nodes that the model is shown. Only the `fresh` turns may be quoted.

    `filed` are the nodes that rules have made of the fresh turns, the archived ones too.
    """

    turns: Sequence[Turn]
    fresh: Sequence[Turn]
    related: Sequence[Node]
    hubs: Sequence[Node]
    filed: Sequence[Node] = ()


Claim = TypeVar("Claim", FactClaim, LinkClaim)


def read_claim(shape: type[Claim], raw: object) -> Claim:
    try:
        return shape.model_validate(raw)
    except ValidationError as error:
        faults = error.errors()
    if unknown := [fault["loc"][0] for fault in faults if fault["type"] == "extra_forbidden"]:
        raise ClaimError(f"unknown field {min(map(str, unknown))}")
    raise ClaimError(_explained(faults[0], shape))


def _explained(fault: ErrorDetails, shape: type[Shape]) -> str:
    """Shorter than pydantic's words, which would take room in the next prompt."""
    if not fault["loc"]:
        return "expected an object"
    name = str(fault["loc"][0])
    asked = shape.json_schema()["properties"][name]
    match fault["type"]:
        case "missing":
            return f"{name}: missing"
        case "literal_error":
            return f"{name}: expected one of {', '.join(asked['enum'])}"
        case "greater_than_equal" | "less_than_equal":
            return f"{name}: expected {asked['minimum']} to {asked['maximum']}"
        case "string_too_long":
            return f"{name}: longer than {fault['ctx']['max_length']} characters"
        case "too_long":
            return f"{name}: more than {asked['maxItems']}"
        case "int_type":
            return f"{name}: expected int"
        case "tuple_type":
            return f"{name}: expected list"
    return f"{name}: expected str"


def quoted_turn(quote: str, scene: Excerpt) -> Turn:
    """The turn that holds these words. Case and punctuation may differ."""
    wanted = fold(quote)
    for turn in scene.fresh:
        said = fold(turn.text)
        if turn.origin not in ("tomte", "asked") and f" {wanted} " in f" {said} ":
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
