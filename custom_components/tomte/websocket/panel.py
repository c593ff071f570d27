"""The commands of the Pulse and Rhythm cards, and of the panel's own pages."""

from typing import Any

from homeassistant.auth.models import User
from homeassistant.core import HomeAssistant
from probatio import Required

from .. import protocol
from ..delivery.messages import SHORT_TEXT
from ..delivery.urgent import async_alarm_text
from ..hub import async_get_hub
from ..link import SLOW_SECONDS
from .relay import Command, command, relay

_PREFERENCES = ("talkativeness", "quiet", "check_ins", "watched_routines", "link_only", "may_wake")


async def _async_alarms(hass: HomeAssistant, _user: User, fields: dict[str, Any]) -> list[str]:
    """The integration knows them by itself, so they show whatever has become of the daemon."""
    alarms = async_get_hub(hass).urgent.alarms
    return [await async_alarm_text(hass, alarm, fields["language"]) for alarm in alarms]


async def _async_unmute(hass: HomeAssistant, user: User, fields: dict[str, Any]) -> None:
    await async_get_hub(hass).link.async_request(protocol.Hush(user_id=user.id, until=0, **fields))


COMMANDS: tuple[Command, ...] = (
    relay("pulse/read", protocol.ReadPulse, "language"),
    command("pulse/alarms", _async_alarms, {Required("language"): SHORT_TEXT}),
    relay("pulse/close", protocol.CloseLoop, "loop_id", "due", changes=("pulse",)),
    relay("rhythm/read", protocol.ReadRhythm),
    relay("rhythm/quiet", protocol.CorrectQuiet, "hours", "quiet", changes=("rhythm", "pulse")),
    relay("rhythm/routine", protocol.CorrectRoutine, "routine_id", "verdict", "minute", changes=("rhythm",)),
    relay("settings/read", protocol.SetPreferences),
    relay("settings/set", protocol.SetPreferences, *_PREFERENCES, changes=("settings", "rhythm", "pulse")),
    command(
        "settings/unmute",
        _async_unmute,
        {Required("subject"): SHORT_TEXT},
        changes=("settings", "pulse", "noticed"),
    ),
    relay("consent/read", protocol.SetConsent),
    relay("consent/set", protocol.SetConsent, "provider", "training", "routines", changes=("settings",)),
    relay("settings/export", protocol.ExportMemory, "after", seconds=SLOW_SECONDS),
    relay(
        "settings/erase",
        protocol.EraseMemory,
        changes=("settings", "pulse", "noticed", "memory", "dream", "soul"),
        seconds=SLOW_SECONDS,
    ),
    relay("preview/read", protocol.Preview, "days", seconds=SLOW_SECONDS),
)
