"""Commands that the daemon holds as steps: what words would do, and taking the steps for a user."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ..protocol import ADJUST, SET_TEMPERATURE, Called, Step
from ..wording import async_number, async_translate
from .api import async_act, async_can_take
from .confirmations import Confirmations
from .exposure import async_is_exposed
from .guard import Guard
from .levels import async_definite, temperature_range
from .outcomes import async_shortfall, async_states_of
from .reflexes import Reflexes
from .turns import AssistTurn


class Commands:
    """A command is taken whole or not at all. An answer's `call` is the caller's to fill in."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, confirmations: Confirmations) -> None:
        self._hass = hass
        self._entry = entry
        self._confirmations = confirmations

    async def async_plan(self, turn: AssistTurn, text: str, steps: tuple[Step, ...] = ()) -> Called:
        """Nothing is done, and no adult is asked. The text is read only if there are no `steps`."""
        reflexes = Reflexes(self._hass, self._entry, self._confirmations)
        steps = steps or await reflexes.async_read_steps(replace(turn, said=replace(turn.said, text=text)))
        if not steps:
            return Called(call=0, outcome="failed")
        if obstacle := await self._async_obstacle(turn, async_definite(self._hass, steps)):
            return Called(call=0, outcome="refused", text=obstacle)
        verdict = Guard(self._hass, self._entry).judge(steps)
        if verdict.unlisted:
            held = await self._confirmations.async_hold(turn, steps, verdict)
            return Called(call=0, outcome=held.outcome, text=held.text)
        outcome: Literal["answered", "confirming"] = "answered" if verdict.free else "confirming"
        states = await async_states_of(self._hass, steps, turn.said.language)
        return Called(call=0, outcome=outcome, steps=steps, states=states)

    async def async_take(self, turn: AssistTurn, steps: Sequence[Step]) -> Called:
        """It is `done` only if every entity shows what was asked."""
        steps = async_definite(self._hass, steps)
        if obstacle := await self._async_obstacle(turn, steps):
            return Called(call=0, outcome="refused", text=obstacle)
        if not (verdict := Guard(self._hass, self._entry).judge(steps)).free:
            held = await self._confirmations.async_hold(turn, steps, verdict)
            return Called(call=0, outcome=held.outcome, text=held.text)
        acted = await async_act(self._hass, turn.said, steps)
        states = await async_states_of(self._hass, steps, turn.said.language)
        return Called(call=0, outcome="done" if acted.done else "failed", text=acted.text, states=states)

    async def _async_obstacle(self, turn: AssistTurn, steps: Sequence[Step]) -> str | None:
        """Why the turn's user cannot take these steps now, even with an adult's approval."""
        words = partial(async_translate, self._hass, turn.said.language)
        user_id = turn.said.context.user_id
        user = await self._hass.auth.async_get_user(user_id) if user_id else None
        if user_id and not (user and user.is_active):
            return await words("command_unknown_user")
        for step in steps:
            state = self._hass.states.get(step.entity_id)
            if state is None or not async_is_exposed(self._hass, step.entity_id):
                return await words("command_not_exposed")  # even its name is not Assist's to know
            if user and not user.permissions.check_entity(step.entity_id, POLICY_CONTROL):
                return await words("command_not_allowed", name=str(state.name))
            if step.intent_type == ADJUST and state.state == STATE_UNAVAILABLE:
                return await async_shortfall(self._hass, [step], turn.said.language)
            if step.intent_type == ADJUST:
                return await words("command_no_level", name=str(state.name))
            if step.intent_type == SET_TEMPERATURE:
                least, most = temperature_range(state)
                if not least <= step.values["temperature"] <= most:
                    shown = partial(async_number, self._hass, turn.said.language)
                    limits = {"least": await shown(least), "most": await shown(most)}
                    return await words("command_out_of_range", name=str(state.name), **limits)
            if not async_can_take(self._hass, step):
                return await words("command_impossible", name=str(state.name))
        return None if steps else await words("command_not_exposed")
