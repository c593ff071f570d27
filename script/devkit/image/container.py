"""Run the built image as Docker would: its entry point as process 1, on its own files, with a volume."""

import asyncio
import json
import signal
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from script.devkit.processes import LOOPBACK, Service, ServiceError, answers
from tomte.protocol import DEFAULT_PORT, HEALTH_PATH

from .build import IMAGE, buildah

HOSTNAME = "localhost"  # so that Home Assistant can find the name that the add-on announces
ENTER = """
root="$1"; data="$2"; shift 2
mount --bind "$root" "$root"
mkdir -p "$root/data" && mount --bind "$data" "$root/data"
mount -t proc proc "$root/proc"
mount -t sysfs -o ro sysfs "$root/sys"
mount -t tmpfs -o mode=755 dev "$root/dev"
for name in null zero random urandom; do
    touch "$root/dev/$name" && mount --bind "/dev/$name" "$root/dev/$name"
done
mkdir -m 1777 "$root/dev/shm"
ln -s /proc/self/fd "$root/dev/fd"
hostname "$HOSTNAME"
# Root keeps only those of Docker's capabilities that the Supervisor leaves it at its strictest.
kept=+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid,+setpcap,+net_bind_service,+sys_chroot
exec setpriv --bounding-set "-all,$kept" chroot "$root" /usr/bin/env -i "$@"
"""


class Container(Service):
    """It shares this process's network, which must be a namespace with only loopback."""

    def __init__(self, root: Path, data: Path, log: Path) -> None:
        if any(name != "lo" and state.isup for name, state in psutil.net_if_stats().items()):
            raise ServiceError("the image listens on every interface, so run it as script/test-image does")
        config = json.loads(buildah("inspect", "--type", "image", IMAGE))["Docker"]["config"]
        self.root, self.data, self.labels = root, data, config["Labels"]
        self.health_check: list[str] = config["Healthcheck"]["Test"][1:]
        self.variables: Mapping[str, str] = {}
        self._image_variables, self._entry_point = config["Env"], config["Entrypoint"]
        super().__init__("The container", [], log)

    @property
    def first(self) -> psutil.Process:
        return psutil.Process(self.pid).children()[0]

    @property
    def processes(self) -> list[psutil.Process]:
        return [self.first, *self.first.children(recursive=True)]

    def of_user(self, uid: int) -> list[psutil.Process]:
        """Without s6's loggers."""
        found = []
        for process in self.processes:
            with suppress(psutil.NoSuchProcess):
                if process.uids().real == uid and process.name() != "s6-log":
                    found.append(process)
        return found

    def resolve_to_loopback(self, *names: str) -> None:
        (self.root / "etc/hosts").write_text(f"{LOOPBACK} localhost {' '.join(names)}\n")

    def trust(self, certificate: Path) -> None:
        with (self.root / "etc/ssl/certs/ca-certificates.crt").open("a") as trusted:
            trusted.write(certificate.read_text())

    async def run(self) -> None:
        """Start with an empty log, and wait until the daemon is healthy."""
        if self.log.exists():
            with self.log.with_suffix(".earlier").open("a") as earlier:
                earlier.write(self.log.read_text())
            self.log.unlink()
        namespaces = ["unshare", "--pid", "--mount", "--uts", "--ipc", "--kill-child"]
        enter = ["sh", "-ec", f"HOSTNAME={HOSTNAME}\n{ENTER}", "sh", str(self.root), str(self.data)]
        self.command = [*namespaces, *enter, *self._environment(), *self._entry_point]
        self.start()
        await self.until(self.is_healthy)

    async def is_healthy(self) -> bool:
        return await asyncio.to_thread(answers, f"http://{LOOPBACK}:{DEFAULT_PORT}{HEALTH_PATH}")

    async def halt(self, seconds: float) -> int | None:
        """As `docker stop`. The exit code is None if it had to be killed."""
        code = None
        if self.running:
            self.first.send_signal(signal.SIGTERM)
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while (code := self.exit_code) is None:  # noqa: ASYNC110
                        await asyncio.sleep(0.1)
        self.kill()
        return code

    async def execute(self, *command: str) -> str:
        """As `docker exec`."""
        enter = ["nsenter", f"--target={self.first.pid}", "--mount", "--pid", "--uts", "--root", "--wd"]
        process = await asyncio.create_subprocess_exec(
            *(*enter, "env", "-i", *self._environment(), *command),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        output, errors = await process.communicate()
        if process.returncode:
            raise ServiceError(f"{' '.join(command)} failed: {errors.decode()}")
        return output.decode()

    def listening(self) -> set[tuple[str, int]]:
        """Every TCP and UDP address that a process of the container has opened."""
        return {
            (connection.laddr.ip.removeprefix("::ffff:"), connection.laddr.port)
            for process in self.processes
            for connection in process.net_connections()
            if connection.laddr
            and (connection.status == psutil.CONN_LISTEN or connection.type == socket.SOCK_DGRAM)
        }

    def _environment(self) -> list[str]:
        return [*self._image_variables, *(f"{name}={value}" for name, value in self.variables.items())]


@contextmanager
def created_container(data: Path, log: Path) -> Iterator[Container]:
    name = buildah("from", "--pull-never", IMAGE)
    try:
        data.mkdir(parents=True, exist_ok=True)
        container = Container(Path(buildah("mount", name)), data, log)
        try:
            yield container
        finally:
            container.kill()
    finally:
        buildah("rm", name)
