"""What goes wrong with a model server, whichever API it speaks."""

import re
from http import HTTPStatus
from typing import Any, ClassVar

from tomte.errors import Problem
from tomte.llm.budget import clipped
from tomte.llm.models import CutOffError, ModelError

QUOTED_CHARS = 200
_BEHIND_A_PROXY = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)
_NO_MODEL = re.compile(r"model.{0,200}(not found|does not exist)|invalid model (name|id)", re.IGNORECASE)
_OVERFLOW = re.compile(r"context (length|size|window)|too large to process", re.IGNORECASE)
# What the servers' parsers say of a tool call that the model has botched. Qwen's may say no more than "EOF".
_SLIP = re.compile(
    r"XML syntax|expected element|(parsing|invalid) tool call|empty function name"
    r"|failed to parse (XML|JSON|arguments|value|input|tool)"
    r"|^invalid character|^(unexpected )?EOF$|^unexpected end of JSON",
    re.IGNORECASE,
)


class ServerProblem(Problem):
    """A problem that the watch on the servers tells for as long as it lasts, so that no caller has to."""


class ServerError(ModelError):
    """The server cannot be used as it is set up. `code` names the issue in Repairs."""

    code: ClassVar[str]

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(ServerProblem(key, **values))


class AddressError(ServerError):
    """Nothing answers at the address, or what answers is no model server."""

    code = "server_address"


class AwayError(AddressError):
    """Nothing answers."""


class KeyRefusedError(ServerError):
    """The server wants a key, or another one."""

    code = "server_key"


class MissingModelError(ServerError):
    """The server does not have this model."""

    code = "model_missing"


class OutdatedServerError(ServerError):
    """The server is too old for this model."""

    code = "server_old"


class WithheldError(ServerError):
    """Nothing was sent, as the server is outside the home and the matter's owners have not agreed."""

    code = "server_outside"


class RefusedError(ModelError):
    """The server answered, with an error."""


class TooLongError(RefusedError):
    """The input does not fit the model's context."""


class MalformedCallError(CutOffError):
    """The model botched a tool call. The server is well, and the model may do better if told."""


def complaint(record: Any) -> str:
    """The words of an error, in any of the shapes that servers give it. Empty if the record is none."""
    match record:
        case {"error": {"message": str(words)}} | {"detail": str(words)} if words:
            return words
        case {"object": "error", "message": words} | {"error": words} if words:
            return str(words)
    return ""


def quoted(words: str) -> str:
    """A server's words, fit for the log and for Repairs."""
    return clipped("".join(char if char.isprintable() else " " for char in words), QUOTED_CHARS)


def fault(status: int, words: str, *, server: str, model: str | None, secret: str | None) -> ModelError:
    """The error for an answer's status and its `complaint`. A stream that fails midway has status 200."""
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):  # its words may quote a part of the key
        return KeyRefusedError("server_wrong_key" if secret else "server_no_key", server=server)
    if model and status in (HTTPStatus.OK, HTTPStatus.INTERNAL_SERVER_ERROR) and _SLIP.search(words):
        return MalformedCallError("model_slip", model=model)  # its words may quote what the model wrote
    if model and _NO_MODEL.search(words):
        return MissingModelError("server_lacks", server=server, model=model)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
        return AddressError("server_foreign", server=server)
    if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
        return AddressError("server_moved", server=server)
    if model is None or (not words and status in _BEHIND_A_PROXY):
        return AddressError("server_failing", server=server, status=status)
    if _OVERFLOW.search(words):
        return TooLongError("model_overflow", model=model)
    cause = quoted(words.replace(secret, "…") if secret else words) or f"HTTP {status}"
    return RefusedError("server_refused", model=model, cause=cause)
