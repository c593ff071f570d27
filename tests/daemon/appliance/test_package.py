"""The add-on's files agree with each other and with the code."""

import json
import os
import re
import subprocess
import tomllib
from fnmatch import fnmatch

import pytest
import typer
import yaml

from script.devkit.image.schema import saved
from script.devkit.image.supervisor import CONFIG, SLUG, is_backed_up
from script.devkit.paths import ROOT
from tomte import __version__
from tomte.appliance.__main__ import AS_THE_DAEMON
from tomte.appliance.layout import Layout
from tomte.appliance.options import OPTION_NAMES, Options
from tomte.cli import app
from tomte.mqtt.options import mqtt_options
from tomte.protocol import HEALTH_PATH
from tomte.settings import Settings

ADDON = ROOT / "addon"
DOCKERFILE = (ADDON / "Dockerfile").read_text()


def test_one_version_serves_all_parts():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    versions = {
        "add-on": CONFIG["version"],
        "image": re.search(r"BUILD_VERSION=(\S+)", DOCKERFILE)[1],
        "integration": json.loads((ROOT / "custom_components/tomte/manifest.json").read_text())["version"],
        "cards": json.loads((ROOT / "frontend/package.json").read_text()).get("version", __version__),
    }
    assert versions == dict.fromkeys(versions, __version__)
    assert project["tool"]["hatch"]["version"]["path"] == "addon/src/tomte/__init__.py"


def test_the_image_has_the_neo4j_that_the_tests_use():
    version = re.search(r"neo4j:([\d.]+)-community", DOCKERFILE)[1]
    assert f"<version>{version}</version>" in (ROOT / "requirements/neo4j.xml").read_text()


def test_the_supervisor_would_find_one_add_on():
    tracked = subprocess.run(["git", "ls-files"], cwd=ROOT, capture_output=True, text=True, check=True)
    assert re.findall(r"^(?:.*/)?config\.(?:ya?ml|json)$", tracked.stdout, re.M) == ["addon/config.yaml"]
    assert yaml.safe_load((ROOT / "repository.yaml").read_text())["url"] == CONFIG["url"]


def test_each_option_is_read_translated_and_documented():
    texts = json.loads((ADDON / "translations/en.json").read_text())
    assert list(CONFIG["schema"]) == list(texts["configuration"])
    assert CONFIG["schema"].keys() == set(OPTION_NAMES)
    assert CONFIG["ports"].keys() == texts["network"].keys()
    assert [name for name in OPTION_NAMES if f"`{name}`" not in (ADDON / "DOCS.md").read_text()] == []
    defaults = Options().model_dump()
    assert {name: defaults[name] for name in CONFIG["options"]} == CONFIG["options"] | {"mqtt_signals": None}


def test_each_setting_of_the_daemon_can_be_given():
    settings = {option.name for option in typer.main.get_command(app).commands["serve"].params}
    assert settings == Settings.model_fields.keys()
    assert settings - CONFIG["schema"].keys() == {"data", "host", "port"}


def test_the_users_the_health_check_and_the_backup_commands_are_those_of_the_code():
    layout = Layout()
    users = {
        name: int(uid)
        for uid, name in re.findall(r"useradd --uid (\d+) .* (\w+)(?:; \\)?$", DOCKERFILE, re.M)
    }
    assert users == {"tomte": layout.daemon_user, "neo4j": layout.neo4j_user, "ollama": layout.ollama_user}
    assert (
        f"$(cat {layout.folder.path}/url){HEALTH_PATH}"
        in (ADDON / "rootfs/usr/local/bin/tomte-health").read_text()
    )
    assert {CONFIG[key].split()[1] for key in ("backup_pre", "backup_post")} <= AS_THE_DAEMON.keys()


def test_the_watchdog_waits_for_a_slow_start_and_forgets_a_miss():
    """Docker's check does both. The Supervisor's own, of an address, does neither."""
    assert re.search(r"^HEALTHCHECK --start-period=\d\dm .*tomte-health", DOCKERFILE, re.M)
    assert "watchdog" not in CONFIG


@pytest.mark.parametrize(
    ("value", "text"), [("20", "20"), ("-0.5", "-0.5"), ("true", "True"), ("dry", "dry")]
)
def test_a_signal_can_be_saved_as_it_is_written_in_yaml(plan, value, text):
    signal = yaml.safe_load(
        f"{{topic: fern, name: 12, field: 1, comparison: is, value: {value}, minutes: 0.5}}"
    )
    given = CONFIG["options"] | {"mqtt_url": "mqtt://broker", "mqtt_signals": [signal]}

    [watch] = mqtt_options(plan(**saved(given, CONFIG["schema"])).options).topics.watches

    assert (watch.name, watch.field, watch.value, watch.minutes) == ("12", "1", text, 0.5)


def test_numpy_stays_where_it_runs_on_a_default_virtual_machine():
    """From 2.4 its wheels need x86-64-v2, which the processor kvm64 lacks."""
    files = [ADDON / "requirements.txt", *ROOT.glob("requirements/*.txt")]
    pins = {file: re.findall(r"^numpy==(\d+)\.(\d+)", file.read_text(), re.M) for file in files}

    assert pins[ADDON / "requirements.txt"]
    assert [file.name for file in files for pin in pins[file] if tuple(map(int, pin)) >= (2, 4)] == []
    assert "numpy>=2,<2.4" in tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]


def test_the_supervisor_waits_longer_than_the_services_may_take_to_stop():
    def seconds(service, stage):
        return int((ADDON / "rootfs/etc/s6" / service / f"timeout-{stage}").read_text()) / 1000

    servers = max(seconds(name, "kill") + seconds(name, "finish") for name in ("neo4j", "ollama"))
    assert seconds("daemon", "kill") + servers < CONFIG["timeout"]


@pytest.mark.parametrize(
    ("path", "kept"),
    [
        ("not-backed-up", False),
        ("tomte/tomte.db-shm", False),
        ("tomte/tomte.db-wal", True),
        ("tomte/tomte.db", True),
        ("tomte/snapshot.db", True),
        ("tomte/token", True),
        ("tomte/models.json", True),
        ("tomte/skills/backups", True),
        ("tomte/skills/calories/models", True),
    ],
)
def test_what_a_backup_holds(path, kept):
    assert is_backed_up(ROOT / SLUG / path) is kept


def test_hassfest_is_shown_no_other_integration():
    checkout, _ = yaml.safe_load((ROOT / ".github/workflows/validate.yaml").read_text())["jobs"]["hassfest"][
        "steps"
    ]
    shown = (ROOT / checkout["with"]["sparse-checkout"]).rglob("manifest.json")
    assert [manifest.parent.name for manifest in shown] == ["tomte"]


def test_a_clone_on_windows_has_scripts_that_the_image_can_run():
    as_on_windows = ["git", "-c", "core.autocrlf=true", "cat-file", "--filters", "HEAD:addon/rootfs/init"]
    assert b"\r" not in subprocess.run(as_on_windows, cwd=ROOT, capture_output=True, check=True).stdout


def test_each_script_can_be_run():
    scripts = [p for p in (ADDON / "rootfs").rglob("*") if p.is_file() and p.read_text().startswith("#!")]
    assert sum(fnmatch(str(script), "*/s6/*/run") for script in scripts) == 7
    for script in scripts:
        assert os.access(script, os.X_OK), script
        subprocess.run(["sh", "-n", script], check=True)
