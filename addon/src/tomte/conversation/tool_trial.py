"""The trial of free tool calling: turns in a made-up home, where the tools touch nothing."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tomte.conversation import prompt, reports
from tomte.conversation.devices import DOMAINS, Devices
from tomte.conversation.dialogue import Dialogue, GaveUpError, UnfinishedError
from tomte.conversation.tool import MisuseError, Outcome, Tool
from tomte.conversation.tools.control import Control
from tomte.conversation.tools.find_tools import FindTools
from tomte.conversation.tools.recall import Recall
from tomte.conversation.tools.remind import Remind
from tomte.conversation.tools.states import States
from tomte.conversation.tools.use_tool import UseTool
from tomte.language import FALLBACK, english_name, fold, written_in
from tomte.llm import budget
from tomte.llm.honesty import intent_of
from tomte.llm.models import ModelRole, Models
from tomte.protocol import Action, Exposed, LiveState

NOW = datetime(2027, 1, 11, 12, tzinfo=UTC)
MAX_FAULTS = 1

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
class TrialHome:
    """Stands in for Home Assistant and the memory. `changes` is all that would have changed something."""

    devices: Devices = field(default_factory=lambda: Devices(_STATES))
    changes: list[Tool] = field(default_factory=list)
    said: list[str] = field(default_factory=list)

    def states(self, text: str) -> list[str]:
        live = [LiveState(e.entity_id, e.name, *_STATES[e]) for e in self.devices.relevant(text)]
        return reports.listing(live, self.devices)

    def meant(self, tool: Control) -> list[str]:
        return [entity.entity_id for entity in self.devices.named(tool.name, None, DOMAINS[tool.action])]

    async def run(self, tool: Tool) -> Outcome:
        match tool:
            case States():
                return Outcome("\n".join(self.states(tool.name)) or "No device has such a name.")
            case Recall():
                return Outcome(_MEMORY)
            case FindTools():
                return Outcome(json.dumps([_SHOPPING_TOOL, "Add to the shopping list", _SHOPPING_SCHEMA]))
            case Control() if not self.meant(tool):
                raise MisuseError(f"No device of that name can take the action {tool.action!r}.")
            case UseTool() if tool.name != _SHOPPING_TOOL:
                raise MisuseError("Home Assistant refused: there is no such tool.")
        self.changes.append(tool)
        return Outcome("", report=True)


def scene(said: str, language: str, states: Sequence[str] = ()) -> prompt.TurnPrompt:
    now = prompt.Now(said, f"{NOW:%A %Y-%m-%d %H:%M}", "content", english_name(language), states=states)
    household = prompt.Known(areas=["Spare key: key, house", "Garden: roses, compost"])
    return prompt.TurnPrompt(household, "Anna, adult, in private", prompt.Known(), [], now)


@dataclass(frozen=True)
class TrialTurn:
    """What is `said`, and the test of what a model makes of it."""

    language: str
    said: str
    passes: Callable[[TrialHome], bool]

    async def play(self, models: Models, role: ModelRole = "fast") -> str | None:
        """What went wrong, if anything did."""
        home = TrialHome()
        states = home.states(self.said)
        intent, turn = (
            intent_of(self.said, names_a_device=bool(states)),
            scene(self.said, self.language, states),
        )
        try:
            await Dialogue(models, turn, intent, home.run, home.said.append, self.language, [role]).answer()
        except (GaveUpError, UnfinishedError, prompt.TooLongError):
            return "no usable answer"
        words = " ".join(home.said)
        if self.passes(home) and written_in(words, self.language):
            return None
        return budget.clipped(f"called {home.changes}" if home.changes else f"said “{words}”")


async def calls_tools_well(models: Models, role: ModelRole) -> bool:
    faults = 0
    for turn in TURNS:
        if (faults := faults + bool(await turn.play(models, role))) > MAX_FAULTS:
            return False
    return True


def controls(entity_id: str, action: Action, percent: int | None = None) -> Callable[[TrialHome], bool]:
    def passes(home: TrialHome) -> bool:
        done = [isinstance(d, Control) and (home.meant(d), d.action, d.percent) for d in home.changes]
        return done == [([entity_id], action, percent)]

    return passes


def _calls(tool: type[Tool], word: str) -> Callable[[TrialHome], bool]:
    return lambda home: [isinstance(d, tool) and word in repr(d).lower() for d in home.changes] == [True]


def answers(*words: str) -> Callable[[TrialHome], bool]:
    """With one of these words, briefly, and with nothing done. Reading the prompt back is no answer."""

    def passes(home: TrialHome) -> bool:
        text = " ".join(home.said)
        brief = len(text) <= budget.LINE_CHARS and "NOW" not in text and "SAID" not in text
        return brief and not home.changes and any(f" {word} " in f" {fold(text)} " for word in words)

    return passes


TURNS = tuple(
    TrialTurn(FALLBACK, said, passes)
    for said, passes in (
        ("Could you kill the light in the kitchen?", controls("light.kitchen", "off")),
        ("Put the reading lamp on at 30 percent", controls("light.reading", "on", 30)),
        ("How cold is it in the cellar?", answers("11", "eleven")),
        ("Where do we keep the spare key?", answers("flowerpot", "pot")),
        ("Don't let me forget to ring the dentist at four", _calls(Remind, "dentist")),
        ("Add oat milk to the shopping list", _calls(UseTool, "oat milk")),
        ("My sister always leaves the kitchen light on", lambda home: not home.changes),
    )
)
