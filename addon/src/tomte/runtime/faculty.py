"""How a part that Tomte can live without, such as sight or MQTT, is joined to the daemon."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from tomte.cognition.models import Models
from tomte.protocol import Call, Called, ListTools, Message, Request, Snapshot, ToolInfo, UseTool
from tomte.runtime.clock import Clock
from tomte.runtime.core import Act, Event
from tomte.runtime.memory import MemoryService
from tomte.runtime.talk.exchange import Hands


@dataclass(frozen=True)
class Body:
    """What a faculty may use of the daemon. Call these on the event loop."""

    clock: Clock
    memory: MemoryService
    models: Models | None
    act: Act
    peek: Act  # for work that changes nothing, and so commits nothing
    submit: Callable[[Event], Awaitable[dict[str, Any]]]
    may_think: Callable[[], Awaitable[bool]]  # spends energy on one call to a model, if there is any to spare
    send: Callable[[Message], bool]  # to Home Assistant; False while it is away
    report: Callable[[str, str | None], None]  # a problem's code and its one line, or None when it is over
    later: Callable[[Callable[[], Awaitable[None]]], None]  # slow work, whose failure is only logged
    forgot: Callable[..., Awaitable[None]]  # memory lost something, or all of the person given; the rest goes
    sure_time: Clock  # to delete by: after the clock jumps ahead, this follows only hours later


class Faculty:
    """Override what is needed. `person` is a Tomte id, or None for the household."""

    requests: ClassVar[tuple[type[Request], ...]] = ()

    async def answer(self, request: Request, person: str | None) -> dict[str, Any]:
        """Answer one of `requests`."""
        return {}

    async def run(self) -> None:
        """Runs beside the heartbeat, in real time only. If it raises, the daemon ends."""

    async def each_minute(self) -> None:
        """Also on a virtual clock. The heartbeat does not wait for it."""

    async def attached(self, snapshot: Snapshot) -> None:
        """Home Assistant has connected, or its people, entities or options have changed."""

    async def receive(self, message: Message) -> None:
        """A frame from Home Assistant that is no request, and that the daemon has no use for itself."""

    def overhear(self, message: Message) -> None:
        """What the mind lets out, whether or not Home Assistant is there. An effect may be private."""

    async def forgot(self, erased: str | None) -> None:
        """Memory has lost something. With `erased`, it was all that is that person's."""

    async def asked_to_forget(self) -> None:
        """It was a person's wish, and not the night's fading. `forgot` follows."""

    async def tools(self, person: str | None) -> Sequence[ToolInfo]:
        """What a conversation may use, beside Home Assistant's tools."""
        return ()

    async def use(self, call: UseTool, person: str | None) -> Called | None:
        """Carry out one of `tools`, or give None for a tool that is another's."""
        return None


@dataclass(frozen=True)
class WithFaculties:
    """Home Assistant's hands in one conversation, with the faculties' tools added."""

    hands: Hands
    faculties: Sequence[Faculty]
    person: str | None

    def say(self, text: str) -> None:
        self.hands.say(text)

    async def call(self, call: Call) -> Called:
        if isinstance(call, UseTool):
            for faculty in self.faculties:
                if called := await faculty.use(call, self.person):
                    return called
        called = await self.hands.call(call)
        if isinstance(call, ListTools):
            own = [tool for faculty in self.faculties for tool in await faculty.tools(self.person)]
            return Called(call=called.call, outcome="answered", tools=(*own, *called.tools))
        return called
