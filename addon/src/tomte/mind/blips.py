"""A sensor's blip around a restart or an outage, which neither ends a concern nor begins a new one."""

from dataclasses import replace

from tomte.home.entities import UNKNOWN_STATES, Entity
from tomte.home.findings import SUSPECT_AFTER, Finding
from tomte.home.model import Reading
from tomte.home.times import MINUTE
from tomte.mind.moment import Moment
from tomte.protocol import Change

SETTLES_WITHIN = 3 * MINUTE  # a sensor that has just come back shows a default until its device reports
MAX_SECONDS_BEFORE_OUTAGE = 10  # one that is derived from another turns off as its source goes away
MAX_RESTART = 30 * MINUTE  # after a longer outage, what is open may well have been opened anew

_LASTING_KINDS = frozenset({"open", "unlocked", "on", "battery", "neuron"})


def notice(m: Moment, entity: Entity, change: Change, *, live: bool) -> None:
    """Look at a change before the home takes it in. A snapshot may be the first word after a restart."""
    reading = m.home.readings.get(entity.id)
    returns = reading is not None and reading.missing_since is not None
    if live and not returns and change.state not in UNKNOWN_STATES:
        return
    for concern in m.mind.concerns.values():
        finding = concern.finding
        if finding.entity_id == entity.id and finding.kind in _LASTING_KINDS and change.time > finding.since:
            concern.finding = replace(finding, settles_at=change.time + SETTLES_WITHIN)
    if reading and change.state not in UNKNOWN_STATES and entity.is_active(change.state):
        for subject in _told_before_outage(m, reading, change):
            m.mind.done_until[_mark(subject)] = m.now + SETTLES_WITHIN


def bridged(m: Moment, known: Finding, found: Finding | None) -> Finding | None:
    """What is found of a known concern, as if its sensor had not blipped."""
    if known.settles_at is None:
        return found
    if found is None:
        return _unfound(m, known, known.settles_at)
    if found.since > known.settles_at:
        return found
    due = found.due if found.occasion else known.since + (found.due - found.since)
    return replace(found, since=known.since, due=due, settles_at=known.settles_at)


def was_told(m: Moment, subject: str) -> bool:
    """Whether a concern that seems new was told, and then closed by a blip."""
    return m.mind.done_until.pop(_mark(subject), None) is not None


def _unfound(m: Moment, known: Finding, settles_at: float) -> Finding | None:
    """What stands of a concern that the home does not show, while a blip may be the reason."""
    reading = m.home.readings.get(known.entity_id or "")
    if reading is None or known.entity_id not in m.home.description.by_id:
        return None
    missing = reading.missing_since is not None
    # Blips count as openings, by which a door would seem usually open, or its sensor reversed.
    if known.kind == "open" and reading.active and reading.since <= settles_at:
        return None if m.reached(known.since + SUSPECT_AFTER) else replace(known, unsure=missing)
    return None if m.reached(settles_at + (MAX_RESTART if missing else 0)) else replace(known, unsure=True)


def _told_before_outage(m: Moment, reading: Reading, change: Change) -> set[str]:
    """The subjects that ended only because the sensor turned off on its way out."""
    if (
        reading.active
        or reading.missing_since is None
        or not reading.usual.spans
        or reading.missing_since - reading.since > MAX_SECONDS_BEFORE_OUTAGE
        or change.time - reading.missing_since > MAX_RESTART
    ):
        return set()
    began, ended = reading.usual.spans[-1]
    drafts = (draft for sent in m.mind.sent if began <= sent.time <= ended for draft in sent.drafts)
    told = {d.subject for d in drafts if d.source == "concern" and d.entity_id == change.entity_id}
    return told - m.mind.concerns.keys() if ended == reading.since else set()


def _mark(subject: str) -> str:
    return f"{subject}/blipped"
