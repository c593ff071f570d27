"""Errors whose text is meant for a person: one line that names the cause."""

from typing import ClassVar, Literal


class TomteError(Exception):
    """The base error, for wrong input. A command exits with 2, and a request is answered with `code`."""

    code: ClassVar[Literal["invalid", "not_found", "not_allowed", "busy", "failed"]] = "invalid"


class NotFoundError(TomteError):
    """There is no such thing, or the caller may not know of it."""

    code = "not_found"


class NotAllowedError(TomteError):
    """The caller may not do this."""

    code = "not_allowed"


class BusyError(TomteError):
    """A stated limit is reached; the same request may work later."""

    code = "busy"


class StorageError(TomteError):
    """The data folder cannot be read or written."""

    code = "failed"
