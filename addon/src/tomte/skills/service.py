"""Skills as the daemon and the command line both use them."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from tomte.core.clock import Clock
from tomte.core.home_tracker import time_zone
from tomte.core.runtime import Act
from tomte.errors import BusyError, NotAllowedError, NotFoundError
from tomte.protocol import AddedSkill, Request, SkillFile, SkillList
from tomte.skills import signals
from tomte.skills.bounded_json import as_json
from tomte.skills.host import SkillHost
from tomte.skills.library import Library
from tomte.skills.ports import Ports, Program, SkillError
from tomte.skills.schema import check
from tomte.skills.skill import CODE, Skill

MAX_ARGUMENT_CHARS = 8000
MAX_AT_ONCE = 2
MAX_WAITING = 20


@dataclass(frozen=True)
class Use:
    """One call of a tool, on the data of `person` or else the household. `source` is the turn that asked."""

    skill: str
    tool: str
    arguments: dict[str, Any]
    person: str | None = None
    language: str = "en"
    source: str | None = None
    read_only: bool = False


class SkillService:
    """Runs skills' tools. Without `act` there is no mind, and signals go nowhere."""

    def __init__(self, ports: Ports, clock: Clock, act: Act | None = None) -> None:
        self._ports, self._clock, self._act = ports, clock, act
        self.library, self.store = Library(ports, self._silence), ports.store
        # One tool at a time on the same data, so that no update is lost.
        self._turns: defaultdict[tuple[str, str | None], asyncio.Lock] = defaultdict(asyncio.Lock)
        self._sandboxes = asyncio.Semaphore(MAX_AT_ONCE)
        self._waiting = 0

    async def answer(self, request: Request) -> SkillList | AddedSkill | SkillFile:
        return await self.library.answer(request)

    async def run(self, use: Use) -> Any:
        """The tool's result. A `SkillError` says that it ran and failed; any other, that it did not run."""
        if self._waiting >= MAX_WAITING:
            raise BusyError("too_many_tools", count=MAX_WAITING)
        self._waiting += 1
        try:
            await self.library.approved(use.skill)  # before a lock is kept under that name
            async with self._turns[use.skill, use.person], self._sandboxes:
                return await self._run(await self.library.approved(use.skill), use)
        finally:
            self._waiting -= 1

    async def forgot(self, erased: str | None) -> None:
        for name in await self.store.forget(erased):
            await self._silence(name)  # its readings may have come from what is gone

    async def _now(self) -> datetime:
        """In the home's time zone or, before Tomte has seen the home, this machine's."""
        zone = await self.store.time_zone()
        return datetime.fromtimestamp(self._clock(), UTC).astimezone(time_zone(zone) if zone else None)

    async def _run(self, skill: Skill, use: Use) -> Any:
        tool = skill.tool(use.tool)
        if use.read_only and not tool.read_only:
            raise NotAllowedError("not_read_only", tool=tool.name)
        as_json(use.arguments, MAX_ARGUMENT_CHARS, "the input")
        check(tool.parameters, use.arguments, "the input")
        secrets = await self.library.secrets(skill)
        data = await self.store.data(skill.name, use.person)
        host = SkillHost(skill.policy, tool.read_only, data, list(secrets.values()), self._ports.fetch)
        constants, now = {"language": use.language}, await self._now()
        try:
            result = await self._ports.execute(
                Program(skill.text(CODE), tool.name, use.arguments, host.functions(), constants, now)
            )
        except SkillError as error:
            if unset := ", ".join(sorted(skill.policy.secrets.keys() - secrets.keys())):
                raise SkillError.plain(f"{error}. These secrets are not set: {unset}") from None
            raise
        if host.changes or host.readings:
            try:
                await self.library.approved(skill.name)  # it may have been removed while it ran
                await self.store.store(skill.name, use.person, host.changes, use.source)
            except (NotAllowedError, NotFoundError) as error:
                raise SkillError.plain(f"{tool.name} ran, but nothing was saved: {error}") from None
        if host.readings and self._act:
            await self._act(lambda m: signals.feel(m, skill, host.readings, use.person, use.language))
        return result

    async def _silence(self, name: str) -> None:
        if self._act:
            await self._act(lambda m: signals.silence(m, name))
