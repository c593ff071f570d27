"""The Memory card over a large memory: the daemon's time for a view, and Chromium's for a frame.

Usage: python -m benchmarks.memory_card [--nodes N] [--neo4j] [--no-browser] [--screenshot FILE]

The browser draws without a GPU, in a real Home Assistant. `cpu_ms` is the processor time of the page's main
thread for a frame, painting included; other programs sway it less than they do the time between frames.
"""

import argparse
import asyncio
import json
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import numpy as np
from playwright.async_api import expect

from benchmarks.memory_speed import sentences, watching_the_loop
from benchmarks.night_stalls import loop_work
from script.devkit.browser import Tab, running_browser
from script.devkit.house import running_house
from script.devkit.neo4j import PASSWORD, USER, running_neo4j
from tomte.home.times import DAY
from tomte.memory.card.view import Viewing
from tomte.memory.schema import Item, Link, Node, Turn
from tomte.memory.wiring import build_memory
from tomte.protocol import MAX_STARS
from tomte.settings import Settings
from tomte.storage.database import Database

HUBS = 40
VIEWS = 5
MOVES = 120
# On each frame, since the whole layout can pass between two of Playwright's own looks.
UNTIL_MOVING = """async (card) => {
    while (!card.shadowRoot?.querySelector("tomte-memory-sky[moving]")) {
        await new Promise(requestAnimationFrame);
    }
}"""
RECORD_FRAMES = """() => {
    const gaps = (window.gaps = []);
    let last;
    const note = (now) => {
        if (last) gaps.push(now - last);
        last = now;
        if (window.gaps === gaps) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""
# One step in each frame, with no round trip to this program between them.
GESTURE = """async (glass, { moves, drag, wheel }) => {
    const box = glass.getBoundingClientRect();
    for (let move = 0; move < moves; move++) {
        const back = Math.floor(move / 40) % 2;
        const x = box.x + box.width / 2 + drag * (back ? 40 - (move % 40) : move % 40);
        const at = { clientX: x, clientY: box.y + box.height / 2, ctrlKey: true, pointerId: 1 };
        const turn = () => new WheelEvent("wheel", { ...at, deltaY: wheel[back] });
        glass.dispatchEvent(drag ? new PointerEvent("pointermove", at) : turn());
        await new Promise(requestAnimationFrame);
    }
}"""


def generated(count: int, now: float) -> Iterator[Item]:
    """Themes of uneven size over five years. A fifth is private, and most nodes have a link."""
    random, latest = Random(1), list(range(HUBS))
    for number, text in enumerate(sentences(count, 12, 1)):
        theme = number if number < HUBS else int(HUBS * random.random() ** 2)
        audience = None if number < HUBS else random.choices((None, ("alex",), ("sam",)), (8, 1, 1))[0]
        said = now - 5 * 365 * DAY * (1 - number / count)
        common: dict[str, Any] = {"speaker": "alex", "private_to": audience}
        yield (turn := Turn(conversation=f"c{number // 20}", time=said, text=text, **common))
        yield Node(
            id=f"n{number}",
            kind="scar" if number % 211 == 210 else "topic",
            name=text[:13],
            summary=text,
            quote=text,
            tags=(f"theme {theme}",),
            weight=random.randint(40, 90) if number < HUBS else int(1 + 23 * random.random() ** 3),
            sources=(turn.id,),
            said=said,
            since=said,
            heated=said,
            archived=number % 37 == 36 and number > HUBS,
            **common,
        )
        if number >= HUBS and random.random() < 0.8:
            end = random.choice((theme, latest[theme], latest[theme]))
            yield Link(
                start=f"n{number}", relation="part_of", end=f"n{end}", sources=(turn.id,), private_to=audience
            )
        latest[theme] = latest[theme] if audience else number


def report(name: str, **figures: float) -> None:
    print(name, json.dumps({key: round(value, 1) for key, value in figures.items()}), flush=True)


async def time_the_daemon(database: Database, settings: Settings, nodes: int) -> None:
    memory = build_memory(database, settings, None, time.time, lambda: asyncio.sleep(0, False))
    items = generated(nodes, time.time())
    while batch := list(islice(items, 2000)):
        await memory.add(batch, extracted={item.id for item in batch})
    await memory.settle()
    seconds, cpu, stalls, busy = list[float](), list[float](), [0.0], [0.0]
    for number in range(VIEWS + 1):
        if number == 1:  # the first warms the caches
            seconds, cpu, stalls[:], busy[:] = [], [], [0.0], [0.0]
        watching, began, used = asyncio.create_task(loop_work(busy)), time.perf_counter(), time.process_time()
        async with watching_the_loop(stalls):
            view = await Viewing(memory, "alex", time.time()).view(MAX_STARS, "")
            size = len(json.dumps(view))
            await asyncio.sleep(0.01)
        watching.cancel()
        seconds.append(time.perf_counter() - began)
        cpu.append(time.process_time() - used)
    await memory.close()
    report(
        "view",
        stars=len(view["stars"]),
        links=len(view["links"]),
        kB=size / 1000,
        ms=median(seconds) * 1000,
        cpu_ms=median(cpu) * 1000,
        loop_ms=max(stalls),
        loop_cpu_ms=max(busy),
    )


async def time_the_card(tab: Tab, screenshot: Path | None) -> None:
    page = tab.page
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    async def busy_seconds() -> float:
        metrics = (await devtools.send("Performance.getMetrics"))["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    async def frames(name: str, work: Callable[[], Awaitable[object]]) -> None:
        await page.evaluate(RECORD_FRAMES)
        began = await busy_seconds()
        await work()
        gaps, used = await page.evaluate("window.gaps"), await busy_seconds() - began
        middle, slow = np.percentile(gaps, (50, 95))
        report(name, frames=len(gaps), median_ms=middle, p95_ms=slow, cpu_ms=used * 1000 / len(gaps))

    card = await tab.show("tomte-memory-card", wide=True, limit=MAX_STARS)
    sky, glass = card.locator("tomte-memory-sky"), card.get_by_role("application")

    async def settled() -> None:
        await expect(sky).not_to_have_attribute("moving", "", timeout=60_000)

    def gesture(drag: int = 0, wheel: tuple[int, int] = (0, 0)) -> Callable[[], Awaitable[object]]:
        return lambda: glass.evaluate(GESTURE, {"moves": MOVES, "drag": drag, "wheel": wheel})

    async with asyncio.timeout(60):
        await card.evaluate(UNTIL_MOVING)
    await frames("settle", settled)
    await frames("idle", lambda: asyncio.sleep(2))
    if screenshot:
        await card.screenshot(path=screenshot)
    await glass.hover()
    await page.mouse.down()
    await frames("pan", gesture(drag=6))
    await page.mouse.up()
    await frames("zoom", gesture(wheel=(-1, 1)))
    await frames("dive", gesture(wheel=(-2, -2)))


async def measure(folder: Path, settings: Settings, asked: argparse.Namespace) -> None:
    (folder / "tomte").mkdir()
    with closing(Database(folder / "tomte/tomte.db")) as database:
        database.connection.execute("PRAGMA synchronous = OFF")
        await time_the_daemon(database, settings, asked.nodes)
    if asked.no_browser or asked.neo4j:
        return
    async with running_house(folder) as house, running_browser() as browser:
        await house.connect_tomte()
        await time_the_card(
            await Tab.open(browser, house.admin, house.admin, color_scheme="dark"), asked.screenshot
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=50_000)
    parser.add_argument("--neo4j", action="store_true", help="time the daemon alone, on Neo4j")
    parser.add_argument("--no-browser", action="store_true")
    parser.add_argument("--screenshot", type=Path)
    asked = parser.parse_args()
    with ExitStack() as stack:
        folder, settings = Path(stack.enter_context(tempfile.TemporaryDirectory())), Settings()
        if asked.neo4j:
            url = stack.enter_context(running_neo4j()).url
            settings = Settings(neo4j_url=url, neo4j_user=USER, neo4j_password=PASSWORD)
        asyncio.run(measure(folder, settings, asked))


if __name__ == "__main__":
    main()
