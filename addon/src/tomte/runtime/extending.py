"""Follow the filters and the provider that are set in Home Assistant, and who has agreed to what."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import count
from typing import Any

from tomte.cognition.models import ModelError
from tomte.home.times import MINUTE
from tomte.memory.audience import Audience
from tomte.mind import consent, speech
from tomte.mind.moment import Moment
from tomte.protocol import (
    MAX_FILTERS,
    MAX_NAME_CHARS,
    MAX_PROVIDER_CHARS,
    AskProvider,
    Extensions,
    Message,
    ProviderAnswer,
    ProviderInfo,
    Request,
    SetConsent,
    Snapshot,
)
from tomte.runtime.faculty import Body, Faculty

REST_AFTER_FAILURE = 5 * MINUTE  # so that nobody waits for a provider that is down, turn after turn
GRACE_SECONDS = 2  # for Home Assistant to report its own time-out
PROBLEM_CHARS = 200


class Extending(Faculty):
    """It is also the `Provider`. The models are made before the daemon, so `body` is asked for later."""

    requests = (SetConsent,)

    def __init__(self, body: Callable[[], Body], on_consent: Callable[[], Awaitable[None]]) -> None:
        self._body, self._on_consent = body, on_consent
        self._told: Extensions | None = None
        self._provider: ProviderInfo | None = None
        self._trusting: frozenset[str] = frozenset()
        self._rests_until = 0.0
        self._calls: dict[int, asyncio.Future[ProviderAnswer]] = {}
        self._numbers = count(1)

    async def receive(self, message: Message) -> None:
        if isinstance(message, Extensions):
            self._told = message
            await self._follow()
        elif isinstance(message, ProviderAnswer) and (waiting := self._calls.pop(message.call, None)):
            waiting.set_result(message)

    async def attached(self, snapshot: Snapshot) -> None:
        await self._follow()

    async def answer(self, request: Request, person: str | None) -> dict[str, Any]:
        assert isinstance(request, SetConsent)
        if request.provider is False:
            self._trusting -= {person}
        answer = await self._body().act(lambda m: consent.give(m.mind, request, self._provider))
        await self._follow()
        await self._on_consent()
        return answer

    def name_for(self, audience: Audience) -> str | None:
        agreed = audience is None or (bool(audience) and self._trusting.issuperset(audience))
        resting = 0 < self._rests_until - self._body().clock() <= REST_AFTER_FAILURE
        if self._provider and agreed and not resting:
            return self._provider.name
        return None

    async def generate(self, instructions: str, schema: dict[str, Any], seconds: float) -> str:
        body, provider, number = self._body(), self._provider, next(self._numbers)
        if provider is None or len(instructions) > MAX_PROVIDER_CHARS:
            raise ModelError("no provider takes that prompt")
        waiting = self._calls[number] = asyncio.Future[ProviderAnswer]()
        asked = AskProvider(
            call=number, provider=provider.id, instructions=instructions, schema=schema, seconds=seconds
        )
        try:
            if not body.send(asked):
                raise ModelError("Home Assistant is away")
            await asyncio.wait([waiting], timeout=seconds + GRACE_SECONDS)
        finally:
            self._calls.pop(number, None)
        answer = (
            waiting.result() if waiting.done() else ProviderAnswer(call=number, error="no answer in time")
        )
        if provider == self._provider:
            self._rests_until = body.clock() + REST_AFTER_FAILURE if answer.error else 0.0
            body.report("provider", answer.error and f"{provider.name}: {answer.error}"[:PROBLEM_CHARS])
        if answer.error:
            raise ModelError(answer.error)
        return answer.text

    async def _follow(self) -> None:
        """An integration that is too old to tell has no filters, whatever is stored."""
        body, told = self._body(), self._told or Extensions()
        closed = tuple(replace(one, name=one.name[:MAX_NAME_CHARS]) for one in told.closed[:MAX_FILTERS])
        if told.provider != self._provider:
            self._provider, self._trusting, self._rests_until = told.provider, frozenset(), 0.0
            alone = told.provider and body.models is None
            body.report("provider", "a provider needs a local model beside it" if alone else None)

        def follow(m: Moment) -> frozenset[str]:
            were_closed, m.mind.closed_filters = m.mind.closed_filters, closed
            if m.online and set(were_closed) - set(closed):
                speech.speak(m, on_minute=True)
            return consent.trusting(m.mind, told.provider) if told.provider else frozenset()

        trusting = await body.act(follow)
        if told.provider == self._provider:
            self._trusting = trusting
