"""Who lives here, which login is whose, and how much each wants to hear."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from tomte.errors import NotFoundError, TomteError
from tomte.home.findings import Finding
from tomte.home.times import DAY, clock_face, next_minute
from tomte.language import fold
from tomte.mind.moment import Moment
from tomte.mind.state import Mind, Person
from tomte.protocol import PersonInfo, Preferences, SetPreferences, Talkativeness

PATIENCE_BOUNDS = (0.75, 4.0)


@dataclass(frozen=True)
class Appetite:
    """The limits of one level of talkativeness."""

    concerns_a_day: int
    low_a_day: int
    patience: float
    check_in_after: float


APPETITES: dict[Talkativeness, Appetite] = {
    "quiet": Appetite(3, 1, 1.5, 14 * DAY),
    "normal": Appetite(6, 3, 1.0, 3 * DAY),
    "chatty": Appetite(6, 3, 0.75, DAY),
}


def enrol(mind: Mind, infos: Sequence[PersonInfo]) -> None:
    """Match Home Assistant's people to Tomte's. What is private follows the login, never the name."""
    without_login = {p.address: p for p in mind.people.values() if p.address and not p.user_id}
    for person in mind.people.values():
        person.address, person.reachable = None, False
    for info in infos:
        person = _by_login(mind, info.user_id) or without_login.get(info.id) or _add(mind, info.id)
        person.name, person.user_id, person.address = info.name, info.user_id, info.id
        person.role, person.language, person.reachable = info.role, info.language, info.reachable


def caller(mind: Mind, user_id: str | None) -> Person | None:
    """The person behind a login. One that is no person's still gets privacy of its own."""
    if user_id is None:
        return None
    person = _by_login(mind, user_id) or _add(mind, f"user {user_id[:8]}")
    person.user_id = user_id
    return person


def addressed(mind: Mind, address: str) -> Person:
    for person in mind.people.values():
        if person.address == address:
            return person
    raise NotFoundError("no_person", id=repr(address))


def language_of(m: Moment, person: str | None) -> str:
    return m.mind.people[person].language if person else m.home.description.language


def residents(mind: Mind) -> list[Person]:
    return [person for person in mind.people.values() if person.address and person.role != "guest"]


def due_for(person: Person, finding: Finding) -> float:
    """When this person would want to hear of it. Only a matter of how long is a matter of patience."""
    if finding.occasion or finding.kind not in ("open", "neuron", "battery"):
        return next_minute(finding.due)
    patience = person.patience.get(finding.subject, 1.0) * APPETITES[person.talkativeness].patience
    return next_minute(finding.since + round((finding.due - finding.since) * patience))


def earliest_due(mind: Mind, finding: Finding) -> float:
    return min((due_for(person, finding) for person in residents(mind)), default=next_minute(finding.due))


def tune(person: Person, subject: str, factor: float) -> None:
    least, most = PATIENCE_BOUNDS
    person.patience[subject] = min(most, max(least, person.patience.get(subject, 1.0) * factor))


def set_preferences(mind: Mind, request: SetPreferences) -> Preferences:
    person = addressed(mind, request.person) if request.person else caller(mind, request.user_id)
    if person is None:
        raise TomteError("whose_preferences")
    if window := request.quiet:
        if not (0 <= window.start < 1440 and 0 <= window.end < 1440):
            raise TomteError("quiet_window")
        person.quiet = None if window.start == window.end else window
    if request.talkativeness:
        person.talkativeness = request.talkativeness
    if request.check_ins is not None:
        person.check_ins = request.check_ins
    if request.link_only is not None:
        person.link_only = request.link_only
    if request.watched_routines is not None:
        person.watched_routines = request.watched_routines
    if request.may_wake is not None:
        person.may_wake = tuple(dict.fromkeys(request.may_wake))
    # An admin may set another's preferences, but what they muted is theirs to see.
    own = request.user_id is not None and person.user_id == request.user_id
    return {
        "talkativeness": person.talkativeness,
        "quiet_start": clock_face(person.quiet.start) if person.quiet else None,
        "quiet_end": clock_face(person.quiet.end) if person.quiet else None,
        "check_ins": bool(person.check_ins),
        "link_only": person.link_only,
        "watched_routines": list(person.watched_routines),
        "may_wake": list(person.may_wake),
        "muted": list(person.muted) if own else [],
        "muted_words": {subject: label.text for subject, label in person.labels.items() if own},
    }


def _by_login(mind: Mind, user_id: str | None) -> Person | None:
    return next((person for person in mind.people.values() if user_id and person.user_id == user_id), None)


def _add(mind: Mind, name: str) -> Person:
    stem = fold(name).replace(" ", "_") or "person"
    options = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    person = Person(next(option for option in options if option not in mind.people), name)
    mind.people[person.id] = person
    return person
