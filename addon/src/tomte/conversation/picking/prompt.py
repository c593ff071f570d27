"""The prompts of a small model. They all begin alike, since an older server keeps only one in its cache.

Each new token costs a twentieth of a second with no GPU. So the choices are not shown: the examples teach
their form, and the schema holds the model to them.
"""

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from tomte.llm.ask import Schema, ShapeError
from tomte.llm.budget import clipped, within
from tomte.llm.models import Line, ModelRole, Models
from tomte.protocol import loads
from tomte.words import tokens

CHAT = "just chat"
KNOWLEDGE = "general knowledge"
LOOK_UP = "look it up"
SHOPPING = "add to shopping list"
TASK = "add to to-do list"
TICK = "tick off list"
REMINDER = "set reminder"
ALARM = "set wake-up alarm"
OTHER = "other request"

MAX_HEARD_CHARS = 300
SKILLS_TOKENS = 400

NO_NOTE = "not in the notes"

_TASKS = f"""\
After HEARD, give only the command that the speaker wants. A complaint about the house is a wish. \
News, opinions, stories, thanks and words meant for others are "{CHAT}".
Asked to reply, talk as a housemate would, briefly. You do nothing in a reply, so never say or offer \
that you do."""
_EXAMPLES = (
    ("kill the big light, ta", "turn off light"),
    ("I love how this lamp glows", CHAT),
    ("it's like a fridge in here", "turn up heating"),
    ("who's doing the school run?", LOOK_UP),
    ("Dad forgot to shut the gate last week", CHAT),
    ("how deep is the sea", KNOWLEDGE),
    ("the floor's a state, get the robot on it", "start vacuum"),
    ("order us a pizza", OTHER),
    ("not a grain of rice left", SHOPPING),
)
ITEM_QUESTION = "What is to be bought?"


def _note_question(question: str, notes: Sequence[str]) -> str:
    return "\n".join(["Notes:", *(f"- {note}" for note in notes), f"Which note answers: {clipped(question)}"])


_TURNS = (
    *(turn for heard, pick in _EXAMPLES for turn in (f"HEARD {heard}", json.dumps(pick))),
    *(ITEM_QUESTION, '"rice"'),
    _note_question("when's the music teacher due?", ["Bin day (Friday)", "Piano lesson (Monday 17:00)"]),
    '"Piano lesson"',
    "They say: phew, what a day\nYour reply, in English:",
    '{"reply": "Sounds like a long one. Put your feet up for a bit."}',
    "They say: how many legs has a crab?\nYour reply, in English:",
    '{"reply": "Ten, if you count its claws."}',
)


@dataclass
class Picker:
    """A model that answers in a few tokens, with one of the choices that it is given."""

    models: Callable[[], Awaitable[Models]]  # those that may see what the turn has fetched by then
    identity: str
    skills: Mapping[str, str] = field(default_factory=dict)  # each one's description, by its name
    calls: list[ModelRole] = field(default_factory=list)

    @property
    def opening(self) -> list[Line]:
        turns = (Line("assistant" if place % 2 else "user", text) for place, text in enumerate(_TURNS))
        uses = (f'"{use_of(name)}": {text}' for name, text in self.skills.items())
        skills = within(SKILLS_TOKENS, "Also after HEARD:", uses)
        return [Line("system", "\n".join([self.identity, _TASKS, *skills])), *turns]

    async def pick(self, heard: str, choices: Sequence[str]) -> str:
        return await self._choose([_heard(heard)], choices)

    async def pick_words(self, heard: str, picked: str, question: str, choices: Sequence[str]) -> str:
        """A second question, about what was `picked`."""
        lines = [_heard(heard), Line("assistant", json.dumps(picked)), Line("user", question)]
        return await self._choose(lines, choices)

    async def pick_note(self, question: str, notes: Sequence[str], titles: Sequence[str]) -> str | None:
        title = await self._choose([Line("user", _note_question(question, notes))], [*titles, NO_NOTE])
        return None if title == NO_NOTE else title

    async def ask(
        self, prompt: Sequence[Line], schema: Schema, /, *, max_tokens: int, temperature: float = 0
    ) -> str:
        models = await self.models()
        answer = await models.ask(
            "fast", prompt, schema, max_tokens=max_tokens, hurry="person", temperature=temperature
        )
        self.calls.append("fast")
        return answer

    async def _choose(self, lines: Sequence[Line], choices: Sequence[str]) -> str:
        if len(choices) == 1:
            return choices[0]
        # A model that wanted to say something else may spell its choice out letter by letter.
        room = 3 * max(map(tokens, choices)) + 8
        schema = {"type": "string", "enum": list(choices)}
        prompt = [*self.opening, *lines]
        answer = await self.ask(prompt, schema, max_tokens=room)
        try:
            return choices[choices.index(loads(answer))]
        except ValueError as error:
            raise ShapeError(answer) from error


def use_of(skill: str) -> str:
    return f"use {skill}"


def _heard(text: str) -> Line:
    return Line("user", f"HEARD {clipped(text, MAX_HEARD_CHARS)}")
