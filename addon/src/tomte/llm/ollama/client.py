"""Ollama's own client, for the calls that change a server's models.

It takes 8 MB and cannot be unloaded, so it is imported on first use, and never by an idle daemon.
"""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import TYPE_CHECKING

from tomte.llm.deadlines import ABOUT_SECONDS, CONNECT_SECONDS, LOADING_SECONDS
from tomte.llm.faults import MissingModelError
from tomte.llm.models import ModelError

if TYPE_CHECKING:
    import httpx
    import ollama

_IN_A_STREAM = -1  # the status of an error that comes after the answer has begun


class _StatusError(ModelError):
    """The server was reached, and answered with an error's status."""


@asynccontextmanager
async def managing(
    url: str, seconds: float = ABOUT_SECONDS, *, key: str | None = None
) -> AsyncIterator["ollama.AsyncClient"]:
    """A client for a block of at most `seconds`. Whatever the server does wrong in it is a `ModelError`."""
    client = await asyncio.to_thread(_client, url, key)  # the first import would hold up the loop
    import httpx
    import ollama

    try:
        async with client, asyncio.timeout(seconds):
            yield client
    except ollama.ResponseError as error:
        reason = " ".join(str(error.error).split())[:200]
        if error.status_code == HTTPStatus.NOT_FOUND:
            raise MissingModelError("ollama_lacks") from error
        if error.status_code == _IN_A_STREAM:
            raise ModelError.plain(reason) from error
        raise _StatusError.plain(f"answered {error.status_code}: {reason}") from error
    except (TimeoutError, httpx.TimeoutException) as error:
        raise ModelError("ollama_late") from error
    except (ConnectionError, httpx.ConnectError) as error:
        raise ModelError("ollama_silent", cause="cannot connect") from error
    except httpx.HTTPError as error:
        raise ModelError("ollama_silent", cause=str(error) or "the connection was lost") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise ModelError("ollama_foreign") from error


async def delete(url: str, model: str, *, key: str | None = None) -> None:
    """Only a server that is away is an error: the model may be gone already."""
    with suppress(MissingModelError, _StatusError):
        async with managing(url, LOADING_SECONDS, key=key) as client:
            await client.delete(model)


def _client(url: str, key: str | None) -> "ollama.AsyncClient":
    """It connects as chat does: by no proxy, trusting the system's authorities, with the URL's password."""
    import httpx
    import ollama

    try:
        address = httpx.URL(url)
        return ollama.AsyncClient(
            url,
            auth=(address.username, address.password) if address.userinfo else partial(_with_key, key),
            follow_redirects=False,
            timeout=httpx.Timeout(None, connect=CONNECT_SECONDS),
            trust_env=False,
            verify=ssl.create_default_context(),
        )
    except (httpx.InvalidURL, ValueError) as error:
        raise ModelError.plain("its address is not a valid URL") from error


def _with_key(key: str | None, request: "httpx.Request") -> "httpx.Request":
    """The client adds OLLAMA_API_KEY, which is a secret for Ollama's cloud and not for this server."""
    request.headers.pop("authorization", None)
    if key:
        request.headers["authorization"] = f"Bearer {key}"
    return request
