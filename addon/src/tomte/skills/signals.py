"""A skill's readings feed custom neurons. Only a number comes from its code; the words are its policy's."""

from collections.abc import Mapping
from contextlib import suppress

from tomte.errors import BusyError
from tomte.home.times import HOUR
from tomte.mind import outside
from tomte.mind.moment import Moment
from tomte.mind.state import Signal
from tomte.skills.skill import Skill


def feel(
    m: Moment, skill: Skill, readings: Mapping[str, tuple[float, float]], person: str | None, language: str
) -> None:
    """Each reading is a value, and the hours for which it counts."""
    if person is not None and person not in m.mind.people:
        return
    for key, (value, hours) in readings.items():
        gauge = skill.policy.signals[key]
        signal = Signal(
            source=f"skill.{skill.name}",
            key=key,
            name=gauge.name_in(language),
            comparison=gauge.comparison,
            limit=f"{gauge.limit:.10g}",
            minutes=gauge.minutes,
            unit=gauge.unit_in(language),
            person=person,
        )
        with suppress(BusyError):  # its data is stored by now, so the call has not failed
            outside.feel(m, signal, f"{value:.10g}", until=m.now + hours * HOUR)


def silence(m: Moment, skill: str) -> None:
    outside.drop(m, f"skill.{skill}")
