"""The commands of the Dream card."""

from typing import Any

from homeassistant.auth.models import User
from homeassistant.core import HomeAssistant

from .. import protocol
from ..hub import async_get_hub
from ..link import SLOW_SECONDS
from .relay import command, relay
from .schema import schema_of

CHANGED = ("dream", "memory")


async def _async_read(hass: HomeAssistant, user: User, given: dict[str, Any]) -> dict[str, Any]:
    hub, asked = async_get_hub(hass), protocol.ListPictures(user_id=user.id, **given)
    pictures = await hub.link.async_request(asked)
    # A night has up to two entries for a viewer: the household's and their own.
    journal = await hub.link.async_request(protocol.ReadJournal(user_id=user.id, limit=2 * asked.limit))
    nights = await hub.link.async_request(protocol.ListNights(user_id=user.id, limit=1))
    latest = [{key: night[key] for key in ("id", "time", "undone")} for night in nights["nights"]]
    return pictures | journal | {"nights": latest, "regeneration": hub.require_status().regeneration}


COMMANDS = (
    command("dream/read", _async_read, schema_of(protocol.ListPictures, ["limit"])),
    relay("dream/react", protocol.ReactToDream, "picture_id", "feeling", "text", "shared", changes=CHANGED),
    relay("dream/correct", protocol.CorrectJournal, "entry_id", "text", changes=CHANGED),
    relay("dream/undo", protocol.UndoNight, changes=CHANGED, seconds=SLOW_SECONDS),
)
