"""What an entity cannot do, of all that its domain can. The daemon passes over those that lack the means."""

from collections.abc import Iterator

from homeassistant.components.climate.const import ClimateEntityFeature
from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.fan import FanEntityFeature
from homeassistant.components.lawn_mower.const import LawnMowerEntityFeature
from homeassistant.components.light import brightness_supported, color_supported, color_temp_supported
from homeassistant.components.media_player.const import MediaPlayerEntityFeature as Player
from homeassistant.components.vacuum.const import VacuumEntityFeature
from homeassistant.components.valve import ValveEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import State

ABILITY_ATTRIBUTES = (ATTR_SUPPORTED_FEATURES, "supported_color_modes", "hvac_modes")

# Any one of the features gives the ability.
_FEATURES: dict[str, dict[str, int]] = {
    "climate": {"temperature": ClimateEntityFeature.TARGET_TEMPERATURE},
    "cover": {"position": CoverEntityFeature.SET_POSITION, "stop": CoverEntityFeature.STOP},
    "fan": {"speed": FanEntityFeature.SET_SPEED},
    "lawn_mower": {"pause": LawnMowerEntityFeature.PAUSE},
    "media_player": {
        "on": Player.TURN_ON,
        "off": Player.TURN_OFF,
        "pause": Player.PAUSE,
        "resume": Player.PLAY,
        "next": Player.NEXT_TRACK,
        "previous": Player.PREVIOUS_TRACK,
        "mute": Player.VOLUME_MUTE,
        "volume": Player.VOLUME_SET,
        "volume_step": Player.VOLUME_SET | Player.VOLUME_STEP,
    },
    "vacuum": {"pause": VacuumEntityFeature.PAUSE, "rooms": VacuumEntityFeature.CLEAN_AREA},
    "valve": {"position": ValveEntityFeature.SET_POSITION},
}


def lacks(state: State) -> tuple[str, ...]:
    return tuple(_lacks(state))


def _lacks(state: State) -> Iterator[str]:
    features, colours, modes = map(state.attributes.get, ABILITY_ATTRIBUTES)
    if isinstance(features, int):
        yield from (name for name, needed in _FEATURES.get(state.domain, {}).items() if not features & needed)
    if state.domain == "climate" and isinstance(modes, list | tuple):
        yield from (mode for mode in ("heat", "cool", "auto") if mode not in modes)
    if state.domain == "light" and isinstance(colours, list | tuple | set):
        yield from ["brightness"] * (not brightness_supported(colours))
        yield from ["colour"] * (not color_supported(colours))
        yield from ["white"] * (not color_supported(colours) and not color_temp_supported(colours))
