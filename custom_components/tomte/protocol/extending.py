"""What a household adds through Home Assistant: filters, and another provider of the smart role."""

from dataclasses import dataclass
from typing import Any

from .answers import Consent
from .wire import Message, Request

MAX_FILTERS = 20
MAX_PROVIDER_CHARS = 100_000  # of a prompt, and of an answer


@dataclass(frozen=True, slots=True)
class ClosedFilter:
    """A filter whose condition does not hold. With no `people`, it holds back what is for anyone."""

    name: str
    people: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ProviderInfo:
    """An AI task entity. Its `id` outlasts a renaming, and is never another entity's."""

    id: str
    name: str


@dataclass(frozen=True, kw_only=True)
class Extensions(Message):
    """It replaces the last one. It precedes the first snapshot, so that nothing slips past a filter."""

    closed: tuple[ClosedFilter, ...] = ()
    provider: ProviderInfo | None = None


@dataclass(frozen=True, kw_only=True)
class AskProvider(Message):
    """Asks for one `ProviderAnswer`. It is refused unless `provider` is still the chosen one's id."""

    call: int
    provider: str
    instructions: str
    schema: dict[str, Any]
    seconds: float


@dataclass(frozen=True, kw_only=True)
class ProviderAnswer(Message):
    """JSON that nobody has checked, or an `error`, which never quotes the prompt."""

    call: int
    text: str = ""
    error: str | None = None


@dataclass(frozen=True, kw_only=True)
class SetConsent(Request):
    """What the caller's own private matter may be used for. What is left out stays."""

    returns = Consent

    provider: bool | None = None
    training: bool | None = None
    routines: bool | None = None  # the others may hear when the house gets up, goes out and settles

    @property
    def is_change(self) -> bool:
        return not self.is_blank
