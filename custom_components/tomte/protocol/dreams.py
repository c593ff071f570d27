"""The pictures of Tomte's dreams. The pictures themselves travel over HTTP."""

from dataclasses import dataclass
from typing import Annotated

from .answers import Identified
from .limits import Limit, ShortProse, ShortText
from .night_answers import Feeling, PictureList, PictureOffer
from .wire import Message, Request

DREAMS_PATH = "/dreams"  # then /<id>/picture or /<id>/thumbnail
MAX_REACTION_CHARS = 300
GALLERY_SIZE = 30


@dataclass(frozen=True, kw_only=True)
class LatestPicture(Message):
    """The newest picture, and when it last changed. With no `picture_id`, there is none."""

    picture_id: str | None = None
    title: str = ""
    time: float = 0


@dataclass(frozen=True, kw_only=True)
class ListPictures(Request):
    """The gallery, newest first, with what the caller may see was said of each."""

    access = "read"
    returns = PictureList

    limit: Annotated[int, Limit(1, GALLERY_SIZE)] = 7


@dataclass(frozen=True, kw_only=True)
class ReactToDream(Request):
    """Say how a picture strikes the caller; by default, the newest."""

    returns = Identified

    picture_id: ShortText | None = None
    feeling: Feeling | None = None
    text: ShortProse = ""
    shared: bool = False


@dataclass(frozen=True, kw_only=True)
class ClaimPicture(Request):
    """Offer to have a new picture generated."""

    returns = PictureOffer

    picture_id: str
