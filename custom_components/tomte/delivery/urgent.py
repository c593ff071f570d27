"""Send alarms and urgent messages when the daemon does not.

The integration always sends its own copy, a moment late and under the daemon's key. Whichever copy comes
second is a finished key, and the courier drops it.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Container
from contextlib import suppress
from dataclasses import replace
from time import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..const import ATTR_TAG, NAME
from ..errors import failure
from ..household import Resident, async_get_people
from ..ledger import Ledger
from ..link import DaemonLink
from ..observe.changes import wire_state
from ..protocol import Change, Deliver, EntityInfo, Notify, alarm_key, alarm_tag, urgent_effect_key
from ..wording import async_translate
from .courier import MIN_KEEP_SECONDS, Courier

GRACE_SECONDS = 0.4
MIN_RETRY_SECONDS = 2.0
MAX_RETRY_SECONDS = 30.0
LIFETIME_SECONDS = 3600
# A sensor that was out of reach for this long may well have been off meanwhile, and be telling of a new fire.
LOST_SECONDS = 24 * 3600


async def async_alarm_text(hass: HomeAssistant, alarm: EntityInfo, language: str) -> str:
    return await async_translate(hass, language, f"alarm_{alarm.device_class}", name=alarm.name)


class Urgent:
    """Stands in for the daemon for alarms and urgent messages."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        link: DaemonLink,
        ledger: Ledger,
        courier: Courier,
        *,
        on_alarms: Callable[[], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._ledger = ledger
        self._courier = courier
        self._on_alarms = on_alarms
        self._sounding: dict[str, EntityInfo] = {}
        self._last_onsets: dict[str, float] = {}  # also of alarms that have ended

    @property
    def alarms(self) -> list[EntityInfo]:
        """Those that are on, or were when their sensor went out of reach."""
        lost, now = self._ledger.records.lost, time()
        return [one for one in self._sounding.values() if now - lost.get(one.entity_id, now) <= LOST_SECONDS]

    @callback
    def async_alarm_changed(self, alarm: EntityInfo, change: Change) -> None:
        """An alarm that returns from "unavailable" or a restart, with no "off" between, is the same one."""
        records = self._ledger.records
        if change.state == STATE_OFF:
            self._async_end(alarm.entity_id)
        elif change.state == STATE_ON:
            if change.time - records.lost.pop(alarm.entity_id, change.time) > LOST_SECONDS:
                self._async_end(alarm.entity_id)
            self._async_on(alarm, change)
        elif alarm.entity_id in records.alarms:
            records.lost.setdefault(alarm.entity_id, change.time)
            self._ledger.async_save_soon()

    @callback
    def async_keep_only(self, alarms: Container[str]) -> None:
        """Forget alarms that are no longer observed. While Home Assistant starts, they may be yet to come."""
        if self._hass.state is CoreState.running:
            for entity_id in [known for known in self._ledger.records.alarms if known not in alarms]:
                self._async_end(entity_id)

    @callback
    def async_notify(self, notify: Notify, *, handed: bool = False) -> None:
        """Hand over an urgent message. It is accepted if anyone that it is for has a channel.

        One that is `handed` over by an action cannot spend the pushes that are kept for alarms.
        """
        expires = notify.expires or time() + LIFETIME_SECONDS
        if not self._async_reachable(notify.people):
            raise failure("nobody_reachable")

        async def copy_for(person: Resident) -> Deliver:
            return Deliver(
                key=urgent_effect_key(notify.key, person.info.id),
                person=person.info.id,
                tag=str(notify.data.get(ATTR_TAG) or f"tomte-{notify.key}"),
                expires=expires,
                text=notify.text,
                title=notify.title,
                urgency="urgent",
                data=notify.data,
                handed=handed,
            )

        def holds() -> bool:
            if wanted := notify.only_while:
                state = self._hass.states.get(wanted.entity_id)
                if state is None or wire_state(state.entity_id, state.state) != wanted.state:
                    return False
            return time() < expires

        if not holds():
            return
        for work in (self._async_tell_daemon(notify), self._async_stand_in(copy_for, notify.people, holds)):
            self._entry.async_create_background_task(self._hass, work, "tomte urgent message")

    async def _async_tell_daemon(self, notify: Notify) -> None:
        with suppress(HomeAssistantError):  # the integration's own copy goes out whatever the answer
            await self._link.async_request(notify)

    @callback
    def _async_on(self, alarm: EntityInfo, change: Change) -> None:
        onsets, expires = self._ledger.records.alarms, time() + LIFETIME_SECONDS
        if alarm.entity_id in onsets:
            # It may still reach the phones that it missed, while the courier knows which those are.
            expires = min(expires, onsets[alarm.entity_id] + MIN_KEEP_SECONDS)
        onset = replace(change, time=onsets.setdefault(alarm.entity_id, change.time))
        self._last_onsets[alarm.entity_id] = onset.time
        self._ledger.async_save_soon()
        if onset.time != change.time:
            # A daemon that missed the onset makes its key from this later time.
            for person in async_get_people(self._hass, self._entry):
                later, first = (urgent_effect_key(alarm_key(one), person) for one in (change, onset))
                self._courier.async_alias(later, first)
        if alarm.entity_id not in self._sounding:
            self._sounding[alarm.entity_id] = alarm
            self._entry.async_create_background_task(
                self._hass, self._async_sound(alarm, onset, expires), "tomte alarm"
            )
            self._on_alarms()

    @callback
    def _async_end(self, entity_id: str) -> None:
        # Its task is left to run: an alarm that was on for an instant is still told once.
        if self._sounding.pop(entity_id, None):
            self._on_alarms()
        self._ledger.records.lost.pop(entity_id, None)
        if self._ledger.records.alarms.pop(entity_id, None) is not None:
            self._ledger.async_save_soon()

    async def _async_sound(self, alarm: EntityInfo, onset: Change, expires: float) -> None:
        async def copy_for(person: Resident) -> Deliver:
            return Deliver(
                key=urgent_effect_key(alarm_key(onset), person.info.id),
                person=person.info.id,
                tag=alarm_tag(alarm.entity_id),
                expires=expires,
                text=await async_alarm_text(self._hass, alarm, person.info.language),
                title=NAME,
                urgency="urgent",
            )

        def holds() -> bool:
            return time() < expires and self._ledger.records.alarms.get(alarm.entity_id) == onset.time

        def is_news() -> bool:
            return time() < expires and self._last_onsets[alarm.entity_id] == onset.time

        await self._async_stand_in(copy_for, (), holds, is_news)

    async def _async_stand_in(
        self,
        copy_for: Callable[[Resident], Awaitable[Deliver]],
        named: Collection[str],
        holds: Callable[[], bool],
        is_news: Callable[[], bool] = lambda: False,
    ) -> None:
        """Send to each person. While it holds, try again the channels that failed or were not loaded.

        Once it is over, and for as long as it is news, try only those people whom nothing has reached.
        """
        over = False

        async def send(person: Resident) -> str | None:
            copy = await copy_for(person)
            if over and self._courier.async_reached(copy):
                return None
            return await self._courier.async_try_channels(copy)

        if self._link.connected:
            await asyncio.sleep(GRACE_SECONDS)
        pause = MIN_RETRY_SECONDS
        while True:
            starting = self._hass.state is not CoreState.running
            reachable = self._async_reachable(named)
            errors = await asyncio.gather(*map(send, reachable))
            if reachable and not starting and not any(errors):
                return
            await asyncio.sleep(pause)
            pause = pause if starting else min(2 * pause, MAX_RETRY_SECONDS)
            if (over := not holds()) and not is_news():
                return

    @callback
    def _async_reachable(self, named: Collection[str]) -> list[Resident]:
        people = async_get_people(self._hass, self._entry).values()
        return [person for person in people if person.channels and (not named or person.info.id in named)]
