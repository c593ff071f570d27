"""Ruling deeds out by how the devices stand: nobody wants a curtain opened that is open."""

from collections.abc import Mapping

from tomte.conversation.picking.deeds import Deed

_OFF = ("off", "standby")
# The states in which each verb has nothing to do.
_NEEDLESS = {
    "turn on": ("on", "playing", "open", "heat", "cool", "auto", "heat_cool"),
    "turn off": (*_OFF, "closed"),
    **dict.fromkeys(("turn up", "turn down", "dim", "pause", "skip", "rewind", "mute", "unmute"), _OFF),
    "open": ("open",),
    "close": ("closed",),
    "lock": ("locked",),
    "unlock": ("unlocked",),
    "play": ("playing",),
    "start": ("cleaning", "mowing"),
    "stop": ("docked",),
    "dock": ("docked",),
}


def would_change(deed: Deed, states: Mapping[str, str]) -> bool:
    return states.get(deed.device.entity.entity_id) not in _NEEDLESS.get(deed.verb, ())
