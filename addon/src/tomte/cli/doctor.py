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

from tomte.cli.memory import AsJson, EmbedModel, Neo4jPassword, Neo4jUrl, Neo4jUser, OllamaUrl
from tomte.cli.model_options import (
    ContextTokens,
    EmbedUrl,
    FastModel,
    FastUrl,
    SmartModel,
    SmartUrl,
    VisionFolder,
    VisionModel,
    VisionUrl,
)
from tomte.cli.serve import Host, Port
from tomte.doctor import services
from tomte.doctor.services import RECOMMENDED_EMBED, Check
from tomte.doctor.trial import RECOMMENDED, Trial, advice, try_model
from tomte.doctor.vision import vision_check
from tomte.llm.models import ModelError, ModelRole
from tomte.llm.ollama.chat import CONTEXT_TOKENS
from tomte.llm.ollama.probe import Probe
from tomte.llm.options import CHAT_ROLES, ModelOptions, Role
from tomte.memory.wiring import MemoryOptions
from tomte.protocol import DEFAULT_PORT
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


def doctor(
    data: Annotated[Path | None, typer.Option(envvar="TOMTE_DATA", help="The daemon's data folder.")] = None,
    as_json: AsJson = False,
    host: Host = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    ollama_url: OllamaUrl = None,
    fast_model: FastModel = None,
    smart_model: SmartModel = None,
    context_tokens: ContextTokens = CONTEXT_TOKENS,
    embed_model: EmbedModel = None,
    neo4j_url: Neo4jUrl = None,
    neo4j_user: Neo4jUser = None,
    neo4j_password: Neo4jPassword = None,
    vision_model: VisionModel = None,
    vision_folder: VisionFolder = None,
    fast_url: FastUrl = None,
    smart_url: SmartUrl = None,
    vision_url: VisionUrl = None,
    embed_url: EmbedUrl = None,
) -> None:
    """Check the services and try the models, given the options of `serve`. It changes nothing."""
    del host, port  # taken so that one command line suits both; the data folder says where a daemon listens
    models = ModelOptions(
        ollama_url,
        {"fast": fast_model, "smart": smart_model, "vision": vision_model, "embed": embed_model},
        {"fast": fast_url, "smart": smart_url, "vision": vision_url, "embed": embed_url},
        vision_folder,
        context_tokens,
    )
    options = MemoryOptions(models.url("embed"), embed_model, neo4j_url, neo4j_user, neo4j_password)
    findings = Findings(_unset(data, models))
    with Console(stderr=True, quiet=as_json).status("Checking") as status:
        asyncio.run(_examine(findings, data, options, models, lambda text: status.update(Text(text))))
    if as_json:
        print(json.dumps(findings.as_json()))
    else:
        _show(findings, Console(markup=False, highlight=False, emoji=False))
    if not findings.ok:
        raise typer.Exit(SERVICE_FAILED)


def _chat_roles(models: ModelOptions) -> list[list[ModelRole]]:
    """The roles of each chat model. Either one alone serves both, and its own role comes first."""
    places = {role: (models.url(role), models.chosen[role]) for role in CHAT_ROLES if role in models.chosen}
    if len(set(places.values())) == 1:
        return [sorted(CHAT_ROLES, key=lambda role: role not in places)]
    return [[role] for role in places]


def _unset(data: Path | None, models: ModelOptions) -> list[str]:
    has_server, chosen = models.ollama_url or models.chosen, models.chosen
    wanted = {
        "Set --data to check the data folder and the daemon.": data,
        "Set --ollama-url, such as http://localhost:11434. Without it, templates speak.": has_server,
        f"Set --fast-model, such as {RECOMMENDED['fast']}, to converse.": _chat_roles(models),
        f"Set --embed-model, such as {RECOMMENDED_EMBED}, to recall by meaning.": "embed" in chosen,
    }
    return [line for line, given in wanted.items() if not given]


async def _examine(
    findings: Findings,
    data: Path | None,
    options: MemoryOptions,
    models: ModelOptions,
    doing: Callable[[str], None],
) -> None:
    checks = findings.checks
    async with aiohttp.ClientSession() as session:
        if data:
            checks.append(services.data_folder(DataFolder(data)))
            if findings.ok:
                checks.append(await services.daemon(session, DataFolder(data)))
        if options.neo4j_url:
            checks.append(await services.neo4j(options.neo4j_url, options.neo4j_user, options.neo4j_password))
        probes = await _servers(checks, session, models)
        if probe := probes.get("embed"):
            checks.append(await services.embed_model(probe, models.chosen["embed"]))
        for roles in _chat_roles(models):
            if probe := probes.get(roles[0]):
                await _examine_chat(findings, probe, models, roles, doing)
        if probe := probes.get("vision"):
            doing("Showing a picture to the vision model")
            source = models.vision_folder or models.chosen["vision"]
            checks.append(await vision_check(probe, source, models.context_tokens))


async def _servers(
    checks: list[Check], session: aiohttp.ClientSession, models: ModelOptions
) -> dict[Role, Probe]:
    """Check each server once, and give that of each role whose server answers."""
    roles_at: dict[str, list[Role]] = {models.ollama_url.rstrip("/"): []} if models.ollama_url else {}
    names = dict.fromkeys(roles_at, "ollama")
    for role in models.chosen:
        roles_at.setdefault(models.url(role), []).append(role)
    probes: dict[Role, Probe] = {}
    for url, roles in roles_at.items():
        check = await services.ollama(probe := Probe(session, url))
        checks.append(replace(check, name=names.get(url) or f"{roles[0]}_ollama"))
        if check.status != "failed":
            probes |= dict.fromkeys(roles, probe)
    return probes


async def _examine_chat(
    findings: Findings,
    probe: Probe,
    models: ModelOptions,
    roles: list[ModelRole],
    doing: Callable[[str], None],
) -> None:
    model, roles = models.chosen[roles[0]], sorted(roles)
    check = await services.chat_model(probe, f"{roles[0]}_model", model, models.context_tokens)
    try:
        if check.status != "failed":
            findings.trials.append(await try_model(probe, model, roles, models.context_tokens, doing))
    except ModelError as error:
        check = services.model_failure(check.name, model, error)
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
