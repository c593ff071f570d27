"""What Tomte will really do on the next day: the promises that fall due, and its open desires."""

from collections.abc import Iterator
from datetime import date, timedelta

from tomte.audience import Viewer
from tomte.home.times import at_minute
from tomte.mind.moment import Moment
from tomte.mind.neurons import focus
from tomte.night.house.facts import Plan
from tomte.promises import PromiseTable, occurrences


def plans_for(m: Moment, promises: PromiseTable, viewer: Viewer, day: date) -> list[Plan]:
    """The household's, or those that are private to a person. Belongs on the writer's thread."""
    start, end = (at_minute(m.home.description.zone, day + timedelta(days=n), 0) for n in (1, 2))
    return [*_promised(m, promises, viewer, max(start, m.now), end), *_desired(m, viewer, end)]


def _promised(m: Moment, promises: PromiseTable, viewer: Viewer, start: float, end: float) -> Iterator[Plan]:
    """An alarm tells when someone gets up, and a message is for its reader to open, so both stay out."""
    for promise in (one for one in promises.of(viewer) if one.due is not None and one.due < end):
        if promise.kind not in ("reminder", "command") or promise.presence or promise.undoes:
            continue
        if (time := next(occurrences(promise, m.home.description.zone, start), end)) < end:
            # Words that rest on no turn would stay in the journal when the promise is forgotten.
            text = promise.text if promise.sources else ""
            yield Plan(promise.kind, promise.id, text, time, sources=promise.sources)


def _desired(m: Moment, viewer: Viewer, end: float) -> Iterator[Plan]:
    threshold = focus(m.mind, "desire").threshold
    person = m.mind.people.get(viewer or "")
    if not m.mind.proactive or (person and (person.hold_until >= end or not person.reachable)):
        return
    for desire in m.mind.desires.values():
        if desire.person != viewer or desire.charge.passes_at(threshold) >= end:
            continue
        if desire.kind == "new_device":
            yield Plan("new_device", desire.id, desire.text)
        elif desire.kind in ("question", "follow_up") and desire.sources and desire.text:
            yield Plan("question", desire.id, desire.text, sources=desire.sources)
