"""Errors and problems whose text is meant for a person: one line that names the cause.

A line is named by its key under `errors` in translations/<language>/daemon*.json:

    raise NotFoundError("no_person", id=repr(address))
    raise ModelError("ollama_ask", model=model, cause=error)  # the cause is translated too
    context.report("disk", Problem("disk_full", least=500))
    context.report("model", error.problem)

`plain` takes a finished sentence instead, which stays as it is in every language.
It is for what only the command line, the log or a skill gets to see, and for another program's words.
"""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Literal, Self

from tomte.language import FALLBACK, say


class Problem(str):
    """An English line that can also be told in another language.

    Formatting it gives a bare English string, so pass it on as a value or through `joined`.
    """

    in_language: Callable[[str], str]

    def __new__(cls, key: str, /, **values: object) -> Self:
        """An unknown key or a missing value raises `KeyError`."""
        parts = {name: _as_problem(value) for name, value in values.items()}
        return cls._worded(
            lambda language: say(
                language,
                f"errors.{key}",
                **{name: part.in_language(language) for name, part in parts.items()},
            )
        )

    @classmethod
    def plain(cls, text: str) -> Self:
        return cls._worded(lambda _: text)

    @classmethod
    def joined(cls, separator: str, problems: Iterable["Problem"]) -> Self | None:
        """Several problems in one line, or None if there are none."""
        parts = tuple(problems)
        return cls._worded(lambda language: separator.join(p.in_language(language) for p in parts)) or None

    @classmethod
    def among(cls, known: Iterable["Problem"], english: str) -> "Problem":
        """The problem behind a line that a file or a message holds in English. An unknown one stays plain."""
        return next((problem for problem in known if problem == english), cls.plain(english))

    @classmethod
    def _worded(cls, in_language: Callable[[str], str]) -> Self:
        problem = str.__new__(cls, in_language(FALLBACK))
        problem.in_language = in_language
        return problem

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy must not take the English for a key."""
        return self._worded, (self.in_language,)


def _as_problem(value: object) -> Problem:
    """Only the words are kept, since an exception would hold on to its frames."""
    if isinstance(value, KeyedError):
        return value.problem
    return value if isinstance(value, Problem) else Problem.plain(format(value))


class KeyedError(Exception):
    """An error that is made from a key and its values, or from a `Problem`. Its `str` is the English line."""

    def __init__(self, key: str | Problem, /, **values: object) -> None:
        self.problem = key if isinstance(key, Problem) else Problem(key, **values)
        super().__init__(self.problem)

    @classmethod
    def plain(cls, text: str) -> Self:
        return cls(Problem.plain(text))


class TomteError(KeyedError):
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


class OutdatedPeerError(TomteError):
    """The integration is too old for what is asked of it."""

    code = "failed"


class StorageError(TomteError):
    """The data folder cannot be read or written."""

    code = "failed"
