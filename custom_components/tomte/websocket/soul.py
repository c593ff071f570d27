"""The commands of the Soul card."""

from probatio import All, Optional, Range, Required

from .. import protocol
from ..delivery.messages import SHORT_TEXT
from .relay import relay

MAX_SITTINGS = 200
_READ = {Optional("limit"): All(int, Range(min=1, max=MAX_SITTINGS)), Optional("language"): SHORT_TEXT}

COMMANDS = (
    relay("soul/read", protocol.ReadSoul, _READ),
    relay(
        "soul/undo", protocol.UndoSitting, {Required("sitting_id"): SHORT_TEXT}, admin=True, changes=("soul",)
    ),
)
