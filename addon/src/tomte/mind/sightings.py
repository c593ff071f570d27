"""What a camera shows becomes a concern, if it is new and it matters. One camera has one notification."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from tomte.home.findings import Finding
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.language import say
from tomte.mind import doorbells, gate
from tomte.mind.decisions import discard, record
from tomte.mind.moment import Moment
from tomte.mind.state import Concern, Draft, Person
from tomte.mind.wording import sentence
from tomte.protocol import PICTURE_VIEW_PATH, CameraInfo

Thing = Literal["person", "parcel", "vehicle", "animal", "other"]
Blindness = Literal["camera_unavailable", "camera_stale", "camera_rate", "camera_model", "tired"]

SURE_FROM = 0.6
BURST = 2 * MINUTE  # in which more from one camera updates its notification, without sound
MATTERS_FOR = 16 * HOUR
# Once told, a thing is old news until it has not been seen for so long.
OLD_NEWS_FOR: dict[Thing, float] = {
    "person": 15 * MINUTE,
    "animal": HOUR,
    "vehicle": 12 * HOUR,
    "other": 12 * HOUR,
    "parcel": 3 * DAY,
}
STANDING: tuple[Thing, ...] = ("parcel", "vehicle", "other")  # these are also news after they have gone
MAX_PARCELS = 5  # that are told apart


@dataclass(frozen=True)
class Seen:
    """A checked answer about one picture. `matters` is only the model's opinion.

    A report that is not of the `whole` scene tells what moved, and nothing of what lies still.
    """

    description: str
    things: tuple[Thing, ...]
    matters: bool
    confidence: float
    parcels: int = 1
    whole: bool = True

    @property
    def is_sure(self) -> bool:
        return self.confidence >= SURE_FROM

    def words(self, language: str) -> str:
        return self.description if self.is_sure else say(language, "sight.unsure", text=self.description)


@dataclass(frozen=True)
class Expectation:
    """An expected parcel, from the turn `source`. With no `person`, the whole household may know of it."""

    source: str
    person: str | None


@dataclass(frozen=True)
class Sighting:
    """Something that a camera saw.

    `observation` is its id in memory, and that of its picture if it is `pictured`.
    """

    camera: CameraInfo
    time: float
    rang: bool = False
    seen: Seen | None = None
    observation: str | None = None
    pictured: bool = False

    def words(self, language: str) -> str:
        ring = say(language, "sight.rang") if self.rang else ""
        return f"{ring} {self.seen.words(language) if self.seen else ''}".strip()


def notice(m: Moment, sighting: Sighting, expected: Sequence[Expectation] = ()) -> None:
    """Turn a sighting into concerns.

    Whatever a private expectation adds goes to its owner alone: the others hear what they would anyway.
    """
    subject, seen = _subject(sighting.camera.entity_id), sighting.seen
    if sighting.rang:
        sighting = replace(sighting, rang=_hear_ring(m, sighting))
    marks: dict[str, Thing] = {}
    if seen and seen.is_sure:
        marks = _marks(subject, seen)
        if seen.whole:
            _see_what_went(m, subject, marks.values())
    else:
        sighting = replace(sighting, seen=None)  # a guess is not put on a phone, even beside a ring
    new = [thing for mark, thing in marks.items() if mark not in m.mind.done_until]
    expected = expected if "parcel" in marks.values() else ()
    awaited = expected if "parcel" in new else ()
    matters = (seen and seen.matters) or ("parcel" in new and not sighting.camera.cares)
    public = sighting.rang or bool(new and matters) or any(e.person is None for e in awaited)
    for mark, thing in marks.items():
        if public or awaited or mark in m.mind.done_until:
            m.mind.done_until[mark] = m.now + OLD_NEWS_FOR[thing]
    if public or awaited:
        _tell(m, sighting, expected, public=public, new_parcel="parcel" in new)


def note_blindness(m: Moment, camera: CameraInfo, reason: Blindness) -> None:
    """So that `tomte.explain` can say why nothing was seen, which is not that nothing was there."""
    draft = _draft(m, _finding(m, Sighting(camera, m.now)), None)
    record(
        m,
        "dropped",
        reason,
        [draft],
        text=say(m.home.description.language, "sight.stirred", name=camera.name),
    )


def findings(m: Moment) -> Iterator[Finding]:
    """No sensor holds these up, so they last for a set time."""
    return (f for f in _open(m) if not m.reached(f.since + MATTERS_FOR))


def names(m: Moment) -> list[str]:
    """The people's names, which no description may hold."""
    return [person.name for person in m.mind.people.values() if person.address]


def observations(m: Moment) -> list[str]:
    return [finding.observation for finding in _open(m) if finding.observation]


def unsee(m: Moment, gone: Sequence[str]) -> None:
    """These observations are forgotten, so nothing more is said of them."""
    for finding in _open(m):
        if finding.observation in gone:
            del m.mind.concerns[finding.subject]


def again(m: Moment, concern: Concern) -> Draft:
    """For someone who pressed "later"."""
    person = concern.only or concern.finding.person
    own = (sent.drafts[0] for sent in reversed(m.mind.sent) if sent.person == person)
    earlier = next((draft for draft in own if draft.subject == concern.finding.subject), None)
    draft = _draft(m, concern.finding, person)
    draft.id = draft.subject
    if earlier:
        draft.text, draft.data = earlier.text, earlier.data
        draft.private_to, draft.sources = earlier.private_to, earlier.sources
    return draft


def _subject(entity_id: str) -> str:
    return f"seen:{entity_id}"


def _open(m: Moment) -> list[Finding]:
    return [concern.finding for concern in m.mind.concerns.values() if concern.finding.kind == "seen"]


def _burst_began(m: Moment, sighting: Sighting) -> float | None:
    earlier = m.mind.concerns.get(_subject(sighting.camera.entity_id))
    return earlier.finding.since if earlier and abs(sighting.time - earlier.finding.since) < BURST else None


def _hear_ring(m: Moment, sighting: Sighting) -> bool:
    """Whether it is to be told. If not, what the camera shows is still judged."""
    subject, burst = _subject(sighting.camera.entity_id), _burst_began(m, sighting) or sighting.time
    doorbells.hear(m, subject, burst)
    if doorbells.is_told(m, subject, burst):
        return True
    if (noted := f"{subject}/chatter") not in m.mind.done_until:
        m.mind.done_until[noted] = m.now + doorbells.ROW_ENDS_AFTER
        finding = _finding(m, Sighting(sighting.camera, sighting.time, rang=True))
        text = sentence(finding, m.home.description.language, m.now)
        record(m, "dropped", "doorbell_chatter", [_draft(m, finding, None)], text=text)
    return False


def _marks(subject: str, seen: Seen) -> dict[str, Thing]:
    """Each thing in view, by the key under which it is old news. Each further parcel has its own."""
    things = seen.things or (("other",) if seen.matters else ())
    further = range(2, min(seen.parcels, MAX_PARCELS) + 1) if "parcel" in things else ()
    marks: dict[str, Thing] = {f"{subject}/{thing}": thing for thing in things}
    return marks | {f"{subject}/parcel/{number}": "parcel" for number in further}


def _see_what_went(m: Moment, subject: str, things: Collection[Thing]) -> None:
    """A parcel that has been taken in needs no word in the morning. A person may be hiding it, though."""
    if "person" in things:
        return
    gone = tuple(f"{subject}/{thing}" for thing in STANDING if thing not in things)
    for mark in [mark for mark in m.mind.done_until if mark.startswith(gone)]:
        del m.mind.done_until[mark]
    if "parcel" not in things:
        for draft in [d for d in m.mind.drafts.values() if d.subject == subject and d.origin == "parcel"]:
            discard(m, draft, "resolved")


def _tell(
    m: Moment, sighting: Sighting, expected: Sequence[Expectation], *, public: bool, new_parcel: bool
) -> None:
    subject, burst_began = _subject(sighting.camera.entity_id), _burst_began(m, sighting)
    if burst_began is not None:
        sighting = replace(sighting, time=burst_began, rang=doorbells.is_told(m, subject, burst_began))
    owners = [e.person for e in expected if e.person]
    finding = replace(_finding(m, sighting), person=None if public else owners[0])
    m.mind.concerns[finding.subject] = Concern(finding, m.now, None)
    hearers = [person.id for person in gate.audience(m, _draft(m, finding, None))] if public else []
    for person in (m.mind.people[key] for key in dict.fromkeys([*hearers, *owners])):
        draft = _draft(m, finding, person.id)
        _fill_in(m, draft, sighting, person.language)
        draft.origin, draft.ring = "parcel" if new_parcel else None, sighting.rang
        if met := next((e for e in expected if e.person in (None, person.id)), None):
            draft.text += " " + say(person.language, "sight.yours" if met.person else "sight.expected")
            draft.private_to = (met.person,) if met.person else ()
            draft.sources += (met.source,)
        if sighting.rang and doorbells.is_spent(m, subject):
            draft.text += " " + say(person.language, "sight.last_ring")
        _queue(m, draft, person, burst_began)


def _finding(m: Moment, sighting: Sighting, language: str | None = None) -> Finding:
    camera, time, home = sighting.camera, sighting.time, m.home.description
    detail = f"{datetime.fromtimestamp(time, home.zone):%H:%M}: {sighting.words(language or home.language)}"
    entity_id, observation = camera.entity_id, sighting.observation
    return Finding("seen", entity_id, camera.name, time, time, entity_id, detail, observation=observation)


def _fill_in(m: Moment, draft: Draft, sighting: Sighting, language: str) -> None:
    draft.text = sentence(_finding(m, sighting, language), language, m.now)
    if sighting.pictured:
        draft.data["image"] = PICTURE_VIEW_PATH.format(
            entity_id=draft.entity_id, picture=sighting.observation
        )


def _queue(m: Moment, draft: Draft, person: Person, burst_began: float | None) -> None:
    waiting = m.mind.drafts.get(draft.id)
    if waiting and waiting.origin == "parcel" != draft.origin:  # it will still be there in the morning
        if not (draft.ring and waiting.held == "budget"):
            return
        draft.id, waiting = f"{draft.id}/ring", None
    if burst_began is not None:
        own = (s for s in reversed(m.mind.sent) if s.person == person.id and s.time >= burst_began)
        if sent := next((s for s in own if s.drafts[0].subject == draft.subject), None):
            if not sent.standing or sent.text == draft.text:  # they have dealt with it, or know it all
                return
            draft.update = True
    elif waiting:
        discard(m, waiting, "superseded")
    m.mind.drafts[draft.id] = draft


def _draft(m: Moment, finding: Finding, person: str | None) -> Draft:
    return Draft(
        id=f"{finding.subject}/{person}",
        source="concern",
        subject=finding.subject,
        urgency="normal",
        created=m.now,
        not_before=m.now,
        expires=finding.since + MATTERS_FOR,
        person=person,
        private_to=(person,) if finding.person and person else (),
        entity_id=finding.entity_id,
        data={"tag": f"tomte-{finding.subject}"},
        sources=(finding.observation,) if finding.observation else (),
    )
