"""Find the next minute in which time alone changes something, so that a virtual clock may jump to it.

Code that keeps state books its times with `Moment.reached`. What is a pure function of the time books
nothing: it is asked about the future here.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from tomte.home.times import HOUR, MINUTE, next_minute
from tomte.mind import attention, concerns, gate, neurons, quiet
from tomte.mind.moment import Moment

STRIDE = HOUR  # whatever time alone brings about lasts at least this long


def next_due(m: Moment, until: float) -> float:
    """The next minute that needs a heartbeat if nothing comes in, or else the first after `until`.

    `m` is on the minute, and its own heartbeat is over.
    """
    soonest = m.now + MINUTE
    if until < soonest + MINUTE:  # to look ahead costs about as much as one heartbeat
        return soonest
    # The minutes up to `last` may be jumped over, unless the outlook changes in them.
    edge = min(until // MINUTE * MINUTE + MINUTE, m.home.rhythm.next_change(), *quiet.edges(m))
    last = next_minute(edge) - MINUTE
    if last <= soonest:
        return soonest
    present = list(_outlook(m))
    if attention.HOVERING in present:
        return soonest

    def differs(time: float) -> bool:
        return list(_outlook(replace(m, now=time))) != present

    same = m.now
    while not differs(changed := min(last, same + STRIDE)):
        if changed == last:
            return last + MINUTE
        same = changed
    while changed - same > MINUTE:
        middle = (same + changed) / 2 // MINUTE * MINUTE
        same, changed = (same, middle) if differs(middle) else (middle, changed)
    return changed


def _outlook(m: Moment) -> Iterator[object]:
    """All that a heartbeat would act on. For as long as this stays the same, it has nothing to do."""
    yield datetime.fromtimestamp(m.now, m.home.description.zone).utcoffset()
    yield from attention.standings(m.mind, list(neurons.needs(m.mind, m.now, m.commitments.count())))
    for finding in concerns.findings(m):
        yield finding.kind, finding.about, finding.since, finding.occasion, finding.detail
        yield finding.due if finding.due > m.now else None  # some are due whenever they are found
    for draft in m.mind.drafts.values():
        yield (
            gate.drop(m, draft)
            or m.now < draft.not_before
            or [(person.id, gate.hold(m, draft, person)) for person in gate.audience(m, draft)]
        )
