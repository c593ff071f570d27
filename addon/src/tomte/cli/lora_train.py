"""From the seeds to a model in Ollama. All that can be checked is checked before the training starts."""

import asyncio
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from tomte.cli.lora_access import TuningAccess
from tomte.errors import TomteError
from tomte.llm.faults import MissingModelError
from tomte.llm.ollama.server import OllamaServer
from tomte.lora import registry
from tomte.lora.gguf import LlamaCpp
from tomte.lora.seeds import Example, Seed
from tomte.lora.tuning import Tuned
from tomte.memory.export.json_objects import json_objects
from tomte.protocol import ProtocolError, load

FEW_EXAMPLES = 300
MAX_FILE_BYTES = 256 * 2**20


@dataclass(frozen=True)
class Recipe:
    """What `tomte lora train` was asked for."""

    name: str
    base: str
    replaces: str
    llama_cpp: LlamaCpp
    epochs: int


def warn(text: str) -> None:
    print(f"tomte: warning: {text}", file=sys.stderr)


async def seeds_of(home: TuningAccess, only: Path | None = None) -> list[Seed]:
    """A file only picks among them, so an old export cannot bring back what has been forgotten."""
    seeds = [load(Seed, seed) for seed in (await home.do("seeds"))["seeds"]]
    if only:
        picked = await asyncio.to_thread(_examples_in, only)
        seeds = [seed for seed in seeds if seed.example in picked]
        if strangers := len(picked) - len(seeds):
            warn(f"left out {strangers} of the lines of {only}: they are not, or no longer, seeds")
    if len(seeds) < FEW_EXAMPLES:
        warn(
            f"only {len(seeds)} examples; with fewer than {FEW_EXAMPLES}, tuning may do harm."
            " They come from the nights, and private ones need their owner's consent"
        )
    return seeds


async def train(
    home: TuningAccess,
    server: OllamaServer,
    recipe: Recipe,
    seeds: Sequence[Seed],
    doing: Callable[[str], None],
) -> dict[str, Any]:
    if len(seeds) < 2:
        raise TomteError.plain("training needs two examples at least; they come from the nights")
    try:
        original = await registry.original(server, recipe.replaces)
    except MissingModelError:
        raise TomteError.plain(f"--fast-model: Ollama has no model {recipe.replaces}") from None
    with suppress(MissingModelError):
        await server.facts(recipe.name)
        raise TomteError.plain(f"--name: Ollama has a model {recipe.name} already")
    if (precision := recipe.llama_cpp.nearest(original.precision)) != original.precision:
        warn(f"without llama-quantize the model will be {precision}, and larger than at {original.precision}")
    # The folder is for its owner alone, and goes with all the copies of the weights.
    with tempfile.TemporaryDirectory(prefix="tomte-lora-", dir=".") as scratch:
        merged = Path(scratch, "merged")
        losses = _merge_into(merged, recipe, original, seeds, doing)
        doing("Converting to GGUF")
        gguf = recipe.llama_cpp.convert(merged, precision)
        doing(f"Registering {recipe.name} in Ollama")
        await registry.register(server, recipe.name, gguf, original)
    owners = tuple(sorted({owner for seed in seeds for owner in seed.owners}))
    tuned = Tuned(recipe.name, recipe.replaces, tuple(seed.id for seed in seeds), owners)
    if (await home.do("register", asdict(tuned)))["latest"] is None:
        raise TomteError.plain(
            f"one of its seeds was withdrawn meanwhile: run `ollama rm {recipe.name}`, and train again"
        )
    return losses


def _merge_into(
    merged: Path,
    recipe: Recipe,
    original: registry.Original,
    seeds: Sequence[Seed],
    doing: Callable[[str], None],
) -> dict[str, Any]:
    """It holds up the event loop, where nothing else waits, so that Ctrl+C stops it at once."""
    try:
        from tomte.lora import training
    except ImportError as error:
        raise TomteError.plain(
            f"training needs the extra: install tomte-companion[lora] ({error})"
        ) from error
    doing(f"Fetching {recipe.base}")
    base = training.fetch(recipe.base)
    if original.width not in (None, base.width):
        raise TomteError.plain(f"--base: {recipe.base} is not the model that {recipe.replaces} was made from")
    recipe.llama_cpp.check(base.architecture)
    trainer = training.Trainer(base)
    losses = trainer.train([seed.example for seed in seeds], recipe.epochs, doing)
    if not losses.after < losses.before:
        warn("the loss on the held-out examples did not fall; try fewer --epochs")
    doing("Merging")
    trainer.merge(merged)
    return asdict(losses)


def _examples_in(file: Path) -> set[Example]:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise TomteError.plain(f"{file} is larger than {MAX_FILE_BYTES // 2**20} MiB")
        content = file.read_bytes()
    except OSError as error:
        raise TomteError("cannot_read", path=file, cause=error.strerror) from error
    examples = set()
    for place, raw in json_objects(content, str(file)):
        try:
            examples.add(load(Example, raw))
        except ProtocolError as error:
            raise TomteError.plain(f"{place}: {error}") from None
    return examples
