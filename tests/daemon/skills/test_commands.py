import io
import json
import shutil
import sys
import urllib.error
import urllib.request

import pytest

from tests.support.memory import lines, turn
from tests.support.skills import CALORIES, written
from tests.support.wire import serving, tomte
from tomte.cli import main
from tomte.memory.export.jsonl import record_of


@pytest.fixture
def skill(tmp_path, monkeypatch, capfd):
    """Runs `tomte skill`, and gives what it printed or, if it exits 2, why."""

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["tomte", "skill", *map(str, arguments), f"--data={tmp_path}/data"])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            main()
        printed = capfd.readouterr()
        assert ended.value.code in (None, 2)
        return (printed.err if ended.value.code else printed.out).strip()

    return run


@pytest.mark.server
def test_commands_work_under_the_lock_and_through_the_daemon(tmp_path, skill):
    data, source = tmp_path / "data", shutil.copytree(CALORIES, tmp_path / "download")
    (source / ".DS_Store").write_text("litter")
    assert skill("add", source).startswith("calories: not approved\n")
    assert sorted(path.name for path in (data / "skills/calories").iterdir()) == sorted(
        path.name for path in CALORIES.iterdir()
    )
    with serving(data):
        refusal = "tomte: the skill calories is not approved, or has changed since it was"
        assert skill("run", "calories", "today", "{}").endswith(refusal)
        assert json.loads(skill("approve", "calories", "--json"))["approved"]
        skill("run", "calories", "log", '{"food": "sandwich", "kcal": 300}')
        (tmp_path / "turns.jsonl").write_bytes(lines(record_of(turn("1", "Hello"))))
        tomte("memory", "import", tmp_path / "turns.jsonl", "--data", data)
        mistyped = "tomte: --as: nobody has the id 'Anna'; Tomte knows 'anna'"
        assert skill("run", "calories", "goal", '{"kcal": 1}', "--as", "Anna") == mistyped
        for path in ("run", "manage"):
            with pytest.raises(urllib.error.HTTPError, match="401"):
                urllib.request.urlopen(f"{(data / 'url').read_text().strip()}/skills/{path}", b"{}")
    assert json.loads(skill("run", "calories", "log", '{"food": "tea", "kcal": 2.5}'))["total"] == 302.5
    assert json.loads(skill("run", "calories", "today", "--as", "anna"))["total"] == 0
    assert skill("revoke", "calories").startswith("calories: not approved\n")
    assert (skill("remove", "calories"), skill("list")) == ("Removed calories.", "There are no skills.")


def test_any_id_will_do_in_a_folder_that_knows_nobody(skill):
    skill("add", CALORIES)
    skill("approve", "calories")
    skill("run", "calories", "goal", '{"kcal": 1800}', "--as", "anna")
    goals = [json.loads(skill("run", "calories", "today", "--as", id_))["goal"] for id_ in ("anna", "ben")]
    assert goals == [1800, None]


def test_data_can_be_removed_after_the_folder_was_deleted_by_hand(tmp_path, skill):
    skill("add", CALORIES)
    skill("approve", "calories")
    skill("run", "calories", "log", '{"food": "zebracake", "kcal": 300}')
    shutil.rmtree(tmp_path / "data/skills/calories")
    assert (skill("remove", "calories"), skill("list")) == ("Removed calories.", "There are no skills.")
    assert b"zebracake" not in (tmp_path / "data/tomte.db").read_bytes()


def test_admin_is_shown_what_a_skill_may_reach_and_sets_its_secret(tmp_path, skill):
    (source := tmp_path / "probe").mkdir()
    secrets = {"key": {"hosts": ["shop.test"], "header": "X-Key"}}
    for path, content in (written(hosts=["shop.test"], secrets=secrets) | {"run.sh": b""}).items():
        (source / path).write_bytes(content)
    skill("add", source)
    shown = skill("secret", "probe", "key", typed="zebrafinch\n").splitlines()
    assert shown[3:5] == ["  Hosts:   https://shop.test", "  Secrets: key for https://shop.test (set)"]
    assert shown[-1].startswith("  It needs a shell, which Tomte does not have.")
    assert "(not set)" in skill("secret", "probe", "key")
    assert b"zebrafinch" not in (tmp_path / "data/tomte.db").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", CALORIES / "SKILL.md"], "SKILL.md is not a folder"),
        (["add", CALORIES.parent], "the skill has no file 'SKILL.md'"),
        (["approve", "other"], "there is no skill 'other'"),
        (["approve", "calories", "--digest", "0f"], "has changed since it was shown; look at it again"),
        (["run", "calories", "eat", "{}"], "Its tools are: log, today, undo, goal"),
        (["run", "calories", "log", "[]"], "the input must be a JSON object"),
        (["run", "calories", "log", '{"food": "pie", "kcal": NaN}'], "not JSON"),
        (["run", "calories", "log", '{"food": "pie"}'], "the input lacks 'kcal'"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(skill, arguments, cause):
    skill("add", CALORIES)
    skill("approve", "calories")
    [line] = skill(*arguments).splitlines()
    assert (line.startswith("tomte: "), cause in line) == (True, True)
