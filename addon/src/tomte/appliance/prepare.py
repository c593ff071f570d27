"""Prepare the data folders and services as root, before the services start."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from tomte.appliance import backup, supervisor
from tomte.appliance.host import GB, MIB, free_disk
from tomte.appliance.layout import Layout
from tomte.appliance.plan import Plan
from tomte.storage.database_files import flush

RESERVE_BYTES = 32 * MIB


def prepare(plan: Plan) -> list[str]:
    """Lay out the data, and give s6 the services that these options need. Return their names."""
    layout = plan.layout
    (layout.root / "data").mkdir(exist_ok=True)
    if backup.put_back(layout):
        print("Restored from a backup. The graph is rebuilt, and the models are downloaded again")
    layout.not_backed_up.mkdir(mode=0o755, exist_ok=True)
    _make(layout.folder.path, layout.daemon_user)
    for path in layout.folder.path.rglob("*"):  # a restore may not keep the owners
        os.chown(path, layout.daemon_user, layout.daemon_user, follow_symlinks=False)
    _make(layout.downloaded.parent, layout.daemon_user)
    _make(layout.ollama, layout.ollama_user)
    _prepare_neo4j(plan)
    _keep_reserve(layout)

    needed = {
        "daemon": True,
        "discovery": supervisor.is_present(),
        "broker": supervisor.is_present() and plan.options.supervisors_broker,
        "neo4j": plan.options.own_neo4j,
        "ollama": plan.own_ollama,
    }
    services = [name for name, wanted in needed.items() if wanted]
    shutil.rmtree(layout.services, ignore_errors=True)  # Docker keeps it when a container starts again
    for name in (".s6-svscan", *services):
        shutil.copytree(layout.root / "etc/s6" / name, layout.services / name)
    for server in {"neo4j", "ollama"}.intersection(services):  # so that the daemon may end one that hangs
        (control := layout.control(server)).parent.mkdir(mode=0o755)
        os.mkfifo(control, 0o600)
        os.chown(control, layout.daemon_user, layout.daemon_user)
    return services


def spend_reserve(layout: Layout) -> None:
    """On a full disk the daemon could not even start to say so."""
    if free_disk(layout.root) < RESERVE_BYTES:
        layout.reserve.unlink(missing_ok=True)


def _keep_reserve(layout: Layout) -> None:
    if not layout.reserve.exists() and free_disk(layout.root) > GB:
        with suppress(OSError), layout.reserve.open("wb") as file:
            os.posix_fallocate(file.fileno(), 0, RESERVE_BYTES)


def _prepare_neo4j(plan: Plan) -> None:
    """The graph is rebuilt from tomte.db. So a new password starts afresh, and an unused graph is deleted."""
    layout, chosen = plan.layout, plan.options.bolt_password
    kind, _, known = _read(layout.neo4j_password).partition(" ")
    kept = known and (known == chosen if chosen else kind == "generated")
    if plan.options.own_neo4j and kept:
        _make(layout.neo4j, layout.neo4j_user)
        return
    shutil.rmtree(layout.neo4j, ignore_errors=True)
    layout.neo4j_password.unlink(missing_ok=True)
    if plan.options.own_neo4j:
        _make(layout.neo4j, layout.neo4j_user)
        layout.neo4j_password.touch(0o600)
        layout.neo4j_password.write_text(
            f"chosen {chosen}" if chosen else f"generated {secrets.token_hex(24)}"
        )


def wipe_neo4j_if_asked(layout: Layout) -> None:
    """For root, while Neo4j is down. The wish stands until the files are gone, so a kill loses nothing."""
    if not layout.neo4j_to_wipe.exists():
        return
    with suppress(FileNotFoundError):
        shutil.rmtree(layout.neo4j)
    _make(layout.neo4j, layout.neo4j_user)
    flush(layout.neo4j.parent)
    layout.neo4j_to_wipe.replace(layout.neo4j_wiped)


def neo4j_password(layout: Layout) -> str:
    return _read(layout.neo4j_password).partition(" ")[2]


def _read(file: Path) -> str:
    return file.read_text() if file.exists() else ""


def _make(folder: Path, user: int) -> None:
    folder.mkdir(exist_ok=True)
    folder.chmod(0o700)
    os.chown(folder, user, user)
