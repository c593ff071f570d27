import asyncio
import json

import pytest

from script.devkit.daemon import Daemon, environment_without_settings
from script.devkit.paths import DAEMON_ENV, ROOT, TOOLS, WHEELS

pytestmark = pytest.mark.asyncio(loop_scope="session")

PIP = [DAEMON_ENV / "bin/python", "-m", "pip"]
OFFLINE = ["--quiet", "--no-index", "--find-links", WHEELS]
HISTORY = """entity_id,state,last_changed
binary_sensor.attic_smoke,off,2026-01-31T12:00:00.000Z
binary_sensor.attic_smoke,on,2026-01-31T13:00:00.000Z
binary_sensor.attic_smoke,off,2026-01-31T13:05:00.000Z
"""


async def run(*command, cwd):
    environment = environment_without_settings() | {"PYTHONPATH": ""}
    process = await asyncio.create_subprocess_exec(
        *command, cwd=cwd, env=environment, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await process.communicate()
    assert process.returncode == 0
    return output.decode()


async def built_wheel(folder):
    await run(*PIP, "wheel", *OFFLINE, "--no-deps", ROOT, cwd=folder)
    return next(folder.glob("tomte_companion-*.whl"))


async def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
async def test_pip_installs_a_working_tomte_on_the_oldest_python(source, tmp_path):
    python, tomte = tmp_path / "env/bin/python", tmp_path / "env/bin/tomte"
    await run(TOOLS / "bin/python3.11", "-m", "venv", "--without-pip", "env", cwd=tmp_path)
    await run(
        *PIP, "--python", python, "install", *OFFLINE, "--no-compile", await source(tmp_path), cwd=tmp_path
    )
    (tmp_path / "history.csv").write_text(HISTORY)

    replayed = json.loads(await run(tomte, "replay", "history.csv", "--json", cwd=tmp_path))

    assert [said["time"] for said in replayed["messages"] if "Attic smoke" in said["text"]] == [
        "2026-01-31T13:00:00+00:00"
    ]
    daemon = Daemon(tmp_path / "data", tmp_path / "log", {}, tomte)
    try:
        await daemon.run()
    finally:
        daemon.stop()
    assert daemon.folder.database.exists()
