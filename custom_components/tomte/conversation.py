"""Tomte as an Assist agent."""

import asyncio
from collections.abc import AsyncIterator
from typing import Literal

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .assist.pipelines import DEFAULT_AGENT_ID
from .assist.talk import TurnReply
from .assist.turns import AssistTurn, async_turn
from .const import AGENT_KEY
from .entity import TomteEntity
from .hub import Hub, TomteConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([TomteAgent(entry.runtime_data)])


class TomteAgent(TomteEntity, conversation.ConversationEntity):
    """The conversation entity. It stays available while the daemon is away, since plain commands work."""

    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL
    _attr_supports_streaming = True

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub, Platform.CONVERSATION, AGENT_KEY)
        self.entity_id = DEFAULT_AGENT_ID

    @property
    def available(self) -> bool:
        return True

    @property
    def supported_languages(self) -> Literal["*"]:
        return MATCH_ALL

    async def async_prepare(self, language: str | None = None) -> None:
        await conversation.async_prepare_agent(
            self.hass, conversation.HOME_ASSISTANT_AGENT, language or self.hass.config.language
        )

    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        turn = async_turn(self.hass, user_input, chat_log.conversation_id)
        sentences: asyncio.Queue[str | None] = asyncio.Queue()
        answering = self.hass.async_create_background_task(self._async_reply(turn, sentences), "tomte turn")
        try:
            async for _ in chat_log.async_add_delta_content_stream(self.entity_id, _async_deltas(sentences)):
                pass
            reply = await answering
        finally:
            answering.cancel()
        response = reply.response or intent.IntentResponse(language=user_input.language)
        response.async_set_speech(reply.text)
        return conversation.ConversationResult(response, chat_log.conversation_id, reply.listen)

    async def _async_reply(self, turn: AssistTurn, sentences: asyncio.Queue[str | None]) -> TurnReply:
        """Ends the queue with None, once the whole reply has passed through it."""
        said: list[str] = []

        def say(sentence: str) -> None:
            said.append(sentence)
            sentences.put_nowait(sentence)

        try:
            reply = await self.hub.talk.async_answer(turn, say)
            if reply.text and not said:
                say(reply.text)
        except HomeAssistantError as error:
            say(await self.hub.talk.async_excuse(turn, error))
            reply = TurnReply(" ".join(said))
        finally:
            sentences.put_nowait(None)
        return reply

    @callback
    def _async_hub_updated(self) -> None:
        """It shows nothing of the daemon's status."""


async def _async_deltas(
    sentences: asyncio.Queue[str | None],
) -> AsyncIterator[conversation.AssistantContentDeltaDict]:
    yield {"role": "assistant"}
    gap = ""
    while (sentence := await sentences.get()) is not None:
        yield {"content": gap + sentence}
        gap = " "
