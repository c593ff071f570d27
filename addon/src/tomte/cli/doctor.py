"""`tomte doctor`: check the services, and try the models."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

import aiohttp
import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tomte.cli.options import AsJson, with_settings
from tomte.doctor import services
from tomte.doctor.services import RECOMMENDED_EMBED, Check
from tomte.doctor.trial import RECOMMENDED, Trial, advice, try_model
from tomte.doctor.vision import vision_check
from tomte.llm.connecting import connect
from tomte.llm.models import ModelError, ModelRole
from tomte.llm.server import Server
from tomte.protocol import ModelUse
from tomte.settings import CHAT_ROLES, Settings
from tomte.storage.data_folder import DataFolder

SERVICE_FAILED = 1
_STYLES = {"ok": "green", "warning": "yellow", "failed": "bold red"}


@dataclass
class Findings:
    """`unset` says what else could be set."""

    unset: list[str]
    checks: list[Check] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return all(check.status != "failed" for check in self.checks)

    @property
    def advice(self) -> list[str]:
        mending = [check.advice for check in self.checks if check.advice]
        return [*dict.fromkeys(mending), *(line for t in self.trials for line in advice(t)), *self.unset]

    def as_json(self) -> dict[str, Any]:
        checks = [{"name": c.name, "status": c.status, "detail": c.detail} for c in self.checks]
        models = [
            asdict(t) | {"groups": {name: {"passed": n, "of": of} for name, (n, of) in t.groups.items()}}
            for t in self.trials
        ]
        return {"ok": self.ok, "checks": checks, "models": models, "advice": self.advice}


# It takes --host and --port so that one command line suits both; the data folder says where a daemon is.
@with_settings(*(name for name in Settings.model_fields if not name.startswith("mqtt_")))
def doctor(
    data: Annotated[Path | None, typer.Option(envvar="TOMTE_DATA", help="The daemon's data folder.")] = None,
    as_json: AsJson = False,
    *,
    settings: Settings,
) -> None:
    """Check the services and try the models, given the options of `serve`. It changes nothing."""
    settings.check_models()
    findings = Findings(_unset(data, settings))
    with Console(stderr=True, quiet=as_json).status("Checking") as status:
        asyncio.run(_examine(findings, data, settings, lambda text: status.update(Text(text))))
    if as_json:
        print(json.dumps(findings.as_json()))
    else:
        _show(findings, Console(markup=False, highlight=False, emoji=False))
    if not findings.ok:
        raise typer.Exit(SERVICE_FAILED)


def _chat_roles(settings: Settings) -> list[list[ModelRole]]:
    """The roles of each chat model. Either one alone serves both, and its own role comes first."""
    places = {
        role: (settings.model_url(role), settings.models[role])
        for role in CHAT_ROLES
        if role in settings.models
    }
    if len(set(places.values())) == 1:
        return [sorted(CHAT_ROLES, key=lambda role: role not in places)]
    return [[role] for role in places]


def _unset(data: Path | None, settings: Settings) -> list[str]:
    has_server, chosen = settings.ollama_url or settings.models, settings.models
    wanted = {
        "Set --data to check the data folder and the daemon.": data,
        "Set --ollama-url, such as http://localhost:11434. Without it, templates speak.": has_server,
        f"Set --fast-model, such as {RECOMMENDED['fast']}, to converse.": _chat_roles(settings),
        f"Set --embed-model, such as {RECOMMENDED_EMBED}, to recall by meaning.": "embed" in chosen,
    }
    return [line for line, given in wanted.items() if not given]


async def _examine(
    findings: Findings,
    data: Path | None,
    settings: Settings,
    doing: Callable[[str], None],
) -> None:
    checks = findings.checks
    async with aiohttp.ClientSession() as session:
        if data:
            checks.append(services.data_folder(DataFolder(data)))
            if findings.ok:
                checks.append(await services.daemon(session, DataFolder(data)))
        if settings.neo4j_url:
            checks.append(
                await services.neo4j(settings.neo4j_url, settings.neo4j_user, settings.neo4j_password)
            )
        servers = await _servers(checks, session, settings)
        if server := servers.get("embed"):
            checks.append(await services.embed_model(server, settings.models["embed"]))
        for roles in _chat_roles(settings):
            if server := servers.get(roles[0]):
                await _examine_chat(findings, server, settings, roles, doing)
        if server := servers.get("vision"):
            doing("Showing a picture to the vision model")
            source = settings.vision_folder or settings.models["vision"]
            checks.append(await vision_check(server, source, settings.context_tokens))


async def _servers(
    checks: list[Check], session: aiohttp.ClientSession, settings: Settings
) -> dict[ModelUse, Server]:
    """Check each server once, and give that of each role whose server answers."""
    main = (settings.ollama_url or "").rstrip("/")
    roles_at: dict[tuple[str, str | None], list[ModelUse]] = {}
    for role in settings.models:
        roles_at.setdefault((settings.model_url(role), settings.model_key(role)), []).append(role)
    if main and all(url != main for url, _ in roles_at):
        roles_at[main, settings.api_key and settings.api_key.strip()] = []
    servers: dict[ModelUse, Server] = {}
    for (url, key), roles in sorted(roles_at.items(), key=lambda entry: entry[0][0] != main):
        check = await services.model_server(server := connect(session, url, key))
        checks.append(check if url == main else replace(check, name=f"{roles[0]}_{check.name}"))
        if check.status != "failed":
            servers |= dict.fromkeys(roles, server)
    return servers


async def _examine_chat(
    findings: Findings,
    server: Server,
    settings: Settings,
    roles: list[ModelRole],
    doing: Callable[[str], None],
) -> None:
    model, roles = settings.models[roles[0]], sorted(roles)
    check = await services.chat_model(server, f"{roles[0]}_model", model, settings.context_tokens)
    try:
        if check.status != "failed":
            findings.trials.append(await try_model(server, model, roles, settings.context_tokens, doing))
    except ModelError as error:
        check = services.model_failure(server, check.name, model, error)
    findings.checks.append(check)


def _show(findings: Findings, console: Console) -> None:
    table = _table()
    for check in findings.checks:
        status = Text(check.status, _STYLES[check.status])
        table.add_row(_title(check.name), status, _printable(check.detail))
    console.print(table if findings.checks else "Nothing is set, so nothing was checked.")
    for trial in findings.trials:
        console.print(Text(f"\n{trial.model}, as the {' and '.join(trial.roles)} model", "bold"))
        console.print(_trial_table(trial))
    if findings.advice:
        console.print(Text("\nAdvice", "bold"))
        console.print("\n".join(f"- {line}" for line in findings.advice), soft_wrap=True)


def _trial_table(trial: Trial) -> Table:
    table = _table()
    if trial.gpu_share is not None:
        table.add_row("On the GPU", f"{trial.gpu_share:.0%}")
    if trial.tokens_per_second:
        table.add_row("Speed", f"{trial.tokens_per_second:.0f}", "tokens a second")
    table.add_row("First token", f"{trial.cold_first_token_seconds:.2f} s", "cold")
    table.add_row("", f"{trial.warm_first_token_seconds:.2f} s", "warm")
    table.add_row("Format", "holds" if trial.format_holds else "ignored", "with thinking off")
    for group, (passed, of) in trial.groups.items():
        faults = [
            _printable(f"{p.name} → {p.fault}") for p in trial.scenarios if p.group == group and p.fault
        ]
        table.add_row(_title(group), f"{passed} of {of}", Text("\n".join(faults), "dim"))
    return table


def _table() -> Table:
    table = Table(box=None, show_header=False, pad_edge=False)
    table.add_column(no_wrap=True)
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    return table


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _printable(text: str) -> str:
    """A server's or a model's words must not drive the terminal."""
    return "".join(char if char.isprintable() else " " for char in text)
