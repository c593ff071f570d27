"""Parse untrusted MQTT payloads. An error names the cause, and never repeats the payload."""

import json
from dataclasses import dataclass
from typing import Any, TypeVar

from tomte.errors import TomteError
from tomte.home.times import MINUTE
from tomte.mind.messages import DEFAULT_LIFE
from tomte.mind.wording import digest
from tomte.protocol import Notify, ProtocolError, Urgency, load, loads

SOURCE = "mqtt"
LABEL = "MQTT"
MAX_MESSAGE_CHARS = 1000
MAX_TITLE_CHARS = 80
MAX_PEOPLE = 20
NO_VALUE = ("", "null", "unknown", "unavailable")

T = TypeVar("T")


@dataclass(frozen=True)
class _Message:
    """All that a message may claim. A time, a picture, a link or a button would be a right."""

    message: str
    title: str | None = None
    people: tuple[str, ...] = ()
    urgency: Urgency = "normal"
    subject: str | None = None
    expires_in_minutes: float = DEFAULT_LIFE / MINUTE


def message(payload: bytes, now: float) -> Notify:
    """Plain text, or a JSON object. The title shows where it came from, so it cannot pass for Tomte's own."""
    text = _text(payload)
    asked = shaped(_Message, payload) if text.startswith("{") else _Message(text)
    if not 0 < len(asked.message.strip()) <= MAX_MESSAGE_CHARS:
        raise TomteError("message_length", most=MAX_MESSAGE_CHARS)
    if max(len(asked.title or ""), len(asked.subject or "")) > MAX_TITLE_CHARS:
        raise TomteError("label_length", most=MAX_TITLE_CHARS)
    if len(asked.people) > MAX_PEOPLE:
        raise TomteError.plain(f"a message may name {MAX_PEOPLE} people at most")
    title = " ".join((asked.title or "").split())
    return Notify(
        key=digest(repr(asked)),
        text=asked.message.strip(),
        title=f"{LABEL}: {title}" if title else LABEL,
        people=asked.people,
        urgency=asked.urgency,
        subject=asked.subject,
        expires=now + min(max(asked.expires_in_minutes, 0) * MINUTE, DEFAULT_LIFE),
    )


def value(payload: bytes, field: str | None) -> str | None:
    """The whole payload, or the value at a dotted path in its JSON. None if it says that there is none."""
    found: Any = _text(payload)
    if field and found:
        found = _json(payload)
        for name in field.split("."):
            if not isinstance(found, dict) or name not in found:
                raise TomteError.plain(f"it has no field {field}")
            found = found[name]
        if isinstance(found, (dict, list)):
            raise TomteError.plain(f"its field {field} is not a single value")
    text = found.strip() if isinstance(found, str) else json.dumps(found)
    return None if text.casefold() in NO_VALUE else text


def shaped(shape: type[T], payload: bytes) -> T:
    try:
        return load(shape, _json(payload))
    except ProtocolError as error:
        raise TomteError.plain(str(error)) from None


def _text(payload: bytes) -> str:
    try:
        text = payload.decode().strip()
    except UnicodeDecodeError:
        raise TomteError.plain("it is not UTF-8 text") from None
    if "\0" in text:
        raise TomteError.plain("it is not UTF-8 text")
    return text


def _json(payload: bytes) -> Any:
    try:
        return loads(_text(payload))
    except ProtocolError:
        raise TomteError.plain("it is not valid JSON") from None
