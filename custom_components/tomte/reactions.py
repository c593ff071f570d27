"""Buttons pressed and replies typed on phones, on their way to the daemon."""

import asyncio
from typing import Any

from homeassistant.components.conversation import ConversationInput
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from .backlog import Backlog
from .channels import async_push
from .const import DOMAIN, EVENT_NOTIFICATION_ACTION, LOGGER
from .errors import DaemonAwayError
from .household import async_get_people
from .leaks import async_take_leak_answer, parse_leak_action
from .link import Link
from .pipelines import async_agent_id
from .protocol import MAX_TEXT_CHARS, React
from .push import parse_action
from .talk import Talk
from .turns import Turn


class Reactions:
    """Keeps presses in order while the daemon is away."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, link: Link, talk: Talk, backlog: Backlog
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._talk = talk
        self._backlog = backlog
        self._task: asyncio.Task[None] | None = None

    @callback
    def async_start(self) -> None:
        self._entry.async_on_unload(
            self._hass.bus.async_listen(EVENT_NOTIFICATION_ACTION, self._async_pressed)
        )

    @callback
    def async_forward(self) -> None:
        if self._task is None or self._task.done():
            self._task = self._entry.async_create_background_task(
                self._hass, self._async_drain(), "tomte reactions"
            )

    @callback
    def _async_pressed(self, event: Event[Any]) -> None:
        if about_leak := parse_leak_action(event.data.get("action")):
            work = async_take_leak_answer(self._hass, self._entry, event.context.user_id, *about_leak)
            self._entry.async_create_background_task(self._hass, work, "tomte leak sensor")
            return
        if (pressed := parse_action(event.data.get("action"))) is None:
            return
        answer, ref = pressed
        text = str(event.data.get("reply_text") or "")[:MAX_TEXT_CHARS]
        reaction = React(user_id=event.context.user_id, ref=ref, answer=answer, text=text)
        answerable = self._link.connected or self._talk.help_calls.async_takes(text)
        if answer == "reply" and text.strip() and reaction.user_id and answerable:
            self._entry.async_create_background_task(
                self._hass, self._async_converse(reaction, event.context), "tomte reply"
            )
        else:
            self._async_queue(reaction)

    @callback
    def _async_queue(self, reaction: React) -> None:
        self._backlog.async_add(reaction)
        self.async_forward()

    async def _async_converse(self, reply: React, context: Context) -> None:
        """The daemon sends the answer to the phone."""
        people = async_get_people(self._hass, self._entry).values()
        languages = (person.info.language for person in people if person.info.user_id == reply.user_id)
        said = ConversationInput(
            text=reply.text,
            context=context,
            conversation_id=reply.ref,
            device_id=None,
            satellite_id=None,
            language=next(languages, self._hass.config.language),
            agent_id=async_agent_id(self._hass, self._entry),
        )
        turn = Turn(said, reply.ref, ref=reply.ref)
        try:
            await self._talk.async_answer(turn)
        except DaemonAwayError:
            self._async_queue(reply)
        except HomeAssistantError as error:
            excuse = await self._talk.async_excuse(turn, error)
            await async_push(self._hass, reply.user_id, f"{DOMAIN}-no-answer", excuse)

    async def _async_drain(self) -> None:
        while self._link.connected and (reaction := self._backlog.oldest):
            try:
                await self._link.async_request(reaction)
            except DaemonAwayError:
                continue
            except HomeAssistantError as error:
                LOGGER.warning("The daemon did not take a pressed button (%s)", error.translation_key)
            self._backlog.async_discard(reaction)
