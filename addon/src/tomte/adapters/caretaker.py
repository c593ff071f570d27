"""Looks after the data folder while the daemon runs."""

import asyncio
import math
from pathlib import Path

from tomte.adapters import backups
from tomte.adapters.damage import damage_report
from tomte.adapters.database_files import DatabaseFiles
from tomte.errors import StorageError
from tomte.home.times import HOUR
from tomte.runtime.faculty import Body, Faculty

JOURNAL_EMPTIED_EVERY = HOUR  # or a quiet home's last days would be only in a file that is easily left behind


class Caretaker(Faculty):
    """Lets backups expire, empties the journal, and reports a damaged database for as long as it is kept."""

    def __init__(self, body: Body, database: Path) -> None:
        self._body, self._files = body, DatabaseFiles(database)
        self._emptied_at, self._backups_kept = body.clock(), backups.KEPT
        body.report("damaged", damage_report(database))

    async def each_minute(self) -> None:
        await self._drop_backups()
        self._body.report("damaged", await asyncio.to_thread(damage_report, self._files.database))
        due = abs(self._body.clock() - self._emptied_at) >= JOURNAL_EMPTIED_EVERY
        # A file that shrinks while the Supervisor reads it fails the backup.
        if due and not await asyncio.to_thread(self._files.snapshot.exists):
            self._emptied_at = self._body.clock()
            await self._body.memory.record.scrub()

    async def asked_to_forget(self) -> None:
        """A backup would still hold it."""
        self._backups_kept = -math.inf
        await self._drop_backups()

    async def _drop_backups(self) -> None:
        """One that cannot be deleted must not hold up the rest of forgetting."""
        try:
            await asyncio.to_thread(
                backups.drop_backups, self._files, self._body.sure_time() - self._backups_kept
            )
        except StorageError as error:
            self._body.report("backups", str(error))
        else:
            self._body.report("backups", None)
