"""An effect in the words of the companion apps. Each app ignores the other's keys, so both are sent."""

from typing import Any, cast, get_args

from .const import ATTR_TAG, DOMAIN, NAME
from .protocol import Answer, Button, Deliver

# Android fixes a channel's importance when it first sees its name, so each loudness has its own channel.
_NORMAL = {"channel": NAME}
_SILENT = {"channel": f"{NAME} (silent)", "importance": "low"}
_URGENT = {"channel": "alarm_stream", "importance": "high", "priority": "high", "ttl": 0}
_SILENT_IOS = {"interruption-level": "passive", "sound": "none"}
_URGENT_IOS = {"interruption-level": "critical", "sound": {"name": "default", "critical": 1, "volume": 1.0}}
_LOUD_KEYS = frozenset({"media_stream", "tts_text", "vibrationPattern", "sound"})


def push_data(effect: Deliver) -> dict[str, Any]:
    """The caller's own data, with the tag, the buttons and the loudness laid over it."""
    data: dict[str, Any] = {**_NORMAL, **effect.data, ATTR_TAG: effect.tag}
    ios = data["push"] if isinstance(data.get("push"), dict) else {}
    if effect.urgency == "urgent" or effect.wakes:
        data |= {**_URGENT, "push": ios | _URGENT_IOS}
    elif effect.silent:
        data = {key: value for key, value in data.items() if key not in _LOUD_KEYS}
        data |= {**_SILENT, "push": ios | _SILENT_IOS}
    if effect.buttons:
        own = data["actions"] if isinstance(data.get("actions"), list) else []
        data["actions"] = [*own, *(_action(button, effect.ref) for button in effect.buttons)]
    return data


def plain_data(effect: Deliver) -> dict[str, Any]:
    """For a channel that is no phone. It could not fetch a camera's picture, and may refuse strange keys."""
    return {} if effect.tag.startswith(f"{DOMAIN}-seen:") else dict(effect.data)


def _action(button: Button, ref: str) -> dict[str, str]:
    action = {"action": f"{DOMAIN}:{button.answer}:{ref}", "title": button.title}
    if button.answer == "reply":
        action["behavior"] = "textInput"
    return action


def parse_action(name: object) -> tuple[Answer, str] | None:
    """The answer and the ref in the name of a pressed action, if it is one of Tomte's."""
    match str(name).split(":", 2):
        case [domain, answer, ref] if domain == DOMAIN and answer in get_args(Answer):
            return cast(Answer, answer), ref
    return None
