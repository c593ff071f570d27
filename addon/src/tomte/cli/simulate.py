"""`tomte simulate`: live with a generated household on the virtual clock, nights included."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import aiohttp
import typer
from rich.console import Console
from rich.progress import track

from tomte.app import build_app, connect_models
from tomte.cli.options import MEMORY_SETTINGS, AsJson, Data, with_settings
from tomte.core.clock import VirtualClock
from tomte.core.state_store import StateStore
from tomte.errors import TomteError
from tomte.gallery.feature import GalleryFeature
from tomte.home.times import DAY, iso
from tomte.llm.models import Models
from tomte.night.schedule import night_began
from tomte.protocol import GALLERY_SIZE, ReadJournal, dumps, load
from tomte.replay.furnished import FurnishedHousehold
from tomte.replay.generated import LOGIN, ZONE, GeneratedHousehold
from tomte.replay.simulation import L, Simulation
from tomte.settings import Settings
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import Database
from tomte.storage.values import StoredValue

MAX_DAYS = 3650
LIVED = "simulated"


@dataclass
class Lived:
    """How far a folder's simulation has come. It is stored as JSON."""

    seed: int
    now: float
    days: int = 0


@with_settings(*MEMORY_SETTINGS, "fast_model", "smart_model", "context_tokens")
def simulate(
    data: Data,
    days: Annotated[int, typer.Option(min=1, max=MAX_DAYS, help="How many days to live.")],
    seed: Annotated[int, typer.Option(help="Picks the household. A folder keeps its first.")] = 1,
    pictures: Annotated[Path | None, typer.Option(help="A folder to write the dream pictures to.")] = None,
    as_json: AsJson = False,
    *,
    settings: Settings,
) -> None:
    """Live some days with a generated household. The same folder goes on from where it stopped."""
    settings.check_models()

    async def work(database: Database) -> dict[str, Any]:
        async with aiohttp.ClientSession() as session:
            models = connect_models(settings, session).chat
            return await _live(database, settings, models, seed, days, pictures)

    folder = DataFolder(data)
    with folder.locked(), closing(Database(folder.database)) as database:
        report = asyncio.run(work(database))
    if as_json:
        print(json.dumps(report, ensure_ascii=False))
        return
    print(f"A generated household, {report['start']} to {report['end']}.")
    print(f"Turns: {report['turns']:,}. Messages of Tomte's own: {len(report['messages']):,}.")
    print(f"\n{report['journal']}" if report["journal"] else "The household's journal is empty.")


def simulated(
    database: Database, settings: Settings, models: Models | None, seed: int, start: float
) -> AbstractAsyncContextManager[Simulation[GeneratedHousehold]]:
    return living(database, settings, models, GeneratedHousehold(seed), start)


@asynccontextmanager
async def living(
    database: Database, settings: Settings, models: Models | None, household: L, start: float
) -> AsyncIterator[Simulation[L]]:
    """The daemon as `tomte serve` wires it, but for the clock and the home."""
    # Generated days can be lived again, so they need not outlast a power cut.
    database.connection.execute("PRAGMA synchronous = OFF")
    clock = VirtualClock(start)
    async with (
        aiohttp.ClientSession() as session,
        build_app(
            database, replace(connect_models(settings, session), clock=clock, chat=models, vision=None)
        ) as app,
    ):
        simulation = Simulation(app.daemon, app.memory, clock, household)
        await simulation.connect()
        yield simulation
        await app.daemon.checkpoint()


async def _live(
    database: Database,
    settings: Settings,
    models: Models | None,
    seed: int,
    days: int,
    pictures: Path | None,
) -> dict[str, Any]:
    mind = StateStore(database).load().mind
    if mind and not all((person.user_id or "").startswith(LOGIN) for person in mind.people.values()):
        raise TomteError.plain(
            f"{database.path.parent} belongs to a real household; simulate in a folder of its own"
        )
    progress = StoredValue(database, LIVED)
    stored = await progress.get()
    # A first run ends at the last noon, so that a daemon can go on from there.
    first = Lived(seed, night_began(ZONE, time.time() - days * DAY))
    lived = load(Lived, json.loads(stored)) if stored else first
    start = lived.now
    console = Console(stderr=True)
    async with living(database, settings, models, FurnishedHousehold(lived.seed), start) as simulation:
        for _ in track(
            range(days), "Living", console=console, transient=True, disable=not console.is_terminal
        ):
            await simulation.live_day(lived.days)
            lived.now, lived.days = simulation.clock.now, lived.days + 1
            await progress.put(dumps(lived))
        entries = (await simulation.daemon.answer(ReadJournal(limit=1), simulation))["entries"]
        if pictures:
            await _save_pictures(simulation.daemon.feature(GalleryFeature), pictures)
    for problem in (simulation.status.problems if simulation.status else {}).values():
        console.print(f"tomte: warning: {problem}", markup=False, highlight=False)
    return {
        "start": iso(ZONE, start),
        "end": iso(ZONE, simulation.clock.now),
        "turns": simulation.turns,
        "messages": [
            {"time": iso(ZONE, at), "person": m.person, "text": m.text} for at, m in simulation.messages
        ],
        "journal": entries[0]["text"] if entries else None,
        "regeneration": simulation.status.regeneration if simulation.status else None,
    }


async def _save_pictures(gallery: GalleryFeature, folder: Path) -> None:
    """Each picture of the gallery, named by its night."""
    try:
        await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
        for picture in await gallery.shown(GALLERY_SIZE, None):
            if not (jpeg := await gallery.jpeg(picture["id"], "picture")):
                raise TomteError.plain(f"the picture of {picture['time']} could not be painted")
            name = picture["time"][:16].replace(":", "")
            await asyncio.to_thread((folder / f"{name}.jpg").write_bytes, jpeg)
    except OSError as error:
        raise TomteError.plain(f"cannot write the pictures to {folder}: {error.strerror}") from error
