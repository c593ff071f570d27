"""The routes through which `tomte skill` reaches a running daemon. They are for the owner of the token."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from aiohttp import web

from tomte.core.routes import as_json
from tomte.errors import TomteError
from tomte.protocol import MAX_SKILL_BYTES, ProtocolError, decode, load, loads
from tomte.skills.library import REQUESTS
from tomte.skills.service import SkillService, Use

MANAGE_PATH = "/skills/manage"
RUN_PATH = "/skills/run"
MAX_REQUEST_BYTES = 2 * MAX_SKILL_BYTES


def routes(skills: SkillService) -> list[web.RouteDef]:
    async def manage(request: web.Request) -> Mapping[str, Any]:
        try:
            asked = decode(await request.clone(client_max_size=MAX_REQUEST_BYTES).read())
        except ProtocolError as error:
            raise TomteError.plain(str(error)) from None
        if not isinstance(asked, REQUESTS):
            raise TomteError.plain("not a request about skills")
        return await skills.answer(replace(asked, admin=True))

    async def run(request: web.Request) -> dict[str, Any]:
        try:
            use = load(Use, loads(await request.read()))
        except ProtocolError as error:
            raise TomteError.plain(f"not a call of a tool: {error}") from None
        return {"result": await skills.run(use)}

    return [web.post(MANAGE_PATH, as_json(manage)), web.post(RUN_PATH, as_json(run))]
