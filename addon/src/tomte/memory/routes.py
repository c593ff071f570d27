"""The routes through which `tomte memory` reaches a running daemon. They are for the owner of the token."""

import asyncio
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import Any

from aiohttp import web

from tomte.core.routes import as_json
from tomte.errors import StorageError, TomteError
from tomte.memory.answering.asking import ask
from tomte.memory.export.transfer import check_size
from tomte.memory.service import MemoryService
from tomte.protocol import ProtocolError, load, loads

IMPORT_PATH = "/memory/import"
SEARCH_PATH = "/memory/search"
ASK_PATH = "/memory/ask"
EXPORT_PATH = "/memory/export"
PEOPLE_PATH = "/memory/people"
UPLOAD_CHUNK_BYTES = 2**20


@dataclass(frozen=True)
class _Search:
    query: str
    person: str | None = None
    limit: int = 10


def routes(memory: MemoryService) -> list[web.RouteDef]:
    async def import_file(request: web.Request) -> dict[str, Any]:
        name = request.query.get("name", "the file")
        check_size(request.content_length or 0, name)
        try:
            with TemporaryFile(dir=memory.reader.folder) as file:
                async for chunk in request.content.iter_chunked(UPLOAD_CHUNK_BYTES):
                    await asyncio.to_thread(file.write, chunk)
                    check_size(file.tell(), name)
                file.seek(0)
                return await memory.import_file(file, name, request.query.get("time_zone"))
        except OSError as error:
            raise StorageError("cannot_use", path=memory.reader.folder, cause=error.strerror) from error

    async def search(request: web.Request) -> dict[str, Any]:
        asked = await _read_search(request)
        return {"hits": await memory.search(asked.query, asked.person, asked.limit)}

    async def answer(request: web.Request) -> dict[str, Any]:
        asked = await _read_search(request)
        return {**await ask(memory, asked.query, asked.person)}

    async def export(request: web.Request) -> dict[str, Any]:
        records, cursor = await memory.export_page(request.query.get("after"))
        return {"records": records, "next": cursor}

    async def people(_request: web.Request) -> dict[str, Any]:
        return {"people": await memory.people()}

    return [
        web.post(IMPORT_PATH, as_json(import_file)),
        web.post(SEARCH_PATH, as_json(search)),
        web.post(ASK_PATH, as_json(answer)),
        web.get(EXPORT_PATH, as_json(export)),
        web.get(PEOPLE_PATH, as_json(people)),
    ]


async def _read_search(request: web.Request) -> _Search:
    try:
        return load(_Search, loads(await request.read()))
    except ProtocolError as error:
        raise TomteError.plain(f"not a search: {error}") from None
