"""The data folder: its lock, its token, its certificate and the place of its database."""

import fcntl
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tomte.errors import BusyError, StorageError


@dataclass(frozen=True)
class DataFolder:
    """The folder that holds all of one Tomte's data."""

    path: Path

    @property
    def database(self) -> Path:
        return self.path / "tomte.db"

    @property
    def lock(self) -> Path:
        return self.path / "lock"

    @property
    def certificate(self) -> Path:
        return self.path / "certificate.pem"

    @property
    def certificate_key(self) -> Path:
        return self.path / "certificate.key"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Be the folder's one writer. The system frees the lock however the process ends."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = self.lock.open("w")
        except OSError as error:
            raise StorageError.plain(
                f"cannot use {self.path} as the data folder: {error.strerror}"
            ) from error
        with lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError as error:
                raise BusyError.plain(f"the data folder {self.path} is in use by another Tomte") from error
            yield

    def token(self) -> str:
        """The secret that a client must show, made on first use."""
        if known := self._read("token"):
            return known
        self._write("token", token := secrets.token_urlsafe(32))
        return token

    def keep_certificate(self, key: str, certificate: str) -> None:
        self._write(self.certificate_key.name, key.strip())
        self._write(self.certificate.name, certificate.strip())

    def voucher(self) -> str | None:
        """What the token said of the certificate when that was made."""
        return self._read("voucher")

    def keep_voucher(self, voucher: str) -> None:
        self._write("voucher", voucher)

    def instance(self) -> str | None:
        """Who this Tomte was at its last start. Kept outside the database too, to outlast damage to it."""
        return self._read("instance")

    def keep_instance(self, instance: str) -> None:
        if instance != self.instance():
            self._write("instance", instance)

    def daemon_url(self) -> str | None:
        """Where the daemon that last held the lock listens."""
        return self._read("url")

    def publish_url(self, url: str) -> None:
        self._write("url", url)

    def _read(self, name: str) -> str | None:
        """A file that a failing disk has garbled is as good as none."""
        try:
            text = (self.path / name).read_text("utf-8").strip()
        except (FileNotFoundError, UnicodeDecodeError):
            return None
        return text if text and text.isprintable() else None

    def _write(self, name: str, text: str) -> None:
        partial = self.path / f"{name}.new"
        with os.fdopen(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            file.write(text + "\n")
            file.flush()
            os.fsync(file.fileno())
        partial.replace(self.path / name)
