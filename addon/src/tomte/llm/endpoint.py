"""HTTP with a model server: its address, its key, and what may be sent to it."""

import asyncio
import json
import os
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from typing import Any

import aiohttp
from yarl import URL

from tomte.audience import Audience
from tomte.errors import Problem
from tomte.llm.deadlines import ABOUT_SECONDS, CONNECT_SECONDS
from tomte.llm.faults import AddressError, AwayError, WithheldError, complaint, fault
from tomte.llm.locality import Resolver, home_addresses, system_resolver
from tomte.llm.models import ModelError

MAX_ERROR_BYTES = 2**16
LOCATED_SECONDS = 90
_UNREADABLE = (
    ValueError,
    TypeError,
    LookupError,
    ArithmeticError,
    AttributeError,
    RecursionError,
    aiohttp.ClientResponseError,
    aiohttp.http.HttpProcessingError,
)
_UNREACHED = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)

# Whether these owners, or with none named everybody, agree that their matter may go to a host outside.
HasConsent = Callable[[str, tuple[str, ...]], Awaitable[bool]]


class Endpoint:
    """The one way to a server.

    A host at home is reached at the very address that was judged, and no redirect is followed.
    Only a time-out is kept as an error's cause, since aiohttp's others would show the request's headers.
    """

    def __init__(
        self,
        session: aiohttp.ClientSession,
        url: str,
        key: str | None = None,
        resolve: Resolver = system_resolver,
    ) -> None:
        self.session, self.url, self.key = session, url.rstrip("/"), key
        self.address = str(URL(self.url).with_user(None))  # fit to be shown
        self.host = URL(self.url).raw_host or ""
        self.has_consent: HasConsent = _never  # the daemon, which knows the people, puts its own here
        self._resolve = resolve
        self._located: list[str] = []
        self._located_until = 0.0

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.key}"} if self.key else {}

    async def locate(self) -> list[str]:
        """Look the host up anew, and give its addresses at home."""
        try:
            async with asyncio.timeout(ABOUT_SECONDS):
                self._located = await home_addresses(self.host, self._resolve)
        except (OSError, UnicodeError):
            raise AwayError("server_unknown", server=self.address) from None
        self._located_until = time.monotonic() + LOCATED_SECONDS
        return self._located

    async def outside(self, model: str | None = None) -> str | None:
        """The host outside the home that this model's prompts would reach, if any."""
        return self._beyond(model, await self._home_addresses())

    async def admit(self, model: str | None, audience: Audience) -> list[str]:
        """Raise `WithheldError` unless this matter may go there. Gives the host's addresses at home."""
        addresses = await self._home_addresses()
        host = self._beyond(model, addresses)
        if host and audience is not None and not await self.has_consent(host, audience):
            raise WithheldError("server_outside", host=host)
        return addresses

    @asynccontextmanager
    async def asking(
        self,
        path: str,
        body: dict[str, Any] | None = None,
        seconds: float | None = ABOUT_SECONDS,
        audience: Audience = None,
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """Whatever the block cannot read in the answer is the server's fault."""
        model = body.get("model") if body else None
        addresses = await self.admit(model, audience)
        try:
            async with await self._send(self._url_of(path), addresses, body, seconds) as response:
                if response.status >= HTTPStatus.MULTIPLE_CHOICES:
                    raise self._fault(response.status, await _complaint_in(response), model)
                yield response
        except _UNREACHED as error:
            raise AwayError("server_away", server=self.address, cause=_cause(error)) from None
        except TimeoutError as error:
            if model:
                raise ModelError("model_slow", model=model, seconds=seconds) from error
            raise AwayError("server_away", server=self.address, cause=_cause(error)) from error
        except _UNREADABLE:
            raise AddressError("server_foreign", server=self.address) from None
        except aiohttp.ClientError:
            raise ModelError("server_lost", server=self.address) from None

    def _url_of(self, path: str) -> URL:
        return URL(f"{self.url}/{path}")

    def _forwarded_to(self, model: str) -> str | None:
        """The host to which the server passes this model's prompts on, if it is known to."""
        return None

    def _beyond(self, model: str | None, addresses: list[str]) -> str | None:
        if not addresses:
            return self.host
        return self._forwarded_to(model) if model else None

    def _fault(self, status: int, words: str, model: str | None) -> ModelError:
        return fault(
            status, words, server=self.address, model=model, secret=self.key or URL(self.url).password
        )

    async def _home_addresses(self) -> list[str]:
        return self._located if time.monotonic() < self._located_until else await self.locate()

    async def _send(
        self, url: URL, addresses: list[str], body: dict[str, Any] | None, seconds: float | None
    ) -> aiohttp.ClientResponse:
        async def to(target: URL) -> aiohttp.ClientResponse:
            return await self.session.request(
                "POST" if body else "GET",
                target,
                json=body,
                headers={"Host": url.host_port_subcomponent or "", **self.headers},
                server_hostname=self.host if url.scheme == "https" else None,
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(seconds, sock_connect=CONNECT_SECONDS),
            )

        *others, last = [url.with_host(address) for address in addresses] or [url]
        for target in others:
            with suppress(*_UNREACHED):
                return await to(target)
        return await to(last)


async def _never(host: str, owners: tuple[str, ...]) -> bool:
    return False


async def _complaint_in(response: aiohttp.ClientResponse) -> str:
    text = b""
    while len(text) < MAX_ERROR_BYTES and (more := await response.content.readany()):
        text += more
    try:
        return complaint(json.loads(text))
    except ValueError:
        return ""


def _cause(error: Exception) -> Problem:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return Problem("server_certificate")
    if isinstance(error, aiohttp.ClientSSLError):
        return Problem("server_tls")
    if isinstance(error, OSError) and error.errno and error.errno > 0:
        return Problem.plain(os.strerror(error.errno))
    return Problem("server_late")
