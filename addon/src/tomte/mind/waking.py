"""The concerns that a person has chosen to be woken by."""

from tomte.home.entities import Kind
from tomte.home.findings import FindingKind
from tomte.mind import quiet
from tomte.mind.moment import Moment
from tomte.mind.state import Draft, Person
from tomte.protocol import WakeKind

_WAKE_KINDS: dict[tuple[FindingKind, Kind], WakeKind] = {
    ("open", Kind.OUTSIDE_DOOR): "outside_door",
    ("open", Kind.FRIDGE): "fridge",
    ("unlocked", Kind.LOCK): "lock",
    ("on", Kind.HOT): "hot",
}


def is_chosen(m: Moment, draft: Draft, person: Person) -> bool:
    """Whether it is of a kind that may wake this person."""
    concern = m.mind.concerns.get(draft.subject) if draft.source == "concern" else None
    if concern is None:
        return False
    if concern.finding.kind == "neuron":
        return "neuron" in person.may_wake
    entity = m.home.description.by_id.get(concern.finding.entity_id or "")
    return entity is not None and _WAKE_KINDS.get((concern.finding.kind, entity.kind)) in person.may_wake


def is_news(m: Moment, draft: Draft, person: Person) -> bool:
    """Chosen, and not yet told to them tonight. Whoever leaves it as it is may sleep until morning."""
    if not is_chosen(m, draft, person):
        return False
    concern = m.mind.concerns[draft.subject]
    since = max(concern.finding.since, m.now - quiet.ONE_NIGHT)
    return concern.promised or not any(
        sent.person == person.id
        and sent.time >= since
        and any(d.subject == draft.subject for d in sent.drafts)
        for sent in m.mind.sent
    )


def wakes(m: Moment, draft: Draft, person: Person) -> bool:
    """Whether it is to sound through this person's quiet hours at this moment."""
    return is_news(m, draft, person) and quiet.is_quiet(m, person)
