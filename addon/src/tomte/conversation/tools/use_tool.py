"""The tool that calls one which `find_tools` gave."""

from dataclasses import dataclass, field
from typing import Any

from tomte import protocol
from tomte.cameras import LOOK
from tomte.conversation import reports
from tomte.conversation.tool import MisuseError, Outcome, Tool, ToolContext
from tomte.mind.state import QUOTES_A_CAMERA


@dataclass(frozen=True)
class UseTool(Tool):
    """Call a tool that find_tools gave."""

    rank = 6
    acts = True

    name: str
    arguments: dict[str, Any] = field(default_factory=dict)

    async def run(self, context: ToolContext) -> Outcome:
        x = context.x
        asked = protocol.UseTool(
            name=self.name, arguments=self.arguments, read_only=context.intent == "question"
        )
        called = await x.cameras.use(asked, x.person) or await x.home_calls.call(asked)
        if called.outcome == "answered":
            return Outcome(called.text)
        if called.outcome == "refused":
            raise MisuseError(f"Home Assistant refused: {called.text[:300]}")
        x.acted = True
        if self.name == LOOK:
            x.quotes = QUOTES_A_CAMERA
        return Outcome(reports.of_action(called, None, x.language), report=True)
