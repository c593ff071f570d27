"""When the house settled and woke on its ordinary nights, from the learner of quiet hours."""

from datetime import date
from statistics import median

from tomte.home.observations.past import Past, Series
from tomte.home.rhythm.clock import DAY_MINUTES

LATE_STIR_MINUTES = 150  # after the guessed bedtime, or the usual one. A later one is a trip in the night
_EPOCH = date(1970, 1, 1).toordinal()


def nights(past: Past) -> tuple[Series, Series]:
    """By each morning, the minute at which the house woke, and that of the day before when it settled."""
    spans, sees_bedtime = past.home.rhythm.past_nights()
    ordinary = {page.day for page in past.ordinary}
    if past.today.day - 1 in ordinary:
        ordinary.add(past.today.day)
    wakings, guesses = {}, {}
    for start, end in spans:
        if (morning := int(end // DAY_MINUTES) + _EPOCH) in ordinary:
            wakings[morning] = end % DAY_MINUTES
            if sees_bedtime and morning - 1 in ordinary:
                midnight = (morning - 1 - _EPOCH) * DAY_MINUTES
                guesses[morning] = int(start - midnight), int(end - midnight)
    usual = int(median(guess for guess, _ in guesses.values())) if guesses else 0
    return wakings, {
        morning: _settled(past, morning - 1, *night, usual) for morning, night in guesses.items()
    }


def _settled(past: Past, day: int, guess: int, waking: int, usual: int) -> float:
    """The learner leans toward the usual night, so a late evening in the other rooms is added to it."""
    if past.house is None:
        return guess
    pages = {page.day: page for page in (*past.days, past.today)}
    stirs = past.house.minutes(pages[day]) | past.house.minutes(pages[day + 1]) << DAY_MINUTES
    until = max(0, min(max(guess, usual) + LATE_STIR_MINUTES, waking))
    return max(guess, (stirs & (1 << until) - 1).bit_length() - 1)
