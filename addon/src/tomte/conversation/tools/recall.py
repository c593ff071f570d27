"""The tool that searches the memory."""

from dataclasses import dataclass

from tomte.conversation.tool import Outcome, Tool, ToolContext
from tomte.memory import find_statements, hit_line

MEMORIES_SHOWN = 6


@dataclass(frozen=True)
class Recall(Tool):
    """Search everything that you remember."""

    rank = 3

    query: str

    async def run(self, context: ToolContext) -> Outcome:
        x = context.x
        hits = (await find_statements(x.memory, self.query, x.person))[:MEMORIES_SHOWN]
        lessons = await x.memory.lessons(self.query, x.person, limit=1)
        x.recalled([hit.turn for hit in hits])
        lines = [hit_line(hit, x.memory) for hit in hits if hit.turn.id != context.turn]
        lines += [f"(a lesson from saying “{lesson.situation}”) {lesson.text}" for lesson in lessons]
        return Outcome("\n".join(lines) or "You remember nothing about that.")
