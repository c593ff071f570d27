"""The manifest, the descriptions, the icons and the translations agree with each other and with the code."""

import json
import re
from pathlib import Path
from string import Formatter
from typing import get_args, get_type_hints

import pytest
from homeassistant.helpers import condition, service, trigger
from homeassistant.util.yaml import load_yaml_dict
from PIL import Image

from custom_components.tomte import config_flow, issues, options, protocol
from custom_components.tomte.services import ACTIONS

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "custom_components/tomte"
SOURCE = "\n".join(path.read_text("utf-8") for path in PACKAGE.glob("*.py"))


def read(path):
    return json.loads(path.read_text("utf-8"))


def flat(tree, prefix=""):
    if not isinstance(tree, dict):
        return {prefix: tree}
    return {
        name: text for key, branch in tree.items() for name, text in flat(branch, f"{prefix}/{key}").items()
    }


def placeholders(texts):
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name} for key, text in flat(texts).items()
    }


ENGLISH = read(PACKAGE / "translations/en.json")
ICONS = read(PACKAGE / "icons.json")


def test_the_manifest_is_in_order_and_needs_nothing_installed():
    manifest = read(PACKAGE / "manifest.json")
    assert list(manifest) == ["domain", "name", *sorted(manifest.keys() - {"domain", "name"})]
    assert (manifest["domain"], manifest["requirements"]) == ("tomte", [])
    assert f'__version__ = "{manifest["version"]}"' in (ROOT / "addon/src/tomte/__init__.py").read_text(
        "utf-8"
    )
    assert read(ROOT / "hacs.json")["name"] == manifest["name"]


def test_the_brand_icon_has_the_size_that_home_assistant_asks_for():
    with Image.open(PACKAGE / "brand/icon.png") as icon:
        assert (icon.size, icon.mode) == ((256, 256), "RGBA")


@pytest.mark.parametrize("path", sorted(PACKAGE.glob("translations/*.json")), ids=lambda path: path.stem)
def test_each_language_has_every_text_with_the_same_placeholders(path):
    assert placeholders(read(path)) == placeholders(ENGLISH)
    unfit = re.compile(r"^\s|\s$|^$|https?://|<\w|\[%key|'\{\w+\}'")
    assert [key for key, text in flat(read(path)).items() if unfit.search(text)] == []


def test_every_error_and_issue_has_a_text():
    raised = set(re.findall(r'(?:refusal\(|failure\(|translation_key=)\s*"(\w+)"', SOURCE))
    codes = get_args(get_args(get_type_hints(protocol.Result)["error"])[0])
    assert ENGLISH["exceptions"].keys() == {*raised, *codes}
    problems = {f"problem_{code}" for code in issues.KNOWN_PROBLEMS}
    assert ENGLISH["issues"].keys() == {
        "daemon_away",
        "local_intents",
        "nobody_reachable",
        "problem",
        *problems,
        *issues.MISMATCHES,
    }
    assert {f"alarm_{device_class}" for device_class in protocol.ALARM_CLASSES} <= ENGLISH["common"].keys()


@pytest.mark.parametrize(
    ("step", "schema"),
    [
        (ENGLISH["config"]["step"]["user"], config_flow.ADDRESS_SCHEMA),
        (ENGLISH["config"]["step"]["reconfigure"], config_flow.ADDRESS_SCHEMA),
        (ENGLISH["config"]["step"]["reauth_confirm"], config_flow.TOKEN_SCHEMA),
        (ENGLISH["options"]["step"]["init"], options.HOUSEHOLD_SCHEMA),
        (ENGLISH["options"]["step"]["init"]["sections"]["soul"], options.SOUL_SCHEMA),
        (ENGLISH["options"]["step"]["init"]["sections"]["nights"], options.NIGHTS_SCHEMA),
        (ENGLISH["config_subentries"]["neuron"]["step"]["user"], options.NEURON_SCHEMA),
        (ENGLISH["config_subentries"]["neuron"]["step"]["reconfigure"], options.NEURON_SCHEMA),
    ],
)
def test_every_field_of_a_form_is_named_and_explained(step, schema):
    fields = set(map(str, schema.schema)) - step.get("sections", {}).keys()
    assert step["data"].keys() == step["data_description"].keys() == fields


@pytest.mark.parametrize("kind", ["services", "triggers", "conditions"])
def test_descriptions_texts_and_icons_agree(kind):
    described = load_yaml_dict(PACKAGE / f"{kind}.yaml")
    assert described.keys() == ENGLISH[kind].keys() == ICONS[kind].keys()
    for name, description in described.items():
        fields = (description or {}).get("fields", {})
        assert fields.keys() == ENGLISH[kind][name].get("fields", {}).keys()
        for choice in (
            field["selector"]["select"] for field in fields.values() if "select" in field["selector"]
        ):
            assert choice["options"] == list(ENGLISH["selector"][choice["translation_key"]]["options"])


def test_each_action_takes_exactly_the_fields_that_it_describes():
    taken = {name: set(map(str, fields)) for name, (_, _, fields) in ACTIONS.items()}
    assert taken == {name: set(texts.get("fields", ())) for name, texts in ENGLISH["services"].items()}


async def test_home_assistant_can_offer_it_all_in_its_editors(hass, tomte):
    await trigger.async_setup(hass)
    await condition.async_setup(hass)
    triggers, conditions = (
        await trigger.async_get_all_descriptions(hass),
        await condition.async_get_all_descriptions(hass),
    )
    actions = await service.async_get_all_descriptions(hass)
    assert triggers["tomte.pressure_passed"]["fields"]["level"]["default"] == 60
    assert list(conditions["tomte.quiet_hours"]["fields"]) == ["person"]
    assert list(actions["tomte"]["remember"]["fields"]) == ["text", "shared"]
    assert list(actions["notify"]["tomte_anna"]["fields"]) == ["message", "title", "data"]


async def test_every_entity_has_a_name_and_an_icon(tomte, entity_registry):
    entries = entity_registry.entities.get_entries_for_config_entry_id(tomte.entry_id)
    keys = {(entry.domain, entry.translation_key) for entry in entries}
    named, drawn = (
        {(domain, key) for domain in tree["entity"] for key in tree["entity"][domain]}
        for tree in (ENGLISH, ICONS)
    )
    # The agent and notify.tomte take the device's name. They and a person's notify take their domain's icon.
    assert (keys ^ named, keys ^ drawn) == (
        {("conversation", "agent"), ("notify", "household")},
        {("conversation", "agent"), ("notify", "household"), ("notify", "person")},
    )
