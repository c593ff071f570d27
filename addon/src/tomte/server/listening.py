"""Serve an app until a signal, or the death of a core task."""

import asyncio
import logging
import signal
import socket
from contextlib import AsyncExitStack

from aiohttp import web
from yarl import URL

from tomte import __version__
from tomte.core.daemon import Daemon
from tomte.errors import TomteError
from tomte.protocol.tls import stays_on_host
from tomte.server import tls
from tomte.server.app import application
from tomte.server.certificate import server_context
from tomte.storage.data_folder import DataFolder

_LOGGER = logging.getLogger(__name__)

SHUTDOWN_SECONDS = 3


async def serve(
    daemon: Daemon, folder: DataFolder, instance: str, host: str, port: int, *, supervised: bool
) -> None:
    async with AsyncExitStack() as stack:
        app = application(daemon, folder.token(), instance)
        stack.push_async_callback(daemon.checkpoint)
        running = asyncio.create_task(daemon.run())
        stack.callback(running.cancel)
        for stop in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop, running.cancel)
        try:
            url = await _listen(app, folder, host, port, stack, supervised=supervised)
        except OSError as error:
            raise TomteError.plain(f"cannot listen on {host}:{port}: {error.strerror}") from error
        folder.publish_url(url)
        _LOGGER.info("Tomte %s listens on %s. Its token is in %s", __version__, url, folder.path / "token")
        await asyncio.wait([running])
        if not running.cancelled():
            running.result()


async def _listen(
    app: web.Application, folder: DataFolder, host: str, port: int, stack: AsyncExitStack, *, supervised: bool
) -> str:
    """Gives the URL at which this host reaches the daemon."""
    context = None
    if not await _is_loopback(host):
        context, voucher = await asyncio.to_thread(server_context, folder)
        tls.show_voucher(app, voucher)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    if context:
        assert runner.server
        port = await stack.enter_async_context(
            tls.listening(runner.server, host, port, context, supervised=supervised)
        )
    else:
        await web.TCPSite(runner, host, port).start()
        port = runner.addresses[0][1]
    reachable = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return str(URL.build(scheme="https" if context else "http", host=reachable, port=port))


async def _is_loopback(host: str) -> bool:
    """Of all the addresses that would be listened on. No name means every one."""
    found = await asyncio.get_running_loop().getaddrinfo(host or None, 0, flags=socket.AI_PASSIVE)
    return all(stays_on_host(str(address[0]), supervised=False) for *_, address in found)
