"""Erasing for former people: their login is deleted, or they had none and are no longer in the household."""

import asyncio
from collections.abc import Callable, Collection
from typing import Any

from tomte.errors import NotAllowedError, NotFoundError
from tomte.mind.state import Mind, Person
from tomte.protocol import EraseMemory, Message, Request, Snapshot
from tomte.protocol.former_people import EraseFormerPerson, FormerPeople, FormerPerson, Logins
from tomte.runtime.faculty import Body, Faculty


def is_former(person: Person, logins: Collection[str]) -> bool:
    return person.user_id not in logins if person.user_id else person.address is None


def has_private_desire(mind: Mind, person: str) -> bool:
    """Tomte's wish to meet them holds nothing of theirs."""
    desires = (*mind.desires.values(), *(thought.desire for thought in mind.thoughts))
    return any(desire.person == person and desire.kind != "meet" for desire in desires)


class FormerPeopleEraser(Faculty):
    """Until Home Assistant has said which logins exist, nobody counts as former."""

    requests = (EraseFormerPerson,)

    def __init__(self, body: Body, has_private_items: Callable[[str], bool]) -> None:
        self._body, self._has_private_items = body, has_private_items
        self._logins: frozenset[str] | None = None
        self._told: FormerPeople | None = None
        self._telling = asyncio.Lock()

    async def receive(self, message: Message) -> None:
        if isinstance(message, Logins):
            self._logins, self._told = frozenset(message.user_ids), None
            self._body.later(self._tell)

    async def attached(self, snapshot: Snapshot) -> None:
        self._body.later(self._tell)

    async def forgot(self, erased: str | None) -> None:
        self._body.later(self._tell)

    async def answer(self, request: Request, person: str | None) -> dict[str, Any]:
        assert isinstance(request, EraseFormerPerson)
        if not request.admin:
            raise NotAllowedError("only an admin can erase what a former person left")
        if not await self._body.peek(lambda m: request.former_id in m.mind.people):
            raise NotFoundError(f"there is no person {request.former_id!r}")
        if request.former_id not in {former.id for former in await self._former()}:
            raise NotAllowedError("that person still has a login, or still lives here")
        # A caller who hangs up must not leave a thing half forgotten.
        await asyncio.shield(self._erase(request.former_id))
        return {}

    async def _erase(self, person: str) -> None:
        await self._body.memory.handle(EraseMemory(), person)
        await self._body.forgot(person)

    async def _former(self) -> list[FormerPerson]:
        if (logins := self._logins) is None:
            return []
        return await self._body.peek(
            lambda m: [FormerPerson(p.id, p.name) for p in m.mind.people.values() if is_former(p, logins)]
        )

    async def _left_something(self, person: str) -> bool:
        return (
            await self._body.peek(lambda m: has_private_desire(m.mind, person))
            or await asyncio.to_thread(self._has_private_items, person)
            or any([await annex.page(person, 0) for annex in self._body.memory.annexes.values()])
        )

    async def _tell(self) -> None:
        if self._logins is None:
            return
        async with self._telling:
            left = [former for former in await self._former() if await self._left_something(former.id)]
            if (message := FormerPeople(people=tuple(left))) != self._told and self._body.send(message):
                self._told = message
