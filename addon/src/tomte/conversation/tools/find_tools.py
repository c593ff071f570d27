"""The tool that finds rarer ones: Home Assistant's, and the cameras'."""

import json
import re
from dataclasses import dataclass, field

from tomte import protocol
from tomte.conversation.tool import Outcome, Tool, ToolContext
from tomte.protocol import ListTools
from tomte.words import coverage

TOOLS_SHOWN = 3
RUNNER_UP_FIT = 0.6  # of the best tool's: each schema shown costs about a hundred tokens


@dataclass(frozen=True)
class FindTools(Tool):
    """Find other tools: heating, media, lists, timers, scripts and more."""

    rank = 5

    query: str = field(metadata={"description": "English keywords"})

    async def run(self, context: ToolContext) -> Outcome:
        x, query = context.x, self.query

        def fit(tool: protocol.ToolInfo) -> float:
            name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", tool.name)
            return 2 * coverage(query, name) + coverage(query, tool.description)

        offered = (*x.cameras.tools(), *(await x.home_calls.call(ListTools())).tools)
        best = sorted(filter(fit, offered), key=fit, reverse=True)[:TOOLS_SHOWN]
        shown = [
            json.dumps([tool.name, tool.description, tool.parameters], ensure_ascii=False)
            for tool in best
            if fit(tool) >= RUNNER_UP_FIT * fit(best[0])
        ]
        skills = await x.skills.service.library.offered()
        shown += [
            f"The skill {name} may fit: see open_skill."
            for name, description in skills.items()
            if coverage(query, f"{name} {description}") >= RUNNER_UP_FIT
        ]
        return Outcome(
            "\n".join(shown) or f"None fits. There are: {', '.join(tool.name for tool in offered)}"
        )
