"""The manifest, descriptions, icons, translations and docs agree with each other and with the code.

This stands in for hassfest and the HACS action, which run only on GitHub.
"""

import ast
import json
import re
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from string import Formatter
from typing import get_args, get_type_hints

import pytest
from homeassistant.const import MAJOR_VERSION, MINOR_VERSION, Platform
from homeassistant.helpers import condition, selector, service, trigger
from homeassistant.util.yaml import load_yaml_dict
from PIL import Image

from custom_components.tomte import PLATFORMS, config_flow, issues, protocol
from custom_components.tomte.flows import cameras, neurons, options
from custom_components.tomte.observe.states import States
from custom_components.tomte.services import ACTIONS
from tests.support.fake_daemon import until

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "custom_components/tomte"
SOURCE = "\n".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
# hassfest lets any integration import these, and every entity platform.
ALWAYS_THERE = {"homeassistant", "panel_custom", "persistent_notification", "websocket_api", *Platform}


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
MANIFEST = read(PACKAGE / "manifest.json")


def imported_components():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = " ".join(f"{getattr(node, 'module', '')}.{alias.name}" for alias in node.names)
                yield from re.findall(r"homeassistant\.components\.(\w+)", names)


def test_the_manifest_is_in_order_and_needs_nothing_installed():
    assert list(MANIFEST) == ["domain", "name", *sorted(MANIFEST.keys() - {"domain", "name"})]
    assert [
        key for key, value in MANIFEST.items() if isinstance(value, list) and value != sorted(value)
    ] == []
    assert (MANIFEST["domain"], MANIFEST["requirements"]) == ("tomte", [])
    daemon = (ROOT / "addon/src/tomte/__init__.py").read_text("utf-8")
    assert f'__version__ = "{MANIFEST["version"]}"' in daemon


def test_the_manifest_names_each_component_that_is_imported():
    needed, awaited = set(MANIFEST["dependencies"]), set(MANIFEST["after_dependencies"])
    own_platforms = {"diagnostics", "repairs"}
    assert set(imported_components()) - needed - awaited - ALWAYS_THERE == own_platforms
    assert needed & awaited == set()
    assert [
        name for name in needed | awaited if not (files("homeassistant.components") / name).is_dir()
    ] == []


def test_hacs_finds_one_integration_and_a_version_that_is_tested():
    hacs = read(ROOT / "hacs.json")
    assert list(ROOT.glob("custom_components/*/manifest.json")) == [PACKAGE / "manifest.json"]
    assert MANIFEST.keys() >= {"codeowners", "documentation", "issue_tracker", "version"}
    assert (hacs.keys(), hacs["name"]) == ({"name", "homeassistant"}, MANIFEST["name"])
    assert tuple(map(int, hacs["homeassistant"].split(".")[:2])) <= (MAJOR_VERSION, MINOR_VERSION)


def test_the_quality_scale_names_every_rule_and_explains_each_that_is_not_done():
    rules = load_yaml_dict(PACKAGE / "quality_scale.yaml")["rules"]
    of_a_platinum_integration = load_yaml_dict(files("homeassistant") / "components/wled/quality_scale.yaml")
    assert rules.keys() == of_a_platinum_integration["rules"].keys()
    for rule in (rule for rule in rules.values() if rule != "done"):
        assert (rule.keys(), rule["status"] in ("done", "exempt", "todo")) == ({"status", "comment"}, True)
    assert (rules["integration-owner"] == "done") == bool(MANIFEST["codeowners"])


def test_each_platform_sets_its_parallel_updates():
    assert {import_module(f"custom_components.tomte.{name}").PARALLEL_UPDATES for name in PLATFORMS} == {0}


def test_each_icon_exists_and_stands_where_home_assistant_looks():
    known = {f"mdi:{icon['name']}" for icon in read(files("hass_frontend") / "static/mdi/iconList.json")}
    place = re.compile(r"/entity/\w+/\w+/(default|state/\w+)|/(service|trigger|condition)s/\w+/\2")
    assert [key for key, icon in flat(ICONS).items() if icon not in known or not place.fullmatch(key)] == []
    for icons in (icons for domain in ICONS["entity"].values() for icons in domain.values()):
        assert icons["default"] not in icons.get("state", {}).values()


def test_the_brand_icon_has_the_size_that_home_assistant_asks_for():
    with Image.open(PACKAGE / "brand/icon.png") as icon:
        assert (icon.size, icon.mode) == ((256, 256), "RGBA")


@pytest.mark.parametrize("path", sorted(PACKAGE.glob("translations/*.json")), ids=lambda path: path.stem)
def test_each_language_has_every_text_with_the_same_placeholders(path):
    assert placeholders(read(path)) == placeholders(ENGLISH)
    unfit = re.compile(r"^\s|\s$|^$|https?://|<\w|\[%key|'\{\w+\}'")
    assert [key for key, text in flat(read(path)).items() if unfit.search(text)] == []
    assert [key for key in flat(read(path)) if not re.fullmatch(r"(/[a-z0-9]+(_[a-z0-9]+)*)+", key)] == []


def test_flows_and_issues_have_the_texts_that_home_assistant_needs():
    flows = config_flow.TomteConfigFlow.async_get_supported_subentry_types(None)
    assert ENGLISH["config_subentries"].keys() == flows.keys()
    for name, flow in flows.items():
        texts = ENGLISH["config_subentries"][name]
        ways_in = {step for step in ("user", "reconfigure") if hasattr(flow, f"async_step_{step}")}
        assert (texts["initiate_flow"].keys(), "entry_type" in texts) == (ways_in, True)
    for flow in (ENGLISH["config"], ENGLISH["options"], *ENGLISH["config_subentries"].values()):
        for step in flow["step"].values():
            assert step.get("data", {}).keys() == step.get("data_description", {}).keys()
    for issue in ENGLISH["issues"].values():
        assert issue.keys() in ({"title", "description"}, {"title", "fix_flow"})


def test_every_error_and_issue_has_a_text():
    raised = set(re.findall(r'(?:refusal\(|failure\(|translation_key=)\s*"(\w+)"', SOURCE))
    codes = get_args(get_args(get_type_hints(protocol.Result)["error"])[0])
    assert ENGLISH["exceptions"].keys() == {*raised, *codes}
    problems = {f"problem_{code}" for code in issues.KNOWN_PROBLEMS}
    assert ENGLISH["issues"].keys() == {
        "broken_filter",
        "channels_failing",
        "daemon_away",
        "excluded_entities",
        "former_person",
        "impossible_states",
        "local_intents",
        "lost_entities",
        "models_proposed",
        "no_model_fits",
        "pushes_spent",
        "quicker_model_proposed",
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
        (ENGLISH["config_subentries"]["neuron"]["step"]["user"], neurons.ENTITY_SCHEMA),
        (ENGLISH["config_subentries"]["neuron"]["step"]["reconfigure"], neurons.ENTITY_SCHEMA),
        (ENGLISH["config_subentries"]["neuron"]["step"]["condition"], neurons.condition_schema(States())),
        (ENGLISH["config_subentries"]["camera"]["step"]["user"], cameras.SCHEMA),
        (ENGLISH["config_subentries"]["camera"]["step"]["reconfigure"], cameras.SCHEMA),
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
        for texts in (ENGLISH[kind][name], *ENGLISH[kind][name].get("fields", {}).values()):
            assert texts.keys() - {"fields"} == {"name", "description"}
        for field in fields.values():
            assert field.keys() <= {"required", "default", "example", "selector"}
            selector.validate_selector(field["selector"])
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


async def test_every_entity_has_a_name_and_an_icon(hass, daemon, tomte, entity_registry):
    models = tuple(protocol.ModelInUse(use, "any") for use in get_args(protocol.ModelUse))
    await daemon.send(protocol.ModelReport(models=models))
    await until(lambda: hass.states.get("sensor.tomte_vision_model_speed"))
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


def test_the_reference_names_all_that_the_integration_offers():
    page = (ROOT / "docs/automations.md").read_text("utf-8")
    wanted = [f"`tomte.{name}`" for kind in ("services", "triggers", "conditions") for name in ENGLISH[kind]]
    wanted += [f"_{key}`" for keys in ICONS["entity"].values() for key in keys if "_model_" not in key]
    wanted += [texts["initiate_flow"]["user"] for texts in ENGLISH["config_subentries"].values()]
    assert [name for name in wanted if name not in page] == []


def test_troubleshooting_has_a_row_for_each_issue():
    page = (ROOT / "docs/troubleshooting.md").read_text("utf-8").partition("\n## In Repairs")[2]
    rows = set(re.findall(r"^\| (.+?) \|", page.partition("\n## ")[0], re.MULTILINE))
    assert rows - {"Issue"} == {issue["title"] for issue in ENGLISH["issues"].values()}
