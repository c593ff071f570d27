"""An adult's tap that says whether a moisture sensor watches for a leak.

The answer is a label on the entity, which Home Assistant keeps and shows, and which both programs read.
"""

from dataclasses import replace
from functools import partial
from typing import cast, get_args

from homeassistant.components.binary_sensor import BinarySensorDeviceClass
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers.entity import get_device_class
from homeassistant.util import slugify

from ..callers import async_is_read_only
from ..const import CONF_EXCLUDE, DOMAIN
from ..household import Resident, async_get_people
from ..protocol import Button, Clear, Deliver, LeakAnswer, alarm_tag
from ..protocol.moisture import LABEL_LEAK, LABEL_NOT_A_LEAK
from ..wording import async_translate
from .channels import async_push

_LABELS: dict[LeakAnswer, str] = {"leak": LABEL_LEAK, "not_a_leak": LABEL_NOT_A_LEAK}
# Android shows three buttons.
_KEPT_ANSWERS = ("claim", "reply")


async def async_with_leak_button(
    hass: HomeAssistant, person: Resident, effect: Deliver | Clear
) -> Deliver | Clear:
    """Give an adult's copy of a leak alarm its button, whichever program worded it."""
    entity_id = effect.tag.removeprefix(alarm_tag(""))
    if isinstance(effect, Clear) or entity_id == effect.tag:
        return effect
    if person.info.role != "adult" or not _is_moisture_sensor(hass, entity_id):
        return effect
    title = await async_translate(hass, person.info.language, "not_a_leak")
    kept = (button for button in effect.buttons if button.answer in _KEPT_ANSWERS)
    return replace(effect, buttons=(*kept, Button("not_a_leak", title, ref=entity_id)))


def parse_leak_action(name: object) -> tuple[LeakAnswer, str] | None:
    """The answer and the entity in the name of a pressed action, if it is about a leak sensor."""
    match str(name).split(":", 2):
        case [domain, answer, entity_id] if domain == DOMAIN and answer in get_args(LeakAnswer):
            return cast(LeakAnswer, answer), entity_id
    return None


async def async_take_leak_answer(
    hass: HomeAssistant, entry: ConfigEntry, user_id: str | None, answer: LeakAnswer, entity_id: str
) -> None:
    """Keep the answer, and tell whoever gave it what it did and how to undo it."""
    people = async_get_people(hass, entry).values()
    if (person := next((p for p in people if user_id and p.info.user_id == user_id), None)) is None:
        return
    words = partial(async_translate, hass, person.info.language)
    tell = partial(async_push, hass, user_id, f"{DOMAIN}-leak-{entity_id}")
    if person.info.role != "adult" or await async_is_read_only(hass, user_id):
        await tell(await words("leak_not_yours"))
        return
    if not _is_moisture_sensor(hass, entity_id):
        await tell(await words("leak_no_sensor"))
        return
    name = state.name if (state := hass.states.get(entity_id)) else entity_id
    if registered := er.async_get(hass).async_get(entity_id):
        label = _async_label(hass, registered, _LABELS[answer])
        kept = partial(words, "not_a_leak_labelled", label=label)
    else:
        _async_exclude(hass, entry, entity_id, excluded=answer == "not_a_leak")
        kept = partial(words, "not_a_leak_excluded")
    if answer == "leak":
        await tell(await words("leak_again", name=name))
    else:
        undo = {"action": f"{DOMAIN}:leak:{entity_id}", "title": await words("leak")}
        await tell(await kept(name=name), {"actions": [undo]})


def _is_moisture_sensor(hass: HomeAssistant, entity_id: str) -> bool:
    """Smoke, gas and carbon monoxide are never a matter of a tap."""
    try:
        device_class = get_device_class(hass, entity_id)
    except HomeAssistantError:
        return False
    return entity_id.startswith("binary_sensor.") and device_class == BinarySensorDeviceClass.MOISTURE


@callback
def _async_label(hass: HomeAssistant, entity: er.RegistryEntry, slug: str) -> str:
    """Put this label in the place of its opposite, and return its name."""
    registry = lr.async_get(hass)
    ours = [label for label in registry.async_list_labels() if slugify(label.name) in _LABELS.values()]
    label = next((label for label in ours if slugify(label.name) == slug), None) or registry.async_create(
        slug
    )
    others = entity.labels - {label.label_id for label in ours}
    er.async_get(hass).async_update_entity(entity.entity_id, labels=others | {label.label_id})
    return label.name


@callback
def _async_exclude(hass: HomeAssistant, entry: ConfigEntry, entity_id: str, *, excluded: bool) -> None:
    """An entity without a unique id can have no label, so the options hold the answer."""
    others = [other for other in entry.options.get(CONF_EXCLUDE, ()) if other != entity_id]
    options = {**entry.options, CONF_EXCLUDE: [*others, entity_id] if excluded else others}
    hass.config_entries.async_update_entry(entry, options=options)
