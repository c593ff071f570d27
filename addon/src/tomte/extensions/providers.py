"""Follow the filters and the provider that are set in Home Assistant, and who has agreed to what."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import count
from typing import Any

from tomte.audience import Audience
from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.errors import Problem
from tomte.home.times import MINUTE
from tomte.llm.models import ModelError
from tomte.mind import consent, speech
from tomte.mind.moment import Moment
from tomte.protocol import (
    MAX_FILTERS,
    MAX_NAME_CHARS,
    MAX_PROVIDER_CHARS,
    AskProvider,
    Consent,
    Extensions,
    Message,
    ProviderAnswer,
    ProviderInfo,
    SetConsent,
    Snapshot,
)

REST_AFTER_FAILURE = 5 * MINUTE  # so that nobody waits for a provider that is down, turn after turn
GRACE_SECONDS = 2  # for Home Assistant to report its own time-out
PROBLEM_CHARS = 200


class ExtensionFeature(Feature):
    """Follows the filters, and is the `Provider` that `llm.routing` asks."""

    def __init__(self, context: Context, *, has_local_model: bool) -> None:
        self._context, self._has_local_model = context, has_local_model
        self._consent_subscribers: list[Callable[[], Awaitable[None]]] = []
        self._told: Extensions | None = None
        self._provider: ProviderInfo | None = None
        self._outside: frozenset[str] = frozenset()  # the hosts of the model servers outside the home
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

    def handlers(self) -> Handlers:
        return {SetConsent: self._set_consent}

    def on_consent(self, subscriber: Callable[[], Awaitable[None]]) -> None:
        """Be told when someone has given or taken back a consent."""
        self._consent_subscribers.append(subscriber)

    async def set_outside(self, hosts: frozenset[str]) -> None:
        if hosts != self._outside:
            self._outside, self._trusting = hosts, frozenset()
            await self._follow_consent()

    @property
    def has_any_consent(self) -> bool:
        return bool(self._trusting)

    async def has_consent(self, host: str, owners: tuple[str, ...]) -> bool:
        """See `HasConsent`. The mind is asked each time, as a newcomer may have spoken a moment ago."""
        if host not in self._outside or (recipients := self._recipients) is None:
            return False
        return await self._context.peek(lambda m: consent.all_trust(m.mind, recipients, owners))

    @property
    def _recipients(self) -> ProviderInfo | None:
        """All that would get private matter, as one. A person agrees to them together, and to no others."""
        hosts = [ProviderInfo(f"server:{host}", host) for host in sorted(self._outside)]
        if not (each := [self._provider, *hosts] if self._provider else hosts):
            return None
        return ProviderInfo(" ".join(one.id for one in each), ", ".join(one.name for one in each))

    async def _set_consent(self, request: SetConsent, caller: Caller) -> Consent:
        if request.provider is False:
            self._trusting -= {caller.person}
        recipients = self._recipients
        answer = await self._context.act(lambda m: consent.give(m.mind, request, recipients))
        await self._follow()
        for subscriber in self._consent_subscribers:
            await subscriber()
        return answer

    def name_for(self, audience: Audience) -> str | None:
        agreed = audience is None or (bool(audience) and self._trusting.issuperset(audience))
        resting = 0 < self._rests_until - self._context.clock() <= REST_AFTER_FAILURE
        if self._provider and agreed and not resting:
            return self._provider.name
        return None

    async def generate(self, instructions: str, schema: dict[str, Any], seconds: float) -> str:
        context, provider, number = self._context, self._provider, next(self._numbers)
        if provider is None or len(instructions) > MAX_PROVIDER_CHARS:
            raise ModelError("provider_prompt")
        waiting = self._calls[number] = asyncio.Future[ProviderAnswer]()
        asked = AskProvider(
            call=number, provider=provider.id, instructions=instructions, schema=schema, seconds=seconds
        )
        try:
            if not context.send(asked):
                raise ModelError("home_away")
            await asyncio.wait([waiting], timeout=seconds + GRACE_SECONDS)
        finally:
            self._calls.pop(number, None)
        answer = (
            waiting.result() if waiting.done() else ProviderAnswer(call=number, error="no answer in time")
        )
        if provider == self._provider:
            self._rests_until = context.clock() + REST_AFTER_FAILURE if answer.error else 0.0
            line = f"{provider.name}: {answer.error}"[:PROBLEM_CHARS]
            context.report("provider", Problem.plain(line) if answer.error else None)
        if answer.error:
            raise ModelError.plain(answer.error)
        return answer.text

    async def _follow(self) -> None:
        """An integration that is too old to tell has no filters, whatever is stored."""
        context, told = self._context, self._told or Extensions()
        closed = tuple(replace(one, name=one.name[:MAX_NAME_CHARS]) for one in told.closed[:MAX_FILTERS])
        if told.provider != self._provider:
            self._provider, self._trusting, self._rests_until = told.provider, frozenset(), 0.0
            alone = told.provider and not self._has_local_model
            context.report("provider", Problem("provider_alone") if alone else None)

        def follow(m: Moment) -> None:
            were_closed, m.mind.closed_filters = m.mind.closed_filters, closed
            if m.online and set(were_closed) - set(closed):
                speech.speak(m, on_minute=True)

        await context.act(follow)
        await self._follow_consent()

    async def _follow_consent(self) -> None:
        if recipients := self._recipients:
            trusting = await self._context.peek(lambda m: consent.trusting(m.mind, recipients))
            if recipients == self._recipients:
                self._trusting = trusting
