"""The channels that the options offer, each once and by its name."""

from collections import Counter
from collections.abc import Iterable

from homeassistant.components.notify import const as notify
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..delivery.channels import MOBILE_APP, async_leads_to_tomte, async_resolve_channels
from ..wording import async_translate

_DEFAULT_ACTION = f"{notify.DOMAIN}.{notify.SERVICE_NOTIFY}"
_SIDEBAR = f"{notify.DOMAIN}.{notify.SERVICE_PERSISTENT_NOTIFICATION}"


async def async_name_channels(hass: HomeAssistant, picked: Iterable[str]) -> dict[str, str]:
    """Every notify action and entity that does not lead back into Tomte, in the order of their names."""
    actions = hass.services.async_services_for_domain(notify.DOMAIN).keys() - {notify.SERVICE_SEND_MESSAGE}
    targets = [*picked, *hass.states.async_entity_ids(notify.DOMAIN)]
    targets += [f"{notify.DOMAIN}.{action}" for action in actions]
    names = {
        target: await _async_name(hass, target)
        for target in async_once_each(hass, targets)
        if not async_leads_to_tomte(hass, target)
    }
    uses = Counter(names.values())
    names = {target: name if uses[name] == 1 else f"{name} ({target})" for target, name in names.items()}
    return dict(sorted(names.items(), key=lambda item: item[1].casefold()))


@callback
def async_once_each(hass: HomeAssistant, targets: Iterable[str]) -> list[str]:
    """A phone has both an action and an entity, which reach it alike."""

    def usual(target: str) -> str:
        entity = er.async_get(hass).async_get(target)
        if entity and entity.platform == MOBILE_APP:
            return async_resolve_channels(hass, [target])[0].target
        return target

    return list(dict.fromkeys(map(usual, targets)))


async def _async_name(hass: HomeAssistant, target: str) -> str:
    channels = async_resolve_channels(hass, [target])
    if phone := next((each.phone for each in channels if each.target == target), None):
        return _async_phone_name(hass, phone)
    if state := hass.states.get(target):
        return str(state.name)
    if target == _SIDEBAR:
        return await async_translate(hass, hass.config.language, "channel_sidebar")
    if target == _DEFAULT_ACTION and all(each.phone for each in channels):
        return await async_translate(hass, hass.config.language, "channel_all_phones")
    return split_entity_id(target)[1].replace("_", " ").capitalize()


@callback
def _async_phone_name(hass: HomeAssistant, phone: ConfigEntry) -> str:
    """With its owner's, since a name such as "Pixel 9" does not tell whose private messages it may get."""
    devices = dr.async_entries_for_config_entry(dr.async_get(hass), phone.entry_id)
    name: str = next((each.name_by_user for each in devices if each.name_by_user), phone.data["device_name"])
    for person in hass.states.async_all("person"):
        if person.attributes.get("user_id") == phone.data["user_id"] and person.name not in name:
            return f"{name} ({person.name})"
    return name
