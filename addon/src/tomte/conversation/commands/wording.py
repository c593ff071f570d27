"""Steps in Tomte's own words, so that a person can agree to exactly what would be done."""

from collections.abc import Sequence

from tomte import protocol as p
from tomte.conversation.devices import Devices, label
from tomte.language import count, say
from tomte.promises import joined
from tomte.protocol import Step

MAX_NAMED = 3
# To Assist, a lock that is on is locked and a cover that is on is open.
_ON_AND_OFF = {
    "lock": ("lock", "unlock"),
    **dict.fromkeys(("cover", "valve"), ("open", "close")),
    **dict.fromkeys(("scene", "script", "button", "input_button"), ("start", "stop")),
}
_VERBS = {
    **dict.fromkeys((p.VACUUM_START, p.VACUUM_ROOMS, p.MOWER_START), "start"),
    **dict.fromkeys((p.VACUUM_DOCK, p.MOWER_DOCK), "dock"),
    **dict.fromkeys((p.MEDIA_PAUSE, p.PAUSE_ROBOT), "pause"),
    p.STOP_MOVING: "stop",
    p.MEDIA_RESUME: "resume",
    p.MEDIA_NEXT: "next",
    p.MEDIA_PREVIOUS: "previous",
    p.MEDIA_MUTE: "mute",
    p.MEDIA_UNMUTE: "unmute",
}
_MORE_AND_LESS = {
    "brightness": ("brighten", "dim"),
    "temperature": ("warm", "cool"),
    "white": ("cool", "warm"),
    "position": ("open_more", "close_more"),
}
_LESS = ("off", "close", "close_more", "lock", "stop", "dock", "pause", "mute", "down", "dim", "cool")
_PERCENTAGES = ("brightness", "percentage", "position", "volume_level", "humidity")


def verb_of(step: Step) -> str:
    """The end of the key of its words."""
    if step.intent_type in (p.TURN_ON, p.TURN_OFF):
        return _ON_AND_OFF.get(step.domain, ("on", "off"))[step.intent_type == p.TURN_OFF]
    if step.intent_type == p.ADJUST:
        return _MORE_AND_LESS.get(step.values["aspect"], ("up", "down"))[step.values["by"] < 0]
    if step.intent_type == p.STEP_VOLUME:
        return "up" if step.values["volume_step"] == "up" else "down"
    return _VERBS.get(step.intent_type, "set")


def way_of(step: Step) -> str:
    verb = verb_of(step)
    return verb if verb in ("next", "previous") else "less" if verb in _LESS else "more"


def step_words(step: Step, things: str, language: str) -> str:
    if step.intent_type == p.VACUUM_ROOMS:
        return say(language, "talk.to_clean", things=things, rooms=joined(step.values["rooms"], language))
    return say(language, f"talk.to_{verb_of(step)}", things=things, value=_value(step, language))


def steps_words(steps: Sequence[Step], devices: Devices, language: str) -> str:
    """Those that do the same share a verb."""
    alike: dict[str, list[Step]] = {}
    for step in steps:
        alike.setdefault(step_words(step, "", language), []).append(step)
    return joined(
        [step_words(same[0], _things(same, devices, language), language) for same in alike.values()], language
    )


def _things(steps: Sequence[Step], devices: Devices, language: str) -> str:
    if len(steps) > MAX_NAMED:
        return count(language, "units.devices", len(steps))
    return joined([name_of(step.entity_id, devices) for step in steps], language)


def name_of(entity_id: str, devices: Devices) -> str:
    """With its room only if it has a namesake."""
    if (entity := devices.by_id.get(entity_id)) is None:
        return entity_id
    return label(entity) if devices.namesakes[entity.name] > 1 else entity.name


def _value(step: Step, language: str) -> str:
    said = []
    for slot, value in step.values.items():
        if slot in _PERCENTAGES:
            said.append(f"{value} %")
        elif slot == "temperature":
            said.append(f"{value:g} K" if step.domain == "light" else f"{value:g}°")
        elif slot in ("color", "hvac_mode"):
            said.append(str(value))
    return joined(said, language) if said else ""
