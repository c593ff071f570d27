"""Limits on the questions that Tomte's curiosity leads to, by day or in a dream."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from tomte.mind import desires, loops
from tomte.mind.charge import Charge
from tomte.mind.moment import Moment, Ponder
from tomte.mind.people import language_of, residents
from tomte.mind.state import Person

PONDERED_A_NIGHT = 2
ABSORBED_SHARE = 0.5  # of a thought's pressure is left after a night on Tomte's own interest


@dataclass(frozen=True)
class Wish:
    """A question from a dream, about a fact that `speaker` told. That fact is the first of `sources`."""

    about: str
    question: str
    sources: tuple[str, ...]
    speaker: str


def askable(m: Moment, viewer: str | None, speakers: Mapping[str, str]) -> set[str]:
    """Of these facts, by who told each, those that have not been asked about and now could be."""
    return {
        fact
        for fact, speaker in speakers.items()
        if f"asked:{fact}" not in m.mind.done_until and _listener(m, viewer, speaker)
    }


def dreamt(m: Moment, viewer: str | None, wish: Wish) -> None:
    if person := _listener(m, viewer, wish.speaker):
        loops.wondered(m, person.id, loops.Insight("desire", wish.about, wish.sources, wish.question))


def undreamt(m: Moment, notes: Collection[str]) -> None:
    """The night that wrote these notes is undone."""
    for desire in list(m.mind.desires.values()):
        if any(source in notes for source in desire.sources):
            desires.end(m, desire.id, "resolved")
            m.mind.done_until.pop(f"asked:{desire.sources[0]}", None)


def unfinished(m: Moment) -> list[Ponder]:
    thoughts = [thought.desire for thought in m.mind.thoughts if thought.desire.kind == "wonder"]
    return [Ponder(t.id, t.about, t.person, language_of(m, t.person)) for t in thoughts[:PONDERED_A_NIGHT]]


def absorbed(m: Moment) -> None:
    """Time with its own interest relieves Tomte's thoughts, with no word to anyone."""
    for thought in m.mind.thoughts:
        thought.charge = Charge(thought.charge.at(m.now) * ABSORBED_SHARE, m.now, thought.charge.rate)


def _listener(m: Moment, viewer: str | None, speaker: str) -> Person | None:
    """A private fact is for its owner; the household's for whoever told it, or else for any adult."""
    for person in residents(m.mind):
        fits = person.id == (viewer or speaker) if viewer or speaker else person.role == "adult"
        if fits and desires.is_approachable(m, person) and m.now >= person.curious_after:
            return person
    return None
