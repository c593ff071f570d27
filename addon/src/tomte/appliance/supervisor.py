"""The Supervisor's API: announcing the add-on, and finding the MQTT broker."""

import asyncio
import os
import socket
import sys
import time
from contextlib import suppress
from typing import Any

import aiohttp
from yarl import URL

from tomte.errors import TomteError
from tomte.protocol import DEFAULT_PORT, HEALTH_PATH
from tomte.storage.data_folder import DataFolder

TIMEOUT = aiohttp.ClientTimeout(20)
POLL_SECONDS = 1.0
RETRY_SECONDS = 30.0
BROKER_SECONDS = 15.0


def is_present() -> bool:
    return bool(os.environ.get("SUPERVISOR_SOCKET") or os.environ.get("SUPERVISOR_TOKEN"))


async def _ask(method: str, path: str, body: object = None) -> Any:
    """A newer Supervisor gives each add-on a socket that only root may use, and is retiring the token."""
    own_socket = os.environ.get("SUPERVISOR_SOCKET")
    connector = aiohttp.UnixConnector(own_socket) if own_socket else None
    headers = {} if own_socket else {"Authorization": f"Bearer {os.environ.get('SUPERVISOR_TOKEN')}"}
    try:
        async with (
            aiohttp.ClientSession(connector=connector, headers=headers, timeout=TIMEOUT) as session,
            session.request(method, f"http://supervisor{path}", json=body) as response,
        ):
            if not response.ok:
                raise TomteError.plain(f"the Supervisor answered {response.status}")
            return (await response.json())["data"]
    except (aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError) as error:
        raise TomteError.plain("the Supervisor does not answer") from error


async def broker() -> dict[str, str]:
    """The daemon's settings for the broker that another add-on provides."""
    if not is_present():
        raise TomteError.plain("there is no Supervisor to ask")
    told = await _ask("GET", "/services/mqtt")
    url = URL.build(scheme="mqtts" if told.get("ssl") else "mqtt", host=told["host"], port=int(told["port"]))
    login = {"mqtt_user": told.get("username") or "", "mqtt_password": told.get("password") or ""}
    return {"mqtt_url": str(url), **login}


async def await_broker(folder: DataFolder) -> None:
    """Until there is one, and the daemon is past its start. The Supervisor starts add-ons without waiting."""
    while True:
        await asyncio.sleep(BROKER_SECONDS)
        with suppress(TomteError):
            if await broker() and await _is_healthy(folder):
                return


async def announce(folder: DataFolder) -> None:
    """Once the daemon answers, for Home Assistant greets it as soon as it hears."""
    while not await _is_healthy(folder):  # noqa: ASYNC110
        await asyncio.sleep(POLL_SECONDS)
    config = {
        "host": socket.gethostname(),
        "port": URL(folder.daemon_url() or "").port or DEFAULT_PORT,
        "token": folder.token(),
        "instance": folder.instance(),
        # The Supervisor passes on only a change, and at a boot Home Assistant looks before Tomte is up.
        "announced": time.time(),
    }
    told = False
    while True:
        try:
            await _ask("POST", "/discovery", {"service": "tomte", "config": config})
        except TomteError as error:
            if not told:
                print(f"tomte: cannot tell Home Assistant where Tomte is yet: {error}", file=sys.stderr)
            told = True
            await asyncio.sleep(RETRY_SECONDS)
        else:
            return


async def _is_healthy(folder: DataFolder) -> bool:
    if not (url := folder.daemon_url()):
        return False
    try:
        # Nothing secret is sent, so any certificate will do.
        async with aiohttp.request("GET", url + HEALTH_PATH, timeout=TIMEOUT, ssl=False) as response:
            return response.ok
    except (aiohttp.ClientError, TimeoutError):
        return False
