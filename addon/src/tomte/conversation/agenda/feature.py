"""The requests of the Agenda card that need the grammar or the handlers. No model is asked."""

import asyncio

from tomte.conversation.agenda.changing import change_row
from tomte.conversation.agenda.drafts import Drafts
from tomte.conversation.feature import ConversationFeature
from tomte.core.feature import Caller, Feature, Handlers
from tomte.errors import TomteError
from tomte.memory import Forgotten
from tomte.protocol import (
    MAX_TEXT_CHARS,
    ChangePromise,
    DraftPromise,
    PromiseChanged,
    PromiseDraft,
    SavePromise,
)


class AgendaFeature(Feature):
    """Adds and changes promises as their viewer would in a conversation."""

    def __init__(self, conversation: ConversationFeature) -> None:
        self._conversation, self._drafts = conversation, Drafts()
        self._changing = asyncio.Lock()  # so that the second of two taps finds the row gone
        conversation.memory.on_forgotten(self._clear_drafts)

    def handlers(self) -> Handlers:
        return {DraftPromise: self._draft, SavePromise: self._save, ChangePromise: self._change}

    async def _clear_drafts(self, forgotten: Forgotten) -> None:
        if forgotten.asked:
            self._drafts.clear()

    async def _draft(self, request: DraftPromise, caller: Caller) -> PromiseDraft:
        if not (text := request.text.strip()):
            raise TomteError("message_length", most=MAX_TEXT_CHARS)
        x = await self._conversation.exchange_for(request, caller, request.language, text)
        return await self._drafts.read(x, request.draft_id)

    async def _save(self, request: SavePromise, caller: Caller) -> PromiseDraft:
        x = await self._conversation.exchange_for(request, caller, request.language)
        return await self._drafts.save(x, request.draft_id)

    async def _change(self, request: ChangePromise, caller: Caller) -> PromiseChanged:
        x = await self._conversation.exchange_for(request, caller, request.language)
        async with self._changing:
            text = await change_row(x, request)
        return {"changed": x.acted, "text": text}
