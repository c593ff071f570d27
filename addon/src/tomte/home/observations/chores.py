"""Lights that someone switches by hand nearly every day, at about the same time or with the sunset.

Only lights: anything else may be hot, may open the house, or may do harm with nobody there.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import mean, median

from tomte.home import sun
from tomte.home.entities import Entity, Kind
from tomte.home.observations import subjects
from tomte.home.observations.daybook import Page
from tomte.home.observations.observation import Claim, Deed, Figure, Observation, Reveals
from tomte.home.observations.past import Past, daily
from tomte.language import mentions

DAYS, FEWEST_DAYS, LOOKED_BACK_DAYS = 14, 10, 21
SHARE = 0.85  # of those days
STILL_DONE_DAYS = 2
WITHIN_MINUTES = 20
MOST_A_DAY = 3  # more often, and it follows people about, or a motion sensor does it
NEAR_SUNSET_MINUTES = 45
PUNCTUAL_MINUTES = 1  # a timer in the device, or Tomte's own, is this regular. A person is not
CLOCK_STEP, SUNSET_STEP = 5, 10  # minutes
LATEST_SUNSET = 22 * 60
EVENING = range(15 * 60, 21 * 60)


@dataclass(frozen=True)
class _Fit:
    """The days on which it was done within reach of `centre`, in minutes from midnight or from sunset."""

    centre: float
    days: Mapping[int, int]

    @property
    def scatter(self) -> float:
        return mean(abs(minute - self.centre) for minute in self.days.values())


def by_hand(past: Past, since: float) -> Iterator[Observation]:
    """Only days after `since` count: the recorder's history does not say what an automation did."""
    recent = [p for p in past.ordinary if p.start >= since and p.day >= past.today.day - LOOKED_BACK_DAYS]
    for entity in past.description.entities:
        if _is_harmless(entity) and not subjects.is_intimate(entity, past.description):
            pages = [page for page in recent if subjects.is_known(page, entity.id)][-DAYS:]
            # A light in a room of unknown use is never switched on: someone may sleep there.
            for on in (True, False) if _is_shared(entity) or _is_outdoors(entity) else (False,):
                if len(pages) >= FEWEST_DAYS and (offer := _offer(past, entity, pages, on=on)):
                    yield offer


def _is_harmless(entity: Entity) -> bool:
    is_lamp = entity.id.startswith("switch.") and entity.kind is Kind.OTHER and mentions(entity.name, "lamp")
    words = f"{entity.name} {entity.id.partition('.')[2]}"
    is_light = entity.kind is Kind.LIGHT and entity.id.startswith(("light.", "switch."))
    return (is_lamp or is_light) and not any(
        mentions(words, risk) for risk in ("hot", "heating", "unattended")
    )


def _is_shared(entity: Entity) -> bool:
    return subjects.reveals(entity) == "use"


def _is_outdoors(entity: Entity) -> bool:
    return mentions(f"{entity.name} {entity.area or ''}", "outdoors")


def _offer(past: Past, entity: Entity, pages: Sequence[Page], *, on: bool) -> Observation | None:
    masks = {page.day: (page.minutes if on else page.switched_off).get(entity.id, 0) for page in pages}
    if not 0 < median(mask.bit_count() for mask in masks.values()) <= MOST_A_DAY:
        return None
    turns = {day: [bit for bit in range(mask.bit_length()) if mask >> bit & 1] for day, mask in masks.items()}
    fit, sunsets = _fit(turns), dict[int, int]()
    if on and (place := past.description.place):
        dusk = {day: sun.sunset(place, past.description.zone, date.fromordinal(day)) for day in turns}
        by_sun = _fit({day: [minute - dusk[day] for minute in minutes] for day, minutes in turns.items()})
        # Around a solstice the two fit alike, and a light at dusk more likely goes by the dusk.
        is_as_good = len(by_sun.days) >= len(fit.days) and by_sun.scatter <= fit.scatter + 1
        if is_as_good and abs(by_sun.centre) <= NEAR_SUNSET_MINUTES:
            fit, sunsets = by_sun, dusk
    clock = {day: minute + sunsets.get(day, 0) for day, minute in fit.days.items()}
    is_habit = len(clock) >= SHARE * len(pages) and max(clock) >= past.today.day - STILL_DONE_DAYS
    if not is_habit or _is_punctual(list(clock.values())):
        return None
    facts: dict[str, Figure | str] = {
        "name": entity.name,
        "done": Figure(len(clock)),
        "known": Figure(len(pages), "days"),
        "within": Figure(WITHIN_MINUTES, "minutes"),
    }
    if sunsets:
        after = SUNSET_STEP * round(fit.centre / SUNSET_STEP)
        deed = Deed(on, min(LATEST_SUNSET, sunsets[max(sunsets)] + after), after)
        facts |= {"lead": Figure(abs(after), "minutes"), "latest": Figure(LATEST_SUNSET, "clock")}
        templates = f"offer_{side_of_sunset(after)}", "by_hand_at_dusk"
    else:
        deed = Deed(on, CLOCK_STEP * round(fit.centre / CLOCK_STEP) % (24 * 60))
        facts["time"] = Figure(deed.minute, "clock")
        templates = "offer_on" if on else "offer_off", "by_hand_by_the_clock"
    claims = tuple(Claim(template, facts) for template in templates)
    # The dusk says nothing of anyone's day, and the street can see a porch light come on.
    is_public = sunsets or (on and _is_outdoors(entity) and deed.minute in EVENING)
    reveals: Reveals = "use" if is_public else "movements"
    evidence = None if is_public else daily(clock, "clock", fit.centre)
    return Observation(
        "offer", entity.id, claims, evidence, (entity.id,), reveals, absent=past.absent, deed=deed
    )


def side_of_sunset(after: int) -> str:
    return "after_sunset" if after > 0 else "before_sunset" if after else "at_sunset"


def _fit(turns: Mapping[int, Sequence[int]]) -> _Fit:
    def near(centre: float) -> dict[int, int]:
        nearest = {
            day: min(own, key=lambda minute: abs(minute - centre)) for day, own in turns.items() if own
        }
        return {day: minute for day, minute in nearest.items() if abs(minute - centre) <= WITHIN_MINUTES}

    most = max((near(minute) for own in turns.values() for minute in own), key=len)
    return _Fit(centre := median(most.values()), near(centre))


def _is_punctual(minutes: Sequence[int]) -> bool:
    """Whether each day's time follows from the two before, as with a timer or the sun itself."""
    steps = zip(minutes, minutes[1:], minutes[2:], strict=False)
    return median(abs(first - 2 * second + third) for first, second, third in steps) <= PUNCTUAL_MINUTES
