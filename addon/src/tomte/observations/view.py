"""What Tomte has noticed lately, as one viewer may see it."""

from dataclasses import replace

from tomte.home.observations.observation import Evidence, Observation
from tomte.home.times import iso
from tomte.mind import people
from tomte.mind.explain import evidence_view
from tomte.mind.moment import Moment
from tomte.mind.noticing import discretion, kinds, remarks, words
from tomte.mind.state import Noticed
from tomte.protocol import ObservationList, ObservationView, PlotView

# What the values are, where their unit does not say it. By the template of a claim, or by the kind.
MEASURES = {
    "light": "on",
    "opener": "first",
    "pair": "together",
    "plug": "running",
    "silent_sensor": "heard",
    "window": "open",
}
ABOUT_WEEKENDS = frozenset({"lie_in", "weekend_room", "weekend_thing"})


def show(m: Moment, viewer: str | None, language: str | None) -> ObservationList:
    language = language or people.language_of(m, viewer)
    allowed = sorted((one for one in m.mind.noticed.values() if _is_for(m, one, viewer)), key=_time)
    # A concern keeps its evidence under its own subject, so one observation may be there twice.
    latest = {one.observation.key: one for one in allowed}.values()
    return {"observations": [_view(m, one, language) for one in sorted(latest, key=_time, reverse=True)]}


def _is_for(m: Moment, noticed: Noticed, viewer: str | None) -> bool:
    """A remark shows even if there was no room to say it, but a question only once it was asked."""
    observation = noticed.observation
    return (
        discretion.may_know(m, observation, viewer)
        and (noticed.told_at is not None or kinds.is_remark(observation))
        and not m.is_over(noticed.time + remarks.KEPT)
        and (observation.kind == "weekly" or _is_observed(m, observation))
        and not (viewer and kinds.subject(observation.key) in m.mind.people[viewer].muted)
    )


def _is_observed(m: Moment, observation: Observation) -> bool:
    return m.home.description.by_id.keys() >= set(observation.entity_ids)


def _time(noticed: Noticed) -> float:
    return noticed.told_at or noticed.time


def _view(m: Moment, noticed: Noticed, language: str) -> ObservationView:
    observation = noticed.observation
    if not _is_observed(m, observation):  # a weekly note's first line is about the whole house
        observation = replace(observation, claims=observation.claims[:1])
    return {
        "id": observation.key,
        "kind": observation.kind,
        "time": iso(m.home.description.zone, _time(noticed)),
        "text": words.account(m, observation, language),
        "grounds": words.grounds(m, observation, language),
        "private": observation.person is not None,
        "plot": _plot(observation, observation.evidence) if observation.evidence else None,
    }


def _plot(observation: Observation, evidence: Evidence) -> PlotView:
    names = [observation.kind, *(claim.template for claim in observation.claims)]
    plain = "hourly" if evidence.step == "hour" else evidence.unit
    return {
        "evidence": evidence_view(evidence),
        "measure": next((MEASURES[name] for name in names if name in MEASURES), plain),
        "weekends": not ABOUT_WEEKENDS.isdisjoint(names),
    }
