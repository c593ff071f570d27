"""Plain commands and questions, which Home Assistant's own intents take with no model and no daemon."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import probatio
from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components import conversation
from homeassistant.components.conversation.const import DOMAIN as ASSISTANT
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import intent

from ..protocol import Step
from ..wording import async_translate
from .answers import (
    async_doubtful_answer,
    async_locks_tell_all,
    async_presence_answer,
    async_zone_state,
    with_its_state,
)
from .api import async_act
from .confirmations import Confirmations
from .guard import Guard
from .languages import asks_for_a_state, async_inflected_place, has_second_request, languages_for
from .list_intents import async_is_left_to_tomte
from .outcomes import async_settle, async_shortfall
from .steps import async_built_in_handler, async_resolve
from .turns import AssistTurn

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
_SENSOR_DOMAINS = frozenset({"binary_sensor", "sensor"})
_NAMING_SLOTS = frozenset({"name", "area", "floor", "domain", "device_class"})


@dataclass(frozen=True, slots=True)
class ReflexAnswer:
    """What was said in answer, and the entities that it was about."""

    text: str
    entity_ids: tuple[str, ...]
    response: intent.IntentResponse | None = None


class Reflexes:
    """Passes to Home Assistant's intents only the commands that the guard allows."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        confirmations: Confirmations,
        called: Callable[[str], list[State]] = lambda _: [],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._confirmations = confirmations
        self._called = called

    async def async_respond(self, turn: AssistTurn) -> ReflexAnswer | None:
        """None means that nothing was done, and that the turn is the daemon's."""
        for reading, place in self._readings(turn):
            if (match := await self._async_recognize(reading)) is None:
                continue
            reflex = await self._async_try(reading, match)
            if place is None:
                return reflex
            if reflex:
                # The answer repeats the place where the command had it, so it needs the same ending.
                inflected, name = place
                again = re.sub(rf"(?<=\s){re.escape(name)}\b", inflected, reflex.text, flags=re.IGNORECASE)
                return replace(reflex, text=again) if reflex.response else reflex
        return None

    async def async_read_steps(self, turn: AssistTurn) -> tuple[Step, ...]:
        """What the turn's words would do to which entities, with nothing done."""
        for reading, place in self._readings(turn):
            if (match := await self._async_recognize(reading)) is None:
                continue
            steps = self._steps(reading, match) or self._steps_beside_a_sensor(reading, match)
            if steps or place is None:
                return steps or ()
        return ()

    def _readings(self, turn: AssistTurn) -> Iterator[tuple[AssistTurn, tuple[str, str] | None]]:
        """The turn in each of its languages, and then with an inflected place put back to its name."""
        if len(text := turn.said.text) > MAX_REFLEX_CHARS:
            return
        languages = languages_for(text, turn.said.language)
        for language in languages:
            yield replace(turn, said=replace(turn.said, language=language)), None
        for language in languages:
            if place := async_inflected_place(self._hass, text, language):
                said = replace(turn.said, text=text.replace(*place), language=language)
                yield replace(turn, said=said), place

    async def _async_try(self, turn: AssistTurn, match: "RecognizeResult") -> ReflexAnswer | None:
        if await async_is_left_to_tomte(self._hass, self._entry, turn.said, match):
            return None
        wildcards = [entity for entity in match.entities_list if entity.is_wildcard]
        if wildcards and has_second_request(turn.said.text, turn.said.language):
            return None
        if wildcards and match.intent.name == intent.INTENT_GET_STATE:
            return await self._async_presence(turn, match, str(wildcards[0].value))
        return await self._async_run(turn, match)

    async def _async_presence(
        self, turn: AssistTurn, match: "RecognizeResult", place: str
    ) -> ReflexAnswer | None:
        """The intent takes whatever follows "is Leo" for a zone, and compares it letter by letter."""
        if (asked := async_zone_state(self._hass, place, turn.said.language)) is None:
            return None
        name = match.entities.get("name")
        if name is None and asked == place.strip():
            return await self._async_run(turn, match)
        these = intent.MatchTargetsConstraints(
            name=str(name.value) if name else None, domains={"person"}, assistant=ASSISTANT
        )
        if not (found := intent.async_match_targets(self._hass, these)).is_match:
            return None
        text = await async_presence_answer(
            self._hass, found.states, asked if name else None, turn.said.language
        )
        return ReflexAnswer(text, tuple(state.entity_id for state in found.states))

    async def _async_run(self, turn: AssistTurn, match: "RecognizeResult") -> ReflexAnswer | None:
        steps: tuple[Step, ...] | None = None
        user_id = turn.said.context.user_id
        user = await self._hass.auth.async_get_user(user_id) if user_id else None

        def forbidden() -> list[str]:
            # Some intents act with no regard for who asks.
            ids = (step.entity_id for step in steps or ())
            return [id_ for id_ in ids if user and not user.permissions.check_entity(id_, POLICY_CONTROL)]

        def may_run(result: "RecognizeResult") -> bool:
            # The intent runs right after this, so the guard sees the very entities that it will.
            nonlocal steps
            steps = self._steps(turn, result)
            return steps is not None and not forbidden() and Guard(self._hass, self._entry).judge(steps).free

        if response := await self._async_handle(turn, may_run):
            return await self._async_report(turn, steps or (), response)
        namesakes = steps is None
        if not (steps := self._steps_beside_a_sensor(turn, match) if namesakes else steps):
            return None
        if not (verdict := Guard(self._hass, self._entry).judge(steps)).free:
            text = (await self._confirmations.async_hold(turn, steps, verdict)).text
        elif (barred := forbidden()) and (state := self._hass.states.get(barred[0])):
            text = await async_translate(
                self._hass, turn.said.language, "command_not_allowed", name=str(state.name)
            )
        elif namesakes:
            text = (await async_act(self._hass, turn.said, steps)).text
        else:
            return None
        return ReflexAnswer(text, tuple(step.entity_id for step in steps))

    async def _async_report(
        self, turn: AssistTurn, steps: tuple[Step, ...], response: intent.IntentResponse
    ) -> ReflexAnswer | None:
        speech = response.speech.get("plain", {}).get("speech", "")
        if response.response_type is intent.IntentResponseType.ERROR:
            if not steps:
                return None
            text = await async_shortfall(self._hass, (), turn.said.language)
            return ReflexAnswer(text, tuple(step.entity_id for step in steps))
        if response.intent and response.intent.intent_type == intent.INTENT_GET_STATE:
            asked = [*response.matched_states, *response.unmatched_states]
            # The answer's template has put the states into the speaker's language.
            states = [state for one in asked if (state := self._hass.states.get(one.entity_id))]
            if doubt := await async_doubtful_answer(self._hass, states, turn.said.language):
                return ReflexAnswer(doubt, tuple(state.entity_id for state in states))
            response.async_set_speech(speech := with_its_state(speech, response))
        entity_ids = tuple(state.entity_id for state in response.matched_states or response.unmatched_states)
        # A handler may narrow its targets further, as to the players that it paused.
        short = await async_settle(
            self._hass, [s for s in steps if not entity_ids or s.entity_id in entity_ids]
        )
        if short or response.failed_results:
            return ReflexAnswer(await async_shortfall(self._hass, short, turn.said.language), entity_ids)
        return ReflexAnswer(speech, entity_ids, response)

    def _steps_beside_a_sensor(self, turn: AssistTurn, result: "RecognizeResult") -> tuple[Step, ...] | None:
        """A lock and its door's sensor often share a name, which stops the intents. The lock is meant."""
        name, domain = result.entities.get("name"), result.context.get("domain")
        if name is None or not isinstance(domain, str) or domain in _SENSOR_DOMAINS:
            return None
        same_name = intent.MatchTargetsConstraints(
            name=str(name.value), assistant=ASSISTANT, allow_duplicate_names=True
        )
        others = {state.domain for state in intent.async_match_targets(self._hass, same_name).states} - {
            domain
        }
        return self._steps(turn, result, domain=domain) if others and others <= _SENSOR_DOMAINS else None

    def _steps(
        self, turn: AssistTurn, result: "RecognizeResult", **narrowing: str
    ) -> tuple[Step, ...] | None:
        """None if this is no reflex, or its targets are unknown or ambiguous."""
        slots = {entity.name: entity.value for entity in result.entities_list} | narrowing
        handler = async_built_in_handler(self._hass, result.intent.name)
        # Any sentence that ends "in five minutes" reads as a timer that would repeat it, past the guard.
        if DELAYED_COMMAND in slots:
            return None
        # Typed under a notification, a bare "stop" or "next" is about that notification.
        if (
            handler is None
            or handler.intent_type in _LEFT_TO_TOMTE
            or (turn.ref and not _NAMING_SLOTS & {*slots})
            or (handler.intent_type == intent.INTENT_GET_STATE and self._would_mislead(slots))
        ):
            return None
        if asks_for_a_state(turn.said.text, turn.said.language) and isinstance(
            handler, intent.DynamicServiceIntentHandler
        ):
            return None
        if turn.area:
            slots["preferred_area_id"] = turn.area.id
        try:
            return async_resolve(self._hass, handler, slots, self._called)
        except (intent.IntentError, probatio.Invalid):
            return None

    def _would_mislead(self, slots: Mapping[str, Any]) -> bool:
        """The intent says that all windows are shut if it sees none, and it sees no contact sensor as one."""
        if "name" in slots or not isinstance(domain := slots.get("domain"), str):
            return False
        if domain == "lock" and not async_locks_tell_all(self._hass):
            return True
        kind = slots.get("device_class")

        def sees(domain: str) -> bool:
            these = intent.MatchTargetsConstraints(
                domains={domain},
                device_classes={kind} if isinstance(kind, str) else kind,
                area_name=slots.get("area"),
                floor_name=slots.get("floor"),
                assistant=ASSISTANT,
            )
            return intent.async_match_targets(self._hass, these).is_match

        return not sees(domain) or (domain == "cover" and kind is not None and sees("binary_sensor"))

    async def _async_recognize(self, turn: AssistTurn) -> "RecognizeResult | None":
        found: list[RecognizeResult] = []

        def note(result: "RecognizeResult") -> bool:
            found.append(result)
            return False

        await self._async_handle(turn, note)
        return found[0] if found else None

    async def _async_handle(
        self, turn: AssistTurn, may_run: Callable[["RecognizeResult"], bool]
    ) -> intent.IntentResponse | None:
        # A log of its own keeps an attempt that came to nothing out of the conversation.
        return await conversation.async_handle_intents(
            self._hass,
            turn.said,
            conversation.ChatLog(self._hass, turn.conversation),
            intent_filter=lambda result: not may_run(result),
        )
