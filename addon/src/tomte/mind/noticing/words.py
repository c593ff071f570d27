"""An observation in words: what Tomte says, in a voice that follows its mood and character, and why."""

from bisect import bisect_left
from datetime import date
from itertools import accumulate

from tomte import names
from tomte.home.entities import Kind
from tomte.home.observations.observation import Claim, Figure, Observation
from tomte.home.times import DAY, MINUTE, clock_face, local_date
from tomte.language import capitalised, count, filled, named_wordings, say, whole_minutes
from tomte.mind import mood
from tomte.mind.moment import Moment
from tomte.mind.noticing.kinds import MANNERS

VOICES = ("exact", "curious", "warm")  # each serves one of the soul's values
GOLDEN_STEP = (5**0.5 - 1) / 2  # spreads the turns evenly, at any interval
CHARACTER_SHOWS = 4  # the power to which the values are raised, since they differ only a little
WEEK_DAYS = 7
ABOUT_MINUTES = 5
NAMES = ("name", "other", "second")  # the facts that name a thing or a room
SORTS = {Kind.LIGHT: "light", Kind.MEDIA: "media", Kind.WINDOW: "window"}


def sentence(m: Moment, observation: Observation, language: str) -> str:
    """A tired or hurt Tomte keeps to the facts, and a cheerful one says so when the matter is light."""
    feeling = mood.of(m)
    voice = "exact" if feeling in ("tired", "hurt") else _voice(m, observation)
    parts = [account(m, observation, language, voice)]
    if feeling == "cheerful" and MANNERS[observation.kind].light:
        parts.insert(0, say(language, f"noticing.cheerful_{voice}"))
    return " ".join(parts)


def account(m: Moment, observation: Observation, language: str, voice: str = "exact") -> str:
    """Its claims, whatever Tomte's mood."""
    said = (claim for claim in observation.claims if "exact" in _wordings(claim, language))
    return " ".join(_filled(m, observation, claim, voice, language) for claim in said)


def grounds(m: Moment, observation: Observation, language: str) -> str:
    """The evidence and the test that it passed."""
    explained = (claim for claim in observation.claims if "why" in _wordings(claim, language))
    return " ".join(_filled(m, observation, claim, "why", language) for claim in explained)


def acknowledgement(m: Moment, observation: Observation, answer: str, language: str) -> str | None:
    """What Tomte answers to a button: the last claim's own words for it, or those for any remark."""
    if answer in _wordings(claim := observation.claims[-1], language):
        return _filled(m, observation, claim, answer, language)
    return say(language, f"noticing.answer_{answer}") if answer in ("yes", "no", "mute") else None


def _voice(m: Moment, observation: Observation) -> str:
    """The voices take turns by the day of noticing, and one whose value has grown gets more of them."""
    noticed = m.mind.noticed.get(observation.key)
    turn = (noticed.time if noticed else m.now) // DAY * GOLDEN_STEP % 1
    shares = list(accumulate(m.appeal(voice, None) ** CHARACTER_SHOWS for voice in VOICES))
    return VOICES[bisect_left(shares, turn * shares[-1])]


def _wordings(claim: Claim, language: str) -> dict[str, str]:
    return named_wordings(language, f"observations.{claim.template}")


def _filled(m: Moment, observation: Observation, claim: Claim, wording: str, language: str) -> str:
    own = _wordings(claim, language)
    facts = {
        key: fact if isinstance(fact, str) else _figure(m, fact, language)
        for key, fact in claim.facts.items()
    }
    facts |= {key: _name(m, observation, facts[key], language) for key in NAMES if key in facts}
    return capitalised(filled(language, own.get(wording) or own["exact"], **facts))


def _name(m: Moment, observation: Observation, name: str, language: str) -> str:
    entities = filter(None, map(m.home.description.by_id.get, observation.entity_ids))
    sort = next((SORTS.get(entity.kind) for entity in entities if entity.name == name), None)
    return names.spoken(language, "noticing", name, sort)


def _figure(m: Moment, figure: Figure, language: str) -> str:
    whole = round(figure.value)
    match figure.unit:
        case "number":
            return str(whole)
        case "clock":
            return clock_face(whole)
        case "about":
            return clock_face(ABOUT_MINUTES * round(figure.value / ABOUT_MINUTES))
        case "day":
            return _day(m, date.fromordinal(whole), language)
        case "weekday":
            return say(language, f"days.{date.fromordinal(whole).weekday()}")
        case "minutes":
            return _length(figure.value * MINUTE, language)
        case "seconds":
            return _length(figure.value, language)
        case "days":
            return count(language, "units.days", whole)
        case "opened" | "used":
            return count(language, f"noticing.{figure.unit}", whole)
    return say(language, f"noticing.{figure.unit}", number=whole)


def _length(seconds: float, language: str) -> str:
    """To the minute up to three hours, since a comparison needs more than `duration` gives."""
    if round(seconds) < MINUTE:
        return count(language, "noticing.seconds", round(seconds))
    minutes = whole_minutes(seconds)
    hours, rest = divmod(minutes, 60) if minutes < 180 else (round(minutes / 60), 0)
    parts = (("units.hours", hours), ("units.minutes", rest))
    return " ".join(count(language, unit, number) for unit, number in parts if number)


def _day(m: Moment, day: date, language: str) -> str:
    """By its weekday, and by how long ago once that could be another."""
    weekday = say(language, f"days.{day.weekday()}")
    if (ago := (local_date(m.home.description.zone, m.now) - day).days) < WEEK_DAYS:
        return weekday
    return say(language, "noticing.dated", weekday=weekday, days=count(language, "units.days", ago))
