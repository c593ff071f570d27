"""The one interface through which each feature joins the daemon, and what it may use of it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from aiohttp import web

from tomte.core.clock import Clock
from tomte.core.runtime import Act, Event
from tomte.core.store import Participant, ReadHistory
from tomte.errors import Problem
from tomte.mind.moment import Job
from tomte.protocol import Call, Called, Message, Request, Snapshot, Status


class HomeCalls(Protocol):
    """Calls to Home Assistant, for as long as it waits for the answer to a request."""

    def say(self, text: str) -> None: ...

    async def call(self, call: Call) -> Called: ...


class MayThink(Protocol):
    """Spends energy on one background call to a model, if there is more to spare than `reserve`."""

    def __call__(self, reserve: float = ...) -> Awaitable[bool]: ...


@dataclass(frozen=True)
class Caller:
    """Who made a request. `person` is a Tomte id, or None for the household."""

    person: str | None
    home_calls: HomeCalls


Handlers = Mapping[type[Request], Callable[[Any, Caller], Awaitable[Mapping[str, Any]]]]


@dataclass(frozen=True, kw_only=True)
class Context:
    """What a feature may use of the daemon. Call these on the event loop."""

    clock: Clock
    sure_time: Clock  # to delete by: after the clock jumps ahead, this follows only hours later
    history: ReadHistory
    act: Act
    peek: Act  # for work that changes nothing, and so commits nothing
    submit: Callable[[Event], Awaitable[Mapping[str, Any]]]
    join_commits: Callable[[Participant], None]
    may_think: MayThink
    send: Callable[[Message], bool]  # to Home Assistant; False while it is away
    send_status: Callable[[], None]  # again, since `Feature.complete_status` has something new
    report: Callable[[str, Problem | None], None]  # a problem's code and its line, or None when it is over
    later: Callable[[Callable[[], Awaitable[None]]], None]  # slow work, whose failure is only logged


class Feature:
    """The base class of the daemon's features. Each hook does nothing until it is overridden."""

    def handlers(self) -> Handlers:
        """The requests that it answers. No two features answer the same one."""
        return {}

    def routes(self) -> Sequence[web.RouteDef]:
        return ()

    async def run(self) -> None:
        """Runs beside the heartbeat, in real time only. If it raises, the daemon ends."""

    def each_tick(self) -> None:
        """The heartbeat waits for this, so slow work goes to `Context.later`."""

    async def each_minute(self) -> None:
        """Also on a virtual clock. The heartbeat does not wait for it."""

    async def attached(self, snapshot: Snapshot) -> None:
        """Home Assistant has connected, or its people, entities or options have changed."""

    async def receive(self, message: Message) -> None:
        """A frame from Home Assistant that is no request, and that the mind has no use for."""

    def on_message(self, message: Message) -> None:
        """What is sent to Home Assistant, whether or not it is there. An effect may be private."""

    def on_job(self, job: Job) -> None:
        """Slow work that the mind has asked for, and committed."""

    def complete_status(self, status: Status) -> Status:
        """Add what the mind does not know."""
        return status

    async def close(self) -> None:
        """Release the feature's resources, once the daemon has stopped."""
