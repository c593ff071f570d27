"""The command of the Noticed card."""

from .. import protocol
from .relay import relay

COMMANDS = (relay("noticed/read", protocol.ReadObservations, "language"),)
