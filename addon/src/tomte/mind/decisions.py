"""Write down why a draft was spoken, held or dropped."""

from collections.abc import Sequence
from typing import Literal

from tomte.mind import gate
from tomte.mind.moment import Decision, Moment
from tomte.mind.state import Draft
from tomte.mind.wording import plain


def record(
    m: Moment,
    outcome: Literal["spoke", "held", "dropped"],
    reason: str,
    drafts: Sequence[Draft],
    *,
    people: Sequence[str] = (),
    text: str | None = None,
    silent: bool = False,
) -> Decision:
    first = drafts[0]
    concern = m.mind.concerns.get(first.subject) if first.source == "concern" else None
    reading = m.home.readings.get(first.entity_id or "")
    audiences = [set(draft.private_to) for draft in drafts if draft.private_to]
    decision = Decision(
        time=m.now,
        outcome=outcome,
        reason=reason,
        source=first.source,
        urgency=first.urgency,
        subjects=tuple(draft.subject for draft in drafts),
        entity_ids=tuple(dict.fromkeys(draft.entity_id for draft in drafts if draft.entity_id)),
        people=tuple(people or filter(None, [first.person])),
        text=text or plain(m, first, m.home.description.language),
        private_to=tuple(sorted(set.intersection(*audiences))) if audiences else (),
        silent=silent,
        reading=reading.state if reading else None,
        lasted=m.now - concern.finding.since if concern else None,
        usual=concern.finding.usual if concern else None,
        sources=tuple(source for draft in drafts for source in draft.sources),
        filters=tuple(gate.filters(m, gate.audience(m, first))) if reason == "filtered" else (),
        observation=first.observation or (first.subject if first.subject in m.mind.noticed else None),
    )
    m.out.append(decision)
    return decision


def discard(m: Moment, draft: Draft, reason: str) -> None:
    record(m, "dropped", reason, [draft])
    del (m.mind.scheduled if draft.id in m.mind.scheduled else m.mind.drafts)[draft.id]
