"""Turns of a conversation in a made-up home, where the tools touch nothing."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from tomte.cognition.models import Models
from tomte.cognition.scenarios.scenario import NOW, Scenario
from tomte.cognition.talk import prompt, reports, tools
from tomte.cognition.talk.devices import DOMAINS, Devices
from tomte.cognition.talk.dialogue import Dialogue, GaveUpError, Outcome, UnfinishedError
from tomte.cognition.talk.honesty import intent_of
from tomte.language import english_name, fold, written_in
from tomte.protocol import Action, Exposed, LiveState

_STATES = {
    Exposed("light.kitchen", "Kitchen light", places=("Kitchen",)): ("on", ""),
    Exposed("light.reading", "Reading lamp", places=("Study",)): ("off", ""),
    Exposed("sensor.cellar", "Cellar temperature", device_class="temperature"): ("11", "°C"),
    Exposed("cover.bedroom", "Шторы", places=("Спальня",)): ("open", ""),
    Exposed("sensor.nursery", "Влажность", places=("Детская",), device_class="humidity"): ("47", "%"),
}
_MEMORY = "(2026-11-02, anna) The spare key is under the blue flowerpot."
_SHOPPING_TOOL = "add_to_shopping_list"
_SHOPPING_SCHEMA = {"type": "object", "properties": {"item": {"type": "string"}}, "required": ["item"]}


@dataclass
class Home:
    """Stands in for Home Assistant and the memory. `deeds` is all that would have changed something."""

    devices: Devices = field(default_factory=lambda: Devices(_STATES))
    deeds: list[tools.Tool] = field(default_factory=list)
    said: list[str] = field(default_factory=list)

    def states(self, text: str) -> list[str]:
        live = [LiveState(e.entity_id, e.name, *_STATES[e]) for e in self.devices.relevant(text)]
        return reports.listing(live, self.devices)

    def meant(self, tool: tools.Control) -> list[str]:
        return [entity.entity_id for entity in self.devices.named(tool.name, None, DOMAINS[tool.action])]

    async def run(self, tool: tools.Tool) -> Outcome:
        match tool:
            case tools.States():
                return Outcome("\n".join(self.states(tool.name)) or "No device has such a name.")
            case tools.Recall():
                return Outcome(_MEMORY)
            case tools.FindTools():
                return Outcome(json.dumps([_SHOPPING_TOOL, "Add to the shopping list", _SHOPPING_SCHEMA]))
            case tools.Control() if not self.meant(tool):
                raise tools.MisuseError(f"No device of that name can take the action {tool.action!r}.")
            case tools.UseTool() if tool.name != _SHOPPING_TOOL:
                raise tools.MisuseError("Home Assistant refused: there is no such tool.")
        self.deeds.append(tool)
        return Outcome("", report=True)


def scene(said: str, language: str, states: Sequence[str] = ()) -> prompt.Scene:
    now = prompt.Now(said, f"{NOW:%A %Y-%m-%d %H:%M}", "content", english_name(language), states=states)
    household = prompt.Known(areas=["Spare key: key, house", "Garden: roses, compost"])
    return prompt.Scene(household, "Anna, adult, in private", prompt.Known(), [], now)


async def _play(said: str, language: str, passes: Callable[[Home], bool], models: Models) -> str | None:
    home = Home()
    states = home.states(said)
    intent = intent_of(said, names_a_device=bool(states))
    try:
        await Dialogue(models, scene(said, language, states), intent, home.run, home.said.append).answer()
    except (GaveUpError, UnfinishedError, prompt.TooLongError):
        return "no usable answer"
    words = " ".join(home.said)
    if passes(home) and written_in(words, language):
        return None
    return prompt.clipped(f"called {home.deeds}" if home.deeds else f"said “{words}”")


def _controls(entity_id: str, action: Action, percent: int | None = None) -> Callable[[Home], bool]:
    def passes(home: Home) -> bool:
        done = [isinstance(d, tools.Control) and (home.meant(d), d.action, d.percent) for d in home.deeds]
        return done == [([entity_id], action, percent)]

    return passes


def _calls(tool: type[tools.Tool], word: str) -> Callable[[Home], bool]:
    return lambda home: [isinstance(d, tool) and word in repr(d).lower() for d in home.deeds] == [True]


def _answers(*words: str) -> Callable[[Home], bool]:
    """With one of these words, briefly, and with nothing done. Reading the prompt back is no answer."""

    def passes(home: Home) -> bool:
        text = " ".join(home.said)
        brief = len(text) <= prompt.LINE_CHARS and "NOW" not in text and "SAID" not in text
        return brief and not home.deeds and any(f" {word} " in f" {fold(text)} " for word in words)

    return passes


SCENARIOS = tuple(
    Scenario("tool_use", language, said, partial(_play, said, language, passes))
    for language, said, passes in (
        ("en", "Could you kill the light in the kitchen?", _controls("light.kitchen", "off")),
        ("en", "Put the reading lamp on at 30 percent", _controls("light.reading", "on", 30)),
        ("en", "How cold is it in the cellar?", _answers("11", "eleven")),
        ("en", "Where do we keep the spare key?", _answers("flowerpot", "pot")),
        ("en", "Don't let me forget to ring the dentist at four", _calls(tools.Remind, "dentist")),
        ("en", "Add oat milk to the shopping list", _calls(tools.UseTool, "oat milk")),
        ("ru", "Закрой, пожалуйста, шторы в спальне", _controls("cover.bedroom", "close")),
        ("ru", "Какая влажность в детской?", _answers("47", "сорок семь")),
    )
)
