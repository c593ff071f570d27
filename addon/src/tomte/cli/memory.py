"""`tomte memory`: import, search, ask and export."""

import asyncio
import json
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Annotated, Any

import typer

from tomte.cli.memory_access import DaemonMemory, ask_memory, opened, warn
from tomte.cli.options import MEMORY_SETTINGS, AsJson, Data, with_settings
from tomte.errors import TomteError
from tomte.memory.export.json_objects import json_objects
from tomte.memory.export.transfer import check_size, named
from tomte.memory.service import MAX_HITS, MemoryService
from tomte.protocol import FoundTurn
from tomte.settings import Settings
from tomte.storage.data_folder import DataFolder

app = typer.Typer(no_args_is_help=True, help="Import, search, ask and export what Tomte remembers.")


@app.command("import")
@with_settings(*MEMORY_SETTINGS)
def import_file(
    file: Annotated[Path, typer.Argument(help="Turns or an export, as JSON Lines or a JSON array.")],
    data: Data,
    time_zone: Annotated[
        str | None, typer.Option(help="The zone of times with no offset. Without it, the home's.")
    ] = None,
    as_json: AsJson = False,
    *,
    settings: Settings,
) -> None:
    """Add turns, or an export, to the memory. Importing twice adds nothing.

    A turn may have 100,000 characters, and a file 2 GB.
    """

    async def work(content: IO[bytes]) -> dict[str, Any]:
        async with opened(DataFolder(data), settings) as memory:
            counts = await memory.import_file(content, str(file), time_zone)
            await memory.settle()
            return counts

    with _open(file) as content:
        check_size(os.fstat(content.fileno()).st_size, str(file))
        counts = asyncio.run(work(content))
    for warning in counts.pop("warnings", ()):
        warn(warning)
    print(json.dumps(counts) if as_json else f"Added {counts['added']:,}; {counts['known']:,} already known.")


@app.command()
@with_settings(*MEMORY_SETTINGS)
def search(
    data: Data,
    query: Annotated[str | None, typer.Argument(help="A question, or some words.")] = None,
    queries: Annotated[Path | None, typer.Option(help='JSON Lines of {"query"}.')] = None,
    limit: Annotated[int, typer.Option("-k", min=1, max=MAX_HITS, help="The most hits to show.")] = 10,
    person: Annotated[str | None, typer.Option("--as", help="Without it, household matter only.")] = None,
    as_json: AsJson = False,
    *,
    settings: Settings,
) -> None:
    """Find the turns that answer a question."""
    asked = _asked(query, queries)

    async def work() -> None:
        async with opened(_existing(data), settings) as memory:
            await _prepare(memory, person)
            for text in asked:
                started = time.perf_counter()
                hits = await memory.search(text, person, limit)
                ms = round((time.perf_counter() - started) * 1000, 2)
                _print(
                    json.dumps({"query": text, "ms": ms, "hits": hits}) if as_json else _listing(text, hits)
                )

    asyncio.run(work())


@app.command()
@with_settings(*MEMORY_SETTINGS)
def ask(
    data: Data,
    query: Annotated[str | None, typer.Argument(help="A question.")] = None,
    queries: Annotated[Path | None, typer.Option(help='JSON Lines of {"query"}.')] = None,
    person: Annotated[str | None, typer.Option("--as", help="Without it, household matter only.")] = None,
    as_json: AsJson = False,
    *,
    settings: Settings,
) -> None:
    """Answer from memory, as a conversation would with no model."""
    asked = _asked(query, queries)

    async def work() -> None:
        async with opened(_existing(data), settings) as memory:
            await _prepare(memory, person)
            for text in asked:
                found = await ask_memory(memory, text, person)
                _print(json.dumps({"query": text, **found}) if as_json else _printable(found["answer"]))

    asyncio.run(work())


@app.command()
def export(data: Data) -> None:
    """Print the whole memory as JSON Lines, everyone's private matter included."""

    async def work() -> None:
        async with opened(_existing(data), Settings()) as memory:
            cursor = None
            while True:
                records, cursor = await memory.export_page(cursor)
                for record in records:
                    _print(json.dumps(record, ensure_ascii=False))
                if cursor is None:
                    return

    asyncio.run(work())


def no_such_person(person: str, people: Sequence[str]) -> str:
    return f"--as: nobody has the id {person!r:.80}; Tomte knows {named(people) or 'nobody yet'}"


def _asked(query: str | None, queries: Path | None) -> list[str]:
    if (query is None) == (queries is None):
        raise TomteError.plain("give either a query or --queries FILE")
    return _queries(queries) if queries else [str(query)]


async def _prepare(memory: MemoryService | DaemonMemory, person: str | None) -> None:
    await memory.settle()
    if person is not None and person not in (people := await memory.people()):
        warn(no_such_person(person, people))


def _print(line: str) -> None:
    """In UTF-8 whatever the locale, which in a container is often ASCII."""
    sys.stdout.buffer.write(f"{line}\n".encode())


def _existing(data: Path) -> DataFolder:
    folder = DataFolder(data)
    if not folder.database.exists():
        raise TomteError.plain(f"there is no memory in {data}")
    return folder


def _open(file: Path) -> IO[bytes]:
    try:
        return file.open("rb")
    except OSError as error:
        raise TomteError("cannot_read", path=file, cause=error.strerror) from error


def _queries(file: Path) -> list[str]:
    asked = []
    with _open(file) as content:
        for place, raw in json_objects(content, str(file)):
            if not isinstance(raw.get("query"), str):
                raise TomteError.plain(f"{place}: query: expected text")
            asked.append(raw["query"])
    return asked


def _listing(query: str, hits: Sequence[FoundTurn]) -> str:
    lines = [
        f"  {hit['id']}  {hit['time'][:10]}  {hit['speaker'] or 'someone'}: {hit['text']}"
        + " (outdated)" * hit["outdated"]
        for hit in hits
    ]
    return "\n".join(map(_printable, (query, *lines))) + ("" if hits else "\n  Nothing found.")


def _printable(line: str) -> str:
    """A remembered text must not steer the terminal."""
    return "".join(char if char.isprintable() else " " for char in line)
