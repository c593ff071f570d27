"""The family home of the benchmark of requests, in a real Home Assistant: put back, and watched."""

import asyncio
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import aiohttp
import yaml

from benchmarks.model_requests_cases import DATA, PROMISES, Change
from script.devkit.client import Client, Json, RefusedError
from script.devkit.house import House, running_house
from script.devkit.processes import LOOPBACK
from tomte.memory.routes import EXPORT_PATH

DESCRIPTION: Json = yaml.safe_load((DATA / "family_home.yaml").read_text("utf-8"))
START_HOUR = 14
SETTLE_S = 3
AFTER_TURN_S = 0.1
APPROVAL_TAG = "tomte-confirm"
APPROVAL_S = 10


@dataclass
class Home:
    """The first resident speaks every case."""

    house: House
    zone: ZoneInfo
    satellites: dict[str, str] = field(default_factory=dict)  # device ids, by room
    _memories: dict[str, str] = field(default_factory=dict)  # texts, by id
    _before: dict[str, Json] = field(default_factory=dict)

    @property
    def admin(self) -> Client:
        return self.house.admin

    def now(self) -> datetime:
        return datetime.now(self.zone)

    async def furnish(self) -> None:
        await self.admin.flow("flow", {"handler": "generated_household"})
        for name in DESCRIPTION["children"]:
            await self.admin.command("person/create", name=name)
        everything = [state["entity_id"] for state in await self.admin.rest("GET", "states")]
        exposed = [id_ for id_, device in DESCRIPTION["devices"].items() if not device.get("hidden")]
        exposed += [id_ for id_ in everything if id_.startswith(("person.", "script."))]
        for ids, expose in ((everything, False), (exposed, True)):
            await self.admin.command(
                "homeassistant/expose_entity",
                assistants=["conversation"],
                entity_ids=ids,
                should_expose=expose,
            )
        devices = await self.admin.command("config/device_registry/list")
        self.satellites = {device["name"]: device["id"] for device in devices}
        await self.house.connect_tomte()
        await self.house.set_options(
            allowed=[id_ for id_ in exposed if id_.startswith(("scene.", "script."))]
        )
        await asyncio.sleep(SETTLE_S)
        await self.house.home_assistant.until(self.house.tomte_is_available)
        await self.house.set_quiet_mode("off")
        await self.admin.call("switch.turn_off", entity_id="switch.tomte_proactive")
        await self.reset({})
        await asyncio.sleep(SETTLE_S)

    async def restart_daemon(self, settings: Mapping[str, str]) -> None:
        daemon = self.house.daemon
        daemon.stop()
        daemon.environment = {**(daemon.environment or {}), **settings}
        await asyncio.sleep(SETTLE_S)
        await self.house.revive_daemon()
        await asyncio.sleep(SETTLE_S)

    async def reset(self, given: Json) -> None:
        """Put back the devices, lists, promises and memory, and then apply a case's `given`."""
        for promise in await self._promises():
            with suppress(RefusedError):  # A message may have been delivered meanwhile.
                await self.admin.call("tomte.cancel_promise", id=promise["id"])
        await self._reset_memory()
        await self.admin.call("generated_household.reset", values=given)
        for promise in given.get(PROMISES, ()):
            day = self.now().date() + timedelta(days=promise["day"])
            at = datetime.combine(day, time.fromisoformat(promise["at"]), self.zone)
            fields = {key: promise[key] for key in ("kind", "text") if key in promise}
            await self.admin.call("tomte.create_promise", at=at.isoformat(), **fields)
        for phone in self.house.phones:
            phone.received.clear()
        self._before, _ = await self._read()

    async def changes(self) -> dict[str, Change]:
        """Since the last reset."""
        values, commanded = await self._read()
        return {
            subject: Change(self._before[subject], after)
            for subject, after in values.items()
            if after != self._before[subject] or subject in commanded
        }

    async def approve(self) -> bool:
        """Tap Approve if the guard has asked for it, and wait for what comes of that."""
        await asyncio.sleep(AFTER_TURN_S)
        phone = self.house.phones[0]
        if not phone.received or "Approve" not in (asked := phone.received[-1]).buttons:
            return False
        await phone.press(asked, "Approve")
        async with asyncio.timeout(APPROVAL_S):
            while phone.received[-1] is asked:  # noqa: ASYNC110
                await asyncio.sleep(AFTER_TURN_S)
        return True

    async def _read(self) -> tuple[dict[str, Json], list[str]]:
        devices = await self.admin.ask("generated_household.read")
        kept = await self._turn_ids()
        pushes = self.house.phones[1].received
        others = {
            PROMISES: await self._promises(),
            "memories": [text for id_, text in self._memories.items() if id_ in kept],
            "messages": [push.message for push in pushes if not (push.tag or "").startswith(APPROVAL_TAG)],
        }
        values = devices["values"] | {subject: {"items": items} for subject, items in others.items()}
        return values, devices["commanded"]

    async def _promises(self) -> list[Json]:
        rows = []
        for row in (await self.admin.ask("tomte.list_promises"))["promises"]:
            due = datetime.fromisoformat(row["due"]).astimezone(self.zone) if row["due"] else None
            when = {"day": due and (due.date() - self.now().date()).days, "at": due and f"{due:%H:%M}"}
            rows.append({key: row[key] for key in ("id", "kind", "text", "due", "repeat")} | when)
        return rows

    async def _reset_memory(self) -> None:
        """Forgetting each case's turns keeps them out of later prompts, and leaves nothing to learn from."""
        kept = await self._turn_ids()
        for id_ in kept - self._memories.keys():
            try:
                await self.admin.call("tomte.forget", id=id_)
            except RefusedError:  # A reply goes with the turn that it answers.
                if id_ in await self._turn_ids():
                    raise
        self._memories = {id_: text for id_, text in self._memories.items() if id_ in kept}
        for text in DESCRIPTION["memories"]:
            if text not in self._memories.values():
                told = await self.house.residents[1].client.ask("tomte.remember", text=text, shared=True)
                self._memories[told["id"]] = text

    async def _turn_ids(self) -> set[str]:
        daemon = self.house.daemon
        url = f"http://{LOOPBACK}:{daemon.port}{EXPORT_PATH}"
        headers = {"Authorization": f"Bearer {daemon.folder.token()}"}
        async with self.admin.session.get(url, headers=headers, raise_for_status=True) as response:
            records = (await response.json())["records"]
        return {record["id"] for record in records if record.get("type") == "turn"}


def _afternoon_zone() -> str:
    """The zone in which it is now `START_HOUR`, so that "tonight" means the same in every run."""
    east = (START_HOUR - datetime.now(UTC).hour + 11) % 24 - 11
    return f"Etc/GMT{-east:+d}"


@asynccontextmanager
async def running_home(folder: Path, settings: Mapping[str, str]) -> AsyncIterator[Home]:
    os.environ["TZ"] = zone = _afternoon_zone()
    config = {
        "generated_household": {key: DESCRIPTION[key] for key in ("areas", "devices")},
        "script": DESCRIPTION["scripts"],
    }
    async with running_house(folder, settings=settings, config=config) as house:
        home = Home(house, ZoneInfo(zone))
        await home.furnish()
        yield home


async def converse(home: Home, seconds: float, **said: str) -> Json:
    """Over REST, as the client's socket does not wait long enough for a slow model."""
    async with home.admin.session.post(
        f"{home.admin.url}/api/conversation/process",
        json=said,
        headers={"Authorization": f"Bearer {home.admin.token}"},
        timeout=aiohttp.ClientTimeout(seconds),
        raise_for_status=True,
    ) as response:
        answer: Json = await response.json()
        return answer
