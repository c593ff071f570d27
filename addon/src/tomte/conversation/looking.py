"""The reflex for "what's on the porch?"."""

from collections.abc import Mapping

from tomte.cameras import LOOK
from tomte.conversation.exchange import Exchange
from tomte.mind.state import QUOTES_A_CAMERA
from tomte.protocol import UseTool


async def look(x: Exchange, slots: Mapping[str, str]) -> str | None:
    """A place with no camera leaves the turn to a model, and Home Assistant is not asked."""
    call = UseTool(name=LOOK, arguments={"camera": slots["thing"], "question": x.request.text})
    if (called := await x.cameras.use(call, x.person)) and called.outcome == "done":
        x.quotes = QUOTES_A_CAMERA
        return called.text
    return None
