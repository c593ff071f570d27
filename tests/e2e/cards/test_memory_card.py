import json
import re
import time
from dataclasses import replace

import aiohttp
import pytest
from playwright.async_api import expect

from script.devkit.browser import PHONE
from script.devkit.client import RefusedError
from tests.support.memory import lines, node, turn
from tests.support.picker import pick
from tomte.memory.export.jsonl import record_of
from tomte.memory.routes import IMPORT_PATH
from tomte.memory.schema import Link

pytestmark = pytest.mark.asyncio(loop_scope="session")

CARD = "tomte-memory-card"
MARKUP = "<img src=x onerror=console.error(1)> <b>marzipan</b>"
# Each star is one fill. `fills()` stops counting, and gives those of each frame.
COUNT_FILLS = """() => {
    const { prototype } = CanvasRenderingContext2D, { fill } = prototype, frames = new Map();
    prototype.fill = function () {
        const frame = document.timeline.currentTime;
        frames.set(frame, (frames.get(frame) ?? 0) + 1);
        fill.call(this);
    };
    window.fills = () => ((prototype.fill = fill), [...frames.values()]);
}"""


async def know(house, *items):
    """The test model extracts nothing of use, so nodes come in by import."""
    content = lines(*(record_of(item, extracted=hasattr(item, "conversation")) for item in items))
    headers = {"Authorization": f"Bearer {house.daemon.folder.token()}"}
    async with aiohttp.ClientSession(house.daemon.folder.daemon_url(), headers=headers) as session:
        (await session.post(IMPORT_PATH, data=content)).raise_for_status()


def fact(id_, words, **more):
    now = time.time()
    whose = {"speaker": "alex", "private_to": more.pop("private_to", None)}
    said = turn(f"said-{id_}", f"Listen: {words}", time=now, **whose)
    return said, node(id_, said.id, words, said=now, since=now, heated=now, **whose, **more)


async def open_found(card, query, name):
    await card.get_by_role("searchbox").fill(query)
    await card.get_by_role("button", name=name).first.click()
    return card.locator("tomte-memory-detail")


async def test_a_reason_is_followed_and_a_memory_pinned_corrected_and_forgotten(house, alex_tab):
    card = await pick(alex_tab, "Memory")
    await card.get_by_role("searchbox").fill("varnish")
    await expect(card.get_by_role("status")).to_contain_text("Nothing that you may see")
    await know(
        house,
        *fact("oars", "varnish the oars"),
        *fact("regatta", "win the regatta", kind="goal", weight=60),
        Link(start="oars", relation="in_order_to", end="regatta", sources=("said-oars",)),
    )

    await card.get_by_role("button", name="varnish the oars").click()
    detail = card.locator("tomte-memory-detail")
    await expect(detail.locator("figure")).to_contain_text(re.compile(r"Listen: varnish the oars\s+Alex"))
    await detail.locator(".why").get_by_role("button", name="win the regatta").click()
    await expect(detail.locator(".name")).to_have_text("win the regatta")

    await detail.get_by_role("button", name="Pin").click()
    await expect(detail.locator(".chips")).to_contain_text("Pinned")
    await detail.get_by_role("button", name="Unpin").click()
    await expect(detail.locator(".chips")).not_to_contain_text("Pinned")

    await detail.get_by_role("button", name="Correct").click()
    await detail.get_by_label("What is true").fill("I only want to finish the regatta")
    await detail.get_by_label("Short name").fill("finish the regatta")
    await detail.get_by_role("button", name="Save").click()
    await expect(detail.locator(".name")).to_have_text("finish the regatta")
    await expect(detail.get_by_role("button", name="win the regatta")).to_contain_text("believed before")

    await detail.get_by_role("button", name="Forget").click()
    await detail.get_by_role("alertdialog").get_by_role("button", name="Forget").click()
    await expect(detail).to_have_count(0)
    assert "finish the regatta" not in json.dumps(await house.admin.ask("tomte.recall", query="regatta"))


async def test_a_second_user_receives_no_private_node_until_it_is_shared(house, alex_tab, sam_tab):
    await know(
        house, *fact("secret", "a zither for Sam", weight=70, private_to=("alex",)), *fact("open", "a tuba")
    )
    alexs, sams = await alex_tab.show(CARD), await sam_tab.show(CARD)

    await open_found(sams, "tuba zither", "a tuba")
    await house.admin.call("tomte.remember", text="The zither is under the bed")
    detail = await open_found(alexs, "zither", "a zither for Sam")
    await expect(detail.locator(".chips")).to_contain_text("Only you")
    await sams.get_by_role("searchbox").fill("zither")
    await expect(sams.get_by_role("status")).to_contain_text("Nothing that you may see")
    for command in ("read", "share", "forget"):
        with pytest.raises(RefusedError):
            await house.residents[1].client.command(f"tomte/memory/{command}", memory_id="secret")

    assert any("a tuba" in frame for frame in sam_tab.received)
    assert [frame for frame in sam_tab.received if "zither" in frame or '"secret"' in frame] == []

    await detail.get_by_role("button", name="Share").click()
    await detail.get_by_role("alertdialog").get_by_role("button", name="Share").click()

    await expect(sams.get_by_role("button", name="a zither for Sam")).to_be_visible()
    assert [frame for frame in sam_tab.received if "under the bed" in frame or "Listen: a z" in frame] == []


async def test_a_new_memory_appears_live_and_its_markup_is_text(sam, sam_tab):
    card = await sam_tab.show(CARD)
    await card.get_by_role("searchbox").fill("marzipan")
    await expect(card.get_by_role("status")).to_contain_text("Nothing that you may see")

    kept = await sam.client.ask("tomte.remember", text=MARKUP)

    await card.get_by_role("button", name=MARKUP).click()
    await expect(card.locator("tomte-memory-detail").get_by_text(MARKUP)).to_have_count(1)
    await expect(card.locator("img, b")).to_have_count(0)

    await sam.client.call("tomte.forget", id=kept["id"])

    await expect(card.locator("tomte-memory-detail")).to_have_count(0)


async def test_the_sky_works_by_keyboard_and_by_tap_on_a_phone_with_reduced_motion(house, alex_tab):
    await know(house, *fact("heaviest", "the heaviest theme", weight=100))
    await alex_tab.resize(PHONE)
    await alex_tab.page.emulate_media(reduced_motion="reduce")
    card = await alex_tab.show(CARD)
    sky, name = card.get_by_role("application"), card.locator(".name")
    await expect(card.locator("canvas[width]")).to_have_count(3)

    await sky.press("ArrowRight")
    await sky.press("Enter")
    await expect(name).to_have_text("the heaviest theme")
    await sky.press("Escape")
    await expect(name).to_have_count(0)

    await card.get_by_role("searchbox").fill("heaviest")
    await expect(card.get_by_role("status")).to_have_text("1 memory found")
    await expect(card.locator("tomte-memory-sky[moving]")).to_have_count(0)
    await sky.click()  # what was found is in the middle
    await expect(name).to_have_text("the heaviest theme")
    assert await card.evaluate("card => card.scrollWidth <= card.clientWidth")


async def test_a_crowd_is_painted_once_over_several_frames_and_answers_the_keys(house, sam_tab):
    said, first = fact("crowd", "a crowd", weight=100, private_to=("sam",), tags=("crowd",))
    await know(
        house, said, first, *(replace(first, id=f"c{n}", name=f"head {n}", weight=2) for n in range(450))
    )
    await sam_tab.show_view({"cards": []})
    await sam_tab.page.evaluate(COUNT_FILLS)
    card = await sam_tab.show(CARD, wide=True)
    sky = card.get_by_role("application")
    await expect(card.locator("canvas[width]")).to_have_count(3)
    await expect(card.locator("tomte-memory-sky[moving]")).to_have_count(0)
    stars = int((await card.locator("header small").inner_text()).split()[0])

    for key in ("ArrowRight", "ArrowRight"):
        await sky.press(key)
    await expect(card.locator("[aria-live]")).to_contain_text("head")

    fills = await sam_tab.page.evaluate("fills()")
    assert 450 < stars <= sum(fills) < 2 * stars
    assert max(fills) < 400
    await sky.press("Enter")
    await expect(card.locator(".name")).to_contain_text("head")


async def test_a_lone_fact_is_found_and_counted_once_and_can_be_acted_on(sam, sam_tab):
    card = await sam_tab.show(CARD)
    await sam.client.call("tomte.remember", text="The gutter is cleared in autumn.")
    await card.get_by_role("searchbox").fill("gutter")
    await expect(card.locator("aside.found button")).to_have_text(["The gutter is cleared in autumn."])

    await card.locator("aside.found button").click()
    detail = card.locator("tomte-memory-detail")
    await expect(detail.get_by_text("The gutter is cleared in autumn.")).to_have_count(1)
    await expect(detail.get_by_role("button", name="Forget")).to_be_visible()

    await sam.client.call("tomte.remember", text="The gutter is made of copper.")
    await detail.get_by_role("button", name=re.compile("^Gutter")).first.click()
    await expect(detail).to_contain_text("This name only gathers the memories below")
    stars = (await sam.client.command("tomte/memory/view"))["stars"]
    memories = sum("subject" not in star for star in stars)
    assert memories < len(stars)
    await expect(card.locator("header small")).to_contain_text(str(memories))


async def test_a_chosen_memory_is_brought_onto_a_small_screen(house, alex_tab):
    await know(house, *fact("sledge", "the sledge", weight=90))
    await alex_tab.resize((360, 560))
    card = await alex_tab.show(CARD)
    await card.get_by_role("searchbox").fill("sledge")
    await card.get_by_role("button", name="the sledge").click()
    await expect(card.locator(".name")).to_be_in_viewport(ratio=1)
    await expect(card.get_by_role("button", name="Correct")).to_be_in_viewport()
