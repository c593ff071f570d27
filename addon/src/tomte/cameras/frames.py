"""Fetch a camera's picture: ask over the socket, and wait for it to be posted."""

import asyncio
import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from tomte.errors import NotAllowedError, Problem, TomteError
from tomte.llm.picture import PictureError, bounded
from tomte.protocol import MAX_PICTURE_BYTES, Message, NoFrame, WantFrame

FRAME_SECONDS = 25
MAX_DETAIL_CHARS = 200
# What the integration may say in a `NoFrame`. The wire carries the English.
NO_FRAME_DETAILS = (
    Problem("frame_excluded"),
    Problem("frame_unreachable"),
    Problem("frame_late"),
    Problem("frame_none"),
    Problem("frame_bytes", most=MAX_PICTURE_BYTES // 2**20),
    Problem("frame_lost"),
)


class BlindError(TomteError):
    """Looking failed, which never means that nothing is there."""

    code = "failed"


class UnavailableError(BlindError):
    """The camera gave no usable picture."""


@dataclass(frozen=True)
class Frame:
    """One picture from a camera. `digest` is of the camera's own bytes."""

    jpeg: bytes
    digest: bytes


class Frames:
    """The pictures that are awaited, by ticket. Any other is turned away."""

    def __init__(self, send: Callable[[Message], bool]) -> None:
        self._send = send
        self._awaited: dict[str, asyncio.Future[bytes | NoFrame]] = {}
        self._decoding = asyncio.Lock()  # one at a time, as a large picture takes much memory

    async def fetch(self, entity_id: str, user_id: str | None = None) -> Frame:
        ticket = secrets.token_hex(8)
        answer = self._awaited[ticket] = asyncio.Future[bytes | NoFrame]()
        try:
            if not self._send(WantFrame(ticket=ticket, entity_id=entity_id, user_id=user_id)):
                raise UnavailableError("camera_home_away", camera=entity_id)
            async with asyncio.timeout(FRAME_SECONDS):
                posted = await answer
            if isinstance(posted, NoFrame):
                if posted.forbidden:
                    raise NotAllowedError("camera_forbidden", camera=entity_id)
                cause = Problem.among(NO_FRAME_DETAILS, posted.detail[:MAX_DETAIL_CHARS])
                raise UnavailableError("camera_away", camera=entity_id, cause=cause)
            async with self._decoding:
                return await asyncio.to_thread(
                    lambda: Frame(bounded(posted), hashlib.sha256(posted).digest())
                )
        except TimeoutError:
            raise UnavailableError("camera_late", camera=entity_id) from None
        except PictureError as error:
            raise UnavailableError("camera_away", camera=entity_id, cause=error) from None
        finally:
            del self._awaited[ticket]

    def awaits(self, ticket: str) -> bool:
        return ticket in self._awaited and not self._awaited[ticket].done()

    def deliver(self, ticket: str, posted: bytes | NoFrame) -> None:
        if self.awaits(ticket):
            self._awaited[ticket].set_result(posted)
