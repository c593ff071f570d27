"""Simulated phones, which speak to the real mobile_app integration as the companion apps do."""

import asyncio
import html
import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from .client import UNREACHABLE, Client, Json

RECONNECT_S = 0.25
CLEAR = "clear_notification"


@dataclass(frozen=True, eq=False)
class Notification:
    """One push. `time` is when it arrived, in seconds since the epoch."""

    title: str | None
    message: str
    data: Json
    time: float

    @property
    def tag(self) -> str | None:
        return self.data.get("tag")

    @property
    def buttons(self) -> dict[str, str]:
        """The action behind each title, for the buttons that take no text."""
        return {action["title"]: action["action"] for action in self._actions if not _takes_text(action)}

    @property
    def reply_action(self) -> str | None:
        return next((action["action"] for action in self._actions if _takes_text(action)), None)

    @property
    def _actions(self) -> list[Json]:
        actions = self.data.get("actions")
        listed = actions if isinstance(actions, list) else []
        return [
            action for action in listed if isinstance(action, dict) and {"title", "action"} <= set(action)
        ]


def _takes_text(action: Json) -> bool:
    return action.get("behavior") == "textInput" or action["action"] == "REPLY"


def _as_shown(text: str) -> str:
    """Android reads a title and a message as HTML."""
    return html.unescape(re.sub(r"<[^>]*>", "", text))


async def register_phone(client: Client, owner: str) -> str:
    """Register a phone for the client's user, and return its webhook id."""
    registration = {
        "app_id": "simulated",
        "app_name": "Simulated phone",
        "app_version": "1",
        "app_data": {"push_websocket_channel": True},
        "device_id": f"{owner.lower()}-phone",
        "device_name": f"{owner} phone",
        "manufacturer": "Generated",
        "model": "Simulated phone",
        "os_name": "Android",
        "os_version": "1",
        "supports_encryption": False,
    }
    webhook_id: str = (await client.rest("POST", "mobile_app/registrations", registration))["webhook_id"]
    return webhook_id


@dataclass
class Phone:
    """`received` holds every push, and `shown` what is on the screen. Both are oldest first."""

    person: str
    client: Client
    webhook_id: str
    journal: Path
    received: list[Notification] = field(default_factory=list)
    shown: list[Notification] = field(default_factory=list)
    connected: asyncio.Event = field(default_factory=asyncio.Event)
    on_change: Callable[[], None] = lambda: None

    async def listen(self) -> None:
        """Receive pushes until cancelled, across restarts of Home Assistant."""
        channel = "mobile_app/push_notification_channel"
        while True:
            with suppress(*UNREACHABLE):
                async with self.client.subscribe(channel, webhook_id=self.webhook_id) as pushes:
                    self.connected.set()
                    self.on_change()
                    async for push in pushes:
                        self._receive(push)
            self.connected.clear()
            await asyncio.sleep(RECONNECT_S)

    async def press(self, notification: Notification, title: str) -> None:
        await self._answer(notification, {"action": notification.buttons[title]})

    async def reply(self, notification: Notification, text: str) -> None:
        await self._answer(notification, {"action": notification.reply_action, "reply_text": text})

    async def move_to(self, gps: tuple[float, float]) -> None:
        await self._webhook("update_location", {"gps": gps, "gps_accuracy": 10})

    def _receive(self, push: Json) -> None:
        title = _as_shown(push["title"]) if "title" in push else None
        new = Notification(title, _as_shown(push["message"]), push.get("data") or {}, time.time())
        record = {"person": self.person, "title": new.title, "message": new.message, "data": new.data}
        with self.journal.open("a", encoding="utf-8") as journal:
            journal.write(json.dumps(record) + "\n")
        self.received.append(new)
        self.shown = [old for old in self.shown if not new.tag or old.tag != new.tag]
        if new.message != CLEAR:
            self.shown.append(new)
        self.on_change()

    async def _answer(self, notification: Notification, answer: Json) -> None:
        self.shown = [other for other in self.shown if other is not notification]
        self.on_change()
        event = {
            "event_type": "mobile_app_notification_action",
            "event_data": {"tag": notification.tag, **answer},
        }
        await self._webhook("fire_event", event)

    async def _webhook(self, kind: str, data: Json) -> None:
        url = f"{self.client.url}/api/webhook/{self.webhook_id}"
        async with self.client.session.post(url, json={"type": kind, "data": data}) as reply:
            reply.raise_for_status()
