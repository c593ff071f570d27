import json
from base64 import b64encode

import pytest
from playwright.async_api import expect

from script.devkit.client import RefusedError
from tests.support.card_commands import intercepted
from tests.support.skills import written
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

KEY = {"key": {"hosts": ["shop.test"], "header": "X-Key"}}
CHANGED = {"code": "not_allowed", "translation_placeholders": {"detail": "it has changed"}}
SHOPPING = written(
    "def prices(): return 1", "shopping", body="<img src=x>\u200b", hosts=["shop.test"], secrets=KEY
) | {"scripts/order.sh": b""}


async def test_admin_uploads_reads_and_approves_exactly_what_was_shown(tmp_path, house, alex_tab):
    for path, content in SHOPPING.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_bytes(content)
    await alex_tab.go("/tomte/skills")
    view = alex_tab.page.locator("tomte-skills-view")
    await view.locator("input[type=file]").set_input_files(tmp_path)
    skill = view.get_by_role("article", name="shopping")

    def button(name):
        return skill.get_by_role("button", name=name, exact=True)

    await button("Review").click()
    for shown in ("prices", "https://shop.test", "This skill needs a shell", "scripts/order.sh"):
        await expect(skill).to_contain_text(shown)
    await skill.get_by_role("combobox").select_option("SKILL.md")
    await expect(skill.locator("pre")).to_contain_text("<img src=x>⟦U+200B⟧")

    policy = {"hosts": ["shop.test", "elsewhere.test"], "secrets": KEY}
    (house.daemon.folder.path / "skills/shopping/policy.json").write_text(json.dumps(policy))
    await button("Approve").click()
    await expect(view.get_by_role("alert")).to_contain_text("has changed since it was shown")
    await button("Review").click()
    await expect(skill).to_contain_text("https://elsewhere.test")

    await skill.get_by_label("key").fill("zebrafinch")
    await button("Save").click()
    await expect(skill.get_by_placeholder("Saved")).to_have_value("")
    await button("Approve").click()
    await expect(skill.get_by_text("Approved", exact=True)).to_be_visible()
    assert (await house.admin.command("tomte/skills/list"))["skills"][0]["approved"]
    assert "zebrafinch" not in "".join(alex_tab.received)

    await button("Withdraw approval").click()
    await expect(skill.get_by_text("Not approved")).to_be_visible()
    assert not (await house.admin.command("tomte/skills/list"))["skills"][0]["approved"]

    await button("Remove").click()
    await skill.get_by_role("alertdialog").get_by_role("button", name="Remove").click()
    await expect(view).to_contain_text("No skills yet")


async def test_a_refusal_waits_for_the_changed_skill_so_that_review_opens_it(house, alex_tab):
    files = {path: b64encode(content).decode() for path, content in SHOPPING.items()}
    await house.admin.command("tomte/skills/add", files=files)
    await alex_tab.go("/tomte/skills")
    view = alex_tab.page.locator("tomte-skills-view")
    review, approve = (view.get_by_role("button", name=name, exact=True) for name in ("Review", "Approve"))
    await review.click()

    async with intercepted(alex_tab, "skills/list") as reloading:
        policy = {"hosts": ["shop.test", "elsewhere.test"], "secrets": KEY}
        (house.daemon.folder.path / "skills/shopping/policy.json").write_text(json.dumps(policy))
        async with intercepted(alex_tab, "skills/approve", error=CHANGED):
            await approve.click()
            await eventually(reloading.sent)
        await expect(approve).to_be_disabled()
        assert await view.get_by_role("alert").count() == 0

    await expect(view.get_by_role("alert")).to_have_text("It has changed.")
    await review.click()
    await expect(view).to_contain_text("https://elsewhere.test")
    await house.admin.command("tomte/skills/remove", name="shopping")


@pytest.mark.parametrize("command", ["list", "read", "add", "approve", "revoke", "remove", "secret"])
async def test_others_may_do_none_of_it(sam, command):
    with pytest.raises(RefusedError, match="Unauthorized"):
        await sam.client.command(f"tomte/skills/{command}")
