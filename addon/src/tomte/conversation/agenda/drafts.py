"""New promises between being shown and being saved. They live in memory only."""

import asyncio
import secrets
from dataclasses import dataclass, field, replace

from tomte.conversation.agenda.reading import hear_entry, hear_request
from tomte.conversation.agenda.rehearsing import Line, Reading, play, rehearse
from tomte.conversation.asking import AWAITED_FOR
from tomte.conversation.exchange import Exchange
from tomte.promises import planned_row
from tomte.protocol import PromiseDraft

MAX_DRAFTS = 20  # of each login
MAX_LINES = 10


@dataclass
class _Draft:
    reading: Reading
    until: float
    saving: asyncio.Lock = field(default_factory=asyncio.Lock)
    outcome: PromiseDraft | None = None


class Drafts:
    """Each login finds only its own."""

    def __init__(self) -> None:
        self._by_user: dict[str | None, dict[str, _Draft]] = {}

    def clear(self) -> None:
        self._by_user.clear()

    async def read(self, x: Exchange, answers: str | None) -> PromiseDraft:
        """`answers` is the draft whose question the words may answer."""
        line, draft = Line(x.request.text, x.now), self._find(x, answers)
        asked = draft.reading if draft and draft.reading.is_asking else None
        reading = await rehearse(x, (*asked.lines, line)) if asked and len(asked.lines) < MAX_LINES else None
        if reading := reading or await rehearse(x, (line,), hear_request if asked else hear_entry):
            return await self._show(x, reading, reading.text)
        if asked:
            return await self._show(x, asked, x.words("ask_again", question=asked.text))
        return _ended(x.words("not_a_promise"))

    async def save(self, x: Exchange, draft_id: str) -> PromiseDraft:
        """Saving it again gives the first answer, and does nothing."""
        if (draft := self._find(x, draft_id)) is None:
            return _ended(x.words("draft_is_gone"))
        async with draft.saving:
            if draft.outcome is None:
                draft.outcome = _ended(x.words("draft_broke_off"))  # half a deed must not be done again
                draft.outcome = await self._save(x, draft.reading)
            return draft.outcome

    async def _save(self, x: Exchange, shown: Reading) -> PromiseDraft:
        """Rights, limits and the home may have changed, so it is rehearsed again.

        "Tell Ben" is sent as of now, while "in ten minutes" stays the time that was shown.
        """
        fresh = await rehearse(x, [replace(line, time=x.now) for line in shown.lines])
        again = fresh if _do_the_same(fresh, shown) else await rehearse(x, shown.lines)
        if again and _do_the_same(again, shown) and (last := await play(x, again.lines)):
            return _ended(" ".join(last.said), saved=bool(last.session.latest.promises))
        if fresh is None:
            return _ended(x.words("draft_is_gone"))
        return await self._show(x, fresh, f"{x.words('draft_has_changed')} {fresh.text}")

    async def _show(self, x: Exchange, reading: Reading, text: str) -> PromiseDraft:
        if not (reading.is_asking or reading.deeds):
            return _ended(text)
        draft_id, now = secrets.token_hex(8), x.now.timestamp()
        live = [item for item in self._by_user.get(x.user_id, {}).items() if item[1].until > now]
        self._by_user[x.user_id] = dict(
            [*live[1 - MAX_DRAFTS :], (draft_id, _Draft(reading, now + AWAITED_FOR))]
        )
        return {
            "draft_id": draft_id,
            "stage": "asking" if reading.is_asking else "ready",
            "text": text,
            "choices": reading.choices,
            "rows": await x.peek(
                lambda m: [planned_row(m, one, x.person, x.language) for one in reading.promises]
            ),
        }

    def _find(self, x: Exchange, draft_id: str | None) -> _Draft | None:
        draft = self._by_user.get(x.user_id, {}).get(draft_id or "")
        return draft if draft and draft.until > x.now.timestamp() else None


def _do_the_same(reading: Reading | None, shown: Reading) -> bool:
    return reading is not None and bool(reading.deeds) and reading.deeds == shown.deeds


def _ended(text: str, *, saved: bool = False) -> PromiseDraft:
    return {"draft_id": "", "stage": "saved" if saved else "refused", "text": text, "choices": [], "rows": []}
