"""Calls for help, which go straight to the other adults: no daemon, model or limit is in their way."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from time import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from .channels import async_push
from .const import DOMAIN
from .courier import Courier
from .household import Person, async_get_people
from .languages import distress_in
from .protocol import MAX_DISTRESS_CHARS, Deliver, urgent_effect_key
from .turns import Turn
from .wording import async_translate

ANSWER_SECONDS = 6.0  # a frightened person is waiting to hear who was reached
MIN_RETRY_SECONDS = 2.0
MAX_RETRY_SECONDS = 30.0
LIFETIME_SECONDS = 3600  # as for an alarm: it is retried, and can be withdrawn, for this long


@dataclass(slots=True)
class _Sending:
    """One message on its way to one person."""

    person: Person
    reached: bool = False
    tried: asyncio.Event = field(default_factory=asyncio.Event)
    ended: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(slots=True)
class _HelpCall:
    """`user_id` is None for a call from a shared speaker."""

    user_id: str | None
    made: float
    key: str = field(default_factory=lambda: f"help-{ulid_now()}")
    sendings: list[_Sending] = field(default_factory=list)
    withdrawn: asyncio.Event = field(default_factory=asyncio.Event)


class HelpCalls:
    """The calls that stand. They are kept in memory only, since the ledger holds no message's text."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, courier: Courier) -> None:
        self._hass = hass
        self._entry = entry
        self._courier = courier
        self._calls: list[_HelpCall] = []

    @callback
    def async_takes(self, text: str) -> bool:
        """Whether the words call for help, tell of despair, or withdraw a call that stands."""
        return self._async_read(text) is not None

    async def async_respond(self, turn: Turn, say: Callable[[str], None]) -> str | None:
        """Give each sentence to `say`, and return them all. None is for any other turn."""
        if (meaning := self._async_read(turn.said.text)) is None:
            return None
        said: list[str] = []

        async def tell(key: str, people: Sequence[Person] = ()) -> None:
            names = await self._async_names(people, turn.said.language) if people else ""
            said.append(await async_translate(self._hass, turn.said.language, key, names=names))
            say(said[-1])

        if meaning == "help":
            sendings = self._async_raise(turn)
            await tell("help_ring")
            reached, missed = await _async_results(sendings)
            if reached:
                await tell("help_reached", reached)
            if missed:
                await tell("help_not_reached", missed)
            await tell("help_how_to_withdraw" if reached or missed else "help_nobody")
        elif meaning == "despair":  # it is theirs to tell, so it goes to nobody and is stored nowhere
            await tell("help_despair")
        elif calls := self._async_withdrawable(turn):
            reached, missed = await _async_results(self._async_withdraw(turn, calls))
            if reached:
                await tell("help_withdrawn_told", reached)
            if missed:
                await tell("help_not_reached", missed)
            if not said:
                await tell("help_withdrawn_unsent")
        else:
            await tell("help_not_yours")
        if turn.ref:
            await async_push(self._hass, turn.speaker, f"{DOMAIN}-help-answer", " ".join(said))
        return " ".join(said)

    @callback
    def _async_read(self, text: str) -> str | None:
        self._calls = [call for call in self._calls if time() < call.made + LIFETIME_SECONDS]
        meaning = distress_in(text, [person.info.name for person in self._async_people()])
        return meaning if meaning != "false_alarm" or self._calls else None

    @callback
    def _async_raise(self, turn: Turn) -> list[_Sending]:
        call = _HelpCall(turn.speaker, time())
        self._calls.append(call)

        async def alert(sending: _Sending) -> None:
            effect = await self._async_effect(call, turn, sending.person, withdrawal=False)
            await self._async_send(sending, effect, call.withdrawn)

        # Someone with no channel is tried too: a phone may be yet to load.
        for person in self._async_people():
            if person.info.role == "adult" and person != self._async_speaker(turn):
                call.sendings.append(sending := _Sending(person))
                self._entry.async_create_background_task(self._hass, alert(sending), "tomte call for help")
        return call.sendings

    @callback
    def _async_withdrawable(self, turn: Turn) -> list[_HelpCall]:
        """One's own calls or, for an adult, all. A reply is about its notification, such as burnt toast's."""
        own = [call for call in self._calls if call.user_id == turn.speaker]
        speaker = self._async_speaker(turn)
        return own or (self._calls if speaker and speaker.info.role == "adult" and not turn.ref else [])

    @callback
    def _async_withdraw(self, turn: Turn, calls: Sequence[_HelpCall]) -> list[_Sending]:
        """One message for each person whom any of the calls reached, or who made one."""
        self._calls = [call for call in self._calls if call not in calls]
        users = {call.user_id for call in calls if call.user_id}
        callers = {person.info.id for person in self._async_people() if person.info.user_id in users}
        alerts: dict[str, list[_Sending]] = {caller: [] for caller in callers}
        for call in calls:
            call.withdrawn.set()
            for alert in call.sendings:
                alerts.setdefault(alert.person.info.id, []).append(alert)

        async def correct(sending: _Sending, earlier: list[_Sending]) -> None:
            for alert in earlier:
                await alert.ended.wait()  # one that is in flight may yet arrive
            if sending.person.info.id in callers or any(alert.reached for alert in earlier):
                effect = await self._async_effect(calls[-1], turn, sending.person, withdrawal=True)
                await self._async_send(sending, effect, asyncio.Event())
            else:
                sendings.remove(sending)
                sending.tried.set()

        speaker = self._async_speaker(turn)
        sendings = [_Sending(one) for one in self._async_people() if one.info.id in alerts and one != speaker]
        for sending in list(sendings):
            work = correct(sending, alerts[sending.person.info.id])
            self._entry.async_create_background_task(self._hass, work, "tomte false alarm")
        return sendings

    async def _async_send(self, sending: _Sending, effect: Deliver, stop: asyncio.Event) -> None:
        """Try until it has gone, has expired, or is stopped."""
        pause = MIN_RETRY_SECONDS
        while not stop.is_set() and time() < effect.expires:
            sending.reached = await self._courier.async_carry_out(effect) is None
            sending.tried.set()
            if sending.reached:
                break
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await stop.wait()
            pause = min(2 * pause, MAX_RETRY_SECONDS)
        sending.ended.set()

    async def _async_effect(
        self, call: _HelpCall, turn: Turn, person: Person, *, withdrawal: bool
    ) -> Deliver:
        async def words(key: str, **placeholders: str) -> str:
            return await async_translate(self._hass, person.info.language, key, **placeholders)

        if speaker := self._async_speaker(turn):
            who = f"{speaker.info.name} ({turn.area.name})" if turn.area else speaker.info.name
        else:
            who = await (
                words("help_someone_in", area=turn.area.name) if turn.area else words("help_someone")
            )
        return Deliver(
            key=urgent_effect_key(f"{call.key}-withdrawn" if withdrawal else call.key, person.info.id),
            person=person.info.id,
            tag=f"{DOMAIN}-{call.key}",
            expires=time() + LIFETIME_SECONDS,
            title=await words("help_withdrawn_title" if withdrawal else "help_title"),
            text=await words(
                "help_withdrawn" if withdrawal else "help_call",
                who=who,
                time=f"{dt_util.as_local(dt_util.utc_from_timestamp(call.made)):%H:%M}",
                text=turn.said.text[:MAX_DISTRESS_CHARS].strip(),
            ),
            urgency="urgent",
        )

    async def _async_names(self, people: Sequence[Person], language: str) -> str:
        *others, last = (person.info.name for person in people)
        if not others:
            return last
        return await async_translate(self._hass, language, "names_and", names=", ".join(others), last=last)

    @callback
    def _async_people(self) -> list[Person]:
        return list(async_get_people(self._hass, self._entry).values())

    @callback
    def _async_speaker(self, turn: Turn) -> Person | None:
        own = (person for person in self._async_people() if person.info.user_id == turn.speaker)
        return next(own, None) if turn.speaker else None


async def _async_results(sendings: Sequence[_Sending]) -> tuple[list[Person], list[Person]]:
    """Who has been reached, and who has a channel but has not, once each was tried or time is up."""
    with suppress(TimeoutError):
        async with asyncio.timeout(ANSWER_SECONDS):
            for sending in list(sendings):
                await sending.tried.wait()
    return (
        [sending.person for sending in sendings if sending.reached],
        [sending.person for sending in sendings if not sending.reached and sending.person.channels],
    )
