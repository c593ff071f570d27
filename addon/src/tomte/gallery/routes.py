"""The routes of the dream pictures."""

from collections.abc import Awaitable, Callable

from aiohttp import web

from tomte.core.routes import posted_picture
from tomte.errors import NotFoundError
from tomte.gallery.store import Size
from tomte.llm.picture import PictureError
from tomte.protocol import DREAMS_PATH


def routes(
    read: Callable[[str, Size], Awaitable[bytes | None]], hang: Callable[[str, bytes], Awaitable[None]]
) -> list[web.RouteDef]:
    async def show(request: web.Request) -> web.Response:
        size: Size = "thumbnail" if request.match_info["size"] == "thumbnail" else "picture"
        if not (jpeg := await read(request.match_info["id"], size)):
            raise web.HTTPNotFound(text="there is no such picture")
        return web.Response(body=jpeg, content_type="image/jpeg")

    async def replace(request: web.Request) -> web.Response:
        try:
            await hang(request.match_info["id"], await posted_picture(request))
        except NotFoundError as error:
            raise web.HTTPNotFound(text=str(error)) from None
        except PictureError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        return web.Response(status=204)

    return [
        web.get(f"{DREAMS_PATH}/{{id}}/{{size:picture|thumbnail}}", show),
        web.post(f"{DREAMS_PATH}/{{id}}/picture", replace),
    ]
