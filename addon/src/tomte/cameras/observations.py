"""Store camera observations in memory, and recall what people expect."""

import asyncio
from collections.abc import Iterable

from tomte.audience import Audience
from tomte.home.times import DAY
from tomte.language import mentions
from tomte.memory import MemoryService, Turn, new_id
from tomte.mind.sightings import Expectation
from tomte.protocol import CameraInfo
from tomte.words import SENTENCE

EXPECTED_FOR = 7 * DAY
TURNS_SEARCHED = 2000


async def remember(
    memory: MemoryService, camera: CameraInfo, text: str, time: float, private_to: Audience = None
) -> str:
    """Store an observation.

    It is outside material, and no fact is drawn from it: anyone can hold a sign up to a camera.
    """
    turn = Turn(
        conversation=f"seen:{new_id()}",
        speaker="",
        time=time,
        text=f"{camera.name}: {text}",
        private_to=private_to,
        origin="outside",
        title=camera.name,
    )
    await memory.add([turn], extracted=[turn.id])
    return turn.id


async def expectations(memory: MemoryService, people: Iterable[str], now: float) -> list[Expectation]:
    """The parcels that people expect.

    Each speaker's last word on a parcel counts. People's own expectations come before the household's.
    """

    def search(viewer: str | None) -> Iterable[Expectation]:
        latest: dict[str, Expectation | None] = {}
        for turn in sorted(memory.reader.latest(viewer, TURNS_SEARCHED), key=lambda turn: turn.time):
            # The household's are found without a viewer, so that no private word has a say in them.
            own = turn.private_to is None if viewer is None else turn.private_to is not None
            if own and turn.origin in ("said", "saved") and now - turn.time < EXPECTED_FOR:
                for sentence in SENTENCE.findall(turn.text):
                    about_one = mentions(sentence, "thing_parcel") or mentions(sentence, "parcel_words")
                    if about_one and not sentence.endswith("?"):
                        if mentions(sentence, "parcel_settled"):
                            latest[turn.speaker] = None
                        elif mentions(sentence, "parcel_expected"):
                            latest[turn.speaker] = Expectation(turn.id, viewer)
        return filter(None, latest.values())

    return await asyncio.to_thread(lambda: [found for viewer in (*people, None) for found in search(viewer)])
