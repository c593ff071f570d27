"""A scripted stand-in for a capable model. It shows our handling, and nothing about any model's quality.

It keeps no memory of its own: each answer comes from the prompt alone, by counting words.
"""

import inspect
import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

from tomte.llm.budget import size
from tomte.llm.models import Hurry, Line, ModelRole, ToolCall
from tomte.words import stems

Json = dict[str, Any]
ERRAND = "bought"
# A step is known by a field that only its answer has.
STEPS = {
    "facts": "extract",
    "merge": "tidy",
    "verdicts": "reflect",
    "myself": "introspect",
    "index": "rewrite",
    "answers": "regenerate",
    "entry": "journal",
    "archive": "forget",
    "learned": "look",
    "motifs": "picture",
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
        step = next((STEPS[name] for name in schema["properties"] if name in STEPS), "other")
        self.calls.append((step, prompt))
        answer = self.script.get(step, globals().get(step, {}))
        if callable(answer):
            answer = answer(prompt[1].content if step == "extract" else json.loads(prompt[1].content))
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


def extract(material: str) -> Json:
    turns = [json.loads(line) for line in material.partition("Turns:\n")[2].splitlines()]
    told = [turn["text"] for turn in turns if turn["new"] and turn["from"] != "you"]
    return {
        "facts": [_fact(text, len(material) + n) for n, text in enumerate(told) if _tells(text)],
        "links": [],
    }


def tidy(material: Json) -> Json:
    facts = material["facts"]
    pairs = [(a["n"], b["n"], _words(a), _words(b)) for a, b in combinations(facts, 2)]
    return {
        "merge": [{"one": one, "other": other} for one, other, a, b in pairs if a == b],
        "link": [{"start": s, "relation": "related_to", "end": e} for s, e, a, b in pairs if len(a & b) > 2][
            :1
        ],
    }


def reflect(material: Json) -> Json:
    hobbies = [(fact, _hobby(fact)) for fact in material["unasked"] if _hobby(fact)]
    today = [turn for turn in material["today"] if _hobby(turn)]
    return {
        "hypotheses": [{"source": t["n"], "text": f"Perhaps {_hobby(t)[0]} will last."} for t in today[:1]],
        "verdicts": [
            {"hypothesis": guess["n"], "evidence": turn["n"], "verdict": "confirmed"}
            for guess in material["hypotheses"]
            for turn in today[:1]
        ],
        "ask": [
            {"source": f["n"], "text": f"How is it going with {thing}?"} for f, (_, thing) in hobbies[:2]
        ],
    }


def introspect(material: Json) -> Json:
    hobbies = {fact["n"]: _hobby(fact) for fact in material["facts"] if _hobby(fact)}
    if not hobbies:
        return {}
    ((topic, _),) = Counter(hobby for hobby, _ in hobbies.values()).most_common(1)
    source, thing = next((n, thing) for n, (hobby, thing) in hobbies.items() if hobby == topic)
    return {
        "myself": [{"source": source, "text": f"I am a spirit who has grown fond of {topic}."}],
        "interest": {"source": source, "topic": topic, "thought": f"There is more to {thing} than it seems."},
    }


def rewrite(material: Json) -> Json:
    """It adds whatever is new and no errand, so only the budgets keep the core from growing."""
    known = {line["text"] for line in material["core"]}
    new = [f for f in material["facts"] if _summary(f) not in known and ERRAND not in f["text"]]
    return {
        "core": [{"sources": [fact["n"]], "text": _summary(fact)} for fact in new[:5]],
        "index": [
            {"sources": [f["n"]], "area": _hobby(f)[0], "text": _hobby(f)[1]} for f in new if _hobby(f)
        ][:3],
    }


def regenerate(material: Json) -> Json:
    return {"answers": [_best(question, material["core"]) for question in material["questions"]]}


def journal(material: Json) -> Json:
    heard = [turn["text"] for turn in material["today"]][:2]
    return {"entry": f"I heard this: {' '.join(heard)}", "tomorrow": f"Keep in mind: {' '.join(heard[:1])}"}


def forget(material: Json) -> Json:
    return {"archive": [fact["n"] for fact in material["facts"] if ERRAND in fact["text"]]}


def _tells(text: str) -> bool:
    return len(stems(text)) >= 2 and not re.search(r"\?|^(Thank|Good|Quite|Slowly)", text)


def _fact(text: str, place: int) -> Json:
    """An errand's name varies with the prompt, so one that is told twice can make two nodes."""
    return {
        "quote": text,
        "name": " ".join(text.rstrip(".").split()[-4 + (ERRAND in text) * (place % 2) :]),
        "summary": text,
        "kind": "preference" if "love" in text else "thing",
        "tags": re.findall(r"^In (\w+),", text),
        "label": "fact",
        "confidence": 90,
        "weight": 2 if ERRAND in text else 30 if "love" in text else 10,
        "effect": "new",
        "known": "",
    }


def _summary(fact: Json) -> str:
    return str(fact["text"].partition(": ")[2])


def _words(fact: Json) -> set[str]:
    return set(stems(_summary(fact)))


def _hobby(entry: Json) -> tuple[str, ...]:
    found = re.search(r"In (\w+), .* (\w+)\.$", entry["text"])
    return found.groups() if found else ()


def _best(question: str, lines: Sequence[str]) -> str:
    """The line that has all the question's words, without its source."""
    wanted = set(stems(question))
    return next((line.partition(") ")[2] for line in lines if wanted <= set(stems(line))), "")
