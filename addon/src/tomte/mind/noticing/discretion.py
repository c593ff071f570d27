"""Who may hear an observation. A sensor identifies nobody, so what it shows of the house may be of anyone."""

from tomte.home.observations.observation import Observation
from tomte.mind.moment import Moment
from tomte.mind.people import residents
from tomte.mind.state import Person


def audience(m: Moment, observation: Observation) -> tuple[str, ...] | None:
    """The only people who may know of it, perhaps nobody. None if it is household matter."""
    if observation.person:
        return (observation.person,)
    if observation.reveals == "things" or (observation.reveals == "use" and not observation.absent):
        return None
    return tuple(
        person.id
        for person in residents(m.mind)
        if others_agree(m, person) or (observation.reveals == "use" and person.id not in observation.absent)
    )


def may_know(m: Moment, observation: Observation, viewer: str | None) -> bool:
    """Of household matter, a guest knows only what is about things."""
    if (allowed := audience(m, observation)) is not None:
        return viewer in allowed
    person = m.mind.people.get(viewer or "")
    return observation.reveals == "things" or person is None or person.role != "guest"


def others_agree(m: Moment, person: Person) -> bool:
    """Whether everyone else who lives here lets Tomte speak of their day. A child cannot."""
    return not has_unlisted(m) and all(shares_routines(one) for one in residents(m.mind) if one is not person)


def has_unlisted(m: Moment) -> bool:
    return m.home.daybook.residents > max(1, len(residents(m.mind)))


def may_watch_the_house(m: Moment, person: Person) -> bool:
    """Whether they may be told that the whole house has missed a routine, as they have asked.

    At home they see it for themselves. Someone with no login cannot be asked, and is in the asker's care.
    """
    return bool(m.home.is_home(person.id)) or not yet_to_agree(m, person)


def yet_to_agree(m: Moment, person: Person) -> list[Person]:
    others = (other for other in residents(m.mind) if other is not person)
    return [other for other in others if other.user_id and not shares_routines(other)]


def shares_routines(person: Person) -> bool:
    return person.shares_routines and person.role == "adult"
