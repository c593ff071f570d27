"""Wiping the image's Neo4j after a forgetting, since deleted words stay in its store files and logs.

The daemon may not touch those files. It leaves its wish and ends Neo4j, whose start script deletes them.
What is due follows from the log of changes, so neither a kill nor a wrong clock can put it off.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from tomte.appliance.plan import Plan
from tomte.core.feature import Feature
from tomte.errors import StorageError
from tomte.home.times import HOUR, MINUTE
from tomte.memory.service import MemoryService

_LOGGER = logging.getLogger(__name__)

CHECK_SECONDS = HOUR  # a rebuild is heavy work, so one serves for all that was forgotten since the last
POLL_SECONDS = 0.5
MAX_WIPE_SECONDS = 5 * MINUTE


class Neo4jWiper(Feature):
    """Has the image's own Neo4j, and no other, rebuilt from the log in tomte.db."""

    def __init__(self, memory: MemoryService, plan: Plan, restart: Callable[[], None]) -> None:
        self._memory = memory
        self._plan, self._layout, self._restart = plan, plan.layout, restart

    async def run(self) -> None:
        while self._plan.options.own_neo4j:
            try:
                await self._wipe_if_due()
            except TimeoutError:
                _LOGGER.warning("Neo4j did not start again, so its files still hold what was forgotten")
            except (OSError, StorageError) as error:
                _LOGGER.warning("Cannot clear Neo4j's files of what was forgotten: %s", error)
            await asyncio.sleep(CHECK_SECONDS)

    async def _wipe_if_due(self) -> None:
        removal = await asyncio.to_thread(self._memory.reader.last_removal)
        if await asyncio.to_thread(self._is_wiped, removal.stamp):
            return
        _LOGGER.info("Neo4j is built anew, so that its files hold nothing that was forgotten")
        async with self._memory.graph_restarting(), asyncio.timeout(MAX_WIPE_SECONDS):
            await asyncio.to_thread(self._layout.neo4j_to_wipe.write_text, removal.stamp)
            self._restart()
            while not await asyncio.to_thread(self._is_wiped, removal.stamp):  # noqa: ASYNC110 (a file)
                await asyncio.sleep(POLL_SECONDS)

    def _is_wiped(self, stamp: str) -> bool:
        with suppress(FileNotFoundError):
            return self._layout.neo4j_wiped.read_bytes() == stamp.encode()
        return not stamp
