"""The soul in tomte.db."""

from collections.abc import Iterator
from functools import partial

from tomte.core.store import Participant, Write
from tomte.mind.moment import Moment
from tomte.soul import values
from tomte.soul.state import Soul
from tomte.storage.database import Database
from tomte.storage.documents import read_document, write_document

DOCUMENT = "soul"


class SoulStore(Participant):
    """Holds the soul, and commits it with the mind. A `Soul` is frozen, so any thread may read it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.soul = self._saved = self._load()

    def begin(self, m: Moment) -> None:
        m.appeal = partial(values.appeal, self.soul, m.now)

    def writes(self, m: Moment) -> Iterator[Write]:
        if self.soul is not self._saved:  # it is long, and seldom changes
            yield partial(write_document, name=DOCUMENT, value=self.soul)

    def committed(self) -> None:
        self._saved = self.soul

    def rolled_back(self) -> None:
        self.soul = self._saved = self._load()

    async def save(self, soul: Soul) -> None:
        """For a command that holds the data folder's lock, so that there is no mind to commit with."""
        await self._database.write(partial(write_document, name=DOCUMENT, value=soul))
        self.soul = self._saved = soul

    def _load(self) -> Soul:
        return read_document(self._database, DOCUMENT, Soul) or Soul()
