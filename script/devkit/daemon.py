"""`tomte serve` on loopback."""

import asyncio
import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

from tomte.protocol import HEALTH_PATH
from tomte.storage.data_folder import DataFolder

from .paths import DAEMON_ENV
from .processes import LOOPBACK, Service, answers, free_port


def environment_without_settings() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not name.startswith("TOMTE_")}


class Daemon(Service):
    """It takes the port that it had before, if that is free. `settings` are its only TOMTE_* variables."""

    def __init__(
        self, folder: Path, log: Path, settings: Mapping[str, str], program: Path = DAEMON_ENV / "bin/tomte"
    ) -> None:
        self.folder = DataFolder(folder)
        self.port = free_port(urlsplit(self.folder.daemon_url() or "").port or 0)
        environment = {**environment_without_settings(), **settings}
        options = ["--data", str(folder), "--host", LOOPBACK, "--port", str(self.port)]
        super().__init__("The daemon", [program, "serve", *options], log, environment)

    async def run(self) -> None:
        self.start()
        await self.ready()

    async def ready(self) -> None:
        await self.until(lambda: asyncio.to_thread(answers, f"http://{LOOPBACK}:{self.port}{HEALTH_PATH}"))
