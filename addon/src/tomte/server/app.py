"""The HTTP application: the token check, the limits that all routes share, and the health route."""

import hmac
from collections import Counter

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from tomte.core.daemon import Daemon
from tomte.protocol import HEALTH_PATH, SOCKET_PATH
from tomte.server.socket import Sockets

MAX_BODY_BYTES = 2**20  # unless a route allows more
MAX_OPEN = 64  # on each route, so that a flood of one kind leaves room for the others


def application(daemon: Daemon, token: str, instance: str) -> web.Application:
    expected = f"Bearer {token}".encode()
    open_requests = Counter[web.AbstractRoute]()

    @web.middleware
    async def require_token(request: web.Request, handler: Handler) -> web.StreamResponse:
        # A watchdog has no token, and the health route tells it nothing else.
        shown = request.headers.get(hdrs.AUTHORIZATION, "").encode(errors="replace")
        if request.path != HEALTH_PATH and not hmac.compare_digest(shown, expected):
            raise web.HTTPUnauthorized(
                text="The token is missing or wrong. It is in the data folder's `token` file."
            )
        return await handler(request)

    @web.middleware
    async def limit_open(request: web.Request, handler: Handler) -> web.StreamResponse:
        route = request.match_info.route
        if route.resource is None:  # there is no such route
            return await handler(request)
        if open_requests[route] >= MAX_OPEN:
            raise web.HTTPTooManyRequests(text=f"{MAX_OPEN} requests are open on this route already.")
        open_requests[route] += 1
        try:
            return await handler(request)
        finally:
            open_requests[route] -= 1

    async def health(_request: web.Request) -> web.Response:
        healthy = daemon.healthy
        return web.json_response({"status": "ok" if healthy else "stalled"}, status=200 if healthy else 503)

    sockets = Sockets(daemon, instance)
    app = web.Application(middlewares=[require_token, limit_open], client_max_size=MAX_BODY_BYTES)
    app.add_routes([web.get(HEALTH_PATH, health), web.get(SOCKET_PATH, sockets.serve)])
    app.add_routes(route for feature in daemon.features for route in feature.routes())
    app.on_shutdown.append(sockets.close)
    return app
