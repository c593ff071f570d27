import json
import os
import subprocess

import pytest

from tests.support.skills import CALORIES, written
from tomte.errors import TomteError
from tomte.skills.files import read_folder
from tomte.skills.schema import check
from tomte.skills.skill import read_skill

PLAIN = written()
CODED = written("def ping(): return 1")


def manifest(head, body=""):
    return {"SKILL.md": f"---\n{head}\n---\n{body}".encode()}


def tools(**fields):
    return CODED | {"tools.json": json.dumps([{"name": "ping", "description": "d"} | fields]).encode()}


def test_text_skill_of_another_agent_loads():
    head = (
        "name: meal-plan\ndescription: Plans meals. Use when: asked\nlicense: MIT\nmetadata:\n  version: 1.0"
    )
    text = "\ufeff" + manifest(head, "# Steps\n---\nAsk.")["SKILL.md"].decode().replace("\n", "\r\n")
    skill = read_skill({"SKILL.md": text.encode(), "references/fish.md": b"Cod"})
    assert (skill.name, skill.description) == ("meal-plan", "Plans meals. Use when: asked")
    assert (skill.instructions, skill.tools, skill.shell) == ("# Steps\n---\nAsk.", (), ())


@pytest.mark.parametrize(
    ("fields", "description"),
    [
        ("description: >\n  Plans\n  meals\nargument-hint: [days] [diet]", "Plans meals"),
        ('description: "Plans meals"\nmetadata:\n\tauthor: x', "Plans meals"),
        ("description: Plans meals.\n  Use when: asked\n# A comment", "Plans meals. Use when: asked"),
        ('description: "Tea" and `coffee`', '"Tea" and `coffee`'),
        ("description: [beta] Plans meals", "[beta] Plans meals"),
        ("description:\xa0Plans\xa0meals", "Plans meals"),
        ("description: Posts to #family at six", "Posts to #family at six"),
        ("description: Plans meals # A comment", "Plans meals"),
    ],
)
def test_front_matter_need_not_be_strict_yaml(fields, description):
    assert read_skill(manifest(f"name: a\n{fields}")).description == description


@pytest.mark.parametrize(
    ("files", "shell"),
    [
        (manifest("name: a\ndescription: b\nallowed-tools: Bash(git:*) Read"), ("SKILL.md",)),
        (manifest("name: a\ndescription: b\nallowed-tools: [Read, Bash]"), ("SKILL.md",)),
        (written(body="```bash\npdftotext a.pdf\n```"), ("SKILL.md",)),
        (PLAIN | {"scripts/extract.py": b""}, ("scripts/extract.py",)),
        (PLAIN | {"tools.py": b""}, ("tools.py",)),
        (written(body="Boil the egg, and peel its shell."), ()),
        (CODED, ()),
        (PLAIN | {"scripts/.gitkeep": b""}, ()),
        (manifest("name: a\ndescription: b\nargument-hint: [a] [b]\nallowed-tools:\n- Bash"), ("SKILL.md",)),
    ],
)
def test_need_for_a_shell_is_noticed(files, shell):
    assert read_skill(files).shell == shell


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "no file 'SKILL.md'"),
        ({"SKILL.md": b"Hello"}, "two lines of ---"),
        ({"SKILL.md": b"\xff\xfe"}, "not UTF-8"),
        ({"skills/a/skill.md": PLAIN["SKILL.md"]}, "at its top, only 'skills/a/skill.md'"),
        (PLAIN | {"tools.py": CODED["tools.py"]}, "tools.py needs a tools.json"),
        (manifest("name: [a"), "name must be"),
        (manifest("name: " + "[" * 600), "name must be"),
        (manifest("- a"), "name must be"),
        (manifest("name: ../up\ndescription: b"), "name must be"),
        (manifest("name: a--b\ndescription: b"), "name must be"),
        (manifest("name: a"), "description must have"),
        (PLAIN | {"../out.md": b""}, "plain path"),
        (PLAIN | {"/out.md": b""}, "plain path"),
        (PLAIN | {"a\nb": b""}, "plain path"),
        (PLAIN | {"SKILL.md/a": b""}, "under a file"),
        (PLAIN | {"big": bytes(2**21)}, "2 MiB"),
        (PLAIN | {str(number): b"" for number in range(200)}, "200 files"),
        (PLAIN | {"policy.json": b"{"}, "policy.json is not JSON"),
        (PLAIN | {"policy.json": b"[" * 50 + b"]" * 50}, "nested"),
        (written(host=["a.test"]), "no field 'host'"),
        (written(hosts="a.test"), "hosts: expected list"),
        (written(hosts=["*.a.test"]), "is not a host"),
        (written(hosts=["a.test/path"]), "is not a host"),
        (written(hosts=["a.test@b.test"]), "is not a host"),
        (written(hosts=["ftp://a.test"]), "is not a host"),
        (written(hosts=["a.test"], secrets={"k": {"hosts": ["b.test"], "header": "K"}}), "some of the skill"),
        (written(hosts=["a.test"], secrets={"k": {"hosts": ["a.test"]}}), "either a header or a query"),
        (
            written(hosts=["a.test"], secrets={"k": {"hosts": ["a.test"], "header": "K", "prefix": "B\xa0"}}),
            "the prefix 'B.xa0' has a character",
        ),
        (written(signals={"s": {"name": "", "comparison": "above", "limit": 1}}), "a name or a unit"),
        (tools(name="pong"), "no `def pong"),
        (tools(name="ping()"), "a function's name"),
        (tools(parameters={"type": "object", "oneOf": []}), "no field 'oneOf'"),
        (tools(parameters={"type": "object", "required": ["a"]}), "required must be one of"),
        (tools(parameters={}), "parameters needs a type, one of: object"),
        (tools(parameters={"type": "string"}), "of the type object"),
    ],
)
def test_faulty_skill_is_refused_with_its_cause(files, cause):
    with pytest.raises(TomteError, match=cause):
        read_skill(files)


def test_hosts_are_shown_as_whole_origins_in_ascii():
    policy = read_skill(written(hosts=["A.test", "https://a.test:443/", "http://[::1]:81", "аб.test"])).policy
    assert policy.hosts == ("http://[::1]:81", "https://a.test", "https://xn--80ac.test")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"food": "pie"}, "lacks 'kcal'"),
        ({"food": "pie", "kcal": "300"}, "kcal must be of the type number"),
        ({"food": "pie", "kcal": True}, "kcal must be of the type number"),
        ({"food": "pie", "kcal": -1}, "at least 0"),
        ({"food": "pie" * 30, "kcal": 1}, "at most 80"),
        ({"food": "pie", "kcal": 1, "person": "ben"}, "no field 'person'"),
    ],
)
def test_arguments_must_fit_the_schema(arguments, cause):
    with pytest.raises(TomteError, match=cause):
        check(read_skill(read_folder(CALORIES)).tool("log").parameters, arguments, "the input")


def test_hash_is_the_one_that_the_documented_command_gives():
    command = "find . -type f -printf '%P\\0' | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum"
    printed = subprocess.check_output(["sh", "-c", command], cwd=CALORIES, text=True)
    assert printed.split()[0] == read_skill(read_folder(CALORIES)).digest


@pytest.mark.parametrize("kind", ["file", "folder", "pipe"])
def test_links_and_pipes_are_refused(tmp_path, kind):
    (folder := tmp_path / "skill").mkdir()
    (tmp_path / "outside").write_text("Not the skill's")
    if kind == "pipe":
        os.mkfifo(folder / "extra")
    else:
        (folder / "extra").symlink_to(tmp_path / "outside" if kind == "file" else tmp_path)
    with pytest.raises(TomteError, match="only plain files"):
        read_folder(folder)
