"""The route through which `tomte lora` reaches a running daemon. It is for the owner of the token."""

from typing import Any

from aiohttp import web

from tomte.core.routes import as_json
from tomte.errors import TomteError
from tomte.lora.tuning import Tuning
from tomte.protocol import ProtocolError, loads

LORA_PATH = "/lora/{command}"


def routes(tuning: Tuning) -> list[web.RouteDef]:
    async def do(request: web.Request) -> dict[str, Any]:
        try:
            given = loads(await request.read() or "{}")
        except ProtocolError as error:
            raise TomteError.plain(str(error)) from None
        return await tuning.do(request.match_info["command"], given)

    return [web.post(LORA_PATH, as_json(do))]
