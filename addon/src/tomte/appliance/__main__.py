"""`tomte-appliance COMMAND`: what the image's scripts and the Supervisor's backups call."""

import asyncio
import os
import sys
from collections.abc import Callable

from tomte import __version__
from tomte.appliance import backup, servers, supervisor
from tomte.appliance.layout import Layout, become
from tomte.appliance.options import read_options
from tomte.appliance.plan import Plan
from tomte.appliance.prepare import prepare
from tomte.appliance.s6 import Order, give_order
from tomte.errors import TomteError

FAILED = 2
AS_THE_DAEMON: dict[str, Callable[[Layout], None]] = {
    "backup-pre": backup.take_snapshot,
    "backup-post": backup.drop_snapshot,
}


def run(layout: Layout, arguments: list[str]) -> None:
    plan = Plan(layout, read_options(layout.options, os.environ))
    match arguments:
        case ["prepare"]:
            print(f"Tomte {__version__} starts: {', '.join(prepare(plan))}")
        case ["neo4j"]:
            servers.run_neo4j(plan)
        case ["ollama"]:
            servers.run_ollama(plan)
        case ["daemon"]:
            from tomte.appliance.daemon import run_daemon

            run_daemon(plan)
        case ["announce"]:  # as root, for the Supervisor's socket lets nobody else in
            asyncio.run(supervisor.announce(layout.folder))
        case ["await-broker"]:
            asyncio.run(supervisor.await_broker(layout.folder))
            print("The MQTT broker is there now, so the daemon starts again")
            give_order(layout, "daemon", Order.TERMINATE)
        case ["cli", *rest]:
            from tomte.appliance.daemon import run_command

            run_command(plan, rest)
        case [command] if command in AS_THE_DAEMON:
            become(layout.daemon_user)
            AS_THE_DAEMON[command](layout)
        case _:
            raise TomteError.plain(
                "the commands are prepare, neo4j, ollama, daemon, announce, await-broker, cli, "
                + ", ".join(AS_THE_DAEMON)
            )


def main(layout: Layout, arguments: list[str]) -> None:
    try:
        run(layout, arguments)
    except (TomteError, OSError) as error:
        print(f"tomte: {' '.join(str(error).split())}", file=sys.stderr)
        sys.exit(FAILED)


if __name__ == "__main__":
    main(Layout(), sys.argv[1:])
