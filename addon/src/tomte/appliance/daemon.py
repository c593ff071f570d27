"""How the daemon is started: the options become its settings, and it comes up whatever they are."""

import asyncio
import os
import signal
import socket
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NoReturn

import typer

from tomte.app import App, Extras
from tomte.appliance import supervisor
from tomte.appliance.disk_monitor import DiskMonitor
from tomte.appliance.layout import BOLT_PORT, LOOPBACK, OLLAMA_PORT, OWN_NEO4J, become, inherited
from tomte.appliance.model_manager import ModelManager
from tomte.appliance.options import CHECKS
from tomte.appliance.plan import Plan
from tomte.appliance.prepare import neo4j_password, spend_reserve
from tomte.appliance.watchdog import Watchdog
from tomte.appliance.wiping import Neo4jWiper
from tomte.cli import app, main
from tomte.core.feature import Feature
from tomte.errors import BusyError, StorageError, TomteError

SERVERS_SECONDS = 60.0
POLL_SECONDS = 0.5
MQTT = tuple(name for name in CHECKS if name.startswith("mqtt_"))


def settings(plan: Plan) -> dict[str, str]:
    """The daemon's settings, by the names of `tomte serve`'s options."""
    options = plan.options
    found: dict[str, object] = {"context_tokens": options.context_tokens}
    for model in plan.usable:
        found |= {f"{model.use}_model": model.name, f"{model.use}_url": model.url}
    if options.vision_folder and (url := plan.url("vision")):
        found |= {"vision_folder": options.vision_folder, "vision_url": url}
    if options.own_neo4j:
        found |= {"neo4j_url": OWN_NEO4J, "neo4j_password": neo4j_password(plan.layout)}
    elif options.store == "neo4j" and options.neo4j_url:
        found |= {name: getattr(options, name) for name in ("neo4j_url", "neo4j_user", "neo4j_password")}
    if options.mqtt_url and options.wrong.keys().isdisjoint(MQTT):
        found |= {name: getattr(options, name) for name in MQTT}
    return {name: str(value) for name, value in found.items() if value}


def from_the_supervisor(plan: Plan) -> dict[str, str]:
    """The broker that the option `mqtt` asks for, unless another is named."""
    options = plan.options
    if not options.mqtt or options.mqtt_url or not options.wrong.keys().isdisjoint(MQTT):
        return {}
    own = {name: value for name in MQTT if (value := getattr(options, name))}
    return asyncio.run(supervisor.broker()) | own


def run_daemon(plan: Plan) -> None:
    _wait_for_servers(plan)
    spend_reserve(plan.layout)
    chosen, mistakes = settings(plan), plan.mistakes
    try:
        chosen |= from_the_supervisor(plan)
    except TomteError as error:
        mistakes.append(f"The option mqtt needs the Mosquitto add-on, or a broker in mqtt_url: {error}")
    watchdog = Watchdog(plan, neo4j_password(plan.layout))
    supervised = supervisor.is_present()  # its variables are about to be cleared
    become(plan.layout.daemon_user)
    refusal: list[str] = []
    restart = partial(signal.raise_signal, signal.SIGTERM)
    features: list[Callable[[App], Feature]]
    for attempt in _ever_fewer(chosen):
        _apply(plan, attempt)
        features = [
            lambda app: DiskMonitor(app.daemon.context, plan.layout, [*mistakes, *refusal]),
            lambda _: watchdog,
            lambda app: Neo4jWiper(app.memory, plan, partial(watchdog.restart, "Neo4j")),
        ]
        if attempt:
            features.append(lambda app: ModelManager(app.daemon.context, plan, restart))
        extras = Extras(features, supervised)
        try:
            app(["serve"], obj=extras, standalone_mode=False)
        except (StorageError, BusyError):
            raise
        except (TomteError, typer.TyperException) as error:
            cause = error.format_message() if isinstance(error, typer.TyperException) else str(error)
            if not attempt:
                raise TomteError(cause) from error
            refusal[:] = [f"An option is wrong: {' '.join(cause.split())}"]
        else:
            return


def run_command(plan: Plan, arguments: list[str]) -> NoReturn:
    chosen = settings(plan)
    become(plan.layout.daemon_user)
    _apply(plan, chosen)
    sys.argv = ["tomte", *arguments]
    main()
    sys.exit()


def _ever_fewer(chosen: Mapping[str, str]) -> Iterator[Mapping[str, str]]:
    """Fallback settings, each with fewer options.

    The daemon checks more than the options do. What it refuses must not keep it from starting.
    """
    yield chosen
    if "mqtt_url" in chosen:
        yield {name: value for name, value in chosen.items() if name not in MQTT}
    yield {}


def _apply(plan: Plan, chosen: Mapping[str, str]) -> None:
    """Where to listen is no option of the add-on, but Compose may say."""
    place = {
        "data": str(plan.layout.folder.path),
        "host": os.environ.get("TOMTE_HOST") or "0.0.0.0",
        "port": os.environ.get("TOMTE_PORT", ""),
    }
    environment = inherited() | {
        f"TOMTE_{name.upper()}": value for name, value in {**place, **chosen}.items()
    }
    os.environ.clear()
    os.environ.update(environment, HOME=place["data"])


def _wait_for_servers(plan: Plan) -> None:
    """Only at the first start, or each one would begin with an issue in Repairs. Alarms do not wait."""
    if (waited := plan.layout.services / "daemon/waited").exists():
        return
    waited.touch()
    ports = {BOLT_PORT: plan.options.own_neo4j, OLLAMA_PORT: plan.own_ollama}
    deadline = time.monotonic() + SERVERS_SECONDS
    for port in filter(ports.get, ports):
        while time.monotonic() < deadline and not _listens(port):
            time.sleep(POLL_SECONDS)


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return not probe.connect_ex((LOOPBACK, port))
