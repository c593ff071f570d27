"""What the Pulse card shows one viewer: the levels, which are anyone's, and the words, which may not be."""

import math
from collections.abc import Iterable, Iterator

from tomte.mind import heartbeat, loops, mood, neurons, quiet
from tomte.mind.forecast import Forecast, Outlook
from tomte.mind.moment import Moment
from tomte.mind.people import language_of
from tomte.mind.state import Draft
from tomte.mind.wording import plain, sentence
from tomte.protocol import Claim, Matter, Pulse, SaidMessage, WaitingMessage

MAX_ROWS = 20
MAX_SAID = 5


def pulse(m: Moment, viewer: str | None, language: str | None = None) -> Pulse:
    language = language or language_of(m, viewer)
    needs = list(neurons.needs(m.mind, m.now, m.commitments.count()))
    status = heartbeat.status(m, needs, neurons.pressures(needs))
    person = m.mind.people.get(viewer or "")
    hushes = (
        silence.until
        for silence in m.mind.silences
        if silence.until > m.now
        and silence.person in (None, viewer)
        and not (silence.subject or silence.entity_id or silence.area)
    )
    forecast = Forecast(m, viewer)
    morning = forecast.quiet_hours_end()
    return {
        "mood": mood.toward(m, viewer),
        "energy": status.energy,
        "pressures": status.pressures,
        "thresholds": status.thresholds,
        "quiet": quiet.is_quiet(m, person) if person and person.address else status.quiet,
        "quiet_until": morning.time,
        "quiet_until_roughly": morning.roughly,
        "proactive": status.proactive,
        "breaker": status.breaker,
        "hushed_until": max(hushes, default=None),
        "alarms": [
            sentence(concern.finding, language, m.now)
            for concern in m.mind.concerns.values()
            if concern.finding.kind == "alarm"
        ],
        "mind": [*_concerns(m, viewer, language, forecast), *_loops(m, viewer)][:MAX_ROWS],
        "waiting": _waiting(m, viewer, language, forecast)[:MAX_ROWS],
        "said": _said(m, viewer)[:MAX_SAID],
        "muted": len(person.muted) if person else 0,
    }


def _may_see(viewer: str | None, drafts: Iterable[Draft]) -> bool:
    return all(not draft.private_to or viewer in draft.private_to for draft in drafts)


def _concerns(m: Moment, viewer: str | None, language: str, forecast: Forecast) -> Iterator[Matter]:
    """Those that Tomte is still going to speak of, the soonest first, and those that someone has taken on."""
    passed = {*m.mind.drafts, *(m.mind.people[viewer].muted if viewer else ())}
    shown = [
        concern
        for subject, concern in m.mind.concerns.items()
        if (concern.due or concern.claimed_by)
        and concern.finding.person in (None, viewer)
        and subject not in passed
    ]
    for concern in sorted(shown, key=lambda concern: concern.due or math.inf)[:MAX_ROWS]:
        is_anothers = concern.claimed_by not in (None, viewer)
        outlook = Outlook() if is_anothers else forecast.of_concern(concern)
        row: Matter = {
            "kind": "concern",
            "text": sentence(concern.finding, language, m.now),
            "due": outlook.time,
            "hold": outlook.hold,
            "to_others": outlook.to_others,
            "roughly": outlook.roughly,
            "told": concern.told_at is not None,
            "private": concern.finding.person is not None,
        }
        if concern.claimed_by:
            row["claim"] = _claim(m, concern.claimed_by, viewer)
        yield row


def _claim(m: Moment, person: str, viewer: str | None) -> Claim:
    return {"name": m.mind.people[person].name, "own": person == viewer}


def _loops(m: Moment, viewer: str | None) -> Iterator[Matter]:
    held = {draft.origin for draft in m.mind.drafts.values() if draft.held}
    for owner in dict.fromkeys((viewer, None)):
        for loop in loops.visible(m, owner):
            if loop.id in held:
                continue
            desire, is_reminder = m.mind.desires.get(loop.id), loop.kind == "commitment"
            yield {
                "id": loop.id,
                "kind": "new_device" if desire and desire.kind == "new_device" else loop.kind,
                "text": loop.text,
                "due": loop.due,
                "private": m.commitments.private_to(loop.id) == (viewer,) if is_reminder else bool(owner),
            }


def _waiting(m: Moment, viewer: str | None, language: str, forecast: Forecast) -> list[WaitingMessage]:
    """One row for a message that waits for several people for the same reason."""
    rows: dict[object, WaitingMessage] = {}
    for draft in m.mind.waiting:
        scheduled = draft.source == "handed" and not draft.reminder and m.now < draft.not_before
        # What another person has muted or left unanswered is between them and Tomte.
        theirs = draft.held in ("muted", "unanswered") and draft.person not in (None, viewer)
        reason = "scheduled" if scheduled else draft.held
        if reason and _may_see(viewer, [draft]) and not theirs:
            text, private = plain(m, draft, language), draft.private_to == (viewer,)
            due = draft.not_before if scheduled else None
            row = WaitingMessage(text=text, reason=reason, due=due, private=private, people=[])
            row = rows.setdefault((text, reason, due), row)
            if draft.person and (name := m.mind.people[draft.person].name) not in row["people"]:
                row["people"].append(name)
            # Tomte may yet think better of its own wishes, so those get no time.
            is_sure = draft.source in ("concern", "handed") and draft.person in (None, viewer)
            if is_sure and not scheduled and len(rows) <= MAX_ROWS:
                outlook = forecast.of_draft(draft)
                row["due"], row["to_others"], row["roughly"] = (
                    outlook.time,
                    outlook.to_others,
                    outlook.roughly,
                )
    return list(rows.values())


def _said(m: Moment, viewer: str | None) -> list[SaidMessage]:
    """Newest first. Where the viewer was told too, it is in their words."""
    rows: dict[object, SaidMessage] = {}
    for sent in reversed(m.mind.sent):
        first = sent.drafts[0]
        if first.source == "reply" or not _may_see(viewer, sent.drafts):
            continue
        row = rows.setdefault(
            (sent.time, *(draft.subject for draft in sent.drafts)),
            {
                "time": sent.time,
                "text": sent.text,
                "reason": "urgent"
                if first.urgency == "urgent"
                else "reminder"
                if first.reminder
                else first.source,
                "private": any(draft.private_to == (viewer,) for draft in sent.drafts),
                "people": [],
            },
        )
        row["people"].insert(0, m.mind.people[sent.person].name)
        if sent.person in sent.claimed.values():
            row["claim"] = _claim(m, sent.person, viewer)
        if sent.person == viewer:
            row["text"] = sent.text
    return list(rows.values())
