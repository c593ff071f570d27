"""A porch with a camera, for a household on a virtual clock. It plays the integration's part in sight."""

from contextlib import asynccontextmanager
from io import BytesIO

from PIL import Image, ImageDraw

from tests.support.household import household
from tomte import protocol
from tomte.cameras.feature import CameraFeature
from tomte.cameras.watch import Pace
from tomte.core.feature import Feature
from tomte.mqtt.feature import Topics

CAMERA = "camera.porch"
SHAPES = {
    "parcel": ((220, 130, 255, 160), "#c99a5b"),
    "person": ((40, 50, 80, 170), "#27406b"),
    "cat": ((150, 150, 180, 175), "#111111"),
}


def drawn(*things, clock="", image_format="JPEG"):
    picture = Image.new("RGB", (320, 180), "#9c3b2e")
    canvas = ImageDraw.Draw(picture)
    canvas.rectangle((130, 40, 190, 150), "#2f5d50")
    canvas.rectangle((0, 150, 320, 180), "#8d8478")
    for thing in things:
        canvas.rectangle(*SHAPES[thing])
    canvas.text((4, 2), clock, "white", font_size=8)
    picture.save(file := BytesIO(), image_format)
    return file.getvalue()


def answer(description):
    return {"description": description}


PARCEL = answer("A parcel lies on the step.")
VISITOR = answer("A person stands at the door.")
EMPTY = answer("An empty porch.")


class Porch(Feature):
    """`sends` stands in for the drawn picture: bytes, the fields of a `NoFrame`, or False for silence."""

    def __init__(self, home, sight, database):
        self.home, self.sight, self.database = home, sight, database
        self.things, self.sends, self.wanted = (), None, []

    def on_message(self, message):
        if isinstance(message, protocol.WantFrame):
            self.wanted.append(message)
            if isinstance(self.sends, dict):
                self.sight.frames.deliver(message.ticket, protocol.NoFrame(ticket="", **self.sends))
            elif self.sends is not False:
                live = drawn(*self.things, clock=str(len(self.wanted)))
                self.sight.frames.deliver(message.ticket, live if self.sends is None else self.sends)

    @property
    def model_calls(self):
        return sum("images" in request["messages"][-1] for request in self.home.ollama.requests)

    @property
    def observations(self):
        return [turn for turn in self.home.memory.reader.latest(None, 100) if turn.origin == "outside"]

    @property
    def pictures(self):
        return self.database.connection.execute("SELECT count(*) FROM sight_pictures").fetchone()[0]

    async def opt_in(self, name="Porch", **fields):
        await self.home.daemon.receive(
            protocol.Cameras(cameras=(protocol.CameraInfo(CAMERA, name, **fields),))
        )

    async def stir(self, *answers, showing=None, rang=False):
        self.things = self.things if showing is None else showing
        self.home.ollama.answers += answers
        await self.home.daemon.receive(protocol.Stirred(entity_id=CAMERA, rang=rang))
        await self.settle()

    async def passers_by(self, number):
        """Far enough apart for each to be news."""
        for _ in range(number):
            await self.stir(VISITOR, showing=[] if self.things else ["person"])
            await self.home.wait(minutes=16)

    async def settle(self):
        """Finish looking, and let one second pass."""
        await self.home.daemon.settle()
        self.home.clock.now += 1
        await self.home.daemon.tick()
        await self.home.ask(protocol.Configure())

    async def look(self, *answers, person=None, **fields):
        self.home.ollama.answers += answers
        asked = protocol.Look(**{"entity_id": CAMERA, "user_id": person and person.user_id, **fields})
        return (await self.home.ask(asked))["description"]

    async def reasons(self):
        decisions = (await self.home.ask(protocol.Explain(entity_id=CAMERA)))["decisions"]
        return [decision["reason"] for decision in reversed(decisions) if decision["outcome"] != "spoke"]


@asynccontextmanager
async def porch(folder, *, sees=True, frigate=False, doorbell_seconds=60, **options):
    topics, pace = Topics(frigate="frigate/reviews" if frigate else None), Pace(0, 0, doorbell_seconds)
    async with household(folder, sees=sees, topics=topics, camera_pace=pace, **options) as home:
        place = home.daemon.add(Porch(home, home.daemon.feature(CameraFeature), home.database))
        await place.opt_in()
        yield place
