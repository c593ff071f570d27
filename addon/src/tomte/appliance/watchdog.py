"""Kill a Neo4j or Ollama that hangs, so that s6 restarts it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any, Self

import aiohttp

from tomte.appliance.layout import OWN_NEO4J
from tomte.appliance.plan import Plan
from tomte.appliance.s6 import Order, give_order
from tomte.core.feature import Feature
from tomte.llm.deadlines import LOADING_SECONDS
from tomte.llm.models import ModelError
from tomte.llm.ollama.server import OllamaServer
from tomte.llm.server import Served, full_name
from tomte.memory.stores import Graph, GraphError
from tomte.protocol import Message, Status

_LOGGER = logging.getLogger(__name__)

CHECK_SECONDS, QUERY_SECONDS = 30.0, 20.0
SILENT_SECONDS = 120.0
STARTING_SECONDS = 600.0  # doubled after each start in vain, for the slowest of hosts
TRIAL_SECONDS = LOADING_SECONDS + 60.0  # a trial may have to wait for a load
TRIAL_REST_SECONDS = 1800.0  # each may cost the model its cached prompt
MODEL_PROBLEMS = frozenset({"model", "vision", "embeddings"})


class Watchdog(Feature):
    """Checks the health of the image's own servers, and of no others."""

    def __init__(self, plan: Plan, neo4j_password: str, neo4j_url: str = OWN_NEO4J) -> None:
        self._plan, self._neo4j_password, self._neo4j_url = plan, neo4j_password, neo4j_url
        self._a_model_fails = False
        self._next_trial = 0.0
        self._restarted: set[str] = set()
        self._served: list[Served] = []

    def beside(self, served: Iterable[Served]) -> Self:
        """A trial can wait long behind the daemon's own call to these models, which has its own deadline."""
        self._served = [model for model in served if model.server.url == self._plan.own_url]
        return self

    def restart(self, server: str) -> None:
        """End a server that does not hang, and give it the time of a first start."""
        self._kill(server)
        self._restarted.add(server)

    def on_message(self, message: Message) -> None:
        if isinstance(message, Status):
            self._a_model_fails = not MODEL_PROBLEMS.isdisjoint(message.problems)

    async def run(self) -> None:
        async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
            if self._plan.options.own_neo4j:
                from tomte.memory.graph.neo4j import Neo4jGraph

                graph = Neo4jGraph(self._neo4j_url, None, self._neo4j_password)
                stack.push_async_callback(graph.close)
                tasks.create_task(self._guard("Neo4j", partial(_neo4j_works, graph)))
            if self._plan.own_ollama:
                ollama = OllamaServer(
                    await stack.enter_async_context(aiohttp.ClientSession()), self._plan.own_url
                )
                tasks.create_task(self._guard("Ollama", partial(self._ollama_works, ollama)))

    async def _guard(self, server: str, works: Callable[[], Awaitable[bool]]) -> None:
        since, patience = time.monotonic(), STARTING_SECONDS
        while True:
            has_answered = await works()
            if server in self._restarted:
                self._restarted.remove(server)
                since, patience = time.monotonic(), STARTING_SECONDS
            elif has_answered:
                since, patience = time.monotonic(), SILENT_SECONDS
            elif (silence := time.monotonic() - since) >= patience:
                _LOGGER.warning("%s has hung for %.0f minutes, so it starts again", server, silence / 60)
                self._kill(server)
                since, patience = time.monotonic(), max(STARTING_SECONDS, 2 * patience)
            await asyncio.sleep(CHECK_SECONDS)

    def _kill(self, server: str) -> None:
        """A hung server would not heed a gentler signal, and neither holds anything that is not elsewhere."""
        try:
            give_order(self._plan.layout, server.lower(), Order.KILL)
        except OSError as error:
            _LOGGER.error("Cannot end %s: %s", server, error.strerror)

    async def _ollama_works(self, ollama: OllamaServer) -> bool:
        """A model can hang on a GPU while Ollama answers all else. Only asking it for a word shows that."""
        try:
            await ollama.version()
        except ModelError:
            return False
        if self._a_model_fails and time.monotonic() >= self._next_trial:
            loaded = await _loaded(ollama)
            for model in loaded:
                if await self._hangs(ollama, model):
                    return False
            if loaded:
                self._next_trial = time.monotonic() + TRIAL_REST_SECONDS
        return True

    async def _hangs(self, ollama: OllamaServer, model: str) -> bool:
        """Whether a model fails to answer in time.

        A refusal is an answer too. Any other context than the daemon's would load the model again.
        """
        body: dict[str, Any]
        if any(m.use == "embed" and full_name(m.name) == full_name(model) for m in self._plan.wanted):
            path, body = "embed", {"input": ["Hello"]}
        else:
            options = {"num_ctx": self._plan.options.context_tokens, "num_predict": 1}
            path, body = "chat", {"messages": [{"role": "user", "content": "Hello"}], "options": options}
        try:
            async with ollama.asking(path, {"model": model, **body}, TRIAL_SECONDS) as response:
                await response.read()
        except ModelError as error:
            return isinstance(error.__cause__, TimeoutError) and not any(
                each.server.is_busy for each in self._served
            )
        return False


async def _loaded(ollama: OllamaServer) -> list[str]:
    """Ollama may not say while it loads one."""
    with suppress(ModelError):
        async with ollama.asking("ps") as response:
            return [str(model["name"]) for model in (await response.json())["models"]]
    return []


async def _neo4j_works(graph: Graph) -> bool:
    """A query, for a Neo4j whose database has stopped still accepts connections."""
    from neo4j.exceptions import AuthError

    try:
        async with asyncio.timeout(QUERY_SECONDS):
            await graph.mark()
    except (GraphError, TimeoutError) as error:
        return isinstance(error.__context__, AuthError)  # no restart mends a password that the owner changed
    return True
