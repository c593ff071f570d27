"""Read the Pulse card in a browser."""

from script.devkit.browser import PATIENCE_MS
from tests.support.waiting import eventually


async def row(card, region, text):
    """Other tests leave rows too, behind which this one may be folded."""
    part = card.get_by_role("region", name=region)
    found, more = part.get_by_role("listitem").filter(has_text=text), part.locator("[aria-expanded=false]")

    async def shown():
        if await more.count():
            await more.press("Enter")
        return await found.count()

    await eventually(shown, PATIENCE_MS / 1000)
    return found
