"""A phone's screen on the dashboard: its notifications, their buttons and a box for a reply."""

import asyncio
import re
import time
from contextlib import suppress

from .client import UNREACHABLE, Client, Json
from .house import RESIDENTS, Resident
from .phones import RECONNECT_S, Notification

MAX_SHOWN = 4
NO_ANSWER = "Choose…"


def helpers() -> Json:
    """The configuration that the screens need."""
    names = {name.lower(): name for name in RESIDENTS}
    return {
        "input_select": {
            f"{key}_phone_answer": {"name": f"{name}'s answer", "options": [NO_ANSWER]}
            for key, name in names.items()
        },
        "input_text": {
            f"{key}_phone_reply": {"name": f"{name}'s reply", "initial": "", "max": 255}
            for key, name in names.items()
        },
        "recorder": {
            "exclude": {"entity_globs": ["*.*_phone_screen", "*.*_phone_answer", "*.*_phone_reply"]}
        },
    }


class Screen:
    """The answer and the reply go to the newest notification that takes one."""

    def __init__(self, admin: Client, resident: Resident) -> None:
        key = resident.name.lower()
        self._admin, self._phone = admin, resident.phone
        self._screen = f"sensor.{key}_phone_screen"
        self._answer, self._reply = f"input_select.{key}_phone_answer", f"input_text.{key}_phone_reply"
        self._stale = asyncio.Event()
        self._phone.on_change = self._stale.set

    async def run(self) -> None:
        self._stale.set()
        await asyncio.gather(self._keep_drawn(), self._take_answers())

    @property
    def _answerable(self) -> Notification | None:
        return next(
            (shown for shown in reversed(self._phone.shown) if shown.buttons or shown.reply_action), None
        )

    async def _keep_drawn(self) -> None:
        while await self._stale.wait():
            self._stale.clear()
            try:
                await self._draw()
            except UNREACHABLE:
                self._stale.set()
                await asyncio.sleep(RECONNECT_S)

    async def _draw(self) -> None:
        newest = self._phone.shown[::-1][:MAX_SHOWN]
        state = "answerable" if self._answerable else "idle"
        await self._admin.set_state(self._screen, state, html="\n".join(map(_html, newest)))
        options = [NO_ANSWER, *(self._answerable.buttons if self._answerable else ())]
        await self._admin.call("input_select.set_options", entity_id=self._answer, options=options)

    async def _take_answers(self) -> None:
        trigger = {"trigger": "state", "entity_id": [self._answer, self._reply], "to": None}
        while True:
            with suppress(*UNREACHABLE):
                async with self._admin.subscribe("subscribe_trigger", trigger=trigger) as events:
                    async for event in events:
                        if state := event["variables"]["trigger"]["to_state"]:
                            await self._send(state["entity_id"], state["state"])
            await asyncio.sleep(RECONNECT_S)

    async def _send(self, entity_id: str, text: str) -> None:
        notification = self._answerable
        if entity_id == self._answer and notification and text in notification.buttons:
            await self._admin.call("input_select.select_first", entity_id=entity_id)
            await self._phone.press(notification, text)
        elif entity_id == self._reply and text and notification and notification.reply_action:
            await self._admin.call("input_text.set_value", entity_id=entity_id, value="")
            await self._phone.reply(notification, text)


def _html(notification: Notification) -> str:
    kind = "error" if notification.data.get("channel") == "alarm_stream" else "info"
    arrived = time.strftime("%H:%M", time.localtime(notification.time))
    title = as_text(f"{notification.title or 'Home Assistant'} · {arrived}")
    message = "<br>".join(map(as_text, notification.message.splitlines()))
    return f'<div><ha-alert alert-type="{kind}" title="{title}">{message}</ha-alert></div>'


def as_text(text: str) -> str:
    """Neither HTML nor Markdown finds anything to act on."""
    return re.sub(r"[^\w ]|_", lambda mark: f"&#{ord(mark[0])};", text)
