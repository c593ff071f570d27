"""Drop from the mind all that rests on a forgotten memory."""

from collections.abc import Callable

from tomte.mind import outside
from tomte.mind.moment import Moment
from tomte.mind.state import Desire, Draft, Mind


def erase(m: Moment, person: str) -> None:
    """Drop what the mind holds of a person.

    Their settings stay, so that Tomte does not start to say what they have muted.
    """
    drop(m.mind, lambda held: held.person == person and (isinstance(held, Desire) or held.source != "handed"))
    m.mind.sent = [sent for sent in m.mind.sent if sent.person != person]
    m.mind.sittings = {key: sitting for key, sitting in m.mind.sittings.items() if sitting.person != person}
    m.mind.people[person].labels.clear()
    m.mind.people[person].patience.clear()
    m.mind.people[person].welcome.clear()
    m.mind.noticed = {key: one for key, one in m.mind.noticed.items() if one.observation.person != person}
    outside.erase(m, person)


def follow_memory(m: Moment, is_gone: Callable[[str], bool]) -> None:
    """Drop all that rests on something that memory no longer has."""
    drop(m.mind, lambda held: any(map(is_gone, held.sources)))
    m.mind.aloud = None
    for person in m.mind.people.values():
        person.labels = {key: one for key, one in person.labels.items() if not any(map(is_gone, one.sources))}
    m.mind.names = {key: naming for key, naming in m.mind.names.items() if not is_gone(naming.source)}
    for sitting in m.mind.sittings.values():
        if not sitting.taught:
            sitting.turns = [turn for turn in sitting.turns if not is_gone(turn)]


def drop(mind: Mind, unwanted: Callable[[Desire | Draft], bool]) -> None:
    mind.desires = {key: desire for key, desire in mind.desires.items() if not unwanted(desire)}
    mind.thoughts = [thought for thought in mind.thoughts if not unwanted(thought.desire)]
    mind.drafts = {key: draft for key, draft in mind.drafts.items() if not unwanted(draft)}
    mind.scheduled = {key: draft for key, draft in mind.scheduled.items() if not unwanted(draft)}
    mind.sent = [sent for sent in mind.sent if not any(map(unwanted, sent.drafts))]
