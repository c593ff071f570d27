"""The conversation tool that looks through a camera."""

from collections.abc import Sequence

from tomte.language import mentions
from tomte.protocol import CameraInfo, ToolInfo
from tomte.words import stems, stems_of, words

LOOK = "look"


def described(cameras: Sequence[CameraInfo]) -> ToolInfo:
    properties = {"camera": {"enum": [camera.name for camera in cameras]}, "question": {"type": "string"}}
    return ToolInfo(
        LOOK,
        "Look through a camera, and see who or what is there now: a visitor, parcel, car or animal.",
        {"type": "object", "properties": properties, "required": ["camera"]},
    )


def meant(place: str, cameras: Sequence[CameraInfo]) -> CameraInfo | None:
    """The one camera whose name and area hold all these words, or that they name in full."""
    said = _stems(place)
    fits = [c for c in cameras if place in (c.entity_id, c.name)]
    if said:
        fits = fits or [c for c in cameras if said == _stems(c.name)]
        fits = fits or [c for c in cameras if said <= {*stems(c.name), *stems(c.area or "")}]
    elif mentions(place, "camera"):
        fits = fits or list(cameras)
    return fits[0] if len(fits) == 1 else None


def _stems(text: str) -> set[str]:
    return set(stems_of(word for word in words(text) if not mentions(word, "camera")))
