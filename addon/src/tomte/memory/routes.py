"""The routes through which `tomte memory` reaches a running daemon. They are for the owner of the token."""

from dataclasses import dataclass
from typing import Any

from aiohttp import web

from tomte.core.routes import as_json
from tomte.errors import TomteError
from tomte.memory.service import MemoryService
from tomte.protocol import ProtocolError, load, loads

IMPORT_PATH = "/memory/import"
SEARCH_PATH = "/memory/search"
EXPORT_PATH = "/memory/export"
PEOPLE_PATH = "/memory/people"
MAX_IMPORT_BYTES = 512 * 2**20


@dataclass(frozen=True)
class _Search:
    query: str
    person: str | None = None
    limit: int = 10


def routes(memory: MemoryService) -> list[web.RouteDef]:
    async def import_file(request: web.Request) -> dict[str, Any]:
        content = await request.clone(client_max_size=MAX_IMPORT_BYTES).read()
        return await memory.import_file(content, request.query.get("name", "the file"))

    async def search(request: web.Request) -> dict[str, Any]:
        try:
            asked = load(_Search, loads(await request.read()))
        except ProtocolError as error:
            raise TomteError.plain(f"not a search: {error}") from None
        return {"hits": await memory.search(asked.query, asked.person, asked.limit)}

    async def export(request: web.Request) -> dict[str, Any]:
        records, cursor = await memory.export_page(request.query.get("after"))
        return {"records": records, "next": cursor}

    async def people(_request: web.Request) -> dict[str, Any]:
        return {"people": await memory.people()}

    return [
        web.post(IMPORT_PATH, as_json(import_file)),
        web.post(SEARCH_PATH, as_json(search)),
        web.get(EXPORT_PATH, as_json(export)),
        web.get(PEOPLE_PATH, as_json(people)),
    ]
