"""How the daemon is started: the options become its settings, and it comes up whatever they are."""

import asyncio
import os
import signal
import socket
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import NoReturn

# Before numpy loads, as in tomte.cli.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tomte.app import MakeFeature, run
from tomte.appliance import supervisor
from tomte.appliance.disk_monitor import DiskMonitor
from tomte.appliance.layout import BOLT_PORT, LOOPBACK, OLLAMA_PORT, OWN_NEO4J, become, inherited
from tomte.appliance.model_manager import ModelManager
from tomte.appliance.options import MQTT
from tomte.appliance.plan import USES, Plan
from tomte.appliance.prepare import neo4j_password, spend_reserve
from tomte.appliance.s6 import Order, give_order
from tomte.appliance.watchdog import Watchdog
from tomte.appliance.wiping import Neo4jWiper
from tomte.errors import BusyError, StorageError, TomteError
from tomte.settings import KEY_NAMES, Settings, load_settings, variable

SERVERS_SECONDS = 60.0
POLL_SECONDS = 0.5
NEO4J = ("neo4j_url", "neo4j_user", "neo4j_password")
MODELS = ("ollama_url", "vision_folder", *(f"{use}_{part}" for use in USES for part in ("model", "url")))


def chosen_settings(plan: Plan) -> dict[str, object]:
    """The plan decides the models, the graph and the broker. Any other setting is passed on as given."""
    options = plan.options
    found = _given(plan, Settings.model_fields.keys() - {*MODELS, *KEY_NAMES, *NEO4J, *MQTT})
    found["context_tokens"] = options.context_tokens
    for model in plan.usable:
        found |= {f"{model.use}_model": model.name, f"{model.use}_url": model.url}
    if options.vision_folder and (url := plan.url("vision")):
        found |= {"vision_folder": options.vision_folder, "vision_url": url}
    found |= {
        f"{use}_api_key": key for use in USES if f"{use}_url" in found and (key := options.model_key(use))
    }
    if options.own_neo4j:
        found |= {"neo4j_url": OWN_NEO4J, "neo4j_password": neo4j_password(plan.layout)}
    elif options.store == "neo4j" and options.neo4j_url:
        found |= _given(plan, NEO4J)
    if options.mqtt_url and options.wrong.keys().isdisjoint(MQTT):
        found |= _given(plan, MQTT)
    return found


def from_the_supervisor(plan: Plan) -> dict[str, object]:
    """The broker that the option `mqtt` asks for, unless another is named."""
    if not plan.options.supervisors_broker:
        return {}
    return {**asyncio.run(supervisor.broker()), **_given(plan, MQTT)}


def run_daemon(plan: Plan) -> None:
    _wait_for_servers(plan)
    spend_reserve(plan.layout)
    chosen, mistakes = chosen_settings(plan), plan.mistakes
    try:
        chosen |= from_the_supervisor(plan)
    except TomteError as error:
        mistakes.append(_await_the_broker(plan, error))
    watchdog = Watchdog(plan, neo4j_password(plan.layout))
    supervised = supervisor.is_present()  # its variables are about to be cleared
    place = _become_the_daemon(plan)
    refusal: list[str] = []
    restart = partial(signal.raise_signal, signal.SIGTERM)
    features: list[MakeFeature]
    for attempt in _ever_fewer(chosen):
        features = [
            lambda app: DiskMonitor(app.daemon.context, plan.layout, [*mistakes, *refusal]),
            lambda app: watchdog.beside(app.served.values()),
            lambda app: Neo4jWiper(app.memory, plan, partial(watchdog.restart, "Neo4j")),
        ]
        if attempt:
            features.append(lambda app: ModelManager(app.daemon.context, app.runtime, plan, restart))
        try:
            run(load_settings({**place, **attempt}), features, supervised=supervised)
        except (StorageError, BusyError):
            raise
        except TomteError as error:
            if not attempt:
                raise
            refusal[:] = [f"An option is wrong: {' '.join(str(error).split())}"]
        else:
            return


def run_command(plan: Plan, arguments: list[str]) -> NoReturn:
    """Any `tomte` command. Each takes the settings that it needs from their variables."""
    from tomte.cli import main

    chosen = chosen_settings(plan)
    place = _become_the_daemon(plan)
    os.environ.update({variable(name): str(value) for name, value in {**place, **chosen}.items()})
    sys.argv = ["tomte", *arguments]
    main()
    sys.exit()


def _await_the_broker(plan: Plan, error: TomteError) -> str:
    """Have root go on asking, as the daemon is about to lose the right to. Return what to tell meanwhile."""
    try:
        give_order(plan.layout, "broker", Order.RUN_ONCE)
    except OSError:  # without a Supervisor there is no such service
        return f"The option mqtt needs the Mosquitto add-on, or a broker in mqtt_url: {error}"
    return f"The option mqtt needs the Mosquitto add-on, which Tomte joins as soon as it runs: {error}"


def _given(plan: Plan, names: Iterable[str]) -> dict[str, object]:
    return plan.options.model_dump(include=set(names), exclude_unset=True)


def _ever_fewer(chosen: Mapping[str, object]) -> Iterator[Mapping[str, object]]:
    """The daemon checks more than the options do. What it refuses must not keep it from starting."""
    yield chosen
    if "mqtt_url" in chosen:
        yield {name: value for name, value in chosen.items() if name not in MQTT}
    yield {}


def _become_the_daemon(plan: Plan) -> dict[str, str]:
    """Give up root, and the environment's secrets. Return the settings of the daemon's place.

    Where to listen is no option of the add-on, but Compose may say.
    """
    become(plan.layout.daemon_user)
    listening = {name: value for name in ("host", "port") if (value := os.environ.get(variable(name)))}
    environment, data = inherited(), str(plan.layout.folder.path)
    os.environ.clear()
    os.environ.update(environment, HOME=data)
    return {"data": data, "host": "0.0.0.0", **listening}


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
