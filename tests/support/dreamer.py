"""A scripted stand-in for a capable model. It shows our handling, and nothing about any model's quality.

It keeps no memory of its own: each answer comes from the prompt alone, by counting words.
"""

import inspect
import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from tomte.conversation.picking.prompt import CHAT
from tomte.llm.budget import size
from tomte.llm.models import Hurry, Line, ModelRole, ToolCall
from tomte.words import stems

Json = dict[str, Any]
ERRAND = "bought"
# A step is known by a field that only its answer has.
STEPS = {
    "name": "extract",
    "earlier": "compare",
    "guess": "guess",
    "verdict": "judge",
    "myself": "introspect",
    "answers": "regenerate",
    "dream": "journal",
    "learned": "look",
    "symbol": "picture",
}


class StandIn:
    """`script` replaces the answer to a step: with a value, or a function of the material."""

    roles: Sequence[ModelRole] = ("smart",)
    context_tokens = 8192

    def __init__(self) -> None:
        self.script: Json = {}
        self.calls: list[tuple[str, Sequence[Line]]] = []

    def name(self, role: ModelRole) -> str:
        return "stand-in"

    def prompts(self, *steps: str) -> list[str]:
        return ["\n".join(line.content for line in prompt) for step, prompt in self.calls if step in steps]

    def tokens(self, *steps: str) -> list[int]:
        return [size(prompt) for step, prompt in self.calls if step in steps]

    async def ask(
        self,
        role: ModelRole,
        prompt: Sequence[Line],
        schema: Json,
        *,
        max_tokens: int,
        hurry: Hurry = "soon",
        temperature: float | None = None,
    ) -> str:
        if "properties" not in schema:  # a pick among requests
            return json.dumps(CHAT)
        step = next((STEPS[name] for name in schema["properties"] if name in STEPS), "other")
        step = "wonder" if [*schema["properties"]] == ["question"] else step
        self.calls.append((step, prompt))
        answer = self.script.get(step, globals().get(step, {}))
        if callable(answer):
            answer = answer(json.loads(prompt[-1].content))
        if inspect.isawaitable(answer):
            answer = await answer
        return answer if isinstance(answer, str) else json.dumps(answer)

    async def chat(
        self,
        role: ModelRole,
        prompt: Sequence[Line],
        tools: Sequence[Json],
        on_text: Callable[[str], None],
        *,
        max_tokens: int,
    ) -> list[ToolCall]:
        self.calls.append(("chat", prompt))
        said = prompt[-1].content.rpartition("SAID ")[2]
        known = [line for part in prompt for line in part.content.splitlines() if line.startswith("- (")]
        on_text((_best(said, known) or "I don't know.") if said.endswith("?") else "I see.")
        return []


def extract(material: Json) -> Json:
    text = material["sentence"]
    kind = "event" if ERRAND in text else "preference" if _hobby(text) else "thing"
    is_told = len(stems(text)) >= 2 and not re.search(r"^(Thank|Good|Quite|Slowly|Nice|Hello)", text)
    return {"kind": kind if is_told else "chatter", "name": ""}


def guess(material: Json) -> Json:
    return {"guess": f"Perhaps {hobby[0]} will last."} if (hobby := _hobby(material["heard"])) else {}


def judge(material: Json) -> Json:
    return {"verdict": "confirmed"}


def wonder(material: Json) -> Json:
    return {"question": f"How is it going with {hobby[1]}?"} if (hobby := _hobby(material["about"])) else {}


def introspect(material: Json) -> Json:
    if not (hobby := _hobby(material["heard"])):
        return {}
    topic, thing = hobby
    thought, myself = f"There is more to {thing} than it seems.", f"I have grown fond of {topic}."
    return {"topic": topic, "thought": thought, "myself": myself}


def regenerate(material: Json) -> Json:
    return {"answers": [_best(question, material["core"]) for question in material["questions"]]}


def journal(material: Json) -> Json:
    return {"dream": f"I dreamt of snow. {material['today'][0]}"}


def _hobby(text: str) -> tuple[str, ...]:
    found = re.search(r"In (\w+), .* (\w+)\.$", text)
    return found.groups() if found else ()


def _best(question: str, lines: Sequence[str]) -> str:
    """The line that has all the question's words, without its source."""
    wanted = set(stems(question))
    return next((line.partition(") ")[2] for line in lines if wanted <= set(stems(line))), "")
