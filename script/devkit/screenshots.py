"""Take the pictures in docs/images, of a new demo or of one that is running."""

import argparse
import asyncio
import io
import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import aiohttp
from PIL import Image
from playwright.async_api import Locator

from .browser import Tab, running_browser
from .client import Client
from .paths import ROOT
from .processes import Service, free_port

IMAGES = ROOT / "docs/images"
SCALE = 1.5  # pixels in the file for each of the page's
QUALITY = 80
SETTLE_MS = 5000  # for the graph to find its shape
MARGIN = 16
PAINTINGS_IN_SIGHT = 8
MESSAGE = "The parcel is with the neighbours at number 12."
DESIRE = "Hear how the greenhouse is coming along"
PROMISES = (
    "Remind us every Tuesday at 7 pm to put the bins out",
    "Remind me on Monday at 4 pm to fetch the parcel",
    "Tell Sam on Monday at 5 pm to start the rice",
    "Wake me at 8 am on Saturday",
    "Turn off the kitchen light on Saturday at 11 pm",
    "Tell me when the front door opens",
)


def section(*cards: str, span: int = 1) -> dict[str, object]:
    configs = [{"type": f"custom:tomte-{card}-card", "grid_options": {"columns": "full"}} for card in cards]
    return {"type": "grid", "column_span": span, "cards": configs}


async def photograph(tab: Tab, name: str, scheme: str, part: Locator | None = None) -> None:
    """The whole page, or the box around every match of `part`."""
    page = tab.page
    await page.emulate_media(color_scheme="dark" if scheme == "dark" else "light")
    await page.locator("ha-card header").first.wait_for()
    await page.locator("ha-card .loading").first.wait_for(state="detached")
    for painting in (await page.locator("tomte-dream-painting").all())[:PAINTINGS_IN_SIGHT]:
        await painting.locator("img").wait_for()
    await page.wait_for_timeout(SETTLE_MS)
    image = Image.open(io.BytesIO(await page.screenshot())).convert("RGB")
    if part:
        boxes = [box for each in await part.all() if (box := await each.bounding_box())]
        left, top = (min(box[edge] for box in boxes) - MARGIN for edge in ("x", "y"))
        right = max(box["x"] + box["width"] for box in boxes) + MARGIN
        bottom = max(box["y"] + box["height"] for box in boxes) + MARGIN
        image = image.crop((SCALE * left, SCALE * top, SCALE * right, SCALE * bottom))
    image.save(IMAGES / f"{name}.webp", quality=QUALITY, method=6)
    print(f"docs/images/{name}.webp")


async def take_all(tab: Tab) -> None:
    cards = tab.page.locator("hui-view hui-card")
    await tab.resize((1560, 1400))
    for name, scheme, sections in (
        ("cards", "light", [section("pulse"), section("rhythm", span=2)]),
        ("agenda", "light", [section("agenda"), section("noticed", span=2)]),
        ("memory", "dark", [section("memory", span=3)]),
        ("nights", "light", [section("dream"), section("soul")]),
    ):
        columns = 2 if name == "nights" else 3
        await tab.show_view({"type": "sections", "max_columns": columns, "sections": sections})
        await photograph(tab, name, scheme, cards)

    await tab.resize((1280, 800))
    await tab.go("/tomte/pulse")
    for words in ("What do you know about rhubarb?", "Remember that the spare key is under the blue pot"):
        await tab.page.get_by_label("Write to Tomte").fill(words)
        await tab.page.get_by_role("button", name="Send").click()
        await tab.page.get_by_role("button", name="Send").wait_for()
    await photograph(tab, "panel", "dark")


async def run(folder: Path) -> None:
    demo = json.loads((folder / "demo.json").read_text())
    async with aiohttp.ClientSession() as session, running_browser() as browser:
        alex = Client(session, demo["url"], demo["people"][0]["token"])
        await alex.call("tomte.notify", message=MESSAGE)
        await alex.call("select.select_option", entity_id="select.tomte_quiet_mode", option="learned")
        await alex.call("tomte.add_desire", text=DESIRE, intensity=0.4)
        for words in PROMISES:
            await alex.command("conversation/process", agent_id="conversation.tomte", text=words)
        tab = await Tab.open(browser, alex, alex, device_scale_factor=SCALE)
        await take_all(tab)
        await tab.close()
    if tab.errors:
        sys.exit("\n".join(tab.errors))


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/screenshots", description=__doc__)
    parser.add_argument("--data", type=Path, metavar="DIR", help="a running demo's, which it talks to")
    folder = parser.parse_args().data
    IMAGES.mkdir(exist_ok=True)
    with ExitStack() as stack:
        if folder is None:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            folder = scratch / "demo"
            command: list[str | Path] = [ROOT / "script/demo", "--data", folder, "--port", str(free_port())]
            demo = Service("The demo", command, scratch / "output")
            demo.start()
            stack.callback(demo.stop)
            asyncio.run(demo.until(lambda: asyncio.to_thread((scratch / "demo/demo.json").exists)))
        asyncio.run(run(folder))


if __name__ == "__main__":
    main()
