"""A year of a generated household, with a scripted stand-in for the model, to see that nothing grows.

Usage: python -m benchmarks.year [--days N] [--seed N]
"""

import argparse
import asyncio
import json
import tempfile
import time
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import mean

from tests.support.dreamer import STEPS, StandIn
from tomte.cli.simulate import simulated
from tomte.protocol import Dream, Recall
from tomte.replay.generated import GeneratedHousehold
from tomte.replay.simulation import Simulation
from tomte.settings import Settings
from tomte.storage.database import Database

Home = Simulation[GeneratedHousehold]
START = 1799665200.0  # Monday 2027-01-11, noon in Berlin
NIGHT_STEPS = [step for step in STEPS.values() if step != "extract"]


@dataclass(frozen=True)
class Period:
    """The core and the index as they stood at its end, for the first adult; the rest as means."""

    day: int
    core_tokens: int
    index_tokens: int
    prompt_tokens: int
    night_calls: float
    night_tokens: int
    working_nodes: int
    archived_nodes: int
    regeneration: float | None


async def live(home: Home, model: StandIn, database: Database, days: range) -> Period:
    model.calls.clear()
    for day in days:
        await home.live_day(day)
    chats, nights = model.tokens("chat"), model.tokens(*NIGHT_STEPS)
    sizes = await home.daemon.answer(Dream(user_id=home.household.people[0].user_id), home)
    working, nodes = (
        database.connection.execute(f"SELECT count(*) FROM {rows} = 'node'").fetchone()[0]
        for rows in ("working WHERE kind", "items WHERE type")
    )
    return Period(
        day=days.stop,
        core_tokens=sizes["core_tokens"],
        index_tokens=sizes["index_tokens"],
        prompt_tokens=round(mean(chats)),
        night_calls=round(len(nights) / len(days), 1),
        night_tokens=round(sum(nights) / len(days)),
        working_nodes=working,
        archived_nodes=nodes - working,
        regeneration=home.status.regeneration if home.status else None,
    )


async def lost(home: Home) -> list[str]:
    """The facts of the first week that a search no longer finds."""
    planted = home.household.places | {"allergic": home.household.allergen}
    missing = []
    for subject, fact in planted.items():
        request = Recall(query=subject, user_id=home.household.people[0].user_id)
        if not any(fact in hit["text"] for hit in (await home.daemon.answer(request, home))["memories"]):
            missing.append(subject)
    return missing


async def measure(folder: Path, days: int, seed: int) -> None:
    model, began = StandIn(), time.perf_counter()
    with closing(Database(folder / "tomte.db")) as database:
        async with simulated(database, Settings(tool_calling="always"), model, seed, START) as home:
            for first in range(0, days, 30):
                period = await live(home, model, database, range(first, min(days, first + 30)))
                print(json.dumps(asdict(period)), flush=True)
            weekly = {
                person.id: round(sum(sent.person == person.id for _, sent in home.messages) * 7 / days, 2)
                for person in home.household.people
            }
            seconds = round(time.perf_counter() - began)
            print(json.dumps({"lost": await lost(home), "messages_a_week": weekly, "seconds": seconds}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), options.days, options.seed))


if __name__ == "__main__":
    main()
