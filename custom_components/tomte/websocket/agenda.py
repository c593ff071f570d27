"""The commands of the Agenda card. The daemon gives each user only what they may see."""

from .. import protocol
from .relay import Command, relay, relay_with_calls

_CHANGED = ("agenda", "pulse")
_CHANGE = ("promise_id", "action", "time", "day", "minute", "language")

COMMANDS: tuple[Command, ...] = (
    relay("agenda/read", protocol.ViewAgenda, "language", "days"),
    relay_with_calls("agenda/draft", protocol.DraftPromise, "text", "language", "draft_id"),
    relay_with_calls("agenda/save", protocol.SavePromise, "draft_id", "language", changes=_CHANGED),
    relay("agenda/change", protocol.ChangePromise, *_CHANGE, changes=_CHANGED),
)
