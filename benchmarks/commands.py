"""Time of a plain command in a home of 1,000 exposed entities, beside Home Assistant's built-in agent.

Both agents get the same sentences through one real Home Assistant, by turns: first when they are new, and
then again, when Home Assistant has cached what it recognised.
Exits 1 if Tomte's p95 is over twice the peer's.
Run: .venv/bin/python -m benchmarks.commands
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks import conversation_cases as cases
from benchmarks.conversation import LARGE, SETTLE_S, heading, p95, row
from script.devkit.client import Client
from script.devkit.house import running_house

AGENTS = ("conversation.tomte", "conversation.home_assistant")
MAX_TIMES = 2.0
ROUNDS = 20
PAUSE_S = 0.03
# Each has a `name`, a `room` and a `way`.
PLAIN = ("turn {way} the {name}", "switch the {name} {way}", "turn {way} the lights in the {room}")
LOOSE = ("I'd like the {name} {way}, I'm going to bed",)


async def furnish(admin: Client) -> None:
    areas = {area["name"]: area["area_id"] for area in await admin.command("config/area_registry/list")}
    for device in (devices := cases.devices(LARGE)):
        if device.area not in areas:
            created = await admin.command("config/area_registry/create", name=device.area)
            areas[device.area] = created["area_id"]
        await admin.command(
            "config/entity_registry/update", entity_id=device.entity_id, area_id=areas[device.area]
        )
    await admin.command(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=[device.entity_id for device in devices],
        should_expose=True,
    )
    await asyncio.sleep(SETTLE_S)


async def milliseconds(admin: Client, agent: str, wording: str, light: cases.Device) -> float:
    """Of one command, which must show in the light's state."""
    was = (await admin.rest("GET", f"states/{light.entity_id}"))["state"]
    way = "off" if was == "on" else "on"
    text = wording.format(name=light.name, room=light.area, way=way)
    await asyncio.sleep(PAUSE_S)
    start = time.perf_counter()
    await admin.command("conversation/process", text=text, agent_id=agent, language="en")
    took = 1000 * (time.perf_counter() - start)
    if (await admin.rest("GET", f"states/{light.entity_id}"))["state"] != way:
        raise RuntimeError(f"{agent} did not carry out {text!r}")
    return took


async def measure(
    admin: Client, agents: Sequence[str], wordings: Sequence[str], *, repeated: bool = False
) -> list[list[float]]:
    lights = [device for device in cases.devices(LARGE) if device.domain == "light"]
    warm_up, *chosen = list({light.area: light for light in lights}.values())[-ROUNDS - 1 :]
    times: dict[str, list[float]] = {agent: [] for agent in agents}
    for agent in agents:
        await milliseconds(admin, agent, wordings[0], warm_up)
    for number, light in enumerate(chosen):
        for wording in wordings:
            for agent in agents[:: 1 if number % 2 else -1]:
                took = [await milliseconds(admin, agent, wording, light) for _ in range(3 if repeated else 1)]
                times[agent].append(took[-1])
    return list(times.values())


async def main() -> int:
    templates = [cases.template(device) for device in cases.devices(LARGE)]
    with tempfile.TemporaryDirectory() as folder:
        async with running_house(Path(folder), config={"template": templates}) as house:
            await house.connect_tomte()
            await furnish(house.admin)
            new = await measure(house.admin, AGENTS, PLAIN)
            again = await measure(house.admin, AGENTS, PLAIN, repeated=True)
            (loose,) = await measure(house.admin, AGENTS[:1], LOOSE)
    heading(f"Milliseconds to the answer, {LARGE} entities")
    for name, both in (("a plain command", new), ("the same again", again)):
        row(f"{name}: median", [statistics.median(own) for own in both], 1)
        row(f"{name}: p95 of {len(both[0])}", [p95(own) for own in both], 1)
    row("one that only Tomte reads: median", [statistics.median(loose), 0], 1)
    row(f"one that only Tomte reads: p95 of {len(loose)}", [p95(loose), 0], 1)
    return int(any(p95(own) > MAX_TIMES * p95(peer) for own, peer in (new, again)))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
