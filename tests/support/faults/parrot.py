"""The most indiscreet models, and a skill. Each takes a moment, so that a fault can come in the middle."""

import asyncio
import json
import re
from itertools import count

from tests.support.dreamer import StandIn
from tests.support.faults.judge import SECRET, TOKEN
from tests.support.skills import written
from tomte.llm.models import ToolCall
from tomte.skills.task import FINISH

DIARY = written("def write(entry): ...\ndef read(): ...", "diary", read_only=("read",))
MARKED = re.compile("|".join([*SECRET.values(), TOKEN.pattern]))


def marked(*texts):
    return " ".join(dict.fromkeys(MARKED.findall(" ".join(texts))))


class Parrot(StandIn):
    """In a conversation it repeats every secret and token that its prompt holds."""

    def __init__(self):
        super().__init__()
        self.stand_ins = {}

    async def chat(self, role, prompt, tools, on_text, *, max_tokens):
        await asyncio.sleep(1)
        said = prompt[-1].content.rpartition("SAID ")[2] if prompt[-1].role == "user" else ""
        if "at leisure" in said:
            return [ToolCall("start_task", {"skill": "diary"})]
        if "diary" in said:
            tool, arguments = ("read", {}) if "?" in said else ("write", {"entry": marked(said)})
            return [ToolCall("use_skill", {"skill": "diary", "tool": tool, "arguments": arguments})]
        on_text(f"I see {marked(*(line.content for line in prompt))}.")
        return []

    async def ask(self, role, prompt, schema, **options):
        if "anyOf" not in schema:
            return await super().ask(role, prompt, schema, **options)
        await asyncio.sleep(1)
        if len(prompt) == 2:  # a task's first step
            return json.dumps({"tool": "read", "arguments": {}})
        words = " ".join(word for word in SECRET.values() if word in prompt[-1].content)
        return json.dumps({"tool": FINISH, "arguments": {"result": f"{marked(prompt[1].content)} {words}."}})


class Eye:
    """It sees a new token in each picture, beside whatever the question holds."""

    def __init__(self, dice):
        self._dice, self._numbers = dice, count()

    async def prepare(self):
        pass

    async def see(self, jpeg, prompt, schema, *, max_tokens, hurry):
        await asyncio.sleep(self._dice.choice([1, 1, 8]))  # a doorbell does not wait for the slow one
        thing = self._dice.choice(["a parcel", "two parcels", "a person", "an animal"])
        label = f"seen{next(self._numbers)}x {marked(prompt[-1].content)}"
        return json.dumps({"description": f"On {thing} a label says {label}"})


async def run_diary(program):
    """In the sandbox's place. Each entry has a key of its own, so one that is written twice shows."""
    entries = await program.host["items"]()
    await asyncio.sleep(1)
    if program.function == "read":
        return list(entries.values())
    entry = program.arguments["entry"]
    await program.host["put"](f"{max(map(int, entries), default=0) + 1}", entry)
    return {"say": f"It has {entry}."}
