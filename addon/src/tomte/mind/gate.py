"""The one gate. Every unsolicited word but an urgent one passes here, and again just before delivery."""

from collections.abc import Iterable
from itertools import chain
from typing import Literal

from tomte.home.findings import Finding
from tomte.home.times import DAY, HOUR
from tomte.language import fold
from tomte.mind import putting_off, quiet, vitals, waking, wishes
from tomte.mind.moment import Moment
from tomte.mind.noticing import discretion, pacing
from tomte.mind.people import APPETITES, due_for, earliest_due, residents
from tomte.mind.state import Draft, Person, Sent, Silence
from tomte.protocol import Deliver

LOW_SPACING = HOUR
SIGHTINGS_SHARE = 0.66  # of a day's concerns, so that a busy porch cannot silence an open door or a parcel
TIMED_GRACE = 2 * HOUR  # a reminder later than this is no longer what someone chose to be woken by

Hold = Literal[
    "offline",
    "unreachable",
    "proactive_off",
    "hushed",
    "muted",
    "filtered",
    "unavailable",
    "quiet_hours",
    "below_threshold",
    "budget",
    "spacing",
    "unanswered",
    "flood",
    "tired",
]
Drop = Literal["expired", "resolved", "condition_ended"]


def audience(m: Moment, draft: Draft) -> list[Person]:
    """Who it is for: the one named, else the adults at home, else the adults wherever they are.

    A child at home gets only what they chose to be woken by.
    """
    if noticed := m.mind.noticed.get(draft.observation or ""):
        allowed = (one for one in noticed.listeners if discretion.may_know(m, noticed.observation, one))
        return [m.mind.people[one] for one in allowed]
    concern = m.mind.concerns.get(draft.id)
    if concern and concern.put_off and not draft.is_sighting:  # whose words are one person's
        return [m.mind.people[one] for one in putting_off.due(concern, m.now)]
    if draft.person:
        return [m.mind.people[draft.person]]
    reachable = [person for person in residents(m.mind) if person.reachable]
    adults = [person for person in reachable if person.role == "adult"] or reachable
    at_home = [person for person in reachable if m.home.is_home(person.id) is not False]
    at_home = [person for person in at_home if not wishes.is_away(m, person)]
    chosen = [person for person in at_home if person not in adults and waking.wakes(m, draft, person)]
    return ([person for person in adults if person in at_home] or adults) + chosen


def drop(m: Moment, draft: Draft) -> Drop | None:
    """The reason to discard a draft, if there is one."""
    if m.is_over(draft.expires) and not draft.is_reminder:
        return "expired"
    if draft.source == "concern" and draft.subject not in m.mind.concerns:
        return "resolved"
    if draft.only_while and m.online and m.now >= draft.not_before:
        reading = m.home.readings.get(draft.only_while.entity_id)
        if reading and reading.missing_since is None and reading.state != draft.only_while.state:
            return "condition_ended"
    return None


def hold(m: Moment, draft: Draft, person: Person) -> Hold | None:
    """The reason to hold a draft back from this person for now, if there is one."""
    any_hour = is_silent(m, draft, person) or waking.is_news(m, draft, person)
    return _bad_moment(m, draft, person, any_hour=any_hour) or _too_much(m, draft, person)


def is_silent(m: Moment, draft: Draft, person: Person) -> bool:
    """Whether it goes without sound, and so may pass in quiet hours."""
    concern = m.mind.concerns.get(draft.subject) if draft.source == "concern" else None
    return (
        concern is not None and concern.finding.occasion == "bedtime" and not waking.is_news(m, draft, person)
    )


def sent_as(m: Moment, effect: Deliver) -> Sent | None:
    return next((sent for sent in reversed(m.mind.sent) if sent.ref == effect.ref), None)


def is_on_the_phone(m: Moment, sent: Sent) -> bool:
    """As far as Tomte knows: it is not answered, cleared, or replaced by another with its tag."""
    newest = next(one for one in reversed(m.mind.sent) if (one.person, one.tag) == (sent.person, sent.tag))
    return newest is sent and bool(sent.shown) and not sent.dismissed


def last_check(m: Moment, effect: Deliver) -> Literal["send", "wait", "drop"]:
    """Things may have changed since the effect was made: it can have waited out a restart."""
    sent = sent_as(m, effect)
    if effect.revises:  # like a clear, it makes no sound and raises nothing new
        return "send" if sent and sent.revision == effect.key and is_on_the_phone(m, sent) else "drop"
    if effect.urgency == "urgent" or (sent and sent.drafts[0].source == "reply"):
        return "send"
    if sent is None:  # so many have followed it that only the effect is left
        own = [person for person in m.mind.people.values() if person.address == effect.person]
        held = any(quiet.is_quiet(m, person) for person in own) or filters(m, own)
        return "send" if m.online and not held else "wait"
    live = [d for d in sent.drafts if d.subject in sent.standing and not drop(m, d)]
    if not live:
        return "drop"
    person = m.mind.people[sent.person]
    holds = (
        _bad_moment(m, d, person, any_hour=effect.silent or waking.is_chosen(m, d, person)) for d in live
    )
    return "wait" if all(holds) else "send"


def hushes(m: Moment, draft: Draft, person: Person) -> Iterable[Silence]:
    entity = m.home.description.by_id.get(draft.entity_id or "")
    area = fold(entity.area) if entity and entity.area else None
    return (
        silence
        for silence in m.mind.silences
        if not m.is_over(silence.until)
        and silence.person in (None, person.id)
        and silence.subject in (None, draft.subject, draft.subject.partition(":")[0])
        and silence.entity_id in (None, draft.entity_id)
        and (silence.area is None or fold(silence.area) == area)
    )


def filters(m: Moment, people: Iterable[Person]) -> list[str]:
    """The names of the household's filters that now hold back what is for any of these people."""
    addresses = {person.address for person in people}
    return [one.name for one in m.mind.closed_filters if not one.people or addresses.intersection(one.people)]


def _bad_moment(m: Moment, draft: Draft, person: Person, *, any_hour: bool) -> Hold | None:
    if not m.online:
        return "offline"
    if not person.reachable:
        return "unreachable"
    if draft.alarm:
        return None
    if draft.subject in person.muted:
        return "muted"
    if not m.mind.proactive and draft.source != "handed":
        return "proactive_off"
    if not draft.reminder and any(hushes(m, draft, person)):  # a promise outranks a hush
        return "hushed"
    if wishes.hold(m, draft, person):
        return "hushed"
    if _unsure(m, draft):
        return "unavailable"
    on_time = draft.timed and m.now < draft.not_before + TIMED_GRACE
    if not (any_hour or on_time) and quiet.is_quiet(m, person):
        return "quiet_hours"
    if draft.observation and discretion.has_unlisted(m) and quiet.household_is_quiet(m):
        return "quiet_hours"  # nothing tells this person from a resident whom Tomte does not know
    return "filtered" if filters(m, [person]) else None


def _unsure(m: Moment, draft: Draft) -> bool:
    if draft.only_while:
        reading = m.home.readings.get(draft.only_while.entity_id)
        return reading is None or reading.missing_since is not None
    concern = m.mind.concerns.get(draft.subject) if draft.source == "concern" else None
    return concern is not None and concern.finding.unsure


def _too_much(m: Moment, draft: Draft, person: Person) -> Hold | None:
    appetite = APPETITES[person.talkativeness]
    if draft.source == "concern":
        concern = m.mind.concerns[draft.subject]
        if _was_watched_for(m, concern.finding, person):
            return "muted"
        if concern.promised or draft.update or draft.ring:
            return None
        if concern.tellings == 0 and _would_wait_longer(m, concern.finding, person):
            return "below_threshold"
        if waking.wakes(m, draft, person):
            return None
        passing = draft.is_sighting and draft.origin != "parcel"
        most = appetite.concerns_a_day * (SIGHTINGS_SHARE if passing else 1)
        return "budget" if _today(m, person.concern_times) >= most else None
    if draft.urgency != "low":
        return None
    if draft.source != "handed":
        noticed = m.mind.noticed.get(draft.observation or "")
        if m.now < (pacing.held_until(noticed, person) if noticed else person.hold_until):
            return "unanswered"
        tripped = vitals.breaker(m.mind.vitals, m.now)
        if tripped and tripped != "model" and draft.thinking_until is None:  # a thought begun is finished
            return tripped
    if _today(m, person.low_times) >= appetite.low_a_day:
        return "budget"
    return "spacing" if person.low_times and 0 <= m.now - person.low_times[-1] < LOW_SPACING else None


def _was_watched_for(m: Moment, finding: Finding, person: Person) -> bool:
    """Whoever asked to be told that the washer has finished need not hear it twice."""
    drafts = chain(m.mind.drafts.values(), (draft for sent in m.mind.sent for draft in sent.drafts))
    return finding.kind == "finished" and any(
        (d.promised, d.entity_id, d.person) == ("watch", finding.entity_id, person.id)
        and d.not_before >= finding.since
        for d in drafts
    )


def _would_wait_longer(m: Moment, finding: Finding, person: Person) -> bool:
    """A concern is drafted for the least patient resident."""
    return max(m.now, earliest_due(m.mind, finding)) < due_for(person, finding)


def _today(m: Moment, times: list[float]) -> int:
    return sum(m.now - time < DAY for time in times)
