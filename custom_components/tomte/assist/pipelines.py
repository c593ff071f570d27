"""The Assist pipelines that would answer before Tomte does, and so before its guard."""

from collections.abc import Callable, Iterable

from homeassistant.components.assist_pipeline import async_get_pipelines
from homeassistant.components.assist_pipeline.pipeline import KEY_ASSIST_PIPELINE
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.collection import CollectionChange

from ..const import AGENT_KEY, DOMAIN
from .guard import Guard

ASSIST_PIPELINE = "assist_pipeline"
DEFAULT_AGENT_ID = f"{Platform.CONVERSATION}.{DOMAIN}"


@callback
def async_agent_id(hass: HomeAssistant, entry: ConfigEntry) -> str:
    """The agent's entity id, which an admin may have changed."""
    unique_id = f"{entry.entry_id}_{AGENT_KEY}"
    return (
        er.async_get(hass).async_get_entity_id(Platform.CONVERSATION, DOMAIN, unique_id) or DEFAULT_AGENT_ID
    )


@callback
def async_follow_pipelines(hass: HomeAssistant, entry: ConfigEntry, on_change: Callable[[], None]) -> None:
    async def async_changed(_changes: Iterable[CollectionChange]) -> None:
        on_change()

    if ASSIST_PIPELINE in hass.config.components:
        store = hass.data[KEY_ASSIST_PIPELINE].pipeline_store
        entry.async_on_unload(store.async_add_change_set_listener(async_changed))


@callback
def async_unguarded_pipelines(hass: HomeAssistant, entry: ConfigEntry, exposed: Iterable[str]) -> list[str]:
    """The names of Tomte's pipelines that prefer local intents, if anything guarded is exposed to those."""
    if ASSIST_PIPELINE not in hass.config.components:
        return []
    agent = async_agent_id(hass, entry)
    names = [
        pipeline.name
        for pipeline in async_get_pipelines(hass)
        if pipeline.conversation_engine == agent and pipeline.prefer_local_intents
    ]
    return names if names and Guard(hass, entry).watches(exposed) else []
