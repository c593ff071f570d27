"""The picture of a notification. The companion apps send their login with a request for a relative path."""

import re
from http import HTTPStatus

from aiohttp import hdrs, web
from homeassistant.components.http.const import KEY_HASS_USER
from homeassistant.core import valid_entity_id
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView

from ..hub import async_get_hub
from ..observe.cameras import async_may_see
from ..pictures import async_fetch_picture
from ..protocol import PICTURE_VIEW_PATH, SIGHTING_PATH


class PictureView(HomeAssistantView):
    """Serves a notification's picture to a user who may see the camera."""

    url = PICTURE_VIEW_PATH
    name = "api:tomte:picture"

    async def get(self, request: web.Request, entity_id: str, picture: str) -> web.Response:
        hass = request.app[KEY_HASS]
        if not (valid_entity_id(entity_id) and re.fullmatch("[0-9a-f]{1,64}", picture)):
            return web.Response(status=HTTPStatus.NOT_FOUND)
        if not await async_may_see(hass, request[KEY_HASS_USER].id, entity_id):
            return web.Response(status=HTTPStatus.FORBIDDEN)
        try:
            path = SIGHTING_PATH.format(entity_id=entity_id, picture=picture)
            jpeg = await async_fetch_picture(hass, async_get_hub(hass).entry, path)
        except HomeAssistantError:
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        if jpeg is None:
            return web.Response(status=HTTPStatus.NOT_FOUND)
        return web.Response(body=jpeg, content_type="image/jpeg", headers={hdrs.CACHE_CONTROL: "no-store"})
