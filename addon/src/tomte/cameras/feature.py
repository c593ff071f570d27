"""The camera feature: the cameras that are opted in, and looking when someone asks."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace

from aiohttp import web

from tomte.audience import audience_of
from tomte.cameras import describing, observations, tool
from tomte.cameras.frames import BlindError, Frames, UnavailableError
from tomte.cameras.hourly import Hourly
from tomte.cameras.routes import routes
from tomte.cameras.store import PictureStore
from tomte.cameras.watch import CameraWatch, Pace, WatchContext
from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.errors import BusyError, NotAllowedError, NotFoundError, Problem, TomteError
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.language import fold, say, spoken_language
from tomte.llm.faults import ServerProblem
from tomte.llm.models import Hurry, ModelError, Vision
from tomte.memory import Forgotten, MemoryService
from tomte.mind import people, sightings, vitals
from tomte.mind.moment import Moment
from tomte.protocol import (
    MAX_CAMERAS,
    MAX_PICTURE_DAYS,
    MAX_QUESTION_CHARS,
    Called,
    CameraDescription,
    CameraInfo,
    Cameras,
    Look,
    Message,
    NoFrame,
    Stirred,
    ToolInfo,
    UseTool,
)

ASKED_AN_HOUR = 60  # for each person, and for automations and speakers together
FROZEN_AFTER = MINUTE  # many cameras serve one still for a little while
TIDY_EVERY = 10 * MINUTE
PREPARE_PAUSES = (10, MINUTE, 5 * MINUTE, HOUR)


class CameraFeature(Feature):
    """Watches the cameras. A doorbell, or Frigate's words, need no vision model."""

    def __init__(
        self,
        context: Context,
        memory: MemoryService,
        vision: Vision | None,
        pictures: PictureStore,
        pace: Pace | None = None,
        *,
        frigate: bool = False,
    ) -> None:
        self.frames = Frames(context.send)
        self._context, self._pictures, self._frigate = context, pictures, frigate
        self._watching = WatchContext(
            context, memory, vision, self.frames, pictures, pace or Pace(), self._problem
        )
        self._watches: dict[str, CameraWatch] = {}
        self._problems: dict[str, Problem] = {}
        self._asked: dict[str | None, Hourly] = {}
        self._tidied_at = 0.0
        self._memory = memory
        memory.on_forgotten(self._follow_memory)

    def handlers(self) -> Handlers:
        return {Look: self._answer_look}

    def routes(self) -> Sequence[web.RouteDef]:
        return routes(self.frames, self.picture)

    async def run(self) -> None:
        """A model that cannot see should show at the start, and not when someone is at the door."""
        pauses = iter(PREPARE_PAUSES)
        while vision := self._watching.vision:
            try:
                await vision.prepare()
            except ModelError as error:
                self._problem("model", error.problem)
                await asyncio.sleep(next(pauses, PREPARE_PAUSES[-1]))
            else:
                self._problem("model", None)
                return

    async def each_minute(self) -> None:
        for watch in self._watches.values():
            if watch.owed:
                watch.stir()
        if abs(self._context.clock() - self._tidied_at) >= TIDY_EVERY:
            await self._tidy()

    async def receive(self, message: Message) -> None:
        match message:
            case Cameras():
                await self._opt_in(message.cameras[:MAX_CAMERAS])
                if message.missed_rings:
                    await self._context.act(lambda m: self._hear_missed(m, message.missed_rings))
            case Stirred() if watch := self._watches.get(message.entity_id):
                watch.stir(rang=message.rang)
            case NoFrame():
                self.frames.deliver(message.ticket, message)

    def review(
        self, camera: str, description: str | None = None, *, objects: Sequence[str] = (), alert: bool = False
    ) -> bool:
        """Take Frigate's review as a reason to look, and say whether its camera is opted in."""
        slug = camera.lower().replace("-", "_")
        for known in self._cameras():
            if slug == known.entity_id.partition(".")[2] or fold(camera) == fold(known.name):
                heard = describing.hearsay(description, objects, alert=alert) if description else None
                self._watches[known.entity_id].stir(heard=heard)
                return True
        return False

    async def picture(self, entity_id: str, observation: str) -> bytes | None:
        return await self._pictures.picture(observation, entity_id, self._context.clock())

    async def _follow_memory(self, forgotten: Forgotten) -> None:
        await self._tidy()
        for watch in self._watches.values():
            watch.forget()
        if told := await self._context.peek(sightings.observations):
            known = await asyncio.to_thread(self._memory.reader.items, told)
            await self._context.act(lambda m: sightings.unsee(m, [key for key in told if key not in known]))

    async def _answer_look(self, request: Look, caller: Caller) -> CameraDescription:
        person = caller.person
        camera = next((known for known in self._cameras() if known.entity_id == request.entity_id), None)
        if camera is None:
            raise NotFoundError("camera_unknown", camera=request.entity_id)
        if len(request.question) > MAX_QUESTION_CHARS:
            raise TomteError("question_length", most=MAX_QUESTION_CHARS)
        hurry: Hurry = "person" if person else "soon"
        return {"description": await self._look(camera, request.question.strip(), person, hurry)}

    def tools(self) -> Sequence[ToolInfo]:
        """What a conversation may use, beside Home Assistant's tools."""
        return [tool.described(self._cameras())] if self._watches else []

    async def use(self, call: UseTool, person: str | None) -> Called | None:
        """`done` has code say the words and end the turn, so a model with tools never acts on a picture."""
        if call.name != tool.LOOK or not self._watches:
            return None
        if (camera := tool.meant(str(call.arguments.get("camera") or ""), self._cameras())) is None:
            names = ", ".join(known.name for known in self._cameras())
            return Called(call=call.call, outcome="refused", text=f"Name one of these cameras: {names}")
        question = str(call.arguments.get("question") or "").strip()[:MAX_QUESTION_CHARS]
        try:
            text = await self._look(camera, question, person, "person")
        except (BlindError, BusyError, NotAllowedError) as error:
            keys = {UnavailableError: "unavailable", BusyError: "busy", NotAllowedError: "forbidden"}
            language = await self._context.peek(lambda m: _language(m, person, question))
            text = say(language, f"sight.{keys.get(type(error), 'cannot_see')}", name=camera.name)
        return Called(call=call.call, outcome="done", text=text)

    async def _look(self, camera: CameraInfo, question: str, person: str | None, hurry: Hurry) -> str:
        """Tiredness refuses nobody who asks. An answer to someone's own question is private to them."""
        context, now, watch = self._context, self._context.clock(), self._watches[camera.entity_id]
        if not self._asked.setdefault(person, Hourly(ASKED_AN_HOUR)).take(now):
            raise BusyError("too_many_looks", most=ASKED_AN_HOUR)
        user_id, language, names = await context.peek(lambda m: _asker(m, person, question))
        frame = await self.frames.fetch(camera.entity_id, user_id)
        repeated_for = watch.repeats(frame)
        if (vision := self._watching.vision) is None:
            raise BlindError("vision_unset")
        try:
            seen = await describing.see(vision, frame.jpeg, camera, language, hurry, question)
        except ModelError as error:
            self._problem("model", error.problem)
            raise BlindError(error.problem) from error
        self._problem("model", None)
        await context.act(lambda m: vitals.spend(m.mind.vitals, m.now, "smart", for_person=hurry == "person"))
        text = describing.nameless(seen, names, language).words(language)
        if repeated_for is not None:
            return f"{text} {say(language, 'sight.stale')}" if repeated_for >= FROZEN_AFTER else text
        if seen.things:
            audience = audience_of(person, shared=not question)
            await observations.remember(self._memory, camera, text, now, audience)
        return text

    async def _opt_in(self, cameras: Sequence[CameraInfo]) -> None:
        wanted = {
            c.entity_id: replace(c, keep_days=min(max(c.keep_days, 1), MAX_PICTURE_DAYS)) for c in cameras
        }
        for entity_id in self._watches.keys() - wanted.keys():
            self._watches.pop(entity_id).camera = None
            self._problem(entity_id, None)
        for entity_id, camera in wanted.items():
            self._watches.setdefault(entity_id, CameraWatch(self._watching, camera)).camera = camera
        if not (self._watching.vision or self._frigate):
            idle = ", ".join(camera.name for camera in wanted.values() if not camera.has_doorbell)
            self._problem(
                "model", Problem("camera_idle", cameras=idle, cause=Problem("vision_unset")) if idle else None
            )
        await self._pictures.limit(
            {entity_id: camera.keep_days * DAY for entity_id, camera in wanted.items()}
        )

    def _hear_missed(self, m: Moment, rings: Mapping[str, float]) -> None:
        """Report the rings that came while the daemon was away.

        No picture goes with them: what the camera shows now is not who rang.
        """
        for camera in self._cameras():
            if (time := rings.get(camera.entity_id)) is not None:
                sightings.notice(m, sightings.Sighting(camera, min(time, m.now), rang=True))

    async def _tidy(self) -> None:
        self._tidied_at = self._context.clock()
        await self._pictures.tidy(self._context.sure_time())

    def _cameras(self) -> list[CameraInfo]:
        return [watch.camera for watch in self._watches.values() if watch.camera]

    def _problem(self, part: str, problem: Problem | None) -> None:
        if problem and not isinstance(problem, ServerProblem):
            self._problems[part] = problem
        else:
            self._problems.pop(part, None)
        self._context.report("vision", Problem.joined("; ", self._problems.values()))


def _language(m: Moment, person: str | None, question: str) -> str:
    return spoken_language(question, people.language_of(m, person))


def _asker(m: Moment, person: str | None, question: str) -> tuple[str | None, str, list[str]]:
    user_id = m.mind.people[person].user_id if person else None
    return user_id, _language(m, person, question), sightings.names(m)
