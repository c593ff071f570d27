"""The commands of the Memory card. The daemon gives each user only what they may see."""

from .. import protocol
from ..link import SLOW_SECONDS
from .relay import Command, relay

_MEMORY = ("memory",)
_DERIVED = ("memory", "dream", "soul")  # a journal entry, a picture or a habit may have rested on it

COMMANDS: tuple[Command, ...] = (
    relay("memory/view", protocol.ViewMemory, "limit", "known"),
    relay("memory/search", protocol.SearchMemory, "query", seconds=SLOW_SECONDS),
    relay("memory/read", protocol.ReadMemory, "memory_id"),
    relay("memory/correct", protocol.CorrectMemory, "memory_id", "text", "name", changes=_MEMORY),
    relay("memory/pin", protocol.PinMemory, "memory_id", "pinned", changes=_MEMORY),
    relay("memory/share", protocol.ShareMemory, "memory_id", changes=_MEMORY),
    relay("memory/forget", protocol.Forget, "memory_id", changes=_DERIVED, seconds=SLOW_SECONDS),
)
