"""Put a phone's notifications on the dashboard, and pass back what is tapped and typed there."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from .client import UNREACHABLE, Json
from .phones import RECONNECT_S, Notification, Phone

MAX_SHOWN = 4
TOGETHER_S = 60


async def show_screens(phones: Sequence[Phone]) -> None:
    """Until cancelled."""
    screens = [Screen(phone, phones) for phone in phones]

    def redraw() -> None:
        """All of them, since a push to one phone may show that another's is no secret."""
        for screen in screens:
            screen.stale.set()

    for phone in phones:
        phone.on_change = redraw
    redraw()
    await asyncio.gather(*(work for screen in screens for work in (screen.keep_drawn(), screen.take_taps())))


class Screen:
    """It speaks to the generated household's `screens.py`, as the phone's owner."""

    def __init__(self, phone: Phone, phones: Sequence[Phone]) -> None:
        self._phone, self._phones = phone, phones
        self.stale = asyncio.Event()

    async def keep_drawn(self) -> None:
        while await self.stale.wait():
            self.stale.clear()
            newest = [self._describe(each) for each in self._phone.shown[::-1][:MAX_SHOWN]]
            try:
                await self._phone.client.command("generated_household/screen/draw", notifications=newest)
            except UNREACHABLE:
                self.stale.set()
                await asyncio.sleep(RECONNECT_S)

    async def take_taps(self) -> None:
        while True:
            with suppress(*UNREACHABLE):
                async with self._phone.client.subscribe("generated_household/screen/follow_taps") as taps:
                    async for tap in taps:
                        await self._answer(tap)
            await asyncio.sleep(RECONNECT_S)

    async def _answer(self, tap: Json) -> None:
        notification = next((each for each in self._phone.shown if _key(each) == tap["key"]), None)
        if notification and "button" in tap:
            await self._phone.press(notification, tap["button"])
        elif notification:
            await self._phone.reply(notification, tap["reply"])

    def _describe(self, notification: Notification) -> Json:
        image = str(notification.data.get("image"))
        return {
            "key": _key(notification),
            "time": notification.time,
            "title": notification.title,
            "message": notification.message,
            "alarm": notification.data.get("channel") == "alarm_stream",
            "image": image if image.startswith("/api/") else None,  # the demo fetches nothing from outside
            "buttons": list(notification.buttons),
            "takes_reply": notification.reply_action is not None,
            "shared": self._is_shared(notification),
        }

    def _is_shared(self, push: Notification) -> bool:
        """One that only says who has taken a message on is as private as that message."""
        if push.data.get("importance") == "low" and not push.data.get("actions"):
            earlier = self._phone.received[: self._phone.received.index(push)]
            if revised := [each for each in earlier if each.tag == push.tag]:
                return self._is_shared(revised[-1])
        return all(_has_got(phone, push) for phone in self._phones)


def _key(notification: Notification) -> str:
    return repr(notification.time)


def _has_got(phone: Phone, push: Notification) -> bool:
    """A push does not say who may read it, so only what came to every phone counts as the household's."""
    return any(
        (own.title, own.message) == (push.title, push.message) and abs(own.time - push.time) < TOGETHER_S
        for own in phone.received
    )
