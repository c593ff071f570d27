"""Speak first in a room where somebody is up and about. The phones get the same message regardless."""

from collections.abc import Sequence

from tomte.home.entities import Kind
from tomte.home.times import MINUTE
from tomte.language import fold
from tomte.mind import quiet, wishes
from tomte.mind.moment import Moment
from tomte.mind.noticing.kinds import MANNERS
from tomte.mind.state import Aloud, Draft
from tomte.protocol import Announce, Satellite

STIRRED_WITHIN = 2 * MINUTE
ANSWERED_WITHIN = 2 * MINUTE


def speak_up(m: Moment, drafts: Sequence[Draft], text: str) -> None:
    """Only household matter of Tomte's own, and never while anyone at home may be asleep."""
    own = all(
        not d.private_to and (d.source != "handed" or d.reminder) and d.subject != "meet" for d in drafts
    )
    observation = m.mind.observation_of(drafts[0])
    if not (own and may_speak(m)) or (observation and MANNERS[observation.kind].pace != "timely"):
        return
    stirred = {satellite: _last_stirred(m, satellite.area) for satellite in m.home.description.satellites}
    satellite = max(stirred, key=stirred.__getitem__)
    if m.now - stirred[satellite] <= STIRRED_WITHIN:
        aloud = Aloud(satellite.area, text, m.now, drafts[0].sources)
        m.mind.aloud = None if drafts[0].is_sighting else aloud  # a picture's words open no conversation
        asks = drafts[0].source == "desire" and observation is None
        m.out.append(Announce(satellite=satellite.entity_id, text=text, listen=asks))


def may_speak(m: Moment) -> bool:
    if not m.home.description.satellites or m.home.empty_since:
        return False
    return not (quiet.household_is_quiet(m) or wishes.rest_the_speakers(m))


def for_a_message(m: Moment) -> Satellite | None:
    """Where somebody has just stirred or, if no room with a speaker can tell that, the first one."""
    at_home = (p for p in m.mind.people.values() if p.address and m.home.is_home(p.id) is not False)
    if not may_speak(m) or any(quiet.is_quiet(m, person) for person in at_home):
        return None
    satellite = max(m.home.description.satellites, key=lambda one: _last_stirred(m, one.area))
    can_tell = any(_sensors(m, one.area) for one in m.home.description.satellites)
    return satellite if not can_tell or m.now - _last_stirred(m, satellite.area) <= STIRRED_WITHIN else None


def just_said(m: Moment, area: str | None) -> Aloud | None:
    aloud = m.mind.aloud
    return aloud if aloud and aloud.area == area and m.now - aloud.time <= ANSWERED_WITHIN else None


def _sensors(m: Moment, area: str) -> list[str]:
    sensors = (e for e in m.home.description.entities if e.kind in (Kind.MOTION, Kind.OCCUPANCY))
    return [sensor.id for sensor in sensors if fold(sensor.area or "") == fold(area)]


def _last_stirred(m: Moment, area: str) -> float:
    """A change, not a state: a presence sensor also stays on for someone asleep on the sofa."""
    readings = map(m.home.readings.get, _sensors(m, area))
    return max((reading.since for reading in readings if reading and reading.active), default=0.0)
