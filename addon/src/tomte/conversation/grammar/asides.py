"""What people say around a request: an interjection, a greeting or a reason, with or without punctuation."""

from dataclasses import dataclass
from itertools import pairwise

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.phrases import find_phrases

MAX_CHARACTERS = 300  # a longer text is a story
MAX_CORES = 4  # each is tried on every reader


@dataclass(frozen=True)
class Core:
    """The words that may be the request. Only a plain order among plain asides `may_move` a device."""

    text: str
    may_move: bool


def cores(text: str, context: Context) -> list[Core]:
    """The parts of a text around which nothing asks, denies, reports or sets a condition, longest first."""
    sentence = Sentence.of(text if len(text) <= MAX_CHARACTERS else "", context.language)
    leads = [(at, found) for at in range(len(sentence)) if (found := _lead(sentence, at)) is not None]
    ends = range(len(sentence), 0, -1) if leads else ()
    tails = [(at, found) for at in ends if (found := _tail(sentence, at)) is not None]
    found_cores = (
        _core(sentence, start, end, [*before, *after], context)
        for start, before in leads
        for end, after in tails
        if 0 < end - start < len(sentence)
    )
    return sorted(filter(None, found_cores), key=lambda core: -len(core.text))[:MAX_CORES]


def holds_a_request(text: str, context: Context) -> bool:
    """Whether an order or a question begins a clause, so that the text is more than news."""
    sentence = Sentence.of(text[:MAX_CHARACTERS], context.language)
    for _, match in sentence.scan(("aside.order", "aside.terse", "aside.question")):
        before = match.before.trimmed(None, "aside.link")
        if any(token.pause for token in sentence.tokens[len(before) : match.start + 1]):
            return True
        is_a_clause = before.find("aside.finite") and not before.ends_with("aside.unfinished")
        if is_a_clause or _remarks(before, closed=False) is not None:
            return True
    return False


def _core(sentence: Sentence, start: int, end: int, remarks: list[Sentence], context: Context) -> Core | None:
    words, text = sentence[start:end].trimmed("aside.link"), sentence.text
    is_an_order = bool(words.match("aside.order"))
    if not words or words.match("aside.interjection"):
        return None
    if not (is_an_order or words.match("aside.question")):
        # "Oh no, we're out of eggs" stands by itself, while "lovely weather" has no aside.
        is_apart = not start or sentence.tokens[start].pause or sentence[:start].ends_with("aside.cry")
        if remarks or not is_apart:
            return None
    # In "the oven is on, turn it off", the remark is a part of the request.
    if remarks and words.match("aside.refers"):
        return None
    # No sensor's "all clear" may answer someone who smells smoke.
    if not is_an_order and any(remark.find("aside.danger") for remark in remarks):
        return None
    stop = len(text) if end == len(sentence) else sentence.tokens[end].start
    is_plain = all(
        remark.whole("aside.plain") and not find_phrases(remark, context.now.date()) for remark in remarks
    )
    may_move = is_an_order and is_plain and "?" not in text[stop:] and (len(words) > 1 or not remarks)
    return Core(text[words.tokens[0].start : stop].rstrip(" ,;—–-"), may_move)


def _lead(sentence: Sentence, end: int) -> list[Sentence] | None:
    words = sentence[:end].trimmed(None, "aside.link")
    if words and "?" in sentence.text[: sentence.tokens[end].start]:
        return None
    return _remarks(words, closed=sentence.tokens[len(words)].pause)


def _tail(sentence: Sentence, start: int) -> list[Sentence] | None:
    words = sentence[start:].trimmed(None, "aside.parting")
    is_apart = not words or words.tokens[0].pause or words.match("aside.reason")
    return _remarks(words, closed=True) if is_apart else None


def _remarks(words: Sentence, *, closed: bool) -> list[Sentence] | None:
    """The clauses that are more than interjections, or None if one of them may bear on the request.

    Where no punctuation has `closed` the last, only its shape shows that the request is not its verb.
    """
    cuts = sorted({0, len(words), *(place for place, token in enumerate(words.tokens) if token.pause)})
    remarks = []
    for start, end in pairwise(cuts):
        if not (clause := words[start:end].trimmed("aside.interjection").trimmed("aside.because")):
            continue
        if clause.find("aside.caveat") or clause.match("aside.order") or clause.match("aside.question"):
            return None
        is_closed = closed or end < len(words)
        is_plain = clause.whole("aside.plain") and not clause.ends_with("aside.unfinished")
        if not (is_plain or (is_closed and clause.match("statement"))):
            return None
        remarks.append(clause)
    return remarks
