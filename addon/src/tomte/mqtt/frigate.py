"""Frigate's review events, as a reason to look."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from tomte.home.times import MINUTE
from tomte.mind.wording import digest
from tomte.mqtt import payloads

MAX_REMEMBERED = 200
MAX_OBJECTS = 20
NEWS_FOR = 10 * MINUTE  # after a review has ended; its description comes later than its end


class OnReview(Protocol):
    """The callback that has a camera looked at. It gives False for a camera that is not opted in."""

    def __call__(
        self, camera: str, description: str | None = None, *, objects: Sequence[str] = (), alert: bool = False
    ) -> bool: ...


@dataclass(frozen=True)
class _Data:
    """A review's data. Its `sub_labels` are left unread: they name faces and number plates."""

    objects: tuple[str, ...] = ()
    metadata: dict[str, Any] | None = None


@dataclass(frozen=True)
class _Review:
    id: str
    camera: str
    severity: str = ""
    end_time: float | None = None
    data: _Data = _Data()


@dataclass(frozen=True)
class _Event:
    after: _Review


class Reviews:
    """Finds what is new in Frigate's reviews.

    Frigate publishes a review again at each change. Only what it adds is news.
    """

    def __init__(self, look: OnReview) -> None:
        self._look = look
        self._known: dict[str, set[str]] = {}

    def hear(self, payload: bytes, now: float) -> None:
        review = payloads.shaped(_Event, payload).after
        if review.end_time is not None and now - review.end_time > NEWS_FOR:
            return
        texts = ((review.data.metadata or {}).get(name) for name in ("shortSummary", "scene", "title"))
        description = next((text for text in texts if isinstance(text, str) and text.strip()), None)
        objects = sorted({name.removesuffix("-verified") for name in review.data.objects})[:MAX_OBJECTS]
        alert = review.severity == "alert"
        told = {"began", *map(digest, objects), *["alert"] * alert, *["described"] * bool(description)}
        key = digest(review.id)
        known = self._known.pop(key, set())
        self._known[key] = known | told if len(known) <= MAX_OBJECTS else known
        if len(self._known) > MAX_REMEMBERED:
            del self._known[next(iter(self._known))]
        if self._known[key] != known:
            self._look(review.camera, description, objects=objects, alert=alert)
