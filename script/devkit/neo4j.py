"""A real Neo4j Community server on loopback. Run as a module, it collects the server's jars."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .paths import NEO4J, ROOT, TOOLCHAIN, TOOLS
from .processes import LOOPBACK, Service, free_port

JAVA_HOME = TOOLS / "lib/jvm"
# The toolchain's Java brings its own certificates, and so would not trust what this system has added.
SYSTEM_TRUST_STORE = Path("/etc/ssl/certs/java/cacerts")
USER = "neo4j"
PASSWORD = "only-for-tests"
SETTINGS = """
server.bolt.listen_address={address}
server.bolt.advertised_address={address}
server.http.enabled=false
server.memory.pagecache.size=32m
db.tx_log.preallocate=false
dbms.usage_report.enabled=false
"""
JAVA = [
    str(JAVA_HOME / "bin/java"),
    "-Xmx512m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-cp",
    f"{NEO4J}/lib/*",
]


class Neo4j(Service):
    """One server with its files in `home`. After `kill`, `start` brings it back at the same `url`."""

    def __init__(self, home: Path) -> None:
        self.home, self._address = home, f"{LOOPBACK}:{free_port()}"
        self.url = f"bolt://{self._address}"
        command = [
            *JAVA,
            "org.neo4j.server.CommunityEntryPoint",
            f"--home-dir={home}",
            f"--config-dir={home / 'conf'}",
        ]
        super().__init__("Neo4j", command, home / "logs/neo4j.log")

    def set_up(self) -> None:
        """Give an empty `home` its settings and its password."""
        (conf := self.home / "conf").mkdir(parents=True)
        (conf / "neo4j.conf").write_text(SETTINGS.format(address=self._address))
        subprocess.run(
            [*JAVA, "org.neo4j.cli.AdminTool", "dbms", "set-initial-password", PASSWORD],
            env={"NEO4J_HOME": str(self.home), "NEO4J_CONF": str(conf)},
            stdout=subprocess.DEVNULL,
            check=True,
        )

    def start(self) -> None:
        self.log.unlink(missing_ok=True)
        super().start()
        self.wait_until(lambda: "Started." in self.log.read_text())


@contextmanager
def running_neo4j() -> Iterator[Neo4j]:
    """Serve an empty database on a free port, to `USER` with `PASSWORD`."""
    with tempfile.TemporaryDirectory() as scratch:
        server = Neo4j(Path(scratch))
        try:
            server.set_up()
            server.start()
            yield server
        finally:
            server.kill()


def install() -> None:
    trust = f"-Djavax.net.ssl.trustStore={SYSTEM_TRUST_STORE}" if SYSTEM_TRUST_STORE.exists() else ""
    for old in NEO4J.glob("lib/*.jar"):
        old.unlink()
    subprocess.run(
        [
            TOOLS / "bin/mvn",
            "--batch-mode",
            "--quiet",
            f"--file={ROOT / 'requirements/neo4j.xml'}",
            f"-Dmaven.repo.local={TOOLCHAIN / 'maven'}",
            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies",
            "-DincludeScope=runtime",
            f"-DoutputDirectory={NEO4J / 'lib'}",
        ],
        env={"MAVEN_OPTS": trust, **os.environ, "JAVA_HOME": str(JAVA_HOME)},
        check=True,
    )


if __name__ == "__main__":
    install()
