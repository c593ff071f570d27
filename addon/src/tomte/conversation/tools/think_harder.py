"""The tool that asks for the larger model. The dialogue carries it out."""

from dataclasses import dataclass

from tomte.conversation.tool import Tool


@dataclass(frozen=True)
class ThinkHarder(Tool):
    """Hand a difficult question to your larger model."""

    rank = 7
