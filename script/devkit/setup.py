"""The steps of script/setup. Each runs again only when its commands or input files change.

This module runs before anything is installed, so it uses the standard library alone.
"""

import fcntl
import hashlib
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from . import chromium
from .paths import (
    BOOTSTRAP,
    DAEMON_ENV,
    HOME_ASSISTANT_ENV,
    LLAMA_BUILD,
    MODELS,
    NEO4J,
    NEWEST_HOME_ASSISTANT_ENV,
    PYTHON_314,
    ROOT,
    STARTED_HOME_ASSISTANT_ENV,
    TOOLCHAIN,
    TOOLS,
    WHEELS,
)

Command = list[str | Path]


@dataclass(frozen=True)
class Step:
    """Commands that fill one folder."""

    title: str
    folder: Path
    commands: list[Command]
    inputs: tuple[str, ...] = ()

    @property
    def _stamp(self) -> Path:
        return self.folder / ".installed"

    @property
    def _digest(self) -> str:
        digest = hashlib.sha256(repr(self.commands).encode())
        for name in self.inputs:
            digest.update((ROOT / name).read_bytes())
        return digest.hexdigest()

    @property
    def is_stale(self) -> bool:
        return not self._stamp.exists() or self._stamp.read_text() != self._digest

    def run_if_stale(self) -> None:
        if not self.is_stale:
            return
        print(f"Installing {self.title}", file=sys.stderr, flush=True)
        for command in self.commands:
            status = _run(command)
            if status < 0:
                print(
                    f"The installer died of signal {-status}. Trying once more", file=sys.stderr, flush=True
                )
                status = _run(command)
            if status:
                sys.exit(f"Could not install {self.title}. Mend the error above and run script/setup again.")
        self._stamp.write_text(self._digest)


def _run(command: Command) -> int:
    return subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode


def conda(folder: Path, *specs: str) -> list[Command]:
    return [[BOOTSTRAP / "bin/python", "-m", "script.devkit.conda", folder, *specs]]


def environment(folder: Path, base: Path, requirements: str) -> list[Command]:
    uv = BOOTSTRAP / "bin/uv"
    return [
        [uv, "venv", "--quiet", "--allow-existing", "--python", base / "bin/python", folder],
        [uv, "pip", "sync", "--quiet", "--python", folder / "bin/python", requirements],
    ]


PIP: Command = [DAEMON_ENV / "bin/python", "-m", "pip", "--quiet"]
STEPS = [
    Step(
        "the installers",
        BOOTSTRAP,
        [
            ["python3", "-m", "venv", BOOTSTRAP],
            [BOOTSTRAP / "bin/python", "-m", "pip", "install", "--quiet", "-r", "requirements/bootstrap.txt"],
        ],
        ("requirements/bootstrap.txt",),
    ),
    Step(
        "Python 3.11, Ollama, Java, Mosquitto and Node.js",
        TOOLS,
        conda(
            TOOLS,
            "python 3.11.*",
            "ollama 0.24.* cpu*",
            "openjdk 21.*",
            "maven 3.9.*",
            "mosquitto 2.*",
            "nodejs 22.*",
        ),
    ),
    Step("llama.cpp", LLAMA_BUILD, conda(LLAMA_BUILD, "llama.cpp 9222.* cpu*")),
    Step("Python 3.14", PYTHON_314, conda(PYTHON_314, "python 3.14.*")),
    Step(
        "the daemon",
        DAEMON_ENV,
        [
            *environment(DAEMON_ENV, TOOLS, "requirements/dev.txt"),
            [*PIP, "install", "--no-deps", "--no-build-isolation", "--editable", "."],
        ],
        ("requirements/dev.txt", "pyproject.toml"),
    ),
    Step(
        "Home Assistant",
        HOME_ASSISTANT_ENV,
        environment(HOME_ASSISTANT_ENV, PYTHON_314, "requirements/home-assistant.txt"),
        ("requirements/home-assistant.txt",),
    ),
    Step(
        "the cards' build tools",
        ROOT / "frontend/node_modules",
        [["sh", "-c", 'PATH="$0/bin:$PATH" npm ci --prefix frontend --ignore-scripts', TOOLS]],
        ("frontend/package-lock.json",),
    ),
    Step(
        "the test models",
        MODELS,
        [[DAEMON_ENV / "bin/python", "-m", "script.devkit.models"]],
        ("script/devkit/models.py", "script/devkit/projector.py"),
    ),
    Step(
        "Neo4j",
        NEO4J,
        [[DAEMON_ENV / "bin/python", "-m", "script.devkit.neo4j"]],
        ("requirements/neo4j.xml",),
    ),
    Step(
        "wheels for the packaging test",
        WHEELS,
        [[*PIP, "download", "--dest", WHEELS, "-r", "addon/requirements.txt", "hatchling"]],
        ("addon/requirements.txt",),
    ),
]
NEWEST_HOME_ASSISTANT = Step(
    "the newest Home Assistant",
    NEWEST_HOME_ASSISTANT_ENV,
    environment(NEWEST_HOME_ASSISTANT_ENV, PYTHON_314, "requirements/home-assistant-newest.txt"),
    ("requirements/home-assistant-newest.txt",),
)


def main() -> None:
    TOOLCHAIN.mkdir(exist_ok=True)
    with (TOOLCHAIN / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for step in STEPS:
            step.run_if_stale()
        if STARTED_HOME_ASSISTANT_ENV == NEWEST_HOME_ASSISTANT_ENV:
            NEWEST_HOME_ASSISTANT.run_if_stale()
        chromium.install_if_missing()


if __name__ == "__main__":
    main()
