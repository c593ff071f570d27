"""Questions about last month in a real Home Assistant with 1,000 entities, and what they cost its event loop.

The recorder holds ten days of states and two months of statistics, and Tomte five weeks of its own history.
Run: .venv/bin/python -m benchmarks.home_past
"""

import asyncio
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Awaitable, Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.load import UNRECORDED, churn
from script.devkit.house import House, running_house
from tomte.home.times import DAY, HOUR

ROUNDS = 5
PING_S = 0.005
SETTLE_S = 8  # the recorder commits every five seconds
DOOR, POWER = "binary_sensor.back_door", "sensor.heat_pump_power"
WARMTH, METER = "sensor.nursery_temperature", "sensor.grid_energy"
# The state, the device class, the unit, and the seconds between two states.
SENSORS = {
    DOOR: ("off", "door", None, 400),
    WARMTH: ("20", "temperature", "°C", 60),
    METER: ("9000", "energy", "kWh", 10),
    POWER: ("500", "power", "W", 2),
}
OTHER_CHANGES = 500_000
QUESTIONS = (
    "How many times was the back door opened last month?",
    "What was the highest temperature in the nursery last month?",
    "How much energy did we use last month?",
    "How much energy did we use in the last 30 days?",
    "What was the highest heat pump power in the last 30 days?",  # it has no statistics
    "What happened last month?",
)


def states(entity_id: str, days: int, now: float) -> Iterator[tuple[str, float]]:
    first, *_, every = SENSORS[entity_id]
    for number in range(int(days * DAY // every)):
        if entity_id == DOOR:
            state = ("on", "off")[number % 2]
        else:
            state = str(
                float(first)
                + ((number * every - days * DAY) / HOUR / 2 if entity_id == METER else number % 7)
            )
        yield state, now - days * DAY + number * every


def fill_databases(house: House, now: float) -> None:
    with (
        closing(sqlite3.connect(house.home_assistant.folder / "home-assistant_v2.db", timeout=60)) as sql,
        sql,
    ):
        for entity_id in SENSORS:
            (key,) = sql.execute(
                "SELECT metadata_id FROM states_meta WHERE entity_id = ?", [entity_id]
            ).fetchone()
            rows = ((key, *row) for row in states(entity_id, 10, now))
            sql.executemany("INSERT INTO states (metadata_id, state, last_updated_ts) VALUES (?, ?, ?)", rows)
    with closing(sqlite3.connect(house.folder / "tomte/tomte.db", timeout=60)) as sql, sql:
        insert = "INSERT OR IGNORE INTO history (entity_id, state, time, cause) VALUES (?, ?, ?, 'device')"
        sql.executemany(insert, ((DOOR, *row) for row in states(DOOR, 35, now)))
        times = (now - 35 * DAY * (1 - number / OTHER_CHANGES) for number in range(OTHER_CHANGES))
        sql.executemany(insert, (("binary_sensor.hall_motion", "off", at) for at in times))


async def import_statistics(house: House, entity_id: str, now: float) -> None:
    _, device_class, unit, _ = SENSORS[entity_id]
    is_meter = entity_id == METER
    about = {"statistic_id": entity_id, "source": "recorder", "name": None, "unit_of_measurement": unit}
    hours = [
        {"start": datetime.fromtimestamp((now // HOUR - back) * HOUR, UTC).isoformat()}
        | ({"sum": 2000 - back / 2} if is_meter else {"min": 18, "max": 22 + back % 5, "mean": 20})
        for back in range(63 * 24, 0, -1)
    ]
    kind = {"has_sum": is_meter, "mean_type": int(not is_meter), "unit_class": device_class}
    await house.admin.command("recorder/import_statistics", metadata=about | kind, stats=hours)


async def furnish(house: House) -> None:
    now = time.time()
    await churn(house, 1, entities=1000)
    for entity_id, (state, device_class, unit, _) in SENSORS.items():
        await house.admin.set_state(entity_id, state, device_class=device_class, unit_of_measurement=unit)
    everything = [state["entity_id"] for state in await house.admin.rest("GET", "states")]
    await house.admin.command(
        "homeassistant/expose_entity", assistants=["conversation"], entity_ids=everything, should_expose=True
    )
    await house.connect_tomte()
    for entity_id in (WARMTH, METER):
        await import_statistics(house, entity_id, now)
    await asyncio.sleep(SETTLE_S)
    await asyncio.to_thread(fill_databases, house, now)


async def slowest_ping(house: House, during: Awaitable[object]) -> float:
    work, slowest = asyncio.ensure_future(during), 0.0
    while not work.done():
        began = time.perf_counter()
        await house.admin.rest("GET", "")
        slowest = max(slowest, time.perf_counter() - began)
        await asyncio.sleep(PING_S)
    await work
    return slowest


async def ask(house: House, text: str, seconds: list[float]) -> str:
    began = time.perf_counter()
    answer = await house.admin.ask("conversation.process", agent_id="conversation.tomte", text=text)
    seconds.append(time.perf_counter() - began)
    return str(answer["response"]["speech"]["plain"]["speech"])


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with running_house(Path(folder), config=UNRECORDED) as house:
            await furnish(house)
            await ask(house, "Is it humid upstairs?", [])  # both programs load their grammars
            print(
                f"Slowest ping with no question: {await slowest_ping(house, asyncio.sleep(3)) * 1000:.0f} ms"
            )
            for text in QUESTIONS:
                seconds: list[float] = []
                print(f"{text}\n    {await ask(house, text, seconds)}")
                pings = [await slowest_ping(house, ask(house, text, seconds)) for _ in range(ROUNDS)]
                median, slowest, ping = (
                    1000 * s for s in (statistics.median(seconds), max(seconds), max(pings))
                )
                print(f"    median {median:.0f} ms, slowest {slowest:.0f} ms; slowest ping {ping:.0f} ms")


if __name__ == "__main__":
    asyncio.run(main())
