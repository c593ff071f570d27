"""Fetch and post the daemon's pictures over HTTP, so that they never hold up the socket."""

import asyncio
from http import HTTPStatus
from io import BytesIO

from aiohttp import ClientError, ClientResponse, hdrs
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from .access import async_find_access
from .errors import DaemonAwayError
from .protocol import MAX_PICTURE_BYTES
from .protocol.tls import EndpointError

PICTURE_SECONDS = 30


async def async_fetch_picture(hass: HomeAssistant, entry: ConfigEntry, path: str) -> bytes | None:
    """The daemon's picture at this path, or None if it has none. Raises `DaemonAwayError`."""
    return await _async_request(hass, entry, hdrs.METH_GET, path)


async def async_post_picture(hass: HomeAssistant, entry: ConfigEntry, path: str, picture: bytes) -> bool:
    """Whether the daemon took it. Raises `DaemonAwayError`."""
    if len(picture) > MAX_PICTURE_BYTES:
        return False
    return await _async_request(hass, entry, hdrs.METH_POST, path, BytesIO(picture)) is not None


async def _async_request(
    hass: HomeAssistant, entry: ConfigEntry, method: str, path: str, body: BytesIO | None = None
) -> bytes | None:
    try:
        async with asyncio.timeout(PICTURE_SECONDS):
            access = entry.runtime_data.link.access or await async_find_access(hass, entry.data)
            async with async_get_clientsession(hass).request(
                method,
                access.origin.with_path(path),
                data=body,
                headers=access.headers,
                ssl=access.ssl,
                allow_redirects=False,
            ) as response:
                return await _async_read(response)
    except (ClientError, EndpointError, TimeoutError) as error:
        raise DaemonAwayError from error


async def _async_read(response: ClientResponse) -> bytes | None:
    if response.status >= HTTPStatus.MULTIPLE_CHOICES:
        return None
    content = bytearray()
    async for chunk in response.content.iter_any():
        content += chunk
        if len(content) > MAX_PICTURE_BYTES:
            return None
    return bytes(content)
