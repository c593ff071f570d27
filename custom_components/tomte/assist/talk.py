"""A person's turn, from Assist or from a phone: a call for help, a reflex, or else the daemon's."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent

from ..const import LOGGER
from ..delivery.courier import Courier
from ..errors import DaemonAwayError
from ..link import DaemonLink
from ..protocol import MAX_TEXT_CHARS, Call, Converse, Request, Say
from ..wording import async_translate
from .confirmations import Confirmations
from .help_calls import HelpCalls
from .home_calls import HomeCallHandler
from .languages import languages_for
from .reflexes import Reflexes
from .turns import AssistTurn

TURN_SECONDS = 300
MAX_OPEN_QUESTIONS = 100  # the oldest is forgotten first


@dataclass(frozen=True, slots=True)
class TurnReply:
    """The reply to a turn. `response` is that of the intent that dealt with the turn, if it went well."""

    text: str
    listen: bool = False
    response: intent.IntentResponse | None = None
    choices: tuple[str, ...] = ()  # answers to its question, for a screen to offer


class Talk:
    """Handles every turn that people say to Tomte."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        link: DaemonLink,
        courier: Courier,
        *,
        is_ringing: Callable[[], bool],
        called: Callable[[str], list[State]],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._is_ringing = is_ringing
        self._asked: deque[str] = deque(maxlen=MAX_OPEN_QUESTIONS)  # conversations that end in a question
        self.confirmations = Confirmations(hass, entry)
        self.help_calls = HelpCalls(hass, entry, courier)
        self._reflexes = Reflexes(hass, entry, self.confirmations, called)

    async def async_answer(self, turn: AssistTurn, say: Callable[[str], None] = lambda _: None) -> TurnReply:
        """Give each sentence to `say` as it comes. Raises `HomeAssistantError` if there is no answer."""
        if asked := turn.conversation in self._asked:
            self._asked.remove(turn.conversation)
        if answer := await self.help_calls.async_respond(_in_its_language(turn), say):
            return TurnReply(answer)
        request = Converse(
            user_id=turn.said.context.user_id,
            text=turn.said.text,
            conversation=turn.conversation,
            language=turn.said.language,
            area=turn.area.name if turn.area else None,
            aloud=turn.aloud,
            ref=turn.ref,
            instructions=turn.said.extra_system_prompt or None,
            satellite=turn.said.satellite_id,
        )
        # The intents would take "stop" for the music, and "turn off the alarm" for a siren.
        if (asked or self._is_ringing()) and (reply := await self._async_offer(turn, request, say)):
            return reply
        if reflex := await self._reflexes.async_respond(turn):
            told = replace(request, answered=reflex.text, entity_ids=reflex.entity_ids)
            self._entry.async_create_background_task(self._hass, self._async_tell(told), "tomte reflex")
            return TurnReply(reflex.text, response=reflex.response)
        return self._reply(turn, await self.async_ask(turn, request, say))

    async def async_excuse(self, turn: AssistTurn, error: HomeAssistantError) -> str:
        """What to say when `async_answer` has raised."""
        if isinstance(error, DaemonAwayError):
            key = "talk_away"
        elif error.translation_key == "read_only":
            key = "talk_read_only"
        elif error.translation_key in ("too_many_at_once", "too_often"):
            key = "talk_too_much"
        elif len(turn.said.text) > MAX_TEXT_CHARS:
            key = "talk_too_long"
        else:
            key = "talk_failed"
            LOGGER.warning("The daemon gave no answer in a conversation (%s)", error.translation_key)
        return await async_translate(self._hass, _in_its_language(turn).said.language, key)

    async def _async_offer(
        self, turn: AssistTurn, request: Converse, say: Callable[[str], None]
    ) -> TurnReply | None:
        """None if the daemon passes, or fails before it has said or done anything."""
        begun = asyncio.Event()
        try:
            data = await self.async_ask(turn, replace(request, tentative=True), say, begun.set)
        except HomeAssistantError as error:
            if begun.is_set() or error.translation_key == "timeout":  # by then a command would be a surprise
                raise
            return None
        return None if data.get("passed") else self._reply(turn, data)

    def _reply(self, turn: AssistTurn, data: dict[str, Any]) -> TurnReply:
        choices = tuple(map(str, data.get("choices", ())))
        reply = TurnReply(str(data.get("text", "")), bool(data.get("listen")), choices=choices)
        if reply.listen and turn.conversation not in self._asked:
            self._asked.append(turn.conversation)
        return reply

    async def async_ask(
        self,
        turn: AssistTurn,
        request: Request,
        say: Callable[[str], None] = lambda _: None,
        on_message: Callable[[], None] = lambda: None,
    ) -> dict[str, Any]:
        """Send a request, and answer the daemon's calls with the rights of the turn's user."""
        home_calls = HomeCallHandler(self._hass, self._entry, self.confirmations, _in_its_language(turn))
        calls: list[asyncio.Task[None]] = []

        async def async_answer_call(call: Call) -> None:
            self._link.async_send(await home_calls.async_answer(call))

        @callback
        def async_heard(message: Say | Call) -> None:
            on_message()
            if isinstance(message, Say):
                say(message.text)
            else:
                work = async_answer_call(message)
                calls.append(self._entry.async_create_background_task(self._hass, work, "tomte call"))

        try:
            return await self._link.async_request(request, TURN_SECONDS, async_heard)
        finally:
            for call in calls:
                call.cancel()

    async def _async_tell(self, request: Converse) -> None:
        try:
            await self._link.async_request(request)
        except HomeAssistantError as error:
            LOGGER.debug("The daemon did not hear of a reflex (%s)", error.translation_key)


def _in_its_language(turn: AssistTurn) -> AssistTurn:
    language = languages_for(turn.said.text, turn.said.language)[0]
    return replace(turn, said=replace(turn.said, language=language))
