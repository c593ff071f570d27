"""Cameras. The daemon asks for each frame, and the picture itself travels over HTTP."""

from dataclasses import dataclass, field

from .wire import Message, Request

MAX_PICTURE_BYTES = 10 * 2**20
MAX_CAMERAS = 32
MAX_QUESTION_CHARS = 500  # also of what the household cares about
MAX_PICTURE_DAYS = 30
PICTURE_DAYS = 3
FRAME_PATH = "/sight/frames/{ticket}"
SIGHTING_PATH = "/sight/pictures/{entity_id}/{picture}"
PICTURE_VIEW_PATH = "/api/tomte/pictures/{entity_id}/{picture}"  # in Home Assistant


@dataclass(frozen=True, slots=True)
class CameraInfo:
    """A camera or an image entity that is opted in. `cares` is what the household wants to hear of."""

    entity_id: str
    name: str
    area: str | None = None
    cares: str = ""
    keep_days: int = PICTURE_DAYS
    has_doorbell: bool = False


@dataclass(frozen=True, kw_only=True)
class Cameras(Message):
    """All that Tomte may look through. It follows each greeting, and each change of them."""

    cameras: tuple[CameraInfo, ...]
    missed_rings: dict[str, float] = field(default_factory=dict)  # each one's last while the daemon was away


@dataclass(frozen=True, kw_only=True)
class Stirred(Message):
    """A sensor of this camera's has changed, or its doorbell `rang`."""

    entity_id: str
    rang: bool = False


@dataclass(frozen=True, kw_only=True)
class WantFrame(Message):
    """Post this camera's picture to `FRAME_PATH`, if the user may see it, or else answer with `NoFrame`."""

    ticket: str
    entity_id: str
    user_id: str | None = None


@dataclass(frozen=True, kw_only=True)
class NoFrame(Message):
    """The camera gave no picture, or the user is `forbidden` to see it."""

    ticket: str
    detail: str = ""
    forbidden: bool = False


@dataclass(frozen=True, kw_only=True)
class Look(Request):
    """Look through a camera now. Returns `{"description"}`."""

    entity_id: str
    question: str = ""
