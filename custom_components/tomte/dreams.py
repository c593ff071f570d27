"""Dream pictures: the view that the card reads, and the image generator that an admin may pick."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from aiohttp import hdrs, web
from homeassistant.components import media_source
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView

from .const import CONF_NIGHTS, DOMAIN, LOGGER, SIGNAL_MESSAGE
from .errors import DaemonAwayError
from .hub import Hub
from .pictures import async_fetch_picture, async_post_picture
from .protocol import DREAMS_PATH, MAX_PICTURE_BYTES, ClaimPicture, LatestPicture, Message

CONF_PAINTER = "painter"  # in the nights' section: an AI task entity; none means that the daemon paints
GENERATION_SECONDS = 600
FETCH_TRIES = 4


class DreamView(HomeAssistantView):
    """Serves dream pictures. They hold household matter only, so any user may see them."""

    url = f"/api/{DOMAIN}/dreams/{{picture_id:[0-9a-f]+}}/{{size:picture|thumbnail}}"
    name = f"api:{DOMAIN}:dreams"

    async def get(self, request: web.Request, picture_id: str, size: str) -> web.Response:
        for entry in request.app[KEY_HASS].config_entries.async_loaded_entries(DOMAIN):
            if jpeg := await async_dream_picture(entry.runtime_data, picture_id, size):
                return web.Response(
                    body=jpeg, content_type="image/jpeg", headers={hdrs.CACHE_CONTROL: "no-store"}
                )
        return web.Response(status=HTTPStatus.NOT_FOUND)


async def async_dream_picture(hub: Hub, picture_id: str, size: str) -> bytes | None:
    """On a small board, painting may take longer than one request waits."""
    for _ in range(FETCH_TRIES if hub.status else 0):
        with suppress(DaemonAwayError):
            return await async_fetch_picture(hub.hass, hub.entry, f"{DREAMS_PATH}/{picture_id}/{size}")
    return None


@callback
def async_follow_dreams(hub: Hub) -> None:
    """Have each new picture generated, if an entity is picked. The daemon offers each only once."""

    @callback
    def async_receive(message: Message) -> None:
        painter = hub.entry.options.get(CONF_NIGHTS, {}).get(CONF_PAINTER)
        if painter and isinstance(message, LatestPicture) and message.picture_id:
            work = _async_commission(hub, painter, message.picture_id)
            hub.entry.async_create_background_task(hub.hass, work, "tomte dream picture")

    hub.entry.async_on_unload(async_dispatcher_connect(hub.hass, SIGNAL_MESSAGE, async_receive))


async def _async_commission(hub: Hub, painter: str, picture_id: str) -> None:
    try:
        offer = await hub.link.async_request(ClaimPicture(picture_id=picture_id))
        if not offer["description"]:
            return
        async with asyncio.timeout(GENERATION_SECONDS):
            picture = await _async_generate(hub.hass, painter, offer["description"])
        if not await async_post_picture(hub.hass, hub.entry, f"{DREAMS_PATH}/{picture_id}/picture", picture):
            LOGGER.warning(
                "Tomte's own picture stays, since what %s made is too large or no picture", painter
            )
    except (HomeAssistantError, OSError) as error:
        LOGGER.warning("Tomte's own picture stays, since %s failed: %s", painter, str(error) or "time is up")


async def _async_generate(hass: HomeAssistant, painter: str, description: str) -> bytes:
    task = {ATTR_ENTITY_ID: painter, "task_name": "Tomte dream", "instructions": description}
    made = await hass.services.async_call(
        "ai_task", "generate_image", task, blocking=True, return_response=True
    )
    media = await media_source.async_resolve_media(hass, str((made or {})["media_source_id"]), None)
    return await hass.async_add_executor_job(_take, media.path) if media.path else b""


def _take(path: Path) -> bytes:
    """A copy in the media folder would outlast forgetting."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_PICTURE_BYTES + 1)
    finally:
        path.unlink(missing_ok=True)
