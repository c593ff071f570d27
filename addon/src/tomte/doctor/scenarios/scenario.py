"""The `Scenario` type, and running one against a model."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from tomte.llm.models import ModelError, Models

Group = Literal["tool_use", "extraction", "decisions", "reflection"]

NOW = datetime(2027, 1, 11, 12, tzinfo=UTC)
MAX_SECONDS = 120  # a model that needs longer is of no use, and may be rambling


@dataclass(frozen=True)
class Scenario:
    """A test case for a model. `play` returns what went wrong, or nothing."""

    group: Group
    language: str
    name: str
    play: Callable[[Models], Awaitable[str | None]]

    async def fault(self, models: Models) -> str | None:
        try:
            async with asyncio.timeout(MAX_SECONDS):
                return await self.play(models)
        except TimeoutError:
            return f"not finished within {MAX_SECONDS} s"
        except ModelError as error:
            return str(error)
