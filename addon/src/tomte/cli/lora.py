"""`tomte lora`: move what Tomte has been thanked for, and corrected in, into a model's weights."""

import asyncio
import json
import re
import sys
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import aiohttp
import typer
from rich.console import Console
from rich.text import Text

from tomte.cli import lora_check, lora_train
from tomte.cli.lora_access import TuningAccess
from tomte.cli.options import AsJson, option
from tomte.errors import TomteError
from tomte.llm.chat import CONTEXT_TOKENS
from tomte.llm.connecting import connect
from tomte.llm.models import ModelError
from tomte.llm.ollama.server import OllamaServer
from tomte.lora.gguf import LlamaCpp
from tomte.settings import Settings

NOT_OFFERED = 1
_NAME = re.compile(r"\w[\w.-]{0,59}(:\w[\w.-]{0,59})?", re.ASCII)

Data = Annotated[Path | None, typer.Option(envvar="TOMTE_DATA", help="The daemon's data folder.")]
DaemonUrl = Annotated[
    str | None,
    typer.Option(envvar="TOMTE_DAEMON_URL", help="A daemon on another computer, in place of --data."),
]
Token = Annotated[
    str | None,
    typer.Option(envvar="TOMTE_TOKEN", help="Its token. Other users see a flag: prefer the variable."),
]
OllamaUrl = Annotated[str | None, option("ollama_url")]
FastUrl = Annotated[str | None, option("fast_url")]
ApiKey = Annotated[str | None, option("api_key")]
FastApiKey = Annotated[str | None, option("fast_api_key")]
ContextTokens = Annotated[int, option("context_tokens")]
Doing = Callable[[str], None]

app = typer.Typer(no_args_is_help=True, help="Tune the model on the household's own exchanges.")


@app.command()
def export(data: Data = None, daemon_url: DaemonUrl = None, token: Token = None) -> None:
    """Print the training examples as JSON Lines. Private ones need their owner's consent."""
    for seed in asyncio.run(lora_train.seeds_of(TuningAccess(data, daemon_url, token))):
        sys.stdout.buffer.write(f"{json.dumps(asdict(seed.example), ensure_ascii=False)}\n".encode())


@app.command()
def train(
    base: Annotated[
        str, typer.Option(help="The fast model's weights: a Hugging Face repository, or a folder.")
    ],
    fast_model: Annotated[str, typer.Option(envvar="TOMTE_FAST_MODEL", help="The model to replace.")],
    llama_cpp: Annotated[Path, typer.Option(envvar="TOMTE_LLAMA_CPP", help="A checkout of llama.cpp.")],
    only: Annotated[
        Path | None, typer.Option(help="An export, less the lines that you have deleted.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="The new model's name in Ollama.")] = None,
    epochs: Annotated[int, typer.Option(min=1, max=20, help="How often to go over the examples.")] = 3,
    data: Data = None,
    daemon_url: DaemonUrl = None,
    token: Token = None,
    ollama_url: OllamaUrl = None,
    fast_url: FastUrl = None,
    api_key: ApiKey = None,
    fast_api_key: FastApiKey = None,
    context_tokens: ContextTokens = CONTEXT_TOKENS,
    as_json: AsJson = False,
) -> None:
    """Train an adapter, merge it, register the result in Ollama, and check it. Nothing is adopted."""
    name = name or f"tomte-tuned:{datetime.now(UTC):%Y%m%d-%H%M%S}"
    if not _NAME.fullmatch(name):
        raise TomteError.plain(
            "--name: expected up to 60 letters, digits, dots and dashes, and perhaps a :tag"
        )
    home, recipe = (
        TuningAccess(data, daemon_url, token),
        lora_train.Recipe(name, base, fast_model, LlamaCpp(llama_cpp), epochs),
    )

    async def work(server: OllamaServer, doing: Doing) -> dict[str, Any]:
        losses = await lora_train.train(home, server, recipe, await lora_train.seeds_of(home, only), doing)
        return {"loss": losses} | await lora_check.check(home, server, context_tokens, doing)

    where = Settings(ollama_url=ollama_url, fast_url=fast_url, api_key=api_key, fast_api_key=fast_api_key)
    _show(_with_ollama(where, work, quiet=as_json), as_json=as_json)


@app.command()
def check(
    data: Data = None,
    daemon_url: DaemonUrl = None,
    token: Token = None,
    ollama_url: OllamaUrl = None,
    fast_url: FastUrl = None,
    api_key: ApiKey = None,
    fast_api_key: FastApiKey = None,
    context_tokens: ContextTokens = CONTEXT_TOKENS,
    as_json: AsJson = False,
) -> None:
    """Compare the latest tuned model with the one in use again. Exits with 1 if it is not offered."""

    async def work(server: OllamaServer, doing: Doing) -> dict[str, Any]:
        return await lora_check.check(TuningAccess(data, daemon_url, token), server, context_tokens, doing)

    where = Settings(ollama_url=ollama_url, fast_url=fast_url, api_key=api_key, fast_api_key=fast_api_key)
    verdict = _with_ollama(where, work, quiet=as_json)
    _show(verdict, as_json=as_json)
    if not verdict["offered"]:
        raise typer.Exit(NOT_OFFERED)


@app.command()
def adopt(data: Data = None, daemon_url: DaemonUrl = None, token: Token = None) -> None:
    """Use the model that is on offer, from the next call on."""
    adopted = asyncio.run(TuningAccess(data, daemon_url, token).do("adopt"))["adopted"]
    print(f"Tomte uses {adopted['model']} in place of {adopted['replaces']}. `tomte lora revert` goes back.")


@app.command()
def revert(data: Data = None, daemon_url: DaemonUrl = None, token: Token = None) -> None:
    """Go back to the plain model. The tuned one stays in Ollama until you delete it."""
    asyncio.run(TuningAccess(data, daemon_url, token).do("revert"))
    print("Tomte uses its plain model.")


def _with_ollama(
    where: Settings, work: Callable[[OllamaServer, Doing], Awaitable[dict[str, Any]]], *, quiet: bool
) -> dict[str, Any]:
    if not (url := where.model_url("fast")).startswith(("http://", "https://")):
        raise TomteError.plain("give an --ollama-url that starts with http:// or https://")
    where.check_models()

    async def run(doing: Doing) -> dict[str, Any]:
        async with aiohttp.ClientSession() as session:
            if not isinstance(server := connect(session, url, where.model_key("fast")), OllamaServer):
                raise TomteError.plain("a tuned model needs Ollama, and this address is another server's")
            if host := await server.outside():
                raise TomteError.plain(f"{host} is outside the home, and a tuned model holds private matter")
            return await work(server, doing)

    try:
        with Console(stderr=True, quiet=quiet).status("Starting") as status, asyncio.Runner() as runner:
            # `asyncio.run` would put Ctrl+C off until the next await, which is after the training.
            return runner.get_loop().run_until_complete(run(lambda text: status.update(Text(text))))
    except ModelError as error:
        raise TomteError.plain(f"Ollama: {error}") from error


def _show(verdict: dict[str, Any], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(verdict))
        return
    if loss := verdict.get("loss"):
        print(
            "Trained on {trained_on}. Loss on {held_out} held out: {before} before, {after} after.".format(
                **loss
            )
        )
    print(f"{verdict['model']} against {verdict['compared_with']}:")
    for part in verdict["parts"]:
        print(
            f"  {part['name'].replace('_', ' '):14}{part['tuned']} against {part['in_use']}, of {part['of']}"
        )
    offered = "It is on offer: `tomte lora adopt` puts it to use."
    print(offered if verdict["offered"] else f"It is not offered: {verdict['objection']}.")
