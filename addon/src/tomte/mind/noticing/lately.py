"""What Tomte has noticed lately, as one viewer may know it."""

from dataclasses import replace

from tomte.home.observations.observation import Observation
from tomte.mind.moment import Moment
from tomte.mind.noticing import discretion, kinds, remarks
from tomte.mind.state import Noticed


def noticed_for(m: Moment, viewer: str | None) -> list[tuple[float, Observation]]:
    """Each with its time, the newest first. None is the household."""
    allowed = sorted((one for one in m.mind.noticed.values() if _is_for(m, one, viewer)), key=_time)
    # A concern keeps its evidence under its own subject, so one observation may be there twice.
    latest = sorted({one.observation.key: one for one in allowed}.values(), key=_time, reverse=True)
    return [(_time(one), _still_observed(m, one.observation)) for one in latest]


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


def _still_observed(m: Moment, observation: Observation) -> Observation:
    """A weekly note's first line is about the whole house."""
    return replace(observation, claims=observation.claims[: None if _is_observed(m, observation) else 1])


def _time(noticed: Noticed) -> float:
    return noticed.told_at or noticed.time
