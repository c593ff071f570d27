"""Build the companion apps' push payloads. Each app ignores the other's keys, so both are sent."""

import html
import json
import re
from bisect import bisect_left
from copy import deepcopy
from dataclasses import replace
from hashlib import blake2s
from typing import Any, cast, get_args

from homeassistant.components.notify.const import ATTR_DATA, ATTR_MESSAGE, ATTR_TITLE

from ..const import ATTR_TAG, CLEAR_NOTIFICATION, DOMAIN, NAME
from ..protocol import Answer, Button, Clear, Deliver

MAX_TAG_BYTES = 64  # it becomes Apple's collapse id, and a longer one has the whole push refused
MAX_PUSH_BYTES = 4096 - 400  # the relay adds the webhook's id and longer keys before the limit is applied
MIN_TEXT_CHARS = 500  # this much of the text matters more than the caller's data
MAX_ANDROID_BUTTONS = 3
SILENT_CHANNEL = f"{NAME} (silent)"

_NOTICED = f"{DOMAIN}-noticed:"
_PICTURED = (f"{DOMAIN}-seen:", _NOTICED)
_HTML = re.compile(r"[<>]|&(?=[#\w])")
_TIMELY = {"priority": "high"}  # or a resting Android phone shows it only when its screen next turns on

# Android fixes a channel's importance when it first sees its name, so each loudness has its own channel.
_NORMAL = {"channel": NAME}
_SILENT = {"channel": SILENT_CHANNEL, "importance": "low"}
_URGENT = {"channel": "alarm_stream", "importance": "high", "priority": "high", "ttl": 0}
_SILENT_IOS = {"interruption-level": "passive", "sound": "none"}
_URGENT_IOS = {"interruption-level": "critical", "sound": {"name": "default", "critical": 1, "volume": 1.0}}
_LOUD_KEYS = frozenset({"media_stream", "tts_text", "vibrationPattern", "sound"})


def phone_fields(effect: Deliver | Clear, *, android: bool) -> dict[str, Any]:
    """The push, within the limits of the relay. The end of a long text gives way, and so does bulky data."""
    if isinstance(effect, Clear):
        return {ATTR_MESSAGE: CLEAR_NOTIFICATION, ATTR_DATA: {ATTR_TAG: short_tag(effect.tag)}}
    escape = _escape_html if android else str

    def push(text: str, data: dict[str, Any]) -> dict[str, Any]:
        title = {ATTR_TITLE: escape(effect.title)} if effect.title else {}
        return {ATTR_MESSAGE: escape(text), **title, ATTR_DATA: _push_data(effect, data)}

    def is_too_big(chars: int) -> bool:
        return _size(push(_cut(effect.text, chars), data)) > MAX_PUSH_BYTES

    data = dict(effect.data)
    while data and is_too_big(MIN_TEXT_CHARS):
        del data[max(data, key=lambda key: _size({key: data[key]}))]
    chars = len(effect.text)
    if is_too_big(chars):
        chars = bisect_left(range(1, chars), True, key=is_too_big)
    return push(_cut(effect.text, chars), data)


def with_page(effect: Deliver, panel: str | None) -> Deliver:
    """A tap on an observation opens the page that has its plot."""
    if not (panel and effect.tag.startswith(_NOTICED)):
        return effect
    return replace(effect, data=dict.fromkeys(("url", "clickAction"), f"/{panel}/noticed") | effect.data)


def plain_fields(effect: Deliver, *, with_data: bool) -> dict[str, Any]:
    """For a channel that is no phone. It could not fetch Tomte's pictures, and may refuse strange keys."""
    fields: dict[str, Any] = {ATTR_MESSAGE: effect.text}
    if effect.title:
        fields[ATTR_TITLE] = effect.title
    if with_data and effect.data and not effect.tag.startswith(_PICTURED):
        fields[ATTR_DATA] = deepcopy(effect.data)
    return fields


def _push_data(effect: Deliver, own: dict[str, Any]) -> dict[str, Any]:
    """The caller's own data, with the tag, the buttons and the loudness laid over it."""
    timely = {} if effect.urgency == "low" else _TIMELY
    data: dict[str, Any] = {**_NORMAL, **timely, **own, ATTR_TAG: short_tag(effect.tag)}
    ios = data["push"] if isinstance(data.get("push"), dict) else {}
    if effect.urgency == "urgent" or effect.wakes:
        data |= {**_URGENT, "push": ios | _URGENT_IOS}
    elif effect.silent:
        data = {key: value for key, value in data.items() if key not in _LOUD_KEYS}
        data |= {**_SILENT, "push": ios | _SILENT_IOS}
    if effect.buttons:
        actions = list(data["actions"]) if isinstance(data.get("actions"), list) else []
        for button in effect.buttons:
            # Reply must be among those that Android shows: the answers of the others can be typed.
            place = min(len(actions), MAX_ANDROID_BUTTONS - 1) if button.answer == "reply" else len(actions)
            actions.insert(place, _action(button, effect.ref))
        data["actions"] = actions
    return data


def short_tag(tag: str) -> str:
    encoded = tag.encode()
    if len(encoded) <= MAX_TAG_BYTES:
        return tag
    digest = blake2s(encoded, digest_size=8).hexdigest()
    return encoded[: MAX_TAG_BYTES - len(digest)].decode(errors="ignore") + digest


def _escape_html(text: str) -> str:
    """Android reads a title and a text as HTML. iOS does not, and would show the escapes."""
    return _HTML.sub(lambda found: html.escape(found[0]), text)


def _cut(text: str, chars: int) -> str:
    return text if len(text) <= chars else f"{text[:chars]}…"


def _size(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False).encode())


def _action(button: Button, ref: str) -> dict[str, str]:
    action = {"action": f"{DOMAIN}:{button.answer}:{button.ref or ref}", "title": button.title}
    if button.answer == "reply":
        action["behavior"] = "textInput"
    return action


def parse_action(name: object) -> tuple[Answer, str] | None:
    """The answer and the ref in the name of a pressed action, if it is one of Tomte's."""
    match str(name).split(":", 2):
        case [domain, answer, ref] if domain == DOMAIN and answer in get_args(Answer):
            return cast(Answer, answer), ref
    return None
