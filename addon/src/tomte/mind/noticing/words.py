"""An observation in words: what Tomte says, in a voice that follows its mood and character, and why."""

from datetime import date
from zlib import crc32

from tomte.home.observations.observation import Claim, Figure, Observation
from tomte.home.times import MINUTE, clock_face, local_date
from tomte.language import capitalised, count, named_wordings, say
from tomte.mind import mood
from tomte.mind.moment import Moment
from tomte.mind.noticing.kinds import MANNERS

VOICES = ("exact", "curious", "warm")  # each serves one of the soul's values
WEEK_DAYS = 7


def sentence(m: Moment, observation: Observation, language: str) -> str:
    """A tired or hurt Tomte keeps to the facts, and a cheerful one says so when the matter is light."""
    feeling = mood.of(m)
    voice = "exact" if feeling in ("tired", "hurt") else _voice(m, observation)
    parts = [
        _filled(m, claim, voice, language)
        for claim in observation.claims
        if "exact" in _wordings(claim, language)
    ]
    if feeling == "cheerful" and MANNERS[observation.kind].light:
        parts.insert(0, say(language, f"noticing.cheerful_{voice}"))
    return " ".join(parts)


def grounds(m: Moment, observation: Observation, language: str) -> str:
    """The evidence and the test that it passed."""
    explained = (claim for claim in observation.claims if "why" in _wordings(claim, language))
    return " ".join(_filled(m, claim, "why", language) for claim in explained)


def acknowledgement(m: Moment, observation: Observation, answer: str, language: str) -> str | None:
    """What Tomte answers to a button: the last claim's own words for it, or those for any remark."""
    if answer in _wordings(claim := observation.claims[-1], language):
        return _filled(m, claim, answer, language)
    return say(language, f"noticing.answer_{answer}") if answer in ("yes", "no", "mute") else None


def _voice(m: Moment, observation: Observation) -> str:
    """Drawn by the observation's key, so it is the same each time. A value that has grown is drawn more."""

    def draw(voice: str) -> float:
        return m.appeal(voice, None) * (1 + crc32(f"{observation.key} {voice}".encode()) % 100 / 100)

    return max(VOICES, key=draw)


def _wordings(claim: Claim, language: str) -> dict[str, str]:
    return named_wordings(language, f"observations.{claim.template}")


def _filled(m: Moment, claim: Claim, wording: str, language: str) -> str:
    own = _wordings(claim, language)
    facts = {
        name: fact if isinstance(fact, str) else _figure(m, fact, language)
        for name, fact in claim.facts.items()
    }
    return capitalised((own.get(wording) or own["exact"]).format(**facts))


def _figure(m: Moment, figure: Figure, language: str) -> str:
    whole = round(figure.value)
    match figure.unit:
        case "number":
            return str(whole)
        case "clock":
            return clock_face(whole)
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
    minutes = round(seconds / MINUTE)
    hours, rest = divmod(minutes, 60) if minutes < 180 else (round(minutes / 60), 0)
    parts = (("units.hours", hours), ("units.minutes", rest))
    return " ".join(count(language, unit, number) for unit, number in parts if number)


def _day(m: Moment, day: date, language: str) -> str:
    """By its weekday, and by how long ago once that could be another."""
    weekday = say(language, f"days.{day.weekday()}")
    if (ago := (local_date(m.home.description.zone, m.now) - day).days) < WEEK_DAYS:
        return weekday
    return say(language, "noticing.dated", weekday=weekday, days=count(language, "units.days", ago))
