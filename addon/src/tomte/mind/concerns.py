"""The life of a concern: it opens with a finding, is told, backs off, and closes when its cause does."""

from collections.abc import Container, Iterator
from dataclasses import replace

from tomte.home.entities import Entity
from tomte.home.findings import REVERSED_AFTER, Finding, FindingKind, alarm, survey
from tomte.home.observations.concerning import behind
from tomte.home.schedule import missed
from tomte.home.times import DAY, HOUR, MINUTE, next_minute
from tomte.mind import batteries, blips, machines, notifications, outside, putting_off, quiet, sightings
from tomte.mind.decisions import discard
from tomte.mind.moment import Moment
from tomte.mind.noticing import discretion, remarks
from tomte.mind.people import earliest_due, tune
from tomte.mind.state import Concern, Draft
from tomte.mind.wording import sentence
from tomte.protocol import Change, Changed, alarm_key, alarm_tag, urgent_effect_key

# A kind that is not listed is said once.
FIRST_REPEAT: dict[FindingKind, float] = {
    "alarm": HOUR,
    "open": 2 * HOUR,
    "neuron": 6 * HOUR,
    "battery": 7 * DAY,
}
REPEAT_GROWTH = 3
COMES_ALONG_WITHIN = 3 * MINUTE  # what is nearly due joins a message that goes anyway
NEW_OCCASION_AFTER = 30 * MINUTE
SAME_LEAK_WITHIN = 5 * MINUTE
SUSPECT_ONCE_IN = 365 * DAY
IGNORED_PATIENCE = 1.05
DRAFT_LIFE = 30 * DAY  # in effect, for as long as its cause


def review(m: Moment, *, on_minute: bool) -> None:
    """Bring the concerns in line with the home."""
    if on_minute:
        quiet.notice_bedtime(m)
    found = {f.subject: batteries.weighed(m, f) for f in findings(m)}
    found |= {finding.subject: finding for finding in outside.findings(m)}
    found |= {finding.subject: finding for finding in sightings.findings(m)}
    for subject, concern in list(m.mind.concerns.items()):
        if finding := _continued(m, concern, found.get(subject)):
            found[subject] = finding
        if finding is None or _began_anew(concern, finding):
            _close(m, concern)
    for subject, finding in found.items():
        if subject in m.mind.concerns:
            refresh(m, m.mind.concerns[subject], finding)
        elif not _is_old_news(m, finding):
            m.mind.concerns[subject] = Concern(finding, finding.since, earliest_due(m.mind, finding))
            if blips.was_told(m, subject):
                told(m, subject)


def findings(m: Moment) -> Iterator[Finding]:
    """What the home shows at this moment. Asking changes nothing."""
    yield from survey(m.home, m.now, quiet.bedtime(m))
    for person in m.mind.people.values():
        if person.watched_routines and person.address:
            kinds, of_house = person.watched_routines, discretion.may_watch_the_house(m, person)
            yield from missed(m.home, m.now, person.id, kinds, m.mind.corrections, of_house=of_house)


def draft_due(m: Moment) -> bool:
    """On waking: draft what is due, and say whether there was anything."""
    due = [
        (subject, concern)
        for subject, concern in m.mind.concerns.items()
        if concern.due is not None
        and concern.due <= m.now + COMES_ALONG_WITHIN
        and subject not in m.mind.drafts
    ]
    for subject, concern in due:
        m.mind.drafts[subject] = draft_of(m, concern)
        if observation := behind(concern.finding, m.home, m.now):
            remarks.back_up(m, subject, observation)
    return bool(due)


def told(m: Moment, subject: str, people: Container[str] = ()) -> None:
    """Note that a concern was told, and relieve its pressure. Unanswered, each next telling takes longer."""
    concern = m.mind.concerns[subject]
    finding = concern.finding
    first_repeat = FIRST_REPEAT.get(finding.kind)
    if concern.promised:
        concern.resumes = concern.resumes and max(concern.resumes, next_minute(m.now) + NEW_OCCASION_AFTER)
        putting_off.remove(concern, people, m.now)
    elif first_repeat is None or concern.only is not None or _may_be_stuck(m, finding):
        concern.due = concern.only = None
    else:
        concern.due = next_minute(m.now) + first_repeat * REPEAT_GROWTH**concern.tellings
    concern.rested = concern.told_at = m.now
    concern.tellings += 1
    concern.told_on = finding.occasion or concern.told_on
    if finding.kind == "suspect":
        m.mind.done_until[subject] = m.now + SUSPECT_ONCE_IN
    for sent in m.mind.sent:
        if subject in sent.standing and not sent.answered and sent.time < m.now:
            sent.answered = True
            tune(m.mind.people[sent.person], subject, IGNORED_PATIENCE)


def sound_alarm(m: Moment, entity: Entity, change: Change) -> None:
    """Send an alarm at once and to everyone: no tick, gate or model comes between."""
    finding = alarm(entity, min(change.time, m.now))
    concern = m.mind.concerns[finding.subject] = Concern(finding, finding.since, finding.due)
    m.mind.drafts.pop(finding.subject, None)
    draft = draft_of(m, concern)
    # A float switch at the water's edge flaps. Smoke and gas always sound.
    flapping = entity.device_class == "moisture" and alarm_tag(entity.id) in m.mind.done_until
    m.mind.done_until[alarm_tag(entity.id)] = m.now + SAME_LEAK_WITHIN
    draft.urgency = "normal" if flapping else "urgent"

    def words(language: str) -> str:
        return sentence(finding, language, m.now)

    everyone = [person for person in m.mind.people.values() if person.address and person.reachable]
    for person in everyone:
        key = urgent_effect_key(alarm_key(change), person.address or person.id)
        notifications.send(
            m, person, [draft], words(person.language), silent=flapping, key=key, tag=alarm_tag(entity.id)
        )
    notifications.announce(m, [draft], everyone, words(m.home.description.language), silent=flapping)
    told(m, finding.subject)


def draft_of(m: Moment, concern: Concern) -> Draft:
    finding = concern.finding
    if finding.kind == "seen":
        return sightings.again(m, concern)
    return Draft(
        id=finding.subject,
        source="concern",
        subject=finding.subject,
        urgency="low" if finding.kind == "unemptied" else "normal",
        created=m.now,
        not_before=m.now,
        expires=m.now + DRAFT_LIFE,
        person=finding.person or concern.only,
        private_to=(finding.person,) if finding.person else (),
        entity_id=finding.entity_id,
    )


def _continued(m: Moment, concern: Concern, found: Finding | None) -> Finding | None:
    """What stands of a concern, given what is found of its subject now."""
    if batteries.outlasts_its_spell(m, concern):
        return concern.finding
    return blips.bridged(m, concern.finding, found or _outlasts_its_occasion(m, concern))


def _began_anew(concern: Concern, finding: Finding) -> bool:
    """If the clock was set back, a concern may have been told before it began."""
    known = concern.finding.since
    return finding.since > (max(concern.told_at, known) if concern.told_at else known + MINUTE)


def _outlasts_its_occasion(m: Moment, concern: Concern) -> Finding | None:
    """A lock that was unlocked at bedtime stays on the phone for as long as it is."""
    finding, reading = concern.finding, m.home.readings.get(concern.finding.about)
    observed = finding.about in m.home.description.by_id
    if concern.told_at and finding.kind in ("unlocked", "on") and observed and reading and reading.active:
        return replace(finding, since=reading.since, occasion=None, unsure=reading.missing_since is not None)
    return None


def refresh(m: Moment, concern: Concern, finding: Finding) -> None:
    concern.finding = finding
    concern.told_on = concern.told_on if finding.occasion else None
    if finding.kind == "seen":  # it came with its drafts
        return
    if concern.told_at is None:
        concern.rested, concern.due = finding.since, earliest_due(m.mind, finding)
    elif finding.occasion not in (None, concern.told_on) and not (concern.only or _may_be_stuck(m, finding)):
        due = next_minute(max(finding.due, concern.told_at + NEW_OCCASION_AFTER))
        concern.due = min(due, concern.due or due)


def _may_be_stuck(m: Moment, finding: Finding) -> bool:
    """A contact that has often read open, or was once called suspect, gets one word for each opening."""
    if finding.kind != "open" or (reading := m.home.readings.get(finding.about)) is None:
        return False
    known = finding.since - reading.usual.first_seen >= REVERSED_AFTER
    return (finding.doubtful and known) or f"suspect:{finding.about}" in m.mind.done_until


def _is_old_news(m: Moment, finding: Finding) -> bool:
    if finding.kind in machines.KINDS:
        return machines.is_no_news(m, finding)
    if finding.kind == "suspect" and f"open:{finding.about}" in m.mind.concerns:  # it only blipped
        return True
    ignored = f"suspect:{finding.about}" if finding.doubtful else finding.subject
    return ignored in m.mind.done_until


def _close(m: Moment, concern: Concern) -> None:
    finding = concern.finding
    if draft := m.mind.drafts.get(finding.subject):
        discard(m, draft, "resolved")
    del m.mind.concerns[finding.subject]
    batteries.closed(m, concern)
    machines.closed(m, concern)
    m.out.append(Changed(topic="pulse"))  # one that was just told has no pressure whose fall would show
    # That there was smoke, or that a sensor is ignored, is still worth reading afterwards.
    if concern.told_at is not None and finding.kind not in ("alarm", "suspect"):
        notifications.settle(m, finding.subject)
