"""What a question asks for, and whether a statement can answer it. A shared word is not enough."""

from dataclasses import dataclass, replace
from typing import Literal

from tomte.memory.facts.statements import Statement
from tomte.memory.facts.terms import (
    PERSON,
    Terms,
    Voice,
    blanked,
    concepts,
    has_term,
    implied,
    says,
    tags_of,
    terms_of,
    tokens_of,
)

# A `topic` is "what do you know about…", which anything on the subject answers.
Wanted = Literal["place", "time", "amount", "person", "reason", "thing", "whether", "topic"]
ASKED_BY_WORDS: tuple[Wanted, ...] = ("time", "place", "amount", "reason", "person", "thing", "whether")
TERMS_PER_MISS = 3  # for so many words that a statement has, it may lack one


@dataclass(frozen=True)
class Question:
    """`people` are those of the `terms` that name someone, and `asker` is the term for "I"."""

    text: str
    wants: Wanted
    terms: Terms
    people: Terms
    asker: str
    modifiers: Terms = frozenset()  # the first parts of its compounds

    @property
    def query(self) -> str:
        """For the search, which knows a speaker by id."""
        return " ".join(
            [self.text, *sorted(t.removeprefix(PERSON) for t in self.people if t.startswith(PERSON))]
        )


def read_question(text: str, voice: Voice, *, is_topic: bool = False) -> Question:
    asked = blanked(text, "preamble").strip()
    wants: Wanted = "topic"
    if not is_topic:
        wants = next((kind for kind in ASKED_BY_WORDS if says(asked, f"asks_{kind}")), "whether")
        asked = blanked(asked, f"asks_{wants}")
    tokens = tokens_of(asked, voice, tags_of(text))
    terms = terms_of(tokens)
    weighty = terms - concepts("light", tags_of(text))
    people = terms_of(token for token in tokens if token.is_person or token.owns or token.is_capital)
    modifiers = terms_of(token for token in tokens if token.is_modifier) - people
    is_light = not (weighty if is_topic else weighty - people)  # as "wear" is, in "what does Leo wear?"
    return Question(text, wants, terms if is_light else weighty, people, voice.term, modifiers)


def answers_broadly(statement: Statement, question: Question) -> bool:
    """Whether it tells of "the key", where a compound asks for the spare key. It must name no other kind."""
    if question.wants not in ("place", "topic") or not question.modifiers:
        return False
    broad = replace(question, terms=question.terms - question.modifiers)
    return (
        all(has_term(question.terms, term) for term in statement.subject)
        and bool(statement.head & broad.terms)
        and answers(statement, broad)
    )


def answers(statement: Statement, question: Question, around: Terms = frozenset()) -> bool:
    """`around` has the words of the text that the statement stands in."""
    known = statement.terms | statement.implied | around
    found = {term for term in question.terms if has_term(known, term)}
    missing = question.terms - found
    names_it = not statement.head or any(has_term(question.terms, term) for term in statement.head)
    # "Where did I put the key?" asks nothing about me.
    if found and (statement.owners <= question.terms if statement.owners else names_it):
        missing -= {question.asker}
    if not found or not _is_about(statement, question):
        return False
    if missing and (
        missing & question.people
        or len(missing) * TERMS_PER_MISS > len(found)
        or not _asks_all(statement, question)
    ):
        return False
    return _is_of_the_kind(statement, question, names_it=names_it or bool(around))


def _is_about(statement: Statement, question: Question) -> bool:
    """The birthday of Anna's mother is not Anna's."""
    if question.wants == "topic" or not statement.about or not statement.about.isdisjoint(question.terms):
        return True
    return question.people.isdisjoint(statement.subject)


def _asks_all(statement: Statement, question: Question) -> bool:
    """A word that nobody asked for may be the rival of the one that is missing."""
    return all(has_term(question.terms, term) for term in statement.frame)


def _is_of_the_kind(statement: Statement, question: Question, *, names_it: bool) -> bool:
    details = statement.details
    if statement.is_parting:
        return names_it or question.wants == "topic"
    match question.wants:
        case "place":
            has_verb = all(has_term(question.terms, term) for term in statement.verb)
            return "place" in details and names_it and has_verb
        case "time":
            return "time" in details or says(statement.text, "just_now")
        case "amount":
            return bool(details & {"amount", "time"})
        case "reason":
            return "reason" in details
        case "person":
            is_named = "name" in details or not statement.subject <= question.terms
            if statement.aspect == "time":  # "the dentist is on Friday" names nobody
                return not statement.about <= question.terms
            return is_named or statement.aspect == "other"
        case "whether":
            return names_it
        case "thing":
            tells_more = not statement.weighty <= question.terms
            return tells_more and (names_it or question.terms.isdisjoint(implied("colour") | implied("name")))
    return True
