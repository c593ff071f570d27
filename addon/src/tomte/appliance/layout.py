"""The image's paths, and the users that own them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tomte.protocol import DEFAULT_PORT
from tomte.storage.data_folder import DataFolder
from tomte.storage.database_files import DatabaseFiles

LOOPBACK = "127.0.0.1"
BOLT_PORT = 7687
OLLAMA_PORT = 11434
OWN_NEO4J = f"bolt://{LOOPBACK}:{BOLT_PORT}"
OWN_OLLAMA = f"http://{LOOPBACK}:{OLLAMA_PORT}"


@dataclass(frozen=True)
class Layout:
    """The image's paths.

    Each service has the user that the Dockerfile made for it, with a group of the same number.
    """

    root: Path = Path("/")
    daemon_user: int = DEFAULT_PORT
    neo4j_user: int = BOLT_PORT
    ollama_user: int = OLLAMA_PORT

    @property
    def options(self) -> Path:
        return self.root / "data/options.json"

    @property
    def folder(self) -> DataFolder:
        return DataFolder(self.root / "data/tomte")

    @property
    def accepted(self) -> Path:
        """The proposal that an admin agreed to. It is backed up, so a restore fetches the models again."""
        return self.folder.path / "models.json"

    @property
    def snapshot(self) -> Path:
        return DatabaseFiles(self.folder.database).snapshot

    @property
    def not_backed_up(self) -> Path:
        """All that can be made again. config.yaml leaves it out, so its absence marks a restore."""
        return self.root / "data/not-backed-up"

    @property
    def downloaded(self) -> Path:
        return self.not_backed_up / "tomte/downloaded.json"

    @property
    def speeds(self) -> Path:
        """What was measured on this host, which a restore may leave for another."""
        return self.downloaded.with_name("speeds.json")

    @property
    def reserve(self) -> Path:
        return self.not_backed_up / "reserve"

    @property
    def neo4j(self) -> Path:
        return self.not_backed_up / "neo4j"

    @property
    def neo4j_password(self) -> Path:
        return self.not_backed_up / "neo4j-password"

    @property
    def neo4j_to_wipe(self) -> Path:
        """The daemon's wish for an empty Neo4j. It holds the stamp of the last removal from the graph."""
        return self.downloaded.with_name("neo4j-to-wipe")

    @property
    def neo4j_wiped(self) -> Path:
        """The last such wish that was carried out."""
        return self.downloaded.with_name("neo4j-wiped")

    @property
    def ollama(self) -> Path:
        return self.not_backed_up / "ollama"

    @property
    def services(self) -> Path:
        return self.root / "run/service"

    def control(self, service: str) -> Path:
        """The pipe on which s6 takes orders for a service."""
        return self.services / service / "supervise/control"


def become(user: int, groups: Iterable[int] = ()) -> None:
    """Give up root for good."""
    os.umask(0o077)
    if os.getuid() != user:
        os.setgroups(list(groups))
        os.setgid(user)
        os.setuid(user)


def inherited() -> dict[str, str]:
    """The environment without Tomte's settings and the Supervisor's token, which no service needs."""
    secret = ("TOMTE_", "SUPERVISOR", "HASSIO")
    return {name: value for name, value in os.environ.items() if not name.startswith(secret)}
