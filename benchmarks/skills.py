"""What a skill costs: one call of a tool in the sandbox, and the tokens that each turn pays for it."""

import asyncio
import base64
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from tomte.conversation import prompt
from tomte.conversation.tool_trial import scene
from tomte.llm import budget
from tomte.llm.chat import CONTEXT_TOKENS
from tomte.protocol import SKILL_LITTER, AddSkill, ApproveSkill
from tomte.skills.files import read_folder
from tomte.skills.service import SkillService, Use
from tomte.skills.skill import read_skill
from tomte.skills.wiring import ports
from tomte.storage.database import Database

EXAMPLE = Path(__file__).parents[1] / "addon/skills/calories"
RUNS = 30
ENTRIES = 5 * 365


async def timed(work: Callable[[], Awaitable[object]]) -> float:
    started = time.perf_counter()
    await work()
    return (time.perf_counter() - started) * 1000


async def bare_python() -> None:
    """The peer: what an agent with a shell pays before a skill's script has run a line."""
    await (await asyncio.create_subprocess_exec(sys.executable, "-I", "-c", "import json, decimal")).wait()


async def main() -> None:
    skill = read_skill(read_folder(EXAMPLE, SKILL_LITTER))
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder) / "tomte.db")) as database:
        skills = SkillService(ports(Path(folder), database), time.time)
        files = {path: base64.b64encode(content).decode() for path, content in skill.files.items()}
        await skills.answer(AddSkill(admin=True, files=files))
        await skills.answer(ApproveSkill(admin=True, name=skill.name, digest=skill.digest))
        year = {f"earlier/{number}": '{"food": "sandwich", "kcal": 300}' for number in range(ENTRIES)}
        await skills.store.store(skill.name, None, year, None)
        use = Use(skill.name, "log", {"food": "sandwich", "kcal": 300})
        pairs = [(await timed(lambda: skills.run(use)), await timed(bare_python)) for _ in range(RUNS)]
    call, peer = map(statistics.median, zip(*pairs, strict=True))
    print(f"log, on {ENTRIES:,} entries: {call:.0f} ms; starting Python: {peer:.0f} ms ({call / peer:.2f}x)")

    without = scene("Good day", "en")
    plain, skilled = (
        each.reserved_tokens + budget.size(prompt.build(each, "model", CONTEXT_TOKENS))
        for each in (without, replace(without, skills={skill.name: skill.description}))
    )
    print(f"The first skill adds {skilled - plain} tokens to the cached prefix, by Tomte's own count")


if __name__ == "__main__":
    asyncio.run(main())
