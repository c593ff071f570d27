"""What can be done to each kind of device, in the words by which a model picks it."""

from dataclasses import dataclass
from typing import Literal

from tomte.conversation.commands.command import Command, Target
from tomte.conversation.commands.names import Known
from tomte.conversation.commands.steps import step_of
from tomte.conversation.commands.wording import verb_of, way_of

Way = Literal["more", "less", "next", "previous"]

_ANY = Target()
# Each verb's command and its way. "set" takes both from the person's words.
VERBS: dict[str, tuple[Command, Way | None]] = {
    "turn on": (Command("on", _ANY), "more"),
    "turn off": (Command("off", _ANY), "less"),
    "turn up": (Command("change", _ANY, way=1), "more"),
    "turn down": (Command("change", _ANY, way=-1), "less"),
    "brighten": (Command("change", _ANY, "brightness", way=1), "more"),
    "dim": (Command("change", _ANY, "brightness", way=-1), "less"),
    "set": (Command("set", _ANY), None),
    "open": (Command("open", _ANY), "more"),
    "close": (Command("close", _ANY), "less"),
    "lock": (Command("lock", _ANY), "less"),
    "unlock": (Command("unlock", _ANY), "more"),
    "pause": (Command("pause", _ANY), "less"),
    "play": (Command("resume", _ANY), "more"),
    "skip": (Command("next", _ANY), "next"),
    "rewind": (Command("previous", _ANY), "previous"),
    "mute": (Command("mute", _ANY), "less"),
    "unmute": (Command("unmute", _ANY), "more"),
    "start": (Command("start", _ANY), "more"),
    "stop": (Command("stop", _ANY), "less"),
    "dock": (Command("dock", _ANY), "less"),
}
_SWITCH = ("turn on", "turn off")
_DIAL = (*_SWITCH, "turn up", "turn down", "set")
_ROBOT = ("start", "stop", "dock")
_VERBS_OF = {
    **dict.fromkeys(("climate", "fan", "water_heater", "humidifier"), _DIAL),
    **dict.fromkeys(("switch", "input_boolean", "siren"), _SWITCH),
    **dict.fromkeys(("scene", "script", "button", "input_button"), ("start",)),
    "light": (*_SWITCH, "brighten", "dim", "set"),
    "media_player": (*_DIAL, "pause", "play", "skip", "rewind", "mute", "unmute"),
    "cover": ("open", "close", "set"),
    "valve": (*_SWITCH, "set"),
    "lock": ("lock", "unlock"),
    "vacuum": _ROBOT,
    "lawn_mower": _ROBOT,
}
# What a device is called where the words do not say which of its kind. The first that fits counts.
_NOUNS = {
    "light": "light",
    "climate": "heating",
    "fan": "fan",
    "video": "TV",
    "music": "music",
    "shading": "blinds",
    "cover.garage": "garage",
    "lock": "door",
    "vacuum": "vacuum",
    "lawn_mower": "mower",
    "sprinkler": "sprinkler",
}


@dataclass(frozen=True)
class Deed:
    """One of `VERBS` for one device. Unless that `is_named`, it only stands for its kind."""

    verb: str
    device: Known
    is_named: bool = True

    @property
    def command(self) -> Command:
        return VERBS[self.verb][0]

    @property
    def way(self) -> Way | None:
        return VERBS[self.verb][1]

    @property
    def kind(self) -> str | None:
        """The noun of the kind that it stands for. A plug or a scene stands only for itself."""
        nouns = (noun for kind, noun in _NOUNS.items() if kind in self.device.kinds)
        return None if self.is_named else next(nouns, None)

    def __str__(self) -> str:
        return f"{self.verb} {self.kind or self.device.entity.name.lower()}"


def verbs_of(device: Known) -> tuple[str, ...]:
    return _VERBS_OF.get(device.domain, ())


def deed_like(command: Command, device: Known, *, is_named: bool) -> Deed | None:
    """The deed that does what the command would or, failing that, goes its way."""
    if (step := step_of(command, device)) is None:
        return None
    deeds = [Deed(verb, device, is_named) for verb in verbs_of(device)]
    if command.act == "set":
        return next((deed for deed in deeds if deed.verb == "set"), None)
    same = (
        deed for deed in deeds if (own := step_of(deed.command, device)) and verb_of(own) == verb_of(step)
    )
    return next(same, None) or next((deed for deed in deeds if deed.way == way_of(step)), None)
