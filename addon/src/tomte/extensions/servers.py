"""Watch the model servers, so that a fault shows in Repairs before anybody needs a model."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tomte.core.feature import Context, Feature
from tomte.errors import Problem
from tomte.extensions.providers import ExtensionFeature
from tomte.llm.faults import AddressError, ServerError, WithheldError
from tomte.llm.server import Served, Server
from tomte.protocol import ModelUse
from tomte.settings import CHAT_ROLES

LOOK_SECONDS = 30
CODES = tuple(kind.code for kind in ServerError.__subclasses__())


class ServerWatch(Feature):
    """Tells each `ServerError` while it lasts, and has people asked about the hosts outside the home.

    A vision model that is `imported` from a folder has no name to look for.
    """

    def __init__(
        self,
        context: Context,
        served: Mapping[ModelUse, Served],
        extensions: ExtensionFeature,
        *,
        imported: Path | None = None,
    ) -> None:
        self._context, self._served, self._extensions = context, served, extensions
        self._names: defaultdict[Server, list[str]] = defaultdict(list)
        for use, model in served.items():
            model.server.has_consent = extensions.has_consent
            self._names[model.server] += [] if use == "vision" and imported else [model.name]
        self._outside: dict[ModelUse, str | None] = {}
        self._has_begun = False

    async def run(self) -> None:
        self._has_begun = True
        while self._served:
            await self.look()
            await asyncio.sleep(LOOK_SECONDS)

    async def each_minute(self) -> None:
        """A virtual clock has no `run`, and one look serves it."""
        if self._served and not self._has_begun:
            self._has_begun = True
            await self.look()

    async def look(self) -> None:
        found = await asyncio.gather(*(server.faults(names) for server, names in self._names.items()))
        errors = [*(error for faults in found for error in faults), *await self._withheld()]
        for code in CODES:
            lines = dict.fromkeys(error.problem for error in errors if error.code == code)
            self._context.report(code, Problem.joined("; ", lines))

    async def _withheld(self) -> list[WithheldError]:
        """A chat model is told of until someone has agreed, and the others until they can work at all."""
        for use, model in self._served.items():
            with suppress(AddressError):  # a name that does not resolve just now is where it was
                self._outside[use] = await model.server.outside(model.name)
        outside = {use: host for use, host in self._outside.items() if host}
        await self._extensions.set_outside(frozenset(outside.values()))
        return [
            WithheldError("server_outside", host=host)
            for use, host in outside.items()
            if not (use in CHAT_ROLES and self._extensions.has_any_consent)
            and not await self._extensions.has_consent(host, ())
        ]
