"""Reaching the tuned model's state from a command: through the daemon if one runs, or else directly."""

import json
import time
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from yarl import URL

from tomte.cli.daemon_client import open_session
from tomte.cli.memory_access import ask_daemon, daemon_session
from tomte.core.state_store import StateStore
from tomte.errors import BusyError, TomteError
from tomte.lora.routes import LORA_PATH
from tomte.lora.tuning import Tuning
from tomte.memory import MemoryReader
from tomte.mind import consent
from tomte.protocol import dumps
from tomte.protocol.tls import EndpointError
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import Database

REFUSALS = {
    "cannot_connect": "no daemon answers there",
    "invalid_auth": "TOMTE_TOKEN is not that daemon's token",
    "update_daemon": "that daemon speaks no TLS, so update it",
}


@dataclass(frozen=True)
class TuningAccess:
    """A data folder here, or a daemon on another computer. No lock is held between two steps."""

    data: Path | None
    url: str | None
    token: str | None = field(repr=False)

    async def do(self, command: str, given: dict[str, Any] | None = None) -> dict[str, Any]:
        path = LORA_PATH.format(command=command)
        if self.url:
            return await self._far(self.url, path, given)
        if self.data is None:
            raise TomteError.plain("give --data, or --daemon-url for a daemon on another computer")
        if not (folder := DataFolder(self.data)).database.exists():
            raise TomteError.plain(f"there is no memory in {self.data}")
        async with AsyncExitStack() as stack:
            if session := await daemon_session(folder, stack):
                return await ask_daemon(session, "POST", path, json=given)
            database = stack.enter_context(closing(Database(folder.database)))
            mind = StateStore(database).load().mind

            async def teaching() -> frozenset[str]:
                return consent.teaching(mind) if mind else frozenset()

            reader = stack.enter_context(closing(MemoryReader(database)))
            answer = await Tuning(database, reader, time.time, teaching).do(command, json.loads(dumps(given)))
            return dict(json.loads(dumps(answer)))  # in the shapes that a daemon's would have

    async def _far(self, url: str, path: str, given: dict[str, Any] | None) -> dict[str, Any]:
        if not (url.startswith(("http://", "https://")) and self.token):
            raise TomteError.plain("--daemon-url must start with http:// or https://, and needs TOMTE_TOKEN")
        try:
            async with await open_session(URL(url), self.token.strip()) as far:
                return await ask_daemon(far, "POST", path, json=given)
        except EndpointError as error:
            raise TomteError.plain(f"--daemon-url: {REFUSALS[error.code]}") from error
        except (BusyError, ValueError) as error:
            raise TomteError.plain(f"--daemon-url: {REFUSALS['cannot_connect']}") from error
