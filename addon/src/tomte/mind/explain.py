"""Say why Tomte spoke or kept silent, and what it is watching, as one person may see it."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime
from itertools import islice

from tomte.home.observations.observation import Evidence
from tomte.home.schedule import occurrences
from tomte.home.times import MINUTE, clock_face, iso, local_date
from tomte.language import duration, say
from tomte.mind import quiet
from tomte.mind.forecast import Forecast
from tomte.mind.moment import Decision, Moment
from tomte.mind.noticing import discretion, words
from tomte.mind.people import caller
from tomte.mind.state import Concern
from tomte.mind.wording import sentence
from tomte.protocol import DecisionView, EvidenceView, Explain, Explanation, RoutineEvent, Routines

MAX_DECISIONS = 100
CALENDAR_DAYS = range(-7, 36)
SHORTEST_ROUTINE_MINUTES = 10


def explain(m: Moment, request: Explain, newest_first: Iterable[Decision]) -> Explanation:
    person = caller(m.mind, request.user_id)
    viewer, language = (person.id, person.language) if person else (None, m.home.description.language)
    language = request.language or language
    wanted = (
        decision
        for decision in newest_first
        if decision.is_visible_to(viewer) and _matches(request, decision.subjects, decision.entity_ids)
    )
    decisions = [
        _shown(m, d, viewer, language) for d in islice(wanted, max(1, min(request.limit, MAX_DECISIONS)))
    ]
    watching = list(_watching(m, request, viewer, language))
    lines = [*(entry["explanation"] for entry in decisions[:1]), *watching[:3]]
    return {
        "summary": " ".join(lines) or say(language, "explain.nothing"),
        "quiet": _quiet_hours(m, language),
        "watching": watching,
        "decisions": decisions,
    }


def calendar(m: Moment) -> Routines:
    language, events = m.home.description.language, []
    for routine, expected in occurrences(m.home, m.now, CALENDAR_DAYS, m.mind.corrections):
        device = m.home.description.by_id.get(routine.entity_id or "")
        summary = say(language, f"routines.{routine.kind}", name=device.name if device else routine.entity_id)
        if person := m.mind.people.get(routine.person or ""):
            summary = say(language, "routines.personal", routine=summary, person=person.name)
        spread = max(routine.spread, SHORTEST_ROUTINE_MINUTES) * MINUTE
        detail = say(
            language, "routines.spread", time=clock_face(routine.minute), duration=duration(language, spread)
        )
        whose = person.address or person.id if person else None
        events.append(
            RoutineEvent(summary, detail, expected - spread, expected + spread, routine.kind, whose)
        )
    return Routines(events=tuple(events))


def _matches(request: Explain, subjects: Iterable[str], entity_ids: Iterable[str | None]) -> bool:
    names = {name for subject in subjects for name in (subject, subject.partition(":")[0])}
    return request.subject in (None, *names) and request.entity_id in (None, *entity_ids)


def _shown(m: Moment, decision: Decision, viewer: str | None, language: str) -> DecisionView:
    reason = say(language, f"reasons.{decision.reason}")
    when = _when(m, decision.time)
    lines = [say(language, f"explain.{decision.outcome}", time=when, text=decision.text, reason=reason)]
    if decision.filters:
        lines.append(say(language, "explain.filters", names=", ".join(decision.filters)))
    if decision.reading and decision.lasted is not None:
        lasted = duration(language, decision.lasted)
        kind = decision.subjects[0].partition(":")[0]
        shown = say(language, f"device_states.{kind}") if kind in ("open", "unlocked") else decision.reading
        lines.append(say(language, "explain.reading", reading=shown, duration=lasted))
    noticed = m.mind.noticed.get(decision.observation or "")
    observation = (
        noticed.observation if noticed and discretion.may_know(m, noticed.observation, viewer) else None
    )
    if observation:
        lines.append(words.grounds(m, observation, language))
    view: DecisionView = {
        "time": iso(m.home.description.zone, decision.time),
        "outcome": decision.outcome,
        "reason": decision.reason,
        "subjects": list(decision.subjects),
        "entity_ids": list(decision.entity_ids),
        "people": [m.mind.people[person].name for person in decision.people],
        "text": decision.text,
        "reading": decision.reading,
        "duration_minutes": None if decision.lasted is None else int(decision.lasted // MINUTE),
        "usual_minutes": None if decision.usual is None else round(decision.usual / MINUTE),
        "explanation": " ".join([*lines, *_usually(decision.usual, language)]),
    }
    if observation and observation.evidence:
        view["evidence"] = evidence_view(observation.evidence)
    return view


def evidence_view(evidence: Evidence) -> EvidenceView:
    return {
        "unit": evidence.unit,
        "step": evidence.step,
        "first": date.fromordinal(evidence.first).isoformat() if evidence.step == "day" else None,
        "values": list(evidence.values),
        "usual": evidence.usual,
        "recent": evidence.recent,
    }


def _watching(m: Moment, request: Explain, viewer: str | None, language: str) -> Iterator[str]:
    forecast = Forecast(m, viewer)
    for subject, concern in m.mind.concerns.items():
        finding = concern.finding
        wanted = finding.person in (None, viewer) and _matches(request, [subject], [finding.entity_id])
        if wanted and all(draft.subject != subject for draft in m.mind.waiting):
            text = sentence(finding, language, m.now)
            line = _intention(m, concern, forecast, viewer, text, language)
            yield " ".join([line, *_usually(finding.usual, language)])


def _intention(
    m: Moment, concern: Concern, forecast: Forecast, viewer: str | None, text: str, language: str
) -> str:
    if concern.claimed_by and concern.claimed_by != viewer:
        return say(language, "claims.line", text=text, name=m.mind.people[concern.claimed_by].name)
    if concern.due is None:
        return say(language, "explain.done", text=text)
    outlook = forecast.of_concern(concern)
    if outlook.time is None:
        key = "explain.after_quiet_hours" if outlook.hold == "quiet_hours" else "explain.withheld"
        return say(language, key, text=text)
    key = "to_others" if outlook.to_others else "roughly" if outlook.roughly else "watching"
    return say(language, f"explain.{key}", text=text, time=_when(m, outlook.time))


def _usually(usual: float | None, language: str) -> list[str]:
    if usual is None:
        return []
    return [
        say(language, "explain.usual" if usual else "explain.usual_brief", duration=duration(language, usual))
    ]


def _quiet_hours(m: Moment, language: str) -> str:
    zone, window, source = m.home.description.zone, m.home.description.fixed_quiet, quiet.source(m)
    start, end = clock_face(window.start), clock_face(window.end)
    if source == "learned" and (night := m.home.rhythm.usual_quiet(m.now)):
        start, end = (f"{datetime.fromtimestamp(edge, zone):%H:%M}" for edge in night)
    return say(language, f"explain.quiet_{source}", start=start, end=end)


def _when(m: Moment, time: float) -> str:
    zone = m.home.description.zone
    today = local_date(zone, time) == local_date(zone, m.now)
    return datetime.fromtimestamp(time, zone).strftime("%H:%M" if today else "%H:%M, %Y-%m-%d")
