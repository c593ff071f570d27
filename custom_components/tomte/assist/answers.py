"""Answers about states, for the questions that Home Assistant's own would answer wrongly."""

from collections.abc import Sequence

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    STATE_HOME,
    STATE_NOT_HOME,
    STATE_OFF,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import intent

from ..wording import async_translate
from .exposure import async_is_exposed
from .languages import is_home_word, place_words
from .outcomes import async_state_sentences

MAX_NAMED = 7  # more cannot be taken in by ear

_UNKNOWN = (STATE_UNAVAILABLE, STATE_UNKNOWN)
_FAULTS = (*_UNKNOWN, "jammed")
_WAYS_IN = ("door", "garage", "garage_door", "gate", "opening", "window")
_SECURE = (STATE_OFF, "closed", "locked")
# The intents compare a state with one word, so they take any third state for the opposite of what was asked.
_TWO_STATES = {"lock": ("locked", "unlocked"), "cover": ("closed", "open"), "valve": ("closed", "open")}
# A bulb that is switched off at the wall is unavailable, and no danger.
_HARMLESS_IN_GROUPS = ("light", "fan")


async def async_doubtful_answer(hass: HomeAssistant, states: Sequence[State], language: str) -> str | None:
    """Name all that is not secure, faults first, if one state is neither a yes nor a no."""
    if not any(_is_doubtful(state, alone=len(states) == 1) for state in states):
        return None
    if all(state.domain == "person" for state in states):
        return await async_presence_answer(hass, states, None, language)
    unsure = sorted((s for s in states if s.state not in _SECURE), key=lambda s: s.state not in _FAULTS)
    named = [state.entity_id for state in unsure[:MAX_NAMED]]
    sentences = [await async_state_sentences(hass, named, language, "is_now")]
    if more := len(unsure) - len(named):
        sentences.append(await async_translate(hass, language, "more_unsure", number=str(more)))
    if len(states) > len(unsure):
        sentences.append(await async_translate(hass, language, "rest_secure"))
    return " ".join(sentences)


def with_its_state(speech: str, response: intent.IntentResponse) -> str:
    """The intent answers "No, closed", but only "Yes"."""
    slots = response.intent.slots if response.intent else {}
    if not ({"name", "state"} <= slots.keys() and len(response.matched_states) == 1 and speech.isalpha()):
        return speech
    return f"{speech}, {str(slots['state'].get('text', slots['state']['value'])).strip().lower()}"


@callback
def async_locks_tell_all(hass: HomeAssistant) -> bool:
    """Whether "all locked" would be an all-clear: no lock is hidden, and no door or window is open."""
    if not all(async_is_exposed(hass, lock) for lock in hass.states.async_entity_ids("lock")):
        return False
    return not any(
        state.state not in _SECURE
        and state.attributes.get(ATTR_DEVICE_CLASS) in _WAYS_IN
        and async_is_exposed(hass, state.entity_id)
        for state in hass.states.async_all(("binary_sensor", "cover"))
    )


@callback
def async_zone_state(hass: HomeAssistant, said: str, language: str) -> str | None:
    """The state of a person who is at the place that these words name, if they name a zone and no more."""
    words = place_words(said, language)
    if is_home_word(words, language):
        return STATE_HOME
    zones = (zone for zone in hass.states.async_all("zone") if place_words(zone.name, language) == words)
    if not words or (zone := next(zones, None)) is None:
        return None
    return STATE_HOME if zone.object_id == STATE_HOME else zone.name


async def async_presence_answer(
    hass: HomeAssistant, people: Sequence[State], asked: str | None, language: str
) -> str:
    """Where each is. With one person, it opens with whether their state is the one `asked` about."""
    keys = {STATE_HOME: "person_home", STATE_NOT_HOME: "person_away"} | dict.fromkeys(
        _UNKNOWN, "person_unknown"
    )
    sentences = [
        await async_translate(
            hass, language, keys.get(one.state, "person_at"), name=one.name, place=one.state
        )
        for one in people
    ]
    if asked and len(people) == 1 and people[0].state not in _UNKNOWN:
        verdict = "answer_yes" if people[0].state == asked else "answer_no"
        sentences.insert(0, await async_translate(hass, language, verdict))
    return " ".join(sentences)


def _is_doubtful(state: State, *, alone: bool) -> bool:
    if state.domain == "person" and state.state == STATE_NOT_HOME:
        return alone  # the intent would name that as a place
    if state.domain in _TWO_STATES:
        return state.state not in _TWO_STATES[state.domain]
    return state.state in _UNKNOWN and (alone or state.domain not in _HARMLESS_IN_GROUPS)
