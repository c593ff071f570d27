"""A model that answers from the story. It is checked like any other, and shows nothing of real ones."""

import json
from collections.abc import Callable, Sequence
from itertools import cycle
from typing import Any

from tomte.llm.models import Hurry, Line, ModelRole, ToolCall
from tomte.words import stems

from .story import Fact, Scene

Json = dict[str, Any]
EFFECTS = ("changes", "contradicts")
NODS = ("I see.", "Good to know.", "That sounds like this house.", "I'm glad you told me.")
CORE_WEIGHT = 12
INTEREST = {
    "topic": "aurora",
    "thought": "An aurora is air, lit from above. A house is air, lit from within.",
}


class ScriptedModel:
    """See `Models`. A question is known by a field that only its answer has."""

    roles: Sequence[ModelRole] = ("smart",)
    context_tokens = 8192

    def __init__(self, story: Sequence[Scene]) -> None:
        self._story, self._nods = story, cycle(NODS)
        self._steps: dict[str, Callable[[Json], Json]] = {
            "findings": self._check,
            "ballot": self._vote,
            "myself": _introspect,
            "index": _rewrite,
            "answers": _regenerate,
            "entry": self._journal,
            "motifs": self._picture,
            "decision": lambda note: {"decision": "speak", "words": note["note"], "confidence": 90},
        }

    def name(self, role: ModelRole) -> str:
        return "scripted"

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
        fields, material = schema["properties"], prompt[1].content
        if "facts" in fields:
            return json.dumps(self._extract(material))
        step = next((self._steps[name] for name in fields if name in self._steps), None)
        return json.dumps(step(json.loads(material)) if step else {})

    async def chat(
        self,
        role: ModelRole,
        prompt: Sequence[Line],
        tools: Sequence[Json],
        on_text: Callable[[str], None],
        *,
        max_tokens: int,
    ) -> list[ToolCall]:
        said = prompt[-1].content.rpartition("SAID ")[2]
        known = [line for part in prompt for line in part.content.splitlines() if line.startswith("- (")]
        on_text((_answer(said, known) or "I don't know.") if said.endswith("?") else next(self._nods))
        return []

    def _extract(self, material: str) -> Json:
        turns = map(json.loads, material.partition("Turns:\n")[2].splitlines())
        heard = " ".join(turn["text"] for turn in turns if turn["new"] and turn["from"] != "you")
        told = [(scene, fact) for scene in self._story for fact in scene.facts if fact.words in heard]
        return {
            "facts": [_claim(scene, fact) for scene, fact in told],
            "links": [
                {"quote": fact.words, "start": fact.name, "relation": relation, "end": end}
                for _, fact in told
                for relation, end in fact.ties.items()
                if relation not in EFFECTS
            ],
        }

    def _journal(self, material: Json) -> Json:
        heard = " ".join(entry["text"] for entry in (*material["today"], *material["learned"]))
        scenes = [scene for scene in self._story if any(text in heard for text in scene.texts)]
        return {"entry": " ".join(scene.journal for scene in scenes if scene.journal)}

    def _picture(self, material: Json) -> Json:
        for scene in self._story:
            told = [e for e in material["today"] if any(text in e["text"] for text in scene.texts)]
            if scene.picture and told:
                title, symbol, place, sky, mood = scene.picture
                source = max(told, key=lambda entry: len(set(stems(title)) & set(stems(entry["text"]))))
                motifs = [{"source": source["n"], "symbol": symbol}]
                return {"title": title, "motifs": motifs, "place": place, "sky": sky, "mood": mood}
        return {}

    def _motion(self, said: str) -> Json | None:
        return next((scene.motion for scene in self._story if scene.say[-1:] == [said]), None)

    def _check(self, note: Json) -> Json:
        return {
            "findings": [
                {"quote": said, "dissonance": 80, "habit": "other", "lesson": motion["reason"]}
                | {"value": motion["value"], "direction": motion["direction"]}
                for exchange in note["exchanges"]
                if (motion := self._motion(said := exchange["person"]))
            ]
        }

    def _vote(self, note: Json) -> Json:
        said = note["exchange"]["person"]
        voices = (self._motion(said) or {})["voices"]
        agrees, words = voices[note["voice"].partition(":")[0].removeprefix("the ")]
        return {"quote": said, "words": words, "ballot": "yes" if agrees else "no"}


def _claim(scene: Scene, fact: Fact) -> Json:
    effect = next((effect for effect in EFFECTS if effect in fact.ties), "new")
    return {
        "quote": fact.words,
        "name": fact.name,
        "summary": fact.words,
        "kind": fact.kind,
        "tags": [scene.tag],
        "label": "fact",
        "confidence": 90,
        "weight": fact.weight,
        "effect": effect,
        "known": fact.ties.get(effect, ""),
    }


def _introspect(material: Json) -> Json:
    source = next((fact["n"] for fact in material["facts"] if INTEREST["topic"] in fact["text"]), None)
    return {"interest": {"source": source, **INTEREST}} if source and not material["interest"] else {}


def _rewrite(material: Json) -> Json:
    known = {line["text"] for line in material["core"]}
    weighty = {f["n"]: f["text"].partition(": ")[2] for f in material["facts"] if f["weight"] >= CORE_WEIGHT}
    return {"core": [{"sources": [n], "text": text} for n, text in weighty.items() if text not in known]}


def _regenerate(material: Json) -> Json:
    return {"answers": [_answer(question, material["core"]) for question in material["questions"]]}


def _answer(question: str, lines: Sequence[str]) -> str:
    """The last line that has all the question's words, without its source."""
    wanted = set(stems(question))
    return next((line.partition(") ")[2] for line in reversed(lines) if wanted <= set(stems(line))), "")
