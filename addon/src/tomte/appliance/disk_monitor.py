"""Monitor the free disk space, and report problems with it and with the options."""

import asyncio
from collections.abc import Sequence

from tomte.appliance.backup import drop_abandoned_snapshot
from tomte.appliance.host import free_disk
from tomte.appliance.layout import Layout
from tomte.core.feature import Context, Feature
from tomte.errors import Problem

MB = 10**6
LOW_DISK, ENOUGH_DISK = 300 * MB, 500 * MB  # apart, so that a disk at the limit is reported once


class DiskMonitor(Feature):
    """Reports low disk space while there is still time to make room."""

    def __init__(self, context: Context, layout: Layout, mistakes: Sequence[str]) -> None:
        self._context, self._layout = context, layout
        context.report("options", Problem.joined(". ", map(Problem.plain, mistakes)))

    async def run(self) -> None:
        await self.each_minute()

    async def each_minute(self) -> None:
        await asyncio.to_thread(drop_abandoned_snapshot, self._layout, self._context.sure_time())
        free = await asyncio.to_thread(free_disk, self._layout.root)
        if free < LOW_DISK:
            self._context.report("disk", Problem("disk_full", least=LOW_DISK // MB))
        elif free > ENOUGH_DISK:
            self._context.report("disk", None)
