"""A model server: its queue, its deadlines and its streams. Each subclass speaks one API."""

import asyncio
import json
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

import aiohttp

from tomte.audience import Audience
from tomte.llm import deadlines
from tomte.llm.call import Answer, Call, without_surrogates
from tomte.llm.deadlines import Speed
from tomte.llm.endpoint import Endpoint
from tomte.llm.faults import (
    AddressError,
    AwayError,
    MissingModelError,
    ServerError,
    WithheldError,
    complaint,
    quoted,
)
from tomte.llm.locality import Resolver, system_resolver
from tomte.llm.models import CutOffError, ModelError
from tomte.llm.priority import Priority
from tomte.llm.thoughts import ThoughtFilter

MAX_ANSWER_BYTES = 2**20
NAMES_SHOWN = 5
_NO_DATA = (":", "event:", "id:", "retry:", "[DONE]")  # the other lines of server-sent events


@dataclass(frozen=True)
class ModelFacts:
    """What a server tells of a model. Many name no capabilities."""

    capabilities: tuple[str, ...]
    context_tokens: int | None
    width: int | None = None  # of the model's embeddings
    projected_width: int | None = None  # of those that its mmproj makes
    is_blind: bool = False


class Server(Endpoint, ABC):
    """One server, shared by all the roles that it has models for."""

    chat_path: ClassVar[str]
    embed_path: ClassVar[str]

    def __init__(
        self,
        session: aiohttp.ClientSession,
        url: str,
        key: str | None = None,
        resolve: Resolver = system_resolver,
    ) -> None:
        super().__init__(session, url, key, resolve)
        self._queue = Priority()
        self._speeds: defaultdict[str, Speed] = defaultdict(Speed)
        self._thinks_unopened: dict[str, bool] = {}
        self._refusal: ServerError | None = None  # of the latest call

    @abstractmethod
    async def version(self) -> str | None:
        """None if the server answers, but names no version."""

    @abstractmethod
    async def facts(self, model: str) -> ModelFacts:
        """This loads no model."""

    @abstractmethod
    async def load(self, call: Call) -> None:
        """Have the model ready for such a call."""

    async def gpu_share(self, model: str) -> float | None:
        """How much of a model is on the GPU. None if it is not loaded, or the server does not say."""
        return None

    @property
    def is_busy(self) -> bool:
        return self._queue.is_busy

    def context_limit(self, model: str) -> int | None:
        """The context that the server was last seen to hold the model to, whatever is asked for."""
        return None

    async def faults(self, models: Sequence[str]) -> list[ServerError]:
        """What is wrong with the server or these models. It loads none, and leaves their caches alone."""
        try:
            await self.locate()  # here, so that no person has to wait for it
            found = await self._faults(models)
        except ServerError as error:
            found = [error]
        except ModelError:
            found = [AddressError("server_lost", server=self.address)]
        if found:
            self._refusal = None
        # A proxy may show its models to anyone, and fail only a call.
        return [self._refusal] if self._refusal else found

    async def generate(self, call: Call, on_text: Callable[[str], None]) -> Answer:
        """Stream the text in the call's turn."""
        await self.admit(call.model, call.audience)  # or it would push others aside for nothing
        return await self._queue.run(call.rank, partial(self._in_time, call, on_text))

    async def whole(self, call: Call) -> tuple[str, Answer]:
        """The whole text. A call that gives way to a more urgent one begins again afterwards."""

        async def attempt() -> tuple[str, Answer]:
            pieces: list[str] = []
            answer = await self._in_time(call, pieces.append)
            return without_surrogates("".join(pieces)), answer

        await self.admit(call.model, call.audience)
        return await self._queue.run(call.rank, attempt)

    async def embed(
        self, model: str, texts: Sequence[str], audience: Audience, *, keep_loaded: bool = True
    ) -> list[list[float]]:
        """An embedding model runs beside the others, so it does not wait in their queue."""
        body = self._embed_body(model, texts, keep_loaded=keep_loaded)
        with self._noting_refusal():
            async with self.asking(self.embed_path, body, deadlines.LOADING_SECONDS, audience) as response:
                vectors = [[*map(float, vector)] for vector in self._vectors(await response.json())]
        if len(vectors) != len(texts) or len({*map(len, vectors)}) != 1 or not vectors[0]:
            raise ModelError("embed_none", model=model)
        return vectors

    async def dimensions(self, model: str) -> int:
        return len((await self.embed(model, ["Hello"], None, keep_loaded=False))[0])

    @abstractmethod
    async def _faults(self, models: Sequence[str]) -> list[ServerError]: ...

    @abstractmethod
    def _chat_body(self, call: Call) -> dict[str, Any]: ...

    @abstractmethod
    def _read(self, record: Any, answer: Answer) -> str:
        """Add one record of a stream to the answer, and return its text."""

    @abstractmethod
    def _embed_body(self, model: str, texts: Sequence[str], *, keep_loaded: bool) -> dict[str, Any]: ...

    @abstractmethod
    def _vectors(self, record: Any) -> Sequence[Sequence[float]]: ...

    @property
    @abstractmethod
    def _parts_thoughts(self) -> bool:
        """Whether the server is known to keep a model's thoughts apart from its text."""

    def _missing(self, model: str, names: Sequence[str]) -> MissingModelError:
        if not names:
            return MissingModelError("server_lacks", server=self.address, model=model)
        shown = quoted(", ".join([*names[:NAMES_SHOWN], *(["…"] if names[NAMES_SHOWN:] else [])]))
        return MissingModelError("server_has_others", server=self.address, model=model, others=shown)

    async def _in_time(self, call: Call, on_text: Callable[[str], None]) -> Answer:
        loop, speed = asyncio.get_running_loop(), self._speeds[call.model]
        limit, began = deadlines.SECONDS.get(call.rank), loop.time()
        try:
            with self._noting_refusal():
                async with asyncio.timeout(limit or speed.first_piece_seconds(call.prompt_tokens)) as timeout:

                    def on_progress() -> None:
                        if not limit:
                            timeout.reschedule(loop.time() + speed.next_piece_seconds)

                    answer = await self._stream(call, on_text, on_progress)
        except TimeoutError as error:
            if not limit:  # so that the next try is given longer
                speed.learn(speed.tokens_per_second / deadlines.BUSY_FACTOR)
            raise ModelError(
                "model_slow", model=call.model, seconds=limit or round(loop.time() - began)
            ) from error
        if answer.tokens_per_second:
            speed.learn(answer.tokens_per_second)
        return answer

    async def _stream(
        self, call: Call, on_text: Callable[[str], None], on_progress: Callable[[], None]
    ) -> Answer:
        clock, answer = asyncio.get_running_loop().time, Answer()
        # Until one whole answer has shown that a model does not think aloud, its words are held back.
        wary = (
            not self._parts_thoughts and call.schema is None and self._thinks_unopened.get(call.model, True)
        )
        thoughts, began = ThoughtFilter(wary=wary), clock()
        async with self.asking(self.chat_path, self._chat_body(call), None, call.audience) as response:
            async for record in self._records(response, call.model):
                text = self._read(record, answer)
                if answer.has_begun:
                    answer.first_token_seconds = answer.first_token_seconds or clock() - began
                    on_progress()
                if text := thoughts.feed(text):
                    on_text(text)
        answer.writing_seconds = answer.writing_seconds or clock() - began - answer.first_token_seconds
        if answer.is_finished and (rest := thoughts.finish()):
            on_text(rest)
        if thoughts.found_unopened and call.schema is None:
            self._thinks_unopened[call.model] = True
        elif answer.is_finished and wary:
            self._thinks_unopened.setdefault(call.model, False)
        return answer

    async def _records(self, response: aiohttp.ClientResponse, model: str) -> AsyncIterator[Any]:
        """Those of JSON Lines, or of server-sent events."""
        async for raw in response.content:
            if response.content.total_bytes > MAX_ANSWER_BYTES:
                raise CutOffError("model_long", model=model)
            line = raw.decode(errors="replace").removeprefix("data:").strip()
            if line and not line.startswith(_NO_DATA):
                record = json.loads(without_surrogates(line))
                if words := complaint(record):
                    raise self._fault(response.status, words, model)
                yield record

    @contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        try:
            yield
        except (AwayError, WithheldError):  # any look finds these, and finds when they are over
            raise
        except ServerError as error:
            self._refusal = error
            raise
        self._refusal = None


@dataclass(frozen=True)
class Served:
    """A model, and the server that has it."""

    server: Server
    name: str


def full_name(model: str) -> str:
    """A model's name as Ollama lists it."""
    return model.lower() if ":" in model.rpartition("/")[2] else f"{model.lower()}:latest"
