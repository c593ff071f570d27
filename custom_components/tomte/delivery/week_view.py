"""The picture of the weekly note. The daemon gives it only to those who were sent the note."""

from http import HTTPStatus

from aiohttp import hdrs, web
from homeassistant.components.http.const import KEY_HASS_USER
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView

from ..hub import async_get_hub
from ..pictures import async_fetch_picture
from ..protocol import WEEK_PICTURE_PATH, WEEK_VIEW_PATH


class WeekView(HomeAssistantView):
    """Serves the picture of a week, as the user who asks."""

    url = WEEK_VIEW_PATH.format(week="{week:[0-9]+}")
    name = "api:tomte:week"

    async def get(self, request: web.Request, week: str) -> web.Response:
        hass = request.app[KEY_HASS]
        path = WEEK_PICTURE_PATH.format(week=week, user_id=request[KEY_HASS_USER].id)
        try:
            png = await async_fetch_picture(hass, async_get_hub(hass).entry, path)
        except HomeAssistantError:
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        if png is None:
            return web.Response(status=HTTPStatus.NOT_FOUND)
        return web.Response(body=png, content_type="image/png", headers={hdrs.CACHE_CONTROL: "no-store"})
