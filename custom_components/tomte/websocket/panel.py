"""The commands of the Pulse and Rhythm cards, and of the panel's own pages."""

from typing import Any, get_args

from homeassistant.auth.models import User
from homeassistant.core import HomeAssistant
from probatio import All, Coerce, In, Length, Optional, Range, Required, Schema
from probatio import Any as Either

from .. import protocol
from ..delivery.messages import SHORT_TEXT
from ..hub import async_get_hub
from ..link import SLOW_SECONDS
from ..services import MAX_PREVIEW_DAYS
from .relay import Command, command, relay

WEEK_HOURS = 7 * 24
MAX_ID_CHARS = 400  # that of a routine holds an entity id
_MINUTE = All(int, Range(min=0, max=24 * 60 - 1))
_WINDOW = All(Schema({Required("start"): _MINUTE, Required("end"): _MINUTE}), lambda f: protocol.Window(**f))
_KINDS = get_args(protocol.RoutineKind)
_WAKE_KINDS = get_args(protocol.WakeKind)
_PREFERENCES = {
    Optional("talkativeness"): In(get_args(protocol.Talkativeness)),
    Optional("quiet"): _WINDOW,
    Optional("check_ins"): bool,
    Optional("watched_routines"): All([In(_KINDS)], Length(max=len(_KINDS)), Coerce(tuple)),
    Optional("link_only"): bool,
    Optional("may_wake"): All([In(_WAKE_KINDS)], Length(max=len(_WAKE_KINDS)), Coerce(tuple)),
}
_CONSENT = {Optional("provider"): bool, Optional("training"): bool}
_HOURS = All([All(int, Range(min=0, max=WEEK_HOURS - 1))], Length(min=1, max=WEEK_HOURS), Coerce(tuple))
_ROUTINE = {
    Required("routine_id"): All(str, Length(max=MAX_ID_CHARS)),
    Required("verdict"): In(("move", "dismiss", "restore")),
    Optional("minute"): _MINUTE,
}


async def _async_unmute(hass: HomeAssistant, user: User, fields: dict[str, Any]) -> None:
    await async_get_hub(hass).link.async_request(protocol.Hush(user_id=user.id, until=0, **fields))


COMMANDS: tuple[Command, ...] = (
    relay("pulse/read", protocol.ReadPulse, {Optional("language"): SHORT_TEXT}),
    relay("pulse/close", protocol.CloseLoop, {Required("loop_id"): SHORT_TEXT}, changes=("pulse",)),
    relay("rhythm/read", protocol.ReadRhythm),
    relay(
        "rhythm/quiet",
        protocol.CorrectQuiet,
        {Required("hours"): _HOURS, Required("quiet"): Either(bool, None)},
        changes=("rhythm", "pulse"),
    ),
    relay("rhythm/routine", protocol.CorrectRoutine, _ROUTINE, changes=("rhythm",)),
    relay("settings/read", protocol.SetPreferences),
    relay("settings/set", protocol.SetPreferences, _PREFERENCES, changes=("settings", "rhythm", "pulse")),
    command("settings/unmute", _async_unmute, {Required("subject"): SHORT_TEXT}, changes=("settings",)),
    relay("consent/read", protocol.SetConsent),
    relay("consent/set", protocol.SetConsent, _CONSENT, changes=("settings",)),
    relay("settings/export", protocol.ExportMemory, {Optional("after"): SHORT_TEXT}, seconds=SLOW_SECONDS),
    relay(
        "settings/erase",
        protocol.EraseMemory,
        changes=("pulse", "memory", "dream", "soul"),
        seconds=SLOW_SECONDS,
    ),
    relay(
        "preview/read",
        protocol.Preview,
        {Required("days"): All(int, Range(min=1, max=MAX_PREVIEW_DAYS))},
        seconds=SLOW_SECONDS,
    ),
)
