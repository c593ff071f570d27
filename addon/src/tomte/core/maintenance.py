"""Maintenance of the data folder while the daemon runs."""

import asyncio
import math

from tomte.core.feature import Context, Feature
from tomte.errors import StorageError
from tomte.home.times import HOUR
from tomte.storage import backups
from tomte.storage.damage import damage_report
from tomte.storage.database import Database
from tomte.storage.database_files import DatabaseFiles

JOURNAL_EMPTIED_EVERY = HOUR  # or a quiet home's last days would be only in a file that is easily left behind


class DataMaintenance(Feature):
    """Lets backups expire, empties the journal, and reports a damaged database for as long as it is kept."""

    def __init__(self, context: Context, database: Database) -> None:
        self._context, self._database, self._files = context, database, DatabaseFiles(database.path)
        self._emptied_at, self._backups_kept = context.clock(), backups.KEPT
        context.report("damaged", damage_report(database.path))

    async def each_minute(self) -> None:
        await self._drop_backups()
        self._context.report("damaged", await asyncio.to_thread(damage_report, self._files.database))
        due = abs(self._context.clock() - self._emptied_at) >= JOURNAL_EMPTIED_EVERY
        # A file that shrinks while the Supervisor reads it fails the backup.
        if due and not await asyncio.to_thread(self._files.snapshot.exists):
            self._emptied_at = self._context.clock()
            await self._database.scrub()

    async def drop_all_backups(self) -> None:
        """Someone has asked Tomte to forget something, and a backup would still hold it."""
        self._backups_kept = -math.inf
        await self._drop_backups()

    async def _drop_backups(self) -> None:
        """One that cannot be deleted must not hold up the rest of forgetting."""
        try:
            await asyncio.to_thread(
                backups.drop_backups, self._files, self._context.sure_time() - self._backups_kept
            )
        except StorageError as error:
            self._context.report("backups", error.problem)
        else:
            self._context.report("backups", None)
