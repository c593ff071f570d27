"""Former people: those who can no longer erase their own private matter, so that an admin may."""

from dataclasses import dataclass

from .wire import Message, Request


@dataclass(frozen=True)
class FormerPerson:
    """`id` is Tomte's own, since Home Assistant may have none for them any more."""

    id: str
    name: str


@dataclass(frozen=True, kw_only=True)
class Logins(Message):
    """Every user of Home Assistant, active or not. It follows each greeting, and each change of them."""

    user_ids: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class FormerPeople(Message):
    """Those whose private matter is still stored. It answers `Logins`, and follows each change."""

    people: tuple[FormerPerson, ...] = ()


@dataclass(frozen=True, kw_only=True)
class EraseFormerPerson(Request):
    """An admin erases, unread, all that the person's own `EraseMemory` would have."""

    access = "admin"
    refusal = "former_not_admin"

    former_id: str
