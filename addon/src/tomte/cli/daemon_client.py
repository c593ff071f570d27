"""A command's session with a running daemon, which shows the token only where that is safe."""

from collections.abc import Mapping
from functools import partial

import aiohttp
from yarl import URL

from tomte.protocol.tls import find_endpoint

DAEMON_TIMEOUT = aiohttp.ClientTimeout(sock_connect=5, sock_read=900)
PEEK_TIMEOUT = aiohttp.ClientTimeout(10)


async def open_session(url: URL, token: str) -> aiohttp.ClientSession:
    """The daemon decides whether it is TLS, whatever the URL's scheme. Raises `EndpointError`."""
    async with aiohttp.ClientSession(timeout=PEEK_TIMEOUT) as session:
        found = await find_endpoint(
            url.host or "", url.port or 0, token, partial(_peek, session), supervised=False
        )
    return aiohttp.ClientSession(
        found.origin,
        connector=aiohttp.TCPConnector(
            ssl=aiohttp.Fingerprint(found.fingerprint) if found.fingerprint else True
        ),
        headers={aiohttp.hdrs.AUTHORIZATION: f"Bearer {token}"},
        timeout=DAEMON_TIMEOUT,
    )


async def _peek(session: aiohttp.ClientSession, url: str) -> tuple[int, Mapping[str, str]] | None:
    try:
        async with session.get(url, ssl=False, allow_redirects=False) as response:
            return response.status, response.headers
    except (aiohttp.ClientError, TimeoutError):
        return None
