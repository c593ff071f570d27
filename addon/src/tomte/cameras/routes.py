"""The routes by which a camera's frame comes in, and a kept picture goes out."""

from collections.abc import Awaitable, Callable

from aiohttp import web

from tomte.cameras.frames import Frames
from tomte.core.routes import posted_picture
from tomte.protocol import FRAME_PATH, SIGHTING_PATH


def routes(frames: Frames, picture: Callable[[str, str], Awaitable[bytes | None]]) -> list[web.RouteDef]:
    async def take_frame(request: web.Request) -> web.Response:
        if not frames.awaits(ticket := request.match_info["ticket"]):
            raise web.HTTPNotFound(text="No frame is awaited under this ticket.")
        frames.deliver(ticket, await posted_picture(request))
        return web.Response(status=204)

    async def show_picture(request: web.Request) -> web.Response:
        jpeg = await picture(request.match_info["entity_id"], request.match_info["picture"])
        if jpeg is None:
            raise web.HTTPNotFound(text="There is no such picture, or it is no longer kept.")
        return web.Response(body=jpeg, content_type="image/jpeg")

    return [web.post(FRAME_PATH, take_frame), web.get(SIGHTING_PATH, show_picture)]
