"""Pass the heating and the forecast to the mind, and show what was noticed."""

import asyncio
from collections.abc import Sequence

from aiohttp import web

from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.home.observations.observation import Evidence
from tomte.mind.moment import Moment
from tomte.mind.noticing import discretion, looking
from tomte.observations import view
from tomte.protocol import WEEK_PICTURE_PATH, Message, ObservationList, ReadObservations, Surroundings


class ObservationFeature(Feature):
    """Joins observations to the socket and the routes. The mind makes them by itself."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def handlers(self) -> Handlers:
        return {ReadObservations: self._read}

    def routes(self) -> Sequence[web.RouteDef]:
        return [web.get(WEEK_PICTURE_PATH, self._show_week)]

    async def receive(self, message: Message) -> None:
        if isinstance(message, Surroundings):
            await self._context.act(lambda m: looking.look_at_windows(m, message))

    async def _read(self, request: ReadObservations, caller: Caller) -> ObservationList:
        return await self._context.peek(lambda m: view.show(m, caller.person, request.language))

    async def _show_week(self, request: web.Request) -> web.Response:
        week, user_id = request.match_info["week"], request.match_info["user_id"]
        if (evidence := await self._context.peek(lambda m: _week(m, week, user_id))) is None:
            raise web.HTTPNotFound(text="There is no such picture, or it is no longer kept.")
        return web.Response(body=await asyncio.to_thread(_draw, evidence), content_type="image/png")


def _week(m: Moment, week: str, user_id: str) -> Evidence | None:
    """Only for those who were sent the note, and may still know it."""
    if (noticed := m.mind.noticed.get(f"weekly:{week}")) is None:
        return None
    own = (one for one in noticed.listeners if m.mind.people[one].user_id == user_id)
    allowed = any(discretion.may_know(m, noticed.observation, one) for one in own)
    return noticed.observation.evidence if allowed else None


def _draw(evidence: Evidence) -> bytes:
    from tomte.observations.week_picture import draw  # an idle daemon need not hold Pillow

    return draw(evidence)
