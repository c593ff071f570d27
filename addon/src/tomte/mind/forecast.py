"""When one person will hear of something if nothing changes, found by asking the gate about the future."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from tomte.home.findings import Finding, survey
from tomte.home.times import HOUR, MINUTE, next_minute
from tomte.mind import concerns, gate, quiet
from tomte.mind.lookahead import STRIDE
from tomte.mind.moment import Moment
from tomte.mind.state import Concern, Draft, Person

HORIZON = 26 * HOUR  # within it, a night ends and a day's budget comes back
_ENDED_BY_TIME = ("quiet_hours", "hushed", "budget", "spacing", "below_threshold")


@dataclass(frozen=True)
class Outlook:
    """When it will be said, if that is known, and what holds it back until then."""

    time: float | None = None
    hold: gate.Hold | None = None
    to_others: bool = False  # and not to the viewer
    roughly: bool = False  # it rests on the usual night, which the sensors may move


class Forecast:
    """The future as one viewer will meet it. A login that is nobody's gets the household's."""

    def __init__(self, m: Moment, viewer: str | None) -> None:
        person = m.mind.people.get(viewer or "")
        self._m, self._viewer = m, person if person and person.address else None
        self._learned = quiet.source(m) == "learned"

    def quiet_hours_end(self) -> Outlook:
        m, viewer = self._m, self._viewer

        def is_over(then: Moment) -> bool:
            return not (quiet.is_quiet(then, viewer) if viewer else quiet.household_is_quiet(then))

        if is_over(m) or quiet.is_unforeseeable(m, viewer.id if viewer else None):
            return Outlook()
        return Outlook(_first(m, m.now, is_over), roughly=self._learned)

    def of_concern(self, concern: Concern) -> Outlook:
        """Of one that has no draft yet. What is left open at bedtime is told then, however briefly."""
        if self._viewer and concern.promised:
            concern = _as_promised_to(concern, self._viewer.id)
        outlook = self._of_concern(concern)
        bedtime = self._bedtime
        if bedtime is None or (outlook.time and outlook.time < bedtime) or concern.finding.occasion:
            return outlook
        if (finding := self._left_at_bedtime.get(concern.finding.subject)) is None:
            return outlook
        at_bedtime = replace(concern)
        concerns.refresh(self._m, at_bedtime, finding)
        if at_bedtime.due is None or finding.occasion != "bedtime":
            return outlook
        at_bedtime.due = max(at_bedtime.due, bedtime)
        then = self._of_concern(at_bedtime)
        return replace(then, roughly=self._learned) if then.time else outlook

    def of_draft(self, draft: Draft) -> Outlook:
        m = self._m
        return Outlook() if gate.drop(m, draft) else self._of_draft(m, draft, max(m.now, draft.not_before))

    def _of_concern(self, concern: Concern) -> Outlook:
        if concern.due is None:
            return Outlook()
        m = replace(self._m, mind=replace(self._m.mind, concerns={concern.finding.subject: concern}))
        return self._of_draft(m, concerns.draft_of(m, concern), max(m.now, concern.due))

    def _of_draft(self, m: Moment, draft: Draft, due: float) -> Outlook:
        """A draft is said once, to all who are free to hear it first."""
        outlooks = {one.id: self._for(m, draft, one, due) for one in gate.audience(_at(m, due), draft)}
        first = min(
            (one for one in outlooks.values() if one.time), key=lambda one: one.time or 0, default=None
        )
        own = outlooks.get(self._viewer.id) if self._viewer else None
        if first:
            return own if own and own.time == first.time else replace(first, to_others=bool(self._viewer))
        # What another person has muted is between them and Tomte.
        held = (one for one in outlooks.values() if one.hold != "muted")
        return own or next(held, Outlook() if outlooks else Outlook(hold="unreachable"))

    def _for(self, m: Moment, draft: Draft, person: Person, due: float) -> Outlook:
        if (hold := gate.hold(_at(m, due), draft, person)) is None:
            return Outlook(due)
        at_night = hold == "quiet_hours"
        if hold not in _ENDED_BY_TIME or (at_night and quiet.is_unforeseeable(m, person.id)):
            return Outlook(hold=hold)
        time = _first(m, due, lambda then: gate.hold(then, draft, person) is None)
        if time is None or gate.drop(_at(m, time), draft):
            return Outlook(hold=hold)
        last = gate.hold(_at(m, time - MINUTE), draft, person) or hold
        return Outlook(time, last, roughly=self._learned and last == "quiet_hours")

    @cached_property
    def _bedtime(self) -> float | None:
        m = self._m
        return None if quiet.household_is_quiet(m) else _first(m, m.now, quiet.would_be_bedtime)

    @cached_property
    def _left_at_bedtime(self) -> dict[str, Finding]:
        assert self._bedtime
        return {found.subject: found for found in survey(self._m.home, self._bedtime, self._bedtime)}


def _as_promised_to(concern: Concern, person: str) -> Concern:
    """Whoever has put it off has a time of their own, and the rest come after the last of those."""
    if person in concern.put_off:
        time = concern.put_off[person]
        return replace(concern, due=time, only=person, put_off={person: time})
    if concern.resumes is None or concern.only == person:
        return concern
    last = max(concern.put_off.values(), default=concern.due or 0)
    due = max(concern.resumes, last + concerns.NEW_OCCASION_AFTER)
    return replace(concern, due=due, only=None, promised=False, put_off={})


def _at(m: Moment, time: float) -> Moment:
    return replace(m, now=time, foreseen_at=m.now)


def _first(m: Moment, after: float, holds: Callable[[Moment], bool]) -> float | None:
    """The first whole minute within the horizon at which something holds that does not hold yet."""
    early = next_minute(after + 1) - MINUTE
    while not holds(_at(m, late := early + STRIDE)):
        if (early := late) > after + HORIZON:
            return None
    while late - early > MINUTE:
        middle = (early + late) / 2 // MINUTE * MINUTE
        early, late = (early, middle) if holds(_at(m, middle)) else (middle, late)
    return late
