"""The notification that offers the preview, once for each entry."""

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback

from .const import DOMAIN, PANEL_PATH
from .link import SLOW_SECONDS, DaemonLink
from .protocol import Preview
from .wording import async_translate, escape_markdown

NOTIFICATION_ID = f"{DOMAIN}_preview"


async def async_offer_preview(hass: HomeAssistant, link: DaemonLink) -> None:
    """It is asked for as nobody, since every user sees a persistent notification."""
    preview = await link.async_request(Preview(), SLOW_SECONDS)
    summary = escape_markdown(str(preview.get("summary", "")))
    page = f"/{hass.data.get(PANEL_PATH, DOMAIN)}/preview?show"
    persistent_notification.async_create(
        hass,
        await async_translate(hass, hass.config.language, "preview_offer", summary=summary, page=page),
        await async_translate(hass, hass.config.language, "preview_title"),
        NOTIFICATION_ID,
    )


@callback
def async_withdraw_preview(hass: HomeAssistant) -> None:
    persistent_notification.async_dismiss(hass, NOTIFICATION_ID)
