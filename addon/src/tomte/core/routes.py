"""What the features' HTTP routes share."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from aiohttp import web

from tomte.errors import TomteError
from tomte.protocol import MAX_PICTURE_BYTES


async def posted_picture(request: web.Request) -> bytes:
    """The body, not yet decoded. One that is too large is answered with 413."""
    return await request.clone(client_max_size=MAX_PICTURE_BYTES + 1).read()


_STATUS = {"invalid": 400, "not_found": 404, "not_allowed": 403, "busy": 429, "failed": 500}


def as_json(
    answer: Callable[[web.Request], Awaitable[Mapping[str, Any]]],
) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def handle(request: web.Request) -> web.Response:
        try:
            return web.json_response(await answer(request))
        except TomteError as error:
            return web.json_response({"error": str(error)}, status=_STATUS[error.code])

    return handle
