"""The tool that reads devices."""

from dataclasses import dataclass, field

from tomte.conversation.questions import safety
from tomte.conversation.states import describe
from tomte.conversation.tool import Outcome, Tool, ToolContext
from tomte.home.times import MINUTE


@dataclass(frozen=True)
class States(Tool):
    """Read devices that NOW does not list."""

    rank = 2

    name: str
    minutes: int | None = field(
        default=None, metadata={"description": "Also their changes in so many past minutes"}
    )

    async def run(self, context: ToolContext) -> Outcome:
        x = context.x
        entities = x.devices.relevant(self.name, x.request.area)
        if not self.minutes and (faults := await safety.faults(x, entities)):
            return Outcome(faults, report=True)
        lines = await describe(x, entities, max(0, min(self.minutes or 0, 10**6)) * MINUTE)
        return Outcome("\n".join(lines) or "No device that you may see has such a name.")
