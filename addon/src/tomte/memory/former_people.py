"""Erasing for former people: their login is deleted, or they had none and are no longer in the household."""

import asyncio
from collections.abc import Collection

from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.errors import NotAllowedError, NotFoundError
from tomte.memory.forgetting import Forgotten
from tomte.memory.service import MemoryService
from tomte.mind.state import Mind, Person
from tomte.protocol import Empty, Message, Snapshot
from tomte.protocol.former_people import EraseFormerPerson, FormerPeople, FormerPerson, Logins


def is_former(person: Person, logins: Collection[str]) -> bool:
    return person.user_id not in logins if person.user_id else person.address is None


def has_private_desire(mind: Mind, person: str) -> bool:
    """Tomte's wish to meet them holds nothing of theirs."""
    desires = (*mind.desires.values(), *(thought.desire for thought in mind.thoughts))
    return any(desire.person == person and desire.kind != "meet" for desire in desires)


class FormerPeopleFeature(Feature):
    """Names the former people who left something. Until HA has said which logins exist, there are none."""

    def __init__(self, context: Context, memory: MemoryService) -> None:
        self._context, self._memory = context, memory
        self._logins: frozenset[str] | None = None
        self._told: FormerPeople | None = None
        self._telling = asyncio.Lock()
        memory.on_forgotten(self._forgotten)

    def handlers(self) -> Handlers:
        return {EraseFormerPerson: self._erase}

    async def receive(self, message: Message) -> None:
        if isinstance(message, Logins):
            self._logins, self._told = frozenset(message.user_ids), None
            self._context.later(self._tell)

    async def attached(self, snapshot: Snapshot) -> None:
        self._context.later(self._tell)

    async def _forgotten(self, _forgotten: Forgotten) -> None:
        self._context.later(self._tell)

    async def _erase(self, request: EraseFormerPerson, _caller: Caller) -> Empty:
        if not await self._context.peek(lambda m: request.former_id in m.mind.people):
            raise NotFoundError("no_person", id=repr(request.former_id))
        if request.former_id not in {former.id for former in await self._former()}:
            raise NotAllowedError("not_former")
        await self._memory.forgetting.erase(request.former_id)
        return {}

    async def _former(self) -> list[FormerPerson]:
        if (logins := self._logins) is None:
            return []
        return await self._context.peek(
            lambda m: [FormerPerson(p.id, p.name) for p in m.mind.people.values() if is_former(p, logins)]
        )

    async def _left_something(self, person: str) -> bool:
        return (
            await self._context.peek(
                lambda m: has_private_desire(m.mind, person) or m.commitments.involve(person)
            )
            or await asyncio.to_thread(self._memory.reader.has_private_items, person)
            or any([await section.page(person, 0) for section in self._memory.sections.values()])
        )

    async def _tell(self) -> None:
        if self._logins is None:
            return
        async with self._telling:
            left = [former for former in await self._former() if await self._left_something(former.id)]
            if (message := FormerPeople(people=tuple(left))) != self._told and self._context.send(message):
                self._told = message
