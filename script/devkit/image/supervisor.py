"""A stand-in for the Supervisor, as its source reads. It does only what addon/config.yaml asks of it."""

import asyncio
import json
import os
import shlex
import shutil
import tarfile
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import yaml
from aiohttp import web

from script.devkit.client import UNREACHABLE, Client, Json
from script.devkit.processes import LOOPBACK

from .build import ADDON
from .container import HOSTNAME, Container
from .schema import saved

CONFIG: Json = yaml.safe_load((ADDON / "config.yaml").read_text("utf-8"))
SLUG = f"local_{CONFIG['slug']}"
TOKEN = "stand-in-token"
SOCKET = Path("/run/supervisor/api/supervisor.sock")
WITH_A_SOCKET = {"SUPERVISOR_SOCKET": str(SOCKET)}
WITH_A_TOKEN = {"SUPERVISOR_TOKEN": TOKEN, "HASSIO_TOKEN": TOKEN}
HOME_ASSISTANT_VARIABLES = {"SUPERVISOR": LOOPBACK, "SUPERVISOR_TOKEN": TOKEN}
# What Home Assistant's client insists on being told about an add-on. Only the name is used.
_FLAGS = """advanced available build icon logo update_available detached documentation auth_api docker_api
full_access homeassistant_api host_network host_pid ingress signed hassio_api protected host_ipc host_uts
host_dbus changelog stdin gpio usb uart kernel_modules devicetree udev video audio auto_update watchdog
system_managed"""
_NOTHING = """homeassistant url long_description schema network network_description webui ingress_entry
ingress_url ingress_port ingress_panel audio_input audio_output system_managed_config_entry"""
INFO: Json = {
    **dict.fromkeys(_FLAGS.split(), False),
    **dict.fromkeys(_NOTHING.split()),
    **{name: [] for name in ("dns", "machine", "privileged", "devices")},
    **{name: CONFIG[name] for name in ("name", "description", "version", "arch", "services", "discovery")},
    "slug": SLUG,
    "repository": "local",
    "stage": "stable",
    "version_latest": CONFIG["version"],
    "state": "started",
    "apparmor": "default",
    "rating": 5,
    "hassio_role": "default",
    "hostname": HOSTNAME,
    "boot": "auto",
    "boot_config": "auto",
    "startup": "application",
    "ip_address": LOOPBACK,
    "options": {},
    "translations": {},
}


def is_backed_up(path: Path) -> bool:
    """A pattern is matched against the end of the path, and a folder that matches is left out whole."""
    return not any(path.match(pattern) for pattern in CONFIG["backup_exclude"])


class Supervisor:
    """`home_assistant` is told of each new or changed discovery, and `mqtt` is the broker's service."""

    def __init__(self, container: Container) -> None:
        self.container = container
        self.home_assistant: Client | None = None
        self.mqtt: Json | None = None
        self.discovery: Json | None = None
        container.resolve_to_loopback("supervisor", "registry.ollama.ai")
        container.variables = WITH_A_SOCKET | WITH_A_TOKEN

    async def start(self, **options: Any) -> None:
        options = saved(CONFIG["options"] | options, CONFIG["schema"])
        (file := self.container.data / "options.json").write_text(json.dumps(options))
        file.chmod(0o600)
        await self.container.run()

    async def stop(self) -> int | None:
        return await self.container.halt(CONFIG["timeout"])

    async def restart(self, **options: Any) -> None:
        await self.stop()
        await self.start(**options)

    @asynccontextmanager
    async def backing_up(self, archive: Path) -> AsyncIterator[None]:
        """The block runs after the add-on has prepared, and before its files are copied."""
        running = self.container.running
        if running:
            await self.container.execute(*shlex.split(CONFIG["backup_pre"]))
        try:
            yield
            await asyncio.to_thread(self._pack, archive)
        finally:
            if running:
                await self.container.execute(*shlex.split(CONFIG["backup_post"]))

    async def restore(self, archive: Path, **options: Any) -> None:
        """To an empty host, where the files have lost their owners."""
        await self.stop()
        shutil.rmtree(self.container.data)
        with tarfile.open(archive) as packed:
            packed.extractall(self.container.data, filter="data")
        await self.start(**options)

    def _pack(self, archive: Path) -> None:
        def kept(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
            return member if is_backed_up(Path("/data/apps/data", SLUG, member.name)) else None

        with tarfile.open(archive, "w") as packed:
            packed.add(self.container.data, ".", filter=kept)

    async def answer(self, request: web.Request) -> web.Response:
        data: Any = None
        on_the_socket = isinstance(request.get_extra_info("sockname"), str)
        if not on_the_socket and request.headers.get("Authorization") != f"Bearer {TOKEN}":
            raise web.HTTPUnauthorized
        match request.method, *request.path.strip("/").split("/"):
            case "POST", "discovery":
                data = await self._discover(await request.json())
            case "GET", "discovery":
                data = {"discovery": [self.discovery] if self.discovery else []}
            case "GET", "discovery", _:
                data = self.discovery
            case "GET", "addons" | "apps", _, "info":
                data = INFO
            case "GET", "services", "mqtt" if "mqtt:want" in CONFIG["services"]:
                data = self.mqtt
        if data is None:
            return web.json_response({"result": "error", "message": "Not in the stand-in"}, status=400)
        return web.json_response({"result": "ok", "data": data})

    async def _discover(self, message: Json) -> Json:
        if message["service"] not in CONFIG["discovery"]:
            raise web.HTTPForbidden
        before = self.discovery
        key = before["uuid"] if before else uuid.uuid4().hex
        self.discovery = {"addon": SLUG, "uuid": key, **message}
        if self.home_assistant and self.discovery != before:
            with suppress(*UNREACHABLE):  # the answer has no body
                await self.home_assistant.rest("POST", f"hassio_push/discovery/{key}", {})
        return {"uuid": key}


async def _listen_for_root(runner: web.AppRunner, socket: Path) -> None:
    """The whole path is too long for a socket's address."""
    socket.parent.mkdir(parents=True, exist_ok=True)
    folder = os.open(socket.parent, os.O_RDONLY)
    try:
        await web.UnixSite(runner, f"/proc/self/fd/{folder}/{socket.name}").start()
        os.chmod(socket.name, 0o600, dir_fd=folder)
    finally:
        os.close(folder)


@asynccontextmanager
async def running_supervisor(container: Container) -> AsyncIterator[Supervisor]:
    supervisor, app = Supervisor(container), web.Application()
    app.router.add_route("*", "/{path:.*}", supervisor.answer)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, LOOPBACK, 80).start()
        await _listen_for_root(runner, container.root / SOCKET.relative_to("/"))
        yield supervisor
    finally:
        await supervisor.stop()
        await runner.cleanup()
