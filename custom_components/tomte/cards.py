"""Serve the cards, and put the panel in the sidebar."""

import hashlib
from pathlib import Path

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http import StaticPathConfig
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN, NAME, PANEL_PATH
from .websocket import async_register_commands

BUNDLE = Path(__file__).parent / "www/tomte.js"
BUNDLE_PATH = f"/{DOMAIN}_static/tomte.js"
_URL: HassKey[str] = HassKey(f"{DOMAIN}_bundle_url")


async def async_setup_cards(hass: HomeAssistant) -> None:
    async_register_commands(hass)
    if frontend.DOMAIN not in hass.config.components:
        return
    # Browsers keep the bundle for a month, so its address changes with its content.
    digest = hashlib.sha256(await hass.async_add_executor_job(BUNDLE.read_bytes)).hexdigest()
    hass.data[_URL] = f"{BUNDLE_PATH}?v={digest[:12]}"
    await hass.http.async_register_static_paths([StaticPathConfig(BUNDLE_PATH, str(BUNDLE))])
    frontend.add_extra_js_url(hass, hass.data[_URL])


async def async_add_panel(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """A dashboard that already lives at /tomte keeps its place."""
    if _URL not in hass.data:
        return
    path = hass.data[PANEL_PATH] = f"{DOMAIN}-panel" if frontend.async_panel_exists(hass, DOMAIN) else DOMAIN
    await panel_custom.async_register_panel(
        hass,
        frontend_url_path=path,
        webcomponent_name="tomte-panel",
        sidebar_title=NAME,
        sidebar_icon="mdi:home-heart",
        module_url=hass.data[_URL],
    )
    entry.async_on_unload(lambda: frontend.async_remove_panel(hass, path))
