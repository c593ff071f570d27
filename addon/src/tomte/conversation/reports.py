"""What Tomte says of an action and of states: only what Home Assistant's result and the entities show."""

from collections import Counter
from collections.abc import Sequence

from tomte.conversation.devices import Devices, label
from tomte.language import count, mentions, say
from tomte.protocol import Action, Called, LiveState

MAX_NAMED = 4
MAX_LISTED = 7
FAULTS = ("jammed", "unavailable", "unknown")
_REACHED: dict[Action, tuple[str, ...]] = {
    "off": ("off", "standby"),
    "open": ("open", "opening"),
    "close": ("closed", "closing"),
    "lock": ("locked",),
    "unlock": ("unlocked", "open"),
}
_NOT_ON = ("off", "unavailable", "unknown")
_SET_PHRASES = (
    "model_is_away",
    "model_is_outside",
    "no_model",
    "not_understood_reminder",
    "not_understood_alarm",
    "reported_done",
    "failed",
    "refused",
    "confirming",
    "did_nothing",
    "no_answer",
    "too_long",
)


def of_action(called: Called, action: Action | None, language: str, *, partly: bool = False) -> str:
    """`action` is what was asked, where that is known. A cover that moves `partly` may be open or closed."""
    if called.outcome != "done":
        key = "talk.failed" if called.outcome == "answered" else f"talk.{called.outcome}"
        return called.text if called.outcome == "refused" and called.text else say(language, key)
    short = [state for state in called.states if not _reached(state, None if partly else action)]
    good = [state for state in called.states if state not in short]
    if len(good) > MAX_NAMED:
        lines = [say(language, "talk.many_done", devices=count(language, "units.devices", len(good)))]
    else:
        lines = [_sentence("talk.is_now", state, language) for state in good]
    lines += [_sentence("talk.but_is", state, language) for state in short[:MAX_NAMED]]
    return " ".join(lines) or called.text or say(language, "talk.reported_done")


def is_report(text: str, language: str) -> bool:
    """Whether it holds the words in which code tells of an action, or of a model's failure."""
    states = {"on", *(state for reached in _REACHED.values() for state in reached)}
    told = [
        _sentence("talk.is_now", LiveState("", name, state), language).removeprefix(name)
        for state in states
        for name in ("", say(language, "language.plural_name"))
    ]
    marks = [*told, *(f"{mark[:-1]}," for mark in told), *(say(language, f"talk.{k}") for k in _SET_PHRASES)]
    return any(mark in text for mark in marks) or mentions(text, "stored_excuses")


def listing(states: Sequence[LiveState], devices: Devices) -> list[str]:
    """For the prompt. Many are counted in code, since a small model counts badly, and the rare ones named."""
    lines = []
    if len(states) > MAX_LISTED:
        tally = Counter((state.entity_id.split(".")[0], state.state) for state in states)
        lines = [
            "In all: " + ", ".join(f"{n} {domain} {state}" for (domain, state), n in tally.most_common(5))
        ]
        rare = [state for state in states if tally[state.entity_id.split(".")[0], state.state] <= MAX_NAMED]
        faulty = [state for state in states if state.state in FAULTS]
        states = list(dict.fromkeys([*states[:2], *faulty, *rare, *states]))[:MAX_LISTED]
    for state in states:
        entity = devices.by_id.get(state.entity_id)
        shown = readable(state.state, entity.device_class if entity else None)
        lines.append(f"{label(entity) if entity else state.name}: {shown} {state.detail}".strip())
    return lines


def readable(state: str, device_class: str | None) -> str:
    if device_class in ("door", "window", "opening", "garage_door"):
        return {"on": "open", "off": "closed"}.get(state, state)
    return state


def _reached(state: LiveState, action: Action | None) -> bool:
    if state.entity_id.startswith(("scene.", "script.")):
        return state.state != "unavailable"
    if action is None:
        return state.state not in ("unavailable", "jammed")
    return state.state not in _NOT_ON if action == "on" else state.state in _REACHED[action]


def _sentence(key: str, state: LiveState, language: str) -> str:
    if state.entity_id.startswith(("scene.", "script.")) and key == "talk.is_now":
        return say(language, "talk.started", name=state.name)
    try:
        word = say(language, f"device_states.{state.state}")
    except KeyError:
        word = state.state
    return say(language, key, name=state.name, state=f"{word}, {state.detail}" if state.detail else word)
