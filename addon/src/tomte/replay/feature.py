"""The preview, as a request to the running daemon."""

import asyncio

from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.errors import BusyError
from tomte.protocol import Preview, PreviewReport, Snapshot
from tomte.replay.preview import preview, stand_in


class PreviewFeature(Feature):
    """Replays the home's own history, one preview at a time."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._snapshot: Snapshot | None = None
        self._running = asyncio.Lock()

    def handlers(self) -> Handlers:
        return {Preview: self._preview}

    async def attached(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot

    async def _preview(self, request: Preview, caller: Caller) -> PreviewReport:
        snapshot, context = self._snapshot, self._context
        if snapshot is None or self._running.locked():
            raise BusyError("previewing" if snapshot else "no_home")
        async with self._running:
            mind = await context.act(lambda m: stand_in(m.mind))
            return await asyncio.to_thread(
                preview, snapshot, mind, context.history, context.clock(), request.days
            )
