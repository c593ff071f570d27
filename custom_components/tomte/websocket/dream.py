"""The commands of the Dream card."""

from typing import Any, get_args

import probatio
from homeassistant.auth.models import User
from homeassistant.core import HomeAssistant
from probatio import All, Optional, Required

from .. import protocol
from ..delivery.messages import SHORT_TEXT
from ..hub import async_get_hub
from ..link import SLOW_SECONDS
from ..services import TEXT
from .relay import command, relay

CHANGED = ("dream", "memory")


async def _async_read(hass: HomeAssistant, user: User, given: dict[str, Any]) -> dict[str, Any]:
    hub, limit = async_get_hub(hass), given["limit"]
    pictures = await hub.link.async_request(protocol.ListPictures(user_id=user.id, limit=limit))
    # A night has up to two entries for a viewer: the household's and their own.
    journal = await hub.link.async_request(protocol.ReadJournal(user_id=user.id, limit=2 * limit))
    nights = await hub.link.async_request(protocol.ListNights(user_id=user.id, limit=1))
    latest = [{key: night[key] for key in ("id", "time", "undone")} for night in nights["nights"]]
    return pictures | journal | {"nights": latest, "regeneration": hub.require_status().regeneration}


COMMANDS = (
    command(
        "dream/read",
        _async_read,
        {Optional("limit", default=7): All(int, probatio.Range(min=1, max=protocol.GALLERY_SIZE))},
    ),
    relay(
        "dream/react",
        protocol.ReactToDream,
        {
            Required("picture_id"): SHORT_TEXT,
            Optional("feeling"): probatio.In(get_args(protocol.Feeling)),
            Optional("text"): TEXT,
            Optional("shared"): bool,
        },
        changes=CHANGED,
    ),
    relay(
        "dream/correct",
        protocol.CorrectJournal,
        {Required("entry_id"): SHORT_TEXT, Required("text"): TEXT},
        changes=CHANGED,
    ),
    relay("dream/undo", protocol.UndoNight, admin=True, changes=CHANGED, seconds=SLOW_SECONDS),
)
