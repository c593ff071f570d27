"""The production daemon living with a generated household, on the virtual clock."""

import math
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Generic, TypeVar

from tomte.core.clock import VirtualClock
from tomte.core.daemon import Daemon
from tomte.home.times import MINUTE, at_minute, local_date
from tomte.memory import MemoryService
from tomte.protocol import Ack, Call, Called, Changes, Converse, Deliver, Effect, Message, Status
from tomte.replay.generated import Asking, Happening, Life, ScriptedTalk

# Levels are closed functions of time, so a long tick only makes Tomte's own words that much later.
TICK = 30 * MINUTE

L = TypeVar("L", bound=Life)


@dataclass
class Simulation(Generic[L]):
    """Stands in for Home Assistant and for time. `messages` are those that Tomte sent of its own accord."""

    daemon: Daemon
    memory: MemoryService
    clock: VirtualClock
    household: L
    tick: float = TICK
    turns: int = 0
    messages: list[tuple[float, Deliver]] = field(default_factory=list)
    status: Status | None = None
    _agenda: list[Happening] = field(default_factory=list)
    _unacknowledged: list[str] = field(default_factory=list)
    _talking: bool = False

    async def connect(self) -> None:
        await self.daemon.attach(self._receive, self.household.snapshot(self.clock.now))
        await self.settle()

    async def live_day(self, number: int, until: float = math.inf) -> None:
        """From noon to noon, so that a day ends with its night."""
        today = local_date(self.household.zone, self.clock.now)
        tomorrow = today + timedelta(days=1)
        coming = [*self.household.day(number, today), *self.household.day(number + 1, tomorrow)]
        end = min(until, at_minute(self.household.zone, tomorrow, 12 * 60))
        self._agenda += [happening for happening in coming if self.clock.now <= happening.time < end]
        await self.run_until(end)

    async def run_until(self, end: float) -> None:
        while self.clock.now < end:
            tick = min(end, self.clock.now // self.tick * self.tick + self.tick)
            while due := [happening for happening in self._agenda if happening.time <= tick]:
                self._agenda.remove(first := min(due, key=lambda happening: happening.time))
                self.clock.now = max(self.clock.now, first.time)
                if isinstance(first, ScriptedTalk):
                    await self.talk(first)
                elif isinstance(first, Asking):
                    await self.daemon.answer(first.request, self)
                else:
                    await self.daemon.submit(Changes(changes=(first,)))
            self.clock.now = tick
            await self.daemon.tick()
            await self.settle()

    async def talk(self, talk: ScriptedTalk) -> str:
        """Gives the last answer."""
        user, answer = talk.person.user_id if talk.person else None, ""
        self._talking = True
        for text in talk.texts:
            conversation = talk.ref or f"generated-{user}-{talk.time:.0f}"
            request = Converse(
                text=text, conversation=conversation, user_id=user, aloud=not user, ref=talk.ref
            )
            answer = (await self.daemon.answer(request, self))["text"]
            self.turns += 1
        self._talking = False
        return answer

    async def settle(self) -> None:
        await self.daemon.settle()
        await self.memory.settle()
        while self._unacknowledged:
            await self.daemon.submit(Ack(key=self._unacknowledged[0]))
            del self._unacknowledged[0]

    def say(self, text: str) -> None:
        """The whole answer follows as the request's result."""

    async def call(self, call: Call) -> Called:
        return Called(call=call.call, outcome="refused", text="Nothing is exposed in a generated household.")

    def _receive(self, message: Message) -> None:
        if isinstance(message, Status):
            self.status = message
        if not isinstance(message, Effect) or message.key in self._unacknowledged:
            return
        self._unacknowledged.append(message.key)
        if isinstance(message, Deliver) and not self._talking:
            self.messages.append((self.clock.now, message))
            if reply := self.household.reply(message.person, message.ref, self.clock.now):
                self._agenda.append(reply)
