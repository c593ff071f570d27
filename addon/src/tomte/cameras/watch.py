"""Watch one camera. From cheap to dear: a frame, a comparison, the limits, and only then the model."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from tomte.cameras import describing, observations, scene_change
from tomte.cameras.frames import Frame, Frames
from tomte.cameras.hourly import Hourly
from tomte.cameras.store import PictureStore
from tomte.core.feature import Context
from tomte.errors import Problem, StorageError, TomteError
from tomte.home.times import DAY
from tomte.llm.models import ModelError, Vision
from tomte.memory import MemoryService
from tomte.mind import people, sightings, vitals
from tomte.mind.moment import Moment
from tomte.mind.sightings import Blindness, Seen, Sighting
from tomte.protocol import CameraInfo

LOOKS_AN_HOUR = 12
EAGER_LOOKS = 3  # in an hour; any more leave energy for memory's background work
FAILURES_TO_REPORT = 3


@dataclass(frozen=True)
class Pace:
    """A watch's delays, in real seconds."""

    gather: float = 1.0  # for sensors that fire together, and for whoever set them off to come into view
    rest: float = 4.0  # between two frames of one camera
    doorbell: float = 5.0  # that a ring waits for the model's words


@dataclass(frozen=True)
class WatchContext:
    """What all watches share. `problem` takes a camera or "model", and its one line or None."""

    context: Context
    memory: MemoryService
    vision: Vision | None
    frames: Frames
    pictures: PictureStore
    pace: Pace
    problem: Callable[[str, Problem | None], None]


@dataclass
class CameraWatch:
    """Watches one camera.

    `owed` says that a change has not been looked at yet, for want of energy, turns or room on the disk.
    """

    watching: WatchContext
    camera: CameraInfo | None  # None once it is opted out
    owed: bool = False
    _stirred: bool = False
    _rung: asyncio.Event = field(default_factory=asyncio.Event)
    _heard: Seen | None = None  # another program's report
    _busy: bool = False
    _scene: scene_change.Cells | None = None  # as it was when last described
    _digest: tuple[bytes, float] = (b"", 0.0)  # of the last frame, and when that first came
    _triggered: bytes = b""  # the digest of the last frame that a trigger brought
    _last: Sighting | None = None
    _looks: Hourly = field(default_factory=partial(Hourly, LOOKS_AN_HOUR))
    _reports: Hourly = field(default_factory=partial(Hourly, LOOKS_AN_HOUR))
    _failures: int = 0
    _blindness: Blindness | None = None

    def stir(self, *, rang: bool = False, heard: Seen | None = None) -> None:
        self._stirred, self._heard = True, heard or self._heard
        if rang:
            self._rung.set()
        if not self._busy:
            self._busy = True
            self.watching.context.later(self._keep)

    def repeats(self, frame: Frame) -> float | None:
        """Take note of a frame. If the camera has sent these very bytes before, say for how many seconds."""
        now, (digest, since) = self.watching.context.clock(), self._digest
        if frame.digest == digest:
            return now - since
        self._digest = frame.digest, now
        return None

    def forget(self) -> None:
        self._last = None

    async def _keep(self) -> None:
        try:
            await asyncio.sleep(self.watching.pace.gather)
            while self._stirred and (camera := self.camera):
                heard, self._stirred, self._heard = self._heard, False, None
                await self._look(camera, heard)
                await asyncio.sleep(self.watching.pace.rest)
        except StorageError:  # which the daemon reports
            self.owed, self._scene = True, None
        finally:
            self._busy = False

    async def _look(self, camera: CameraInfo, heard: Seen | None) -> None:
        sighting = self._with_any_ring(Sighting(camera, self.watching.context.clock()))
        frame, self.owed = await self._fresh_frame(camera), False
        if heard and self._reports.take(sighting.time):
            await self._report(replace(sighting, seen=heard), frame)
        elif frame and (scene := await self._worth_a_call(camera, frame)) is not None:
            await self._describe(sighting, frame, scene)
        elif sighting.rang and self._last and abs(sighting.time - self._last.time) < sightings.BURST:
            await self._notice(replace(self._last, time=sighting.time, rang=True))
        elif sighting.rang:
            await self._report(sighting, frame)

    def _with_any_ring(self, sighting: Sighting) -> Sighting:
        if not self._rung.is_set():
            return sighting
        self._rung.clear()
        return replace(sighting, time=self.watching.context.clock(), rang=True)

    async def _fresh_frame(self, camera: CameraInfo) -> Frame | None:
        name = camera.entity_id
        try:
            frame = await self.watching.frames.fetch(name)
        except TomteError as error:
            self._failures += 1
            if self._failures >= FAILURES_TO_REPORT:
                self.watching.problem(name, error.problem)
            await self._note(camera, "camera_unavailable")
            return None
        self._failures = 0
        self.watching.problem(name, None)
        self.repeats(frame)
        if frame.digest == self._triggered and not self.owed:
            await self._note(camera, "camera_stale")
            return None
        self._triggered = frame.digest
        return frame

    async def _worth_a_call(self, camera: CameraInfo, frame: Frame) -> scene_change.Cells | None:
        """The scene, if it has changed and the model may be asked. The call is then paid for."""
        context = self.watching.context
        refusal: Blindness
        scene = await asyncio.to_thread(scene_change.cells, frame.jpeg)
        if not await asyncio.to_thread(scene_change.has_changed, self._scene, scene):
            await self._note(camera, None)
            return None
        looks = self._looks.taken(context.clock())
        reserve = vitals.MUSING_RESERVE if looks < EAGER_LOOKS else vitals.RESERVE
        if self.watching.vision is None:
            refusal = "camera_model"
        elif looks >= LOOKS_AN_HOUR:
            self.owed, refusal = True, "camera_rate"
        elif not await context.act(partial(_afford, reserve=reserve)):
            self.owed, refusal = True, "tired"
        else:
            self._looks.take(context.clock())
            return scene
        await self._note(camera, refusal)
        return None

    async def _describe(self, sighting: Sighting, frame: Frame, scene: scene_change.Cells) -> None:
        assert self.watching.vision
        language = await self.watching.context.peek(lambda m: m.home.description.language)
        asking = asyncio.create_task(
            describing.see(self.watching.vision, frame.jpeg, sighting.camera, language, "soon")
        )
        ringing = asyncio.create_task(self._rung.wait())
        try:
            if not sighting.rang:  # a visitor sets off the motion sensor first, and rings during that look
                await asyncio.wait([asking, ringing], return_when=asyncio.FIRST_COMPLETED)
                sighting = self._with_any_ring(sighting)
            await asyncio.wait([asking], timeout=self.watching.pace.doorbell)
            if sighting.rang and (not asking.done() or asking.exception()):
                await self._report(sighting, frame)
            seen = await asking
        except ModelError as error:
            self.watching.problem("model", error.problem)
            await self._note(sighting.camera, "camera_model")
            return
        finally:
            asking.cancel()
            ringing.cancel()
        self._scene = scene
        self.watching.problem("model", None)
        await self._note(sighting.camera, None)
        await self._report(replace(sighting, seen=seen), frame)

    async def _report(self, sighting: Sighting, frame: Frame | None) -> None:
        """Remember it, if anything was in view, and let the mind judge it."""
        context, camera = self.watching.context, self.camera
        if camera is None:
            return
        language, names = await context.peek(lambda m: (m.home.description.language, sightings.names(m)))
        seen = sighting.seen and describing.nameless(sighting.seen, names, language)
        sighting = replace(sighting, seen=seen)
        if (seen and (seen.things or seen.matters)) or (sighting.rang and frame):
            kept = await observations.remember(
                self.watching.memory, camera, sighting.words(language), sighting.time
            )
            if frame:
                expires = sighting.time + camera.keep_days * DAY
                await self.watching.pictures.keep(kept, camera.entity_id, frame.jpeg, sighting.time, expires)
            sighting = replace(sighting, observation=kept, pictured=frame is not None)
        self._last = sighting if sighting.observation else None
        await self._notice(sighting)

    async def _notice(self, sighting: Sighting) -> None:
        context, expected = self.watching.context, []
        if sighting.seen and "parcel" in sighting.seen.things:
            residents = await context.peek(lambda m: [person.id for person in people.residents(m.mind)])
            expected = await observations.expectations(self.watching.memory, residents, sighting.time)
        await context.act(lambda m: sightings.notice(m, sighting, expected))

    async def _note(self, camera: CameraInfo, blindness: Blindness | None) -> None:
        """Each spell of it is recorded once."""
        changed, self._blindness = blindness != self._blindness, blindness
        if blindness and changed:
            await self.watching.context.act(lambda m: sightings.note_blindness(m, camera, blindness))


def _afford(m: Moment, reserve: float) -> bool:
    """Spend energy on a look, if there is any.

    A chat model that has failed is no reason not to look, so the breaker is not asked.
    """
    if affordable := vitals.energy(m.mind.vitals, m.now) >= reserve:
        vitals.spend(m.mind.vitals, m.now, "smart")
    return affordable
