"""The commands of the Soul card."""

from .. import protocol
from .relay import relay

COMMANDS = (
    relay("soul/read", protocol.ReadSoul, "limit", "language"),
    relay("soul/undo", protocol.UndoSitting, "sitting_id", changes=("soul",)),
    relay("soul/undo_habit", protocol.UndoHabit, "habit_id", changes=("soul",)),
)
