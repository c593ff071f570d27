"""Confirmations: a command that the guard holds waits until an adult approves it on their own phone."""

import asyncio
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any, Literal

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_HOME
from homeassistant.core import CALLBACK_TYPE, Context, Event, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

from ..callers import async_is_read_only
from ..const import DOMAIN, EVENT_NOTIFICATION_ACTION
from ..delivery.channels import async_phones_of, async_push
from ..household import Resident, async_get_people
from ..protocol import Step
from ..wording import async_translate
from .api import async_act
from .chosen_tools import ToolUse
from .guard import Guard, Risk, Verdict
from .turns import AssistTurn

CONFIRM_SECONDS = 120
RETRY_PAUSES_SECONDS = (5.0, 15.0, 40.0, 60.0)  # for what came of a tap, which is news for about as long
MAX_OPEN = 20  # for each user, and for those without one together

_APPROVE, _DENY = f"{DOMAIN}_approve", f"{DOMAIN}_deny"
_AT_ONCE = {"priority": "high", "ttl": 0, "push": {"interruption-level": "time-sensitive"}}


@dataclass(frozen=True, slots=True)
class HeldCommand:
    """Why a command was not carried out, in words for the person who gave it."""

    outcome: Literal["confirming", "refused"]
    text: str


@dataclass(frozen=True, slots=True)
class _Request:
    turn: AssistTurn
    steps: Sequence[Step]
    risks: dict[str, Risk]
    adults: list[Resident]
    cancel_expiry: CALLBACK_TYPE
    use: ToolUse | None  # in place of steps
    sent: asyncio.Future[bool]  # whether a phone took the question


class Confirmations:
    """The open requests for approval. They live in memory only, so a restart voids them."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._open: dict[str, _Request] = {}

    @callback
    def async_start(self) -> None:
        self._entry.async_on_unload(
            self._hass.bus.async_listen(EVENT_NOTIFICATION_ACTION, self._async_tapped)
        )
        self._entry.async_on_unload(self._async_void_all)

    async def async_hold(self, turn: AssistTurn, steps: Sequence[Step], verdict: Verdict) -> HeldCommand:
        """Deal with a command that the guard did not find free."""
        words = partial(async_translate, self._hass, turn.said.language)
        if verdict.unlisted:
            return HeldCommand("refused", await words("not_listed", name=self._name(verdict.unlisted[0])))
        return await self._async_hold(turn, steps, verdict.risks, None)

    async def async_hold_tool(self, turn: AssistTurn, use: ToolUse) -> HeldCommand:
        """The question shows the arguments, so those of a private conversation go to its speaker alone."""
        if turn.speaker and all(adult.info.user_id != turn.speaker for adult in self._async_adults()):
            return HeldCommand(
                "refused", await async_translate(self._hass, turn.said.language, "tool_not_yours")
            )
        return await self._async_hold(turn, (), {}, use)

    async def _async_hold(
        self, turn: AssistTurn, steps: Sequence[Step], risks: dict[str, Risk], use: ToolUse | None
    ) -> HeldCommand:
        words = partial(async_translate, self._hass, turn.said.language)
        user_id = turn.said.context.user_id
        if await async_is_read_only(self._hass, user_id):
            return HeldCommand("refused", await words("talk_read_only"))
        if sum(each.turn.said.context.user_id == user_id for each in self._open.values()) >= MAX_OPEN:
            return HeldCommand("refused", await words("talk_too_much"))
        for adults in await self._async_whom_to_ask(turn, private=bool(use and turn.speaker)):
            # Saying it again must not ring the same phones again, nor claim what is still being tried.
            same = [r for r in self._open.values() if (r.steps, r.use, r.adults) == (steps, use, adults)]
            if await (
                asyncio.shield(same[0].sent) if same else self._async_ask(turn, steps, risks, adults, use)
            ):
                return HeldCommand("confirming", await words("confirming"))
        return HeldCommand("refused", await words("no_adult"))

    @callback
    def _async_adults(self) -> list[Resident]:
        return [
            person
            for person in async_get_people(self._hass, self._entry).values()
            if person.info.role == "adult" and async_phones_of(self._hass, person.info.user_id)
        ]

    async def _async_whom_to_ask(self, turn: AssistTurn, *, private: bool) -> list[list[Resident]]:
        """The speaker, the adults at home, and the rest. Each is asked if none before could be reached."""
        adults = [a for a in self._async_adults() if not await async_is_read_only(self._hass, a.info.user_id)]
        speaker = [adult for adult in adults if adult.info.user_id == turn.speaker]
        others = [] if private else [adult for adult in adults if adult not in speaker]
        at_home = [adult for adult in others if self._hass.states.is_state(adult.entity_id, STATE_HOME)]
        away = [adult for adult in others if adult not in at_home]
        return [group for group in (speaker, at_home, away) if group]

    async def _async_ask(
        self,
        turn: AssistTurn,
        steps: Sequence[Step],
        risks: dict[str, Risk],
        adults: list[Resident],
        use: ToolUse | None,
    ) -> bool:
        token = secrets.token_urlsafe()
        expiry = async_call_later(self._hass, CONFIRM_SECONDS, partial(self._async_expire, token))
        sent: asyncio.Future[bool] = self._hass.loop.create_future()
        request = self._open[token] = _Request(turn, steps, risks, adults, expiry, use, sent)
        self._entry.async_create_background_task(
            self._hass, self._async_send_questions(token, request), "tomte question"
        )
        return await asyncio.shield(sent)

    async def _async_send_questions(self, token: str, request: _Request) -> None:
        """It outlives a speaker who stops listening, so that an open request is always one that was sent."""
        reached = False
        try:
            sends = (self._async_send_question(token, request, adult) for adult in request.adults)
            reached = any(await asyncio.gather(*sends))
        finally:
            request.sent.set_result(reached)
            if not reached:
                self._async_take(token)

    async def _async_send_question(self, token: str, request: _Request, adult: Resident) -> bool:
        words, turn = partial(async_translate, self._hass, adult.info.language), request.turn
        people = async_get_people(self._hass, self._entry).values()
        if asker := next((p for p in people if turn.speaker and p.info.user_id == turn.speaker), None):
            who = await words("asked_by", name=asker.info.name)
        else:
            who = await (words("asked_in", area=turn.area.name) if turn.area else words("asked_by_someone"))
        questions = [
            await words(f"confirm_{risk}", name=self._name(id_)) for id_, risk in request.risks.items()
        ]
        if use := request.use:
            questions.append(await words("confirm_tool", name=use.title, arguments=use.shown))
        actions = [
            {
                "action": f"{_APPROVE}:{token}",
                "title": await words("approve"),
                "authenticationRequired": True,
            },
            {"action": f"{_DENY}:{token}", "title": await words("deny")},
        ]
        text = " ".join([*questions, who])
        return await async_push(
            self._hass, adult.info.user_id, _tag(token), text, _AT_ONCE | {"actions": actions}
        )

    @callback
    def _async_tapped(self, event: Event[Any]) -> None:
        answer, _, token = str(event.data.get("action")).partition(":")
        if answer not in (_APPROVE, _DENY):
            return
        user_id = event.context.user_id
        if (adult := next((a for a in self._async_adults() if a.info.user_id == user_id), None)) is None:
            return
        if (request := self._open.get(token)) is None:
            work = self._async_tell(adult, token, "too_late")
        elif any(asked.info.user_id == user_id for asked in request.adults):
            self._async_take(token)
            work = self._async_decide(token, request, adult, approved=answer == _APPROVE)
        else:
            return
        self._entry.async_create_background_task(self._hass, work, "tomte confirmation")

    async def _async_decide(self, token: str, request: _Request, adult: Resident, *, approved: bool) -> None:
        others = [other for other in request.adults if other.info.id != adult.info.id]
        # The home may have changed since the question, and the answer covers only what it named.
        verdict = Guard(self._hass, self._entry).judge(request.steps)
        if not approved:
            work = self._async_tell(adult, token, "denied")
        elif verdict.unlisted or verdict.risks.keys() - request.risks.keys():
            work = self._async_tell(adult, token, "too_late")
        else:
            work = self._async_carry_out(token, request, adult)
        await asyncio.gather(work, self._async_clear(token, others))

    async def _async_carry_out(self, token: str, request: _Request, adult: Resident) -> None:
        context = Context(user_id=adult.info.user_id, parent_id=request.turn.said.context.id)
        said = replace(request.turn.said, context=context, language=adult.info.language)
        if use := request.use:
            key = "tool_done" if await use.async_carry_out(self._hass, self._entry, said) else "tool_failed"
            text = await async_translate(self._hass, said.language, key, name=use.title)
        else:
            guarded_first = sorted(request.steps, key=lambda step: step.entity_id not in request.risks)
            text = (await async_act(self._hass, said, guarded_first)).text
        await self._async_show(adult, token, text)

    async def _async_tell(self, adult: Resident, token: str, key: str) -> None:
        await self._async_show(adult, token, await async_translate(self._hass, adult.info.language, key))

    async def _async_show(self, adult: Resident, token: str, text: str) -> None:
        for pause in (0, *RETRY_PAUSES_SECONDS):
            await asyncio.sleep(pause)
            if await async_push(self._hass, adult.info.user_id, _tag(token), text):
                return

    async def _async_clear(self, token: str, adults: Iterable[Resident]) -> None:
        await asyncio.gather(*(async_push(self._hass, a.info.user_id, _tag(token), None) for a in adults))

    async def _async_expire(self, token: str, _now: datetime) -> None:
        if request := self._open.pop(token, None):
            await self._async_clear(token, request.adults)

    @callback
    def _async_take(self, token: str) -> None:
        if request := self._open.pop(token, None):
            request.cancel_expiry()

    @callback
    def _async_void_all(self) -> None:
        for token in list(self._open):
            self._async_take(token)

    def _name(self, entity_id: str) -> str:
        return str(state.name) if (state := self._hass.states.get(entity_id)) else entity_id


def _tag(token: str) -> str:
    return f"{DOMAIN}-confirm-{token[:8]}"
