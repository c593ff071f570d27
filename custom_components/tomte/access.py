"""Decide where the token may be sent: to the certificate that it vouches for, or inside this host."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from aiohttp import ClientError, ClientSession, Fingerprint, hdrs
from homeassistant.const import CONF_HOST, CONF_PORT, CONF_TOKEN
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.hassio import is_hassio
from yarl import URL

from .protocol.tls import find_endpoint


@dataclass(frozen=True, slots=True)
class Access:
    """The connection settings for requests to the daemon. aiohttp pools connections by the `ssl` object."""

    origin: URL
    ssl: Fingerprint | bool
    headers: Mapping[str, str] = field(repr=False)


async def async_find_access(hass: HomeAssistant, address: Mapping[str, Any]) -> Access:
    """Raises `EndpointError`, or `ValueError` for a host that is no name."""
    token, peek = address[CONF_TOKEN], partial(_async_peek, async_get_clientsession(hass))
    host = URL.build(scheme="https", host=address[CONF_HOST]).host or ""
    found = await find_endpoint(host, address[CONF_PORT], token, peek, supervised=is_hassio(hass))
    return Access(
        URL(found.origin),
        Fingerprint(found.fingerprint) if found.fingerprint else True,
        {hdrs.AUTHORIZATION: f"Bearer {token}"},
    )


async def _async_peek(session: ClientSession, url: str) -> tuple[int, Mapping[str, str]] | None:
    try:
        async with session.get(url, ssl=False, allow_redirects=False) as response:
            return response.status, response.headers
    except ClientError:
        return None
