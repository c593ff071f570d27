"""One model makes the flags, the variables and the add-on's options."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tomte
from tests.support.wire import ENVIRONMENT
from tomte.errors import TomteError
from tomte.settings import Settings, load_settings

NEW_FIELD = '    naps: int = Field(default=1, ge=0, le=9, description="How many naps a day.")\n'
EACH_WAY_IN = """
import json, os, pathlib, sys
from tomte.appliance import daemon
from tomte.appliance.__main__ import Layout, main
from tomte.cli import app

def run(settings, *_, **__):
    secrets = [name for name in os.environ if name.startswith(("TOMTE_", "SUPERVISOR"))]
    print(json.dumps([settings.naps, settings.mqtt_password, sorted(secrets)]))

sys.modules["tomte.cli.serve"].run = daemon.run = run
app(["serve", "--data", ".", "--naps", "2"], standalone_mode=False)
os.environ["TOMTE_NAPS"] = "3"
app(["serve", "--data", "."], standalone_mode=False)

layout = Layout(pathlib.Path.cwd(), *[os.getuid()] * 3)
(layout.services / "daemon").mkdir(parents=True)
layout.options.parent.mkdir()
options = {"store": "sqlite", "propose_models": False, "mqtt_url": "mqtt://127.0.0.1", "mqtt_password": "pw"}
for naps in (0, 10):
    os.environ["SUPERVISOR_TOKEN"] = "secret"
    layout.options.write_text(json.dumps(options | {"naps": naps}))
    main(layout, ["daemon"])
print(json.dumps(sys.modules["tomte.appliance.options"].read_options(layout.options, {}).wrong))
"""


def test_a_new_field_is_a_flag_a_variable_and_an_option_of_the_add_on(tmp_path):
    """In a copy of the daemon whose `run` prints the new setting, a password and the secret variables."""
    shutil.copytree(Path(tomte.__file__).parent, copy := tmp_path / "tomte")
    source = (copy / "settings.py").read_text()
    (copy / "settings.py").write_text(source.replace("    ollama_url:", f"{NEW_FIELD}    ollama_url:", 1))
    environment = {name: value for name, value in ENVIRONMENT.items() if not name.startswith("SUPERVISOR")}

    done = subprocess.run(
        [sys.executable, "-c", EACH_WAY_IN], cwd=tmp_path, env=environment, capture_output=True, text=True
    )

    assert done.stderr == ""
    assert list(map(json.loads, done.stdout.splitlines())) == [
        [2, None, []],
        [3, None, ["TOMTE_NAPS"]],
        [0, "pw", []],
        [1, "pw", []],
        {"naps": "The option naps is wrong: Input should be less than or equal to 9"},
    ]


def test_settings_show_no_password():
    settings = Settings(neo4j_password="secret", mqtt_password="secret", ollama_url="http://me:secret@host")

    assert "secret" not in f"{settings} {settings!r}"


def test_a_wrong_value_is_named_and_never_quoted():
    with pytest.raises(TomteError, match=r"^--port: Input should be a valid integer") as refusal:
        load_settings({"port": "secret"})

    assert "secret" not in str(refusal.value)
