"""The gallery feature. A picture's note is the record, and its pixels last only as long as the note."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from aiohttp import web

from tomte.audience import Viewer
from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.errors import NotFoundError, StorageError, TomteError
from tomte.gallery import remarks
from tomte.gallery.routes import routes
from tomte.gallery.scene import Scene
from tomte.gallery.store import GalleryStore, Size
from tomte.gallery.symbols import Picture, pictures_in
from tomte.home.times import HOUR
from tomte.llm.models import Vision
from tomte.llm.picture import bounded
from tomte.memory import MemoryService
from tomte.protocol import (
    GALLERY_SIZE,
    Changed,
    ClaimPicture,
    Identified,
    LatestPicture,
    ListPictures,
    PictureList,
    PictureOffer,
    PictureView,
    ReactToDream,
    Snapshot,
)

_LOGGER = logging.getLogger(__name__)

PICTURE_SIDE, THUMBNAIL_SIDE, MODEL_SIDE = 1536, 300, 768
OFFERED_FOR = 12 * HOUR


class GalleryFeature(Feature):
    """Keeps the dream pictures. The newest is painted at once, an older one when it is first asked for."""

    def __init__(
        self,
        context: Context,
        memory: MemoryService,
        store: GalleryStore,
        paint: Callable[[Scene], Awaitable[bytes]],
        vision: Vision | None,
    ) -> None:
        self._context, self._memory, self._store, self._paint, self.vision = (
            context,
            memory,
            store,
            paint,
            vision,
        )
        memory.on_forgotten(lambda _: self.refresh())
        self._painting, self._refreshing, self._changed = asyncio.Lock(), asyncio.Lock(), asyncio.Event()

    def handlers(self) -> Handlers:
        return {ListPictures: self._list, ReactToDream: self._react, ClaimPicture: self._claim}

    def routes(self) -> Sequence[web.RouteDef]:
        return routes(self.jpeg, self.hang)

    async def run(self) -> None:
        while await self._changed.wait():
            self._changed.clear()
            with suppress(StorageError):
                for picture in (await self._pictures())[:1]:
                    await self.jpeg(picture.note.id, "thumbnail")

    async def attached(self, snapshot: Snapshot) -> None:
        self._context.later(self.refresh)

    async def refresh(self) -> None:
        async with self._refreshing:
            pictures, latest = await self._pictures(), LatestPicture()
            await self._store.keep_only([picture.note.id for picture in pictures])
            for note in (picture.note for picture in pictures[:1]):
                time = (await asyncio.to_thread(self._store.received)).get(note.id, note.time)
                latest = LatestPicture(picture_id=note.id, title=note.text, time=time)
            self._context.send(latest)
            self._context.send(Changed(topic="dream"))
            self._changed.set()

    async def shown(self, limit: int, viewer: Viewer) -> list[PictureView]:
        """The newest pictures, with what this viewer may see of them."""
        if not 1 <= limit <= GALLERY_SIZE:
            raise TomteError("limit", most=GALLERY_SIZE)
        pictures = (await self._pictures())[:limit]
        received = await asyncio.to_thread(self._store.received)
        return await asyncio.to_thread(remarks.shown, self._memory, pictures, received, viewer)

    async def _list(self, request: ListPictures, caller: Caller) -> PictureList:
        return {"pictures": await self.shown(request.limit, caller.person)}

    async def _claim(self, request: ClaimPicture, caller: Caller) -> PictureOffer:
        return {"description": await self._offer(await self._find(request.picture_id))}

    async def _react(self, request: ReactToDream, caller: Caller) -> Identified:
        picture = await self._find(request.picture_id)
        reaction = await remarks.react(self._memory, picture, request, caller.person, self._context.clock())
        self._context.send(Changed(topic="dream"))
        return {"id": reaction}

    async def jpeg(self, picture_id: str, size: Size) -> bytes | None:
        if found := await asyncio.to_thread(self._store.get, picture_id, size):
            return found
        async with self._painting:
            if not await asyncio.to_thread(self._store.get, picture_id, "thumbnail"):
                try:
                    await self._frame(picture_id, await self._paint((await self._find(picture_id)).scene))
                except NotFoundError:
                    return None
                except TomteError as error:
                    _LOGGER.warning("A dream's picture could not be painted: %s", error)
        return await asyncio.to_thread(self._store.get, picture_id, size)

    async def for_a_model(self, picture_id: str) -> bytes | None:
        jpeg = await self.jpeg(picture_id, "picture")
        return jpeg and await asyncio.to_thread(bounded, jpeg, MODEL_SIDE)

    async def hang(self, picture_id: str, generated: bytes) -> None:
        """Put what an image generator made in the place of Tomte's own painting."""
        await self._find(picture_id)
        async with self._painting:
            jpeg = await asyncio.to_thread(bounded, generated, PICTURE_SIDE)
            await self._frame(picture_id, jpeg, received=self._context.clock())
        await self.refresh()

    async def _frame(self, picture_id: str, jpeg: bytes, received: float | None = None) -> None:
        await self._store.put(
            picture_id, jpeg, await asyncio.to_thread(bounded, jpeg, THUMBNAIL_SIDE), received
        )

    async def _offer(self, picture: Picture) -> str | None:
        """Once, since a generator may charge for each."""
        time = picture.note.time
        async with self._refreshing:
            offered = await self._store.offered.get()
            last, now = float(offered or 0), self._context.clock()
            if time <= last <= now or now - time > OFFERED_FOR:
                return None
            await self._store.offered.put(str(time))
        return picture.scene.in_words()

    async def _pictures(self) -> list[Picture]:
        """Newest first."""
        notes = await asyncio.to_thread(self._memory.reader.notes, None, {"picture": GALLERY_SIZE})
        return pictures_in(notes[::-1])

    async def _find(self, picture_id: str | None) -> Picture:
        for picture in await self._pictures():
            if picture_id in (None, picture.note.id):
                return picture
        raise NotFoundError("no_dream_picture" if picture_id else "no_dream_pictures")
