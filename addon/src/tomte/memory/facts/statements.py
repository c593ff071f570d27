"""What a clause states: whom it is about, which of their properties, and with what value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import dropwhile
from typing import Literal

from tomte.memory.facts import clauses
from tomte.memory.facts.order import in_plain_order
from tomte.memory.facts.parts import Parts, Tokens, head_of, is_owner, is_preposition, parts_of
from tomte.memory.facts.terms import (
    PERSON,
    Terms,
    Token,
    Voice,
    blanked,
    concepts,
    folded,
    implied,
    is_prose,
    pattern,
    says,
    tags_of,
    terms_of,
    tokens_of,
)
from tomte.memory.schema import Turn
from tomte.memory.synonyms import broader, concept
from tomte.words import languages, stems

MIN_PHONE_DIGITS = 6
MAX_SENTENCES = 40  # of one turn; the search still finds the rest

# The property that is told. A `value` is one that its subject has only one of: a code, a dentist.
Aspect = Literal["value", "time", "place", "amount", "colour", "other"]
Detail = Literal["day", "clock", "time", "place", "amount", "name", "reason"]


@dataclass(frozen=True, kw_only=True)
class Statement:
    """One clause. `frame` is its subject with what is said of it, and `about` the people in the subject."""

    text: str
    terms: Terms
    implied: Terms  # what a question may call these: "pet" for a dog, "age" for seven
    subject: Terms
    head: Terms
    about: Terms
    owners: Terms  # also Tom, of "Tom's wife"
    label: str  # whom or what it is about, as it was written
    verb: Terms
    frame: Terms
    value: Terms
    value_start: int
    closing: str  # what follows the value, in a language that puts a verb last
    measures: Terms  # the numbers and days in the value
    displaced: Terms  # "…, not on Friday"
    aspect: Aspect
    occasion: Terms  # when or where the value holds: "on Mondays", "at Gran's"
    others: Terms  # whose thing it may be, if not the speaker's: "the neighbours sold their car"
    details: frozenset[Detail]
    is_change: bool
    is_denial: bool
    is_parting: bool
    is_addition: bool
    is_doubtful: bool
    is_list: bool
    leans: bool = False  # on the clause before, by a pronoun

    @property
    def is_turning(self) -> bool:
        """Whether its own words say that something is no longer as it was."""
        return self.is_change or self.is_denial or self.is_parting

    @property
    def weighty(self) -> Terms:
        """Its terms, but for those such as "get" that say little."""
        return self.terms - concepts("light", tags_of(self.text))

    @property
    def is_guess(self) -> bool:
        return says(self.text, "guess") or says(self.text, "hearsay")


def statements_of(turn: Turn, voice: Voice) -> tuple[Statement, ...]:
    """What was saved or taught is told on purpose, even if it is worded as an order."""
    return _statements(turn.text, voice, all_count=turn.origin != "said")


def with_value(
    turn: Turn, value: str, speaker: str | None, names: Mapping[str, str], *, only_alike: bool
) -> str | None:
    """The turn's one statement with another value, as this speaker would say it. None if it has no such."""
    told = statements_of(turn, Voice.of(turn.speaker, names))
    if len(told) != 1 or not told[0].value or told[0].is_denial or turn.origin not in ("said", "saved"):
        return None
    if turn.speaker != speaker and PERSON + turn.speaker in told[0].terms:
        return None
    pieces = (told[0].text[told[0].value_start :], value)
    old, given = (tokens_of(piece, Voice(""), tags_of(turn.text)) for piece in pieces)
    if not (old and given) or (only_alike and not _are_alike(old, given)):
        return None
    lead = told[0].text[: told[0].value_start]
    keeps_preposition = is_preposition(old[0]) and not is_preposition(given[0])
    return (f"{lead}{old[0].word} {value}" if keeps_preposition else lead + value) + told[0].closing


def _are_alike(old: Tokens, given: Tokens) -> bool:
    """Two figures, or two places."""
    are_figures = all(any(token.word[0].isdigit() for token in value) for value in (old, given))
    return are_figures or all(value[0].among("place_words") for value in (old, given))


def _statements(text: str, voice: Voice, *, all_count: bool) -> tuple[Statement, ...]:
    found: list[Statement] = []
    for _, sentence in zip(range(MAX_SENTENCES), clauses.sentences(text), strict=False):
        if all_count or clauses.is_statement(sentence):
            is_open = clauses.is_question(sentence) or says(sentence, "hearsay")
            for clause in clauses.clauses(sentence, voice):
                own = _read(clause, voice)
                if is_open or clauses.is_quoted(clause, text):
                    own = replace(own, is_doubtful=True)
                found.append(_following(found[-1], own) if found else own)
    return tuple(found)


def _following(before: Statement, own: Statement) -> Statement:
    """Lend the subject of the clause before to one such as "it is blue" or "Leo's is 28"."""
    if says(own.text, "pronoun"):
        own = replace(own, leans=True, implied=own.implied | before.terms | before.implied)
        lent, about = before.subject, own.about or before.about
    elif own.about and own.subject == own.about and "'s " in folded(own.text[: own.value_start]):
        lent, about = before.subject - before.about, own.about
    else:
        return own
    is_same_property = own.aspect == "amount" and before.aspect == "value" and own.frame <= own.about
    return replace(
        own,
        terms=own.terms | lent,
        subject=own.subject | lent,
        frame=own.frame | lent,
        head=own.head - own.about or before.head,
        about=about,
        label=own.label or before.label,
        aspect="value" if is_same_property else own.aspect,
    )


def _read(text: str, voice: Voice) -> Statement:
    kept = blanked(text, "displaced") if _displaces(text) else text
    tokens = tokens_of(blanked(kept, "change", "denial", "addition", "existence"), voice, tags_of(text))
    parts = parts_of(in_plain_order(tokens, text), has_verb=not says(text, "existence"))
    head, people, light = head_of(parts.subject), _people(parts.subject), concepts("light", tags_of(text))
    if len(parts.subject) == 1 and head and text[head.start].isupper() and not says(text, "no_name"):
        people = [head]  # "Leo is…" opens with a capital as any sentence does, but with no article
    told = [*parts.predicate, *parts.value]
    frame = terms_of([*parts.subject, *parts.predicate]) - light
    details = frozenset(_details(kept, parts, told))
    terms = terms_of(token for token in tokens if token is not parts.verb) | frame
    moves = bool(parts.verb and pattern("changing", parts.verb.tags).fullmatch(parts.verb.word))
    label = people[-1] if people else head
    label = label if label and is_prose(label, text) else None
    aspect, is_parting = _aspect(frame, parts, details), bool(parts.verb and parts.verb.among("parting"))
    is_one_of_some = aspect == "place" and any(token.among("indefinite") for token in parts.subject[:1])
    others = [*parts.mover, *people] if is_parting else parts.mover if says(text, "anothers") else ()
    return Statement(
        text=text,
        terms=terms,
        implied=frozenset(_implied(terms, parts, details)),
        subject=terms_of(parts.subject) - light,
        head=terms_of([head] if head else []),
        about=terms_of(people),
        owners=terms_of([*people, *(token for token in parts.subject if is_owner(token, parts.subject))]),
        label=text[label.start : label.start + len(label.word)] if label else "",
        verb=terms_of([token for token in parts.predicate if token.terms][:1]) - light,
        frame=frame,
        value=terms_of(parts.value) - light,
        value_start=parts.value[0].start if parts.value else len(text),
        closing=_closing(text, parts),
        measures=terms_of(token for token in told if token.is_number or _is_day(token)),
        displaced=terms_of(tokens_of(text, voice)) - terms_of(tokens_of(kept, voice)),
        aspect=aspect,
        occasion=_occasion(kept, frame, parts) if aspect == "value" else frozenset(),
        others=terms_of(filter(_may_be_someone, others)) - {voice.term},
        details=details,
        is_change=moves or kept != text or says(text, "change"),
        is_denial=says(kept, "denial"),
        is_parting=is_parting,
        is_addition=is_one_of_some or says(text, "addition"),
        is_doubtful=says(text, "doubt") or (says(text, "past") and not parts.verb),
        is_list=bool(
            pattern("list", tags_of(text)).search(folded(kept), parts.value[0].start if parts.value else 0)
        ),
    )


def _closing(text: str, parts: Parts) -> str:
    said = [*parts.predicate, *filter(None, [parts.verb])]
    return "".join(
        f" {text[t.start : t.end]}" for t in said[-1:] if parts.value and t.start > parts.value[-1].start
    )


def _displaces(text: str) -> bool:
    """Whether it names the old value. "From nine to five" does so only after a verb of changing."""
    found = pattern("displaced", tags_of(text)).search(folded(text))
    is_range = found and found.end() < len(text.rstrip(".!")) and text[found.end()] == " "
    return bool(found) and (not is_range or says(text, "changing"))


def _occasion(text: str, frame: Terms, parts: Parts) -> Terms:
    """A birthday's day is its value, but a dose's day only says when it holds."""
    times = terms_of(filter(_is_day, parts.value))
    times |= {found[0] for found in pattern("clock", tags_of(text)).finditer(folded(text))}
    if not frame.isdisjoint(concepts("one_wording")):
        rest = dropwhile(lambda token: not is_preposition(token), parts.value[1:])
        return frozenset() if times else terms_of(rest)
    return times


def _may_be_someone(token: Token) -> bool:
    return not (_is_day(token) or token.means("loose_times") or token.means("light"))


def _people(subject: Tokens) -> Tokens:
    """Whom the subject is about: of "my sister Kate's car", the sister and Kate."""
    found: list[Token] = []
    for token in subject:
        is_name = token.is_capital and (found or not token.word.isascii())
        if token.terms and (is_owner(token, subject) or is_name):
            is_same = found and not (found[-1].owns or found[-1].among("self"))
            found = [*found, token] if is_same else [token]
    return found


def _details(text: str, parts: Parts, told: Tokens) -> Iterator[Detail]:
    value, tags = folded(text)[min((token.start for token in told), default=0) :], tags_of(text)
    if is_clock := pattern("clock", tags).search(value):
        yield "clock"
    if is_day := pattern("day", tags).search(value) or any(map(_is_day, told or parts.subject)):
        yield "day"
    if is_clock or is_day or any(token.means("loose_times") for token in told):
        yield "time"
    if any(token.is_number for token in told or parts.subject):
        yield "amount"
    if any(t.means("residing") for t in parts.subject) or any(
        _is_place(told, place, parts, text) for place in range(len(told))
    ):
        yield "place"
    if any((t.is_capital and not _is_day(t)) or t.is_person or t.among("titles") for t in told):
        yield "name"
    if says(text, "reason"):
        yield "reason"


def _is_place(told: Tokens, place: int, parts: Parts, text: str) -> bool:
    token = told[place]
    if token.among("places"):
        return True
    leads = token.among("place_words") or (token.among("linkers") and bool(parts.verb or parts.predicate))
    after = [later for later in told[place + 1 :] if later.terms][:2]
    if not leads or not after or pattern("clock", token.tags).match(folded(text), token.start):
        return False
    is_time = (
        _is_day(after[0])
        or after[0].means("loose_times")
        or pattern("day", token.tags).match(folded(text), after[0].start)
    )
    is_measure = after[0].is_number and not (after[1:] and after[1].is_capital and not _is_day(after[1]))
    return not (is_time or is_measure or after[0].among("not_places"))


def _aspect(frame: Terms, parts: Parts, details: frozenset[Detail]) -> Aspect:
    is_placed = "place" in details and _leads_to_a_place(parts)
    is_timed = bool(details & {"day", "clock"})
    if not frame.isdisjoint(concepts("one_wording")) and not is_placed:
        return "value"
    if not frame.isdisjoint(concepts("one_number")) and "amount" in details and not is_placed:
        return "value"
    if is_timed and not (is_placed and parts.verb):
        return "time"
    is_thing = any(token.terms and not token.is_person for token in parts.subject)
    is_settled = terms_of(parts.predicate) & concepts("one_place") or frame & concepts("residing")
    if is_settled or (is_placed and (is_thing or "amount" not in details)):
        return "place"
    head = head_of(parts.subject)
    if "name" in details and terms_of([*parts.predicate, *([head] if head else [])]) & concepts("one_name"):
        return "value"
    if "amount" in details:
        return "amount"
    value = terms_of(parts.value)
    return "colour" if value and all(broader(term) & implied("colour") for term in value) else "other"


def _leads_to_a_place(parts: Parts) -> bool:
    """Whether the value is a place: "moved to the shed" is, and "changed to 9082" is not."""
    if not parts.value or not (
        parts.value[0].among("place_words") or parts.value[0].among("places") or parts.verb
    ):
        return False
    is_set = parts.verb and any(t.means("one_wording") or t.means("one_number") for t in parts.subject)
    return not is_set


def _implied(terms: Terms, parts: Parts, details: frozenset[Detail]) -> Iterator[str]:
    yield from (general for term in terms for general in broader(term))
    yield from parts.verb.terms if parts.verb else ()
    if "name" in details or any(token.is_capital for token in parts.subject):
        yield from implied("name")
    if "amount" in details:
        yield from implied("number")
        if sum(char.isdigit() for token in parts.value for char in token.word) >= MIN_PHONE_DIGITS:
            yield from implied("phone")
        if len(terms_of(parts.subject)) == 1 and len([*parts.predicate, *parts.value]) == 1:
            yield from implied("age")


def _is_day(token: Token) -> bool:
    return not _days().isdisjoint(token.terms)


@cache
def _days() -> Terms:
    names = " ".join(
        name for language in languages() for name in (*language["months"], *language["weekdays"])
    )
    return frozenset(map(concept, stems(names))) | concepts("day_words")
