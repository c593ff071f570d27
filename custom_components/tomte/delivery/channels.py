"""The ways to reach a person: their phones, or any notify action or entity."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from hashlib import blake2s
from typing import Any, Literal

from aiohttp import ClientResponseError
from homeassistant.components.group.notify import GroupNotifyPlatform, add_defaults
from homeassistant.components.mobile_app.notify import MobileAppNotificationService
from homeassistant.components.mobile_app.util import get_notify_service, supports_push
from homeassistant.components.notify import const as notify
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, CONF_ACTION, CONF_WEBHOOK_ID, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import slugify
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN, NAME, PANEL_PATH
from ..errors import failure
from ..protocol import Clear, Deliver
from .phones import async_send_push, is_android
from .push import phone_fields, plain_fields, with_page
from .redaction import async_call_redacted

MOBILE_APP = "mobile_app"
PUSH_SECONDS = 8  # someone is waiting for the answer, but the relay gets its turn after a local connection


@dataclass(frozen=True, slots=True)
class Channel:
    """One way to reach a person. `target` is "notify.x". Only a phone knows tags, buttons and loudness."""

    kind: Literal["phone", "action", "entity"]
    target: str
    phone: ConfigEntry | None = None  # none for an action that is only named like a phone's
    defaults: Mapping[str, Any] = field(default_factory=dict, hash=False)  # the fields that a group adds

    @property
    def key(self) -> str:
        """A group may call one action twice, as for two chats."""
        if self.kind == "phone" or not self.defaults:
            return self.target
        return f"{self.target} {blake2s(repr(self.defaults).encode(), digest_size=8).hexdigest()}"

    @property
    def name(self) -> str:
        return f"{self.phone.data['device_name']} ({self.target})" if self.phone else self.target

    def carries(self, effect: Deliver | Clear) -> bool:
        if self.kind == "phone":
            return True
        return isinstance(effect, Deliver) and (effect.urgency == "urgent" or not effect.silent)

    def describe(self, error: Exception) -> str:
        """An error's own words may quote the message."""
        cause = f"HTTP {error.status}" if isinstance(error, ClientResponseError) else type(error).__name__
        return f"{self.target}: {cause}"

    async def async_send(self, hass: HomeAssistant, effect: Deliver | Clear, seconds: float) -> str | None:
        """Return why it did not go, or None if it went."""
        try:
            async with asyncio.timeout(seconds):
                await self._async_send(hass, effect)
        except Exception as error:  # a channel is any integration's code
            async_dispatcher_send(hass, SIGNAL_SENT, self, error)
            return self.describe(error)
        async_dispatcher_send(hass, SIGNAL_SENT, self, None)
        return None

    async def _async_send(self, hass: HomeAssistant, effect: Deliver | Clear) -> None:
        if self.phone and isinstance(effect, Deliver):
            effect = with_page(effect, hass.data.get(PANEL_PATH))
        action, fields = self.target.removeprefix("notify."), self._fields(effect)
        if self.phone:
            await async_send_push(hass, self.phone, effect, fields)
            return
        if self.kind == "entity":
            # Home Assistant would skip it without a word.
            if (state := hass.states.get(self.target)) is None or state.state == STATE_UNAVAILABLE:
                raise failure("channel_unavailable", channel=self.target)
            action, fields[ATTR_ENTITY_ID] = notify.SERVICE_SEND_MESSAGE, self.target
        await async_call_redacted(hass, notify.DOMAIN, action, fields, fields[notify.ATTR_MESSAGE])

    def _fields(self, effect: Deliver | Clear) -> dict[str, Any]:
        if self.kind == "phone" or isinstance(effect, Clear):
            if isinstance(effect, Deliver):
                data = add_defaults(deepcopy(effect.data), self.defaults.get(notify.ATTR_DATA, {}))
                effect = replace(effect, data=data)
            return phone_fields(effect, android=self.phone is not None and is_android(self.phone))
        return add_defaults(plain_fields(effect, with_data=self.kind == "action"), self.defaults)


SIGNAL_SENT = SignalType[Channel, Exception | None]("tomte_sent")  # one try, and the error that ended it


@callback
def async_phones_of(hass: HomeAssistant, user_id: str | None) -> tuple[Channel, ...]:
    return tuple(each for each in _async_phones(hass) if each.phone and each.phone.data["user_id"] == user_id)


async def async_push(
    hass: HomeAssistant, user_id: str | None, tag: str, text: str | None, data: dict[str, Any] | None = None
) -> bool:
    """Show our own words on a user's own phones, or with None clear them. True if one took it."""
    address: dict[str, Any] = {"key": tag, "person": "", "tag": tag, "expires": 0}
    effect = Clear(**address) if text is None else Deliver(**address, text=text, title=NAME, data=data or {})
    phones = async_phones_of(hass, user_id)
    return None in await asyncio.gather(*(phone.async_send(hass, effect, PUSH_SECONDS) for phone in phones))


@callback
def async_resolve_channels(hass: HomeAssistant, targets: Iterable[str]) -> tuple[Channel, ...]:
    """The channels behind the targets that were picked in the options."""
    return tuple(dict.fromkeys(channel for target in targets for channel in _async_resolve(hass, target, {})))


@callback
def async_leads_to_tomte(hass: HomeAssistant, target: str, seen: frozenset[str] = frozenset()) -> bool:
    """Whether a target is Tomte's own, or a group of entities that holds one."""
    if (entry := er.async_get(hass).async_get(target)) and entry.platform == DOMAIN:
        return True
    if target in seen or (state := hass.states.get(target)) is None:
        return False
    members = state.attributes.get(ATTR_ENTITY_ID, ())
    return any(async_leads_to_tomte(hass, member, seen | {target}) for member in members)


@callback
def _async_resolve(
    hass: HomeAssistant, target: str, defaults: Mapping[str, Any], seen: frozenset[str] = frozenset()
) -> Iterator[Channel]:
    """A group stands for its members, since it would hide which of them failed."""
    if target in seen or async_leads_to_tomte(hass, target):
        return
    if members := _async_members(hass, target):
        for member, own in members:
            inherited = add_defaults(deepcopy(dict(defaults)), own)
            yield from _async_resolve(hass, member, inherited, seen | {target})
    else:
        yield replace(_async_channel(hass, target), defaults=defaults)


@callback
def _async_members(hass: HomeAssistant, target: str) -> list[tuple[str, Mapping[str, Any]]]:
    """Each member of a notify group, with the fields that the group adds for it."""
    name = target.removeprefix("notify.")
    if action := hass.services.async_services_for_domain(notify.DOMAIN).get(name):
        match getattr(action.job.target, "__self__", None):
            case GroupNotifyPlatform(entities=members):
                return [(f"notify.{each[CONF_ACTION]}", each.get(notify.ATTR_DATA, {})) for each in members]
            case MobileAppNotificationService(registered_targets=phones) if name not in phones:
                return [(phone.target, {}) for phone in _async_phones(hass)]  # notify.notify
        return []
    state = hass.states.get(target)
    entity_ids = state.attributes.get(ATTR_ENTITY_ID, ()) if state else ()
    return [(each, {}) for each in entity_ids if each.startswith("notify.")]


@callback
def _async_channel(hass: HomeAssistant, target: str) -> Channel:
    entity = er.async_get(hass).async_get(target)
    for each in _async_phones(hass):
        if each.target == target or (entity and each.phone and each.phone.entry_id == entity.config_entry_id):
            return each
    action = target.removeprefix("notify.")
    if action.startswith(f"{MOBILE_APP}_") and entity is None:
        return Channel("phone", target)
    return Channel("action" if hass.services.has_service(notify.DOMAIN, action) else "entity", target)


@callback
def _async_phones(hass: HomeAssistant) -> Iterator[Channel]:
    for phone in hass.config_entries.async_loaded_entries(MOBILE_APP):
        webhook_id = phone.data[CONF_WEBHOOK_ID]
        try:
            action = get_notify_service(hass, webhook_id)
        except (KeyError, AttributeError):  # mobile_app's notify platform is still loading
            return
        if action:
            yield Channel("phone", f"notify.{action}", phone)
        elif _async_has_namesake(hass, phone) and supports_push(hass, webhook_id):
            # Of two phones with one name, only one has the action. The other goes by its entity.
            registry = er.async_get(hass)
            if entity_id := registry.async_get_entity_id(notify.DOMAIN, MOBILE_APP, phone.data["device_id"]):
                yield Channel("phone", entity_id, phone)


@callback
def _async_has_namesake(hass: HomeAssistant, phone: ConfigEntry) -> bool:
    names = [slugify(other.data["device_name"]) for other in hass.config_entries.async_entries(MOBILE_APP)]
    return names.count(slugify(phone.data["device_name"])) > 1
