"""Plain commands and questions, which Home Assistant's own intents take with no model and no daemon."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import probatio
from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from .confirmations import Confirmations
from .guard import Guard, Verdict
from .outcomes import async_settle, async_shortfall
from .steps import Step, async_built_in_handler, async_resolve
from .turns import Turn

if TYPE_CHECKING:
    from hassil.recognize import RecognizeResult

DELAYED_COMMAND = "conversation_command"
MAX_REFLEX_CHARS = 200  # no plain command is longer, and matching wildcards in a long text is slow

# Their sentences are small talk, or so open that they would take "forget it" or "play a game with me".
_LEFT_TO_TOMTE = (
    intent.INTENT_BROADCAST,
    intent.INTENT_NEVERMIND,
    intent.INTENT_RESPOND,
    "HassMediaSearchAndPlay",
)
_NAMING_SLOTS = frozenset({"name", "area", "floor", "domain", "device_class"})
_ALPHABETS = {"en": re.compile("[a-z]", re.IGNORECASE), "ru": re.compile("[\u0400-\u04ff]")}


@dataclass(frozen=True, slots=True)
class Reflex:
    """What was said in answer, and the entities that it was about."""

    text: str
    entity_ids: tuple[str, ...]
    response: intent.IntentResponse | None = None


def languages_for(text: str, language: str) -> list[str]:
    """The languages in which to read a text, the likeliest first."""
    written = [code for code, letters in _ALPHABETS.items() if letters.search(text)]
    if (own := language.partition("-")[0]) not in _ALPHABETS:
        return [language, *(code for code in written if code != "en")]
    return [language] * (own in written or not written) + [code for code in written if code != own]


class Reflexes:
    """Lets through to the intents only what the guard finds free."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, confirmations: Confirmations) -> None:
        self._hass = hass
        self._entry = entry
        self._confirmations = confirmations

    async def async_respond(self, turn: Turn) -> Reflex | None:
        """None means that nothing was done, and that the turn is the daemon's."""
        if len(turn.said.text) > MAX_REFLEX_CHARS:
            return None
        for language in languages_for(turn.said.text, turn.said.language):
            if reflex := await self._async_try(replace(turn, said=replace(turn.said, language=language))):
                return reflex
        return None

    async def _async_try(self, turn: Turn) -> Reflex | None:
        if (match := await self._async_recognize(turn, turn.said.text)) is None:
            return None
        # Any sentence that ends "in five minutes" reads as a timer that will repeat it later.
        if delayed := match.entities.get(DELAYED_COMMAND):
            later = await self._async_recognize(turn, str(delayed.value))
            if later is None or not self._steps(turn, later):
                return None
        steps: tuple[Step, ...] | None = None
        verdict: Verdict | None = None

        def may_run(result: "RecognizeResult") -> bool:
            # The intent runs right after this, so the guard sees the very entities that it will.
            nonlocal steps, verdict
            if (steps := self._steps(turn, result)) is None:
                return False
            verdict = Guard(self._hass, self._entry).judge(steps)
            return verdict.free

        response = await self._async_handle(turn, turn.said.text, may_run)
        if steps and verdict and not verdict.free:
            held = await self._confirmations.async_hold(turn, steps, verdict)
            return Reflex(held.text, tuple(step.entity_id for step in steps))
        return await self._async_report(turn, steps or (), response) if response else None

    async def _async_report(
        self, turn: Turn, steps: tuple[Step, ...], response: intent.IntentResponse
    ) -> Reflex | None:
        speech = response.speech.get("plain", {}).get("speech", "")
        if response.response_type is intent.IntentResponseType.ERROR:
            if not steps:
                return None
            text = await async_shortfall(self._hass, (), turn.said.language)
            return Reflex(text, tuple(step.entity_id for step in steps))
        entity_ids = tuple(state.entity_id for state in response.matched_states or response.unmatched_states)
        # A handler may narrow its targets further, as to the players that it paused.
        short = await async_settle(
            self._hass, [s for s in steps if not entity_ids or s.entity_id in entity_ids]
        )
        if short or response.failed_results:
            return Reflex(await async_shortfall(self._hass, short, turn.said.language), entity_ids)
        return Reflex(speech, entity_ids, response)

    def _steps(self, turn: Turn, result: "RecognizeResult") -> tuple[Step, ...] | None:
        """None if this is no reflex, or its targets are unknown or ambiguous."""
        slots = {entity.name: entity.value for entity in result.entities_list}
        handler = async_built_in_handler(self._hass, result.intent.name)
        # Typed under a notification, a bare "stop" or "next" is about that notification.
        if (
            handler is None
            or handler.intent_type in _LEFT_TO_TOMTE
            or (turn.ref and not _NAMING_SLOTS & {*slots})
        ):
            return None
        if turn.area:
            slots["preferred_area_id"] = turn.area.id
        try:
            return async_resolve(self._hass, handler, slots)
        except (intent.IntentError, probatio.Invalid):
            return None

    async def _async_recognize(self, turn: Turn, text: str) -> "RecognizeResult | None":
        found: list[RecognizeResult] = []

        def note(result: "RecognizeResult") -> bool:
            found.append(result)
            return False

        await self._async_handle(turn, text, note)
        return found[0] if found else None

    async def _async_handle(
        self, turn: Turn, text: str, may_run: Callable[["RecognizeResult"], bool]
    ) -> intent.IntentResponse | None:
        # A log of its own keeps an attempt that came to nothing out of the conversation.
        return await conversation.async_handle_intents(
            self._hass,
            replace(turn.said, text=text),
            conversation.ChatLog(self._hass, turn.conversation),
            intent_filter=lambda result: not may_run(result),
        )
