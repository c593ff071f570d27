"""Sight as the daemon knows it: the cameras that are opted in, and looking when someone asks."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tomte.cognition import seeing
from tomte.cognition.models import Hurry, ModelError, Vision
from tomte.cognition.talk.lexicon import spoken_language
from tomte.errors import BusyError, NotAllowedError, NotFoundError, TomteError
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.language import fold, say
from tomte.memory.audience import audience_of
from tomte.mind import people, sightings, vitals
from tomte.mind.moment import Moment
from tomte.protocol import (
    MAX_CAMERAS,
    MAX_PICTURE_DAYS,
    MAX_QUESTION_CHARS,
    Called,
    CameraInfo,
    Cameras,
    Look,
    Message,
    NoFrame,
    Request,
    Stirred,
    ToolInfo,
    UseTool,
)
from tomte.runtime.faculty import Body, Faculty
from tomte.runtime.sight import observations, tool
from tomte.runtime.sight.frames import BlindError, Frames, UnavailableError
from tomte.runtime.sight.hourly import Hourly
from tomte.runtime.sight.observations import Album
from tomte.runtime.sight.watch import Eyes, Pace, Watch

ASKED_AN_HOUR = 60  # for each person, and for automations and speakers together
FROZEN_AFTER = MINUTE  # many cameras serve one still for a little while
TIDY_EVERY = 10 * MINUTE
PREPARE_PAUSES = (10, MINUTE, 5 * MINUTE, HOUR)
NO_MODEL = "no vision model is set: give the daemon --vision-model, or the add-on vision_model"


class Sight(Faculty):
    """It works without a vision model too: a doorbell, or Frigate's words, need none."""

    requests = (Look,)

    def __init__(
        self,
        body: Body,
        vision: Vision | None,
        album: Album,
        pace: Pace | None = None,
        *,
        frigate: bool = False,
    ) -> None:
        self.frames = Frames(body.send)
        self._body, self._album, self._frigate = body, album, frigate
        self._eyes = Eyes(body, vision, self.frames, album, pace or Pace(), self._problem)
        self._watches: dict[str, Watch] = {}
        self._problems: dict[str, str] = {}
        self._asked: dict[str | None, Hourly] = {}
        self._tidied_at = 0.0

    async def run(self) -> None:
        """A model that cannot see should show at the start, and not when someone is at the door."""
        pauses = iter(PREPARE_PAUSES)
        while vision := self._eyes.vision:
            try:
                await vision.prepare()
            except ModelError as error:
                self._problem("model", str(error))
                await asyncio.sleep(next(pauses, PREPARE_PAUSES[-1]))
            else:
                self._problem("model", None)
                return

    async def each_minute(self) -> None:
        for watch in self._watches.values():
            if watch.owed:
                watch.stir()
        if abs(self._body.clock() - self._tidied_at) >= TIDY_EVERY and await self._tidy():
            await self._body.memory.record.scrub()

    async def receive(self, message: Message) -> None:
        match message:
            case Cameras():
                await self._opt_in(message.cameras[:MAX_CAMERAS])
                if message.missed_rings:
                    await self._body.act(lambda m: self._hear_missed(m, message.missed_rings))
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
                heard = seeing.hearsay(description, objects, alert=alert) if description else None
                self._watches[known.entity_id].stir(heard=heard)
                return True
        return False

    async def picture(self, entity_id: str, observation: str) -> bytes | None:
        return await self._album.picture(observation, entity_id, self._body.clock())

    async def forgot(self, erased: str | None) -> None:
        await self._tidy()
        for watch in self._watches.values():
            watch.forget()
        if told := await self._body.peek(sightings.observations):
            known = await asyncio.to_thread(self._body.memory.record.items, told)
            await self._body.act(lambda m: sightings.unsee(m, [key for key in told if key not in known]))

    async def answer(self, request: Request, person: str | None) -> dict[str, Any]:
        assert isinstance(request, Look)
        camera = next((known for known in self._cameras() if known.entity_id == request.entity_id), None)
        if camera is None:
            raise NotFoundError(f"{request.entity_id} is not among the cameras that were added to Tomte")
        if len(request.question) > MAX_QUESTION_CHARS:
            raise TomteError(f"a question may have {MAX_QUESTION_CHARS} characters at most")
        hurry: Hurry = "person" if person else "soon"
        return {"description": await self._look(camera, request.question.strip(), person, hurry)}

    async def tools(self, person: str | None) -> Sequence[ToolInfo]:
        return [tool.described(self._cameras())] if self._watches else []

    async def use(self, call: UseTool, person: str | None) -> Called | None:
        """`done` has code say the words and end the turn, so a model with tools never acts on a picture."""
        if call.name != tool.NAME or not self._watches:
            return None
        if (camera := tool.meant(str(call.arguments.get("camera") or ""), self._cameras())) is None:
            names = ", ".join(known.name for known in self._cameras())
            return Called(call=call.call, outcome="refused", text=f"Name one of these cameras: {names}")
        question = str(call.arguments.get("question") or "").strip()[:MAX_QUESTION_CHARS]
        try:
            text = await self._look(camera, question, person, "person")
        except (BlindError, BusyError, NotAllowedError) as error:
            keys = {UnavailableError: "unavailable", BusyError: "busy", NotAllowedError: "forbidden"}
            language = await self._body.peek(lambda m: _language(m, person, question))
            text = say(language, f"sight.{keys.get(type(error), 'cannot_see')}", name=camera.name)
        return Called(call=call.call, outcome="done", text=text)

    async def _look(self, camera: CameraInfo, question: str, person: str | None, hurry: Hurry) -> str:
        """Tiredness refuses nobody who asks. An answer to someone's own question is private to them."""
        body, now, watch = self._body, self._body.clock(), self._watches[camera.entity_id]
        if not self._asked.setdefault(person, Hourly(ASKED_AN_HOUR)).take(now):
            raise BusyError(f"Tomte looks {ASKED_AN_HOUR} times an hour at most for one caller")
        user_id, language, names = await body.peek(lambda m: _asker(m, person, question))
        frame = await self.frames.fetch(camera.entity_id, user_id)
        repeated_for = watch.repeats(frame)
        if (vision := self._eyes.vision) is None:
            raise BlindError(NO_MODEL)
        try:
            seen = await seeing.see(vision, frame.jpeg, camera, language, hurry, question)
        except ModelError as error:
            self._problem("model", str(error))
            raise BlindError(str(error)) from error
        self._problem("model", None)
        await body.act(lambda m: vitals.spend(m.mind.vitals, m.now, "smart", for_person=hurry == "person"))
        text = seeing.nameless(seen, names, language).words(language)
        if repeated_for is not None:
            return f"{text} {say(language, 'sight.stale')}" if repeated_for >= FROZEN_AFTER else text
        if seen.things:
            audience = audience_of(person, shared=not question)
            await observations.remember(body.memory, camera, text, now, audience)
        return text

    async def _opt_in(self, cameras: Sequence[CameraInfo]) -> None:
        wanted = {
            c.entity_id: replace(c, keep_days=min(max(c.keep_days, 1), MAX_PICTURE_DAYS)) for c in cameras
        }
        for entity_id in self._watches.keys() - wanted.keys():
            self._watches.pop(entity_id).camera = None
            self._problem(entity_id, None)
        for entity_id, camera in wanted.items():
            self._watches.setdefault(entity_id, Watch(self._eyes, camera)).camera = camera
        if not (self._eyes.vision or self._frigate):
            idle = ", ".join(camera.name for camera in wanted.values() if not camera.has_doorbell)
            self._problem("model", idle and f"nothing can be told of {idle} without a doorbell: {NO_MODEL}")
        await self._album.limit({entity_id: camera.keep_days * DAY for entity_id, camera in wanted.items()})

    def _hear_missed(self, m: Moment, rings: Mapping[str, float]) -> None:
        """No picture goes with them: what the camera shows now is not who rang."""
        for camera in self._cameras():
            if (time := rings.get(camera.entity_id)) is not None:
                sightings.notice(m, sightings.Sighting(camera, min(time, m.now), rang=True))

    async def _tidy(self) -> int:
        self._tidied_at = self._body.clock()
        return await self._album.tidy(self._body.sure_time())

    def _cameras(self) -> list[CameraInfo]:
        return [watch.camera for watch in self._watches.values() if watch.camera]

    def _problem(self, part: str, problem: str | None) -> None:
        if problem:
            self._problems[part] = problem
        else:
            self._problems.pop(part, None)
        self._body.report("vision", "; ".join(self._problems.values()) or None)


def _language(m: Moment, person: str | None, question: str) -> str:
    return spoken_language(question, people.language_of(m, person))


def _asker(m: Moment, person: str | None, question: str) -> tuple[str | None, str, list[str]]:
    user_id = m.mind.people[person].user_id if person else None
    return user_id, _language(m, person, question), sightings.names(m)
