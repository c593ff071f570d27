"""What Tomte has noticed lately, for a card."""

from tomte.home.observations.observation import Evidence, Observation
from tomte.home.times import iso
from tomte.mind import people
from tomte.mind.explain import evidence_view
from tomte.mind.moment import Moment
from tomte.mind.noticing import lately, words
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
    return {"observations": [_view(m, *one, language) for one in lately.noticed_for(m, viewer)]}


def _view(m: Moment, time: float, observation: Observation, language: str) -> ObservationView:
    return {
        "id": observation.key,
        "kind": observation.kind,
        "time": iso(m.home.description.zone, time),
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
