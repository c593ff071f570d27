"""Reaching the skills from a command: through the daemon if one runs, or else under the folder's lock."""

import io
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from typing import Any

import aiohttp

from tomte.cli.memory_access import ask_daemon, daemon_session
from tomte.protocol import Request, dumps, encode
from tomte.skills.routes import MANAGE_PATH, RUN_PATH
from tomte.skills.service import SkillService, Use
from tomte.skills.wiring import ports
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import Database


class DaemonSkills:
    """The skills of a running daemon, with the methods of `SkillService` that commands use."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    async def answer(self, request: Request) -> dict[str, Any]:
        body = io.BytesIO(encode(request).encode())
        return await ask_daemon(self._session, "POST", MANAGE_PATH, data=body)

    async def run(self, use: Use) -> Any:
        return (await ask_daemon(self._session, "POST", RUN_PATH, data=dumps(use)))["result"]


@asynccontextmanager
async def opened(folder: DataFolder) -> AsyncIterator[SkillService | DaemonSkills]:
    async with AsyncExitStack() as stack:
        if session := await daemon_session(folder, stack):
            yield DaemonSkills(session)
        else:
            database = stack.enter_context(closing(Database(folder.database)))
            yield SkillService(ports(folder.path, database), time.time)
