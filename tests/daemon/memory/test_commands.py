import json
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.memory import lines, node, turn
from tests.support.wire import serving, tomte
from tomte.core.state_store import StateStore
from tomte.core.store import Batch
from tomte.errors import TomteError
from tomte.memory.export.jsonl import record_of
from tomte.memory.schema import Link
from tomte.mind.state import Mind, Person
from tomte.storage.database import Database

FILTERS = {
    "id": "1",
    "conversation": "c",
    "speaker": "anna",
    "time": "2027-03-15T13:00:00+01:00",
    "text": "Фильтры в гараже",
}
GIFT = FILTERS | {"id": "2", "text": "A telescope is in the garage", "private_to": "anna"}


def use_every_command(folder, tmp_path):
    (tmp_path / "turns.jsonl").write_bytes(lines(FILTERS, GIFT))
    (tmp_path / "queries.jsonl").write_bytes(lines({"query": "гараж"}, {"query": "telescope"}))
    (tmp_path / "bad.jsonl").write_bytes(lines(FILTERS | {"id": "3"}, {"id": "4"}))

    def memory(*arguments):
        done = tomte("memory", *arguments, "--data", folder, cwd=tmp_path)
        return (done.returncode, done.stderr) if done.returncode else done.stdout

    assert memory("import", "turns.jsonl") == "Added 2; 0 already known.\n"
    assert memory("import", "bad.jsonl") == (2, "tomte: bad.jsonl, line 2: conversation: missing\n")
    results = map(json.loads, memory("search", "--queries", "queries.jsonl", "--json").splitlines())
    assert [[(h["id"], h["time"]) for h in result["hits"]] for result in results] == [
        [("1", "2027-03-15T12:00:00+00:00")],
        [],
    ]
    assert memory("ask", "Где фильтры?", "--json").endswith('"ids": ["1"]}\n')
    assert memory("ask", "Where is the telescope?") == "I don't know that.\n"
    listing = memory("search", "telescope", "--as", "anna", "-k", "1")
    assert listing == "telescope\n  2  2027-03-15  anna: A telescope is in the garage\n"
    (tmp_path / "export.jsonl").write_text(exported := memory("export"))
    assert [json.loads(line)["type"] for line in exported.splitlines()] == ["tomte_memory", "turn", "turn"]
    assert memory("import", "export.jsonl", "--json") == '{"added": 0, "known": 2}\n'


@pytest.mark.slow
def test_commands_take_the_lock(tmp_path):
    use_every_command(tmp_path / "data", tmp_path)


@pytest.mark.server
def test_commands_go_through_a_running_daemon(tmp_path):
    (folder := tmp_path / "data").mkdir()
    with serving(folder):
        use_every_command(folder, tmp_path)


def test_a_mistyped_person_is_warned_of(tmp_path):
    with closing(Database(tmp_path / "tomte.db")) as database:
        StateStore(database).commit(Batch(Mind(0, 0, people={"anna": Person("anna", "Anna")})))
    (tmp_path / "turns.jsonl").write_bytes(lines(GIFT, GIFT | {"id": "3", "private_to": "Anna"}))

    done = tomte("memory", "import", tmp_path / "turns.jsonl", "--data", tmp_path, "--json")

    assert done.stdout == '{"added": 2, "known": 0}\n'
    assert "warning: private_to names nobody whom Tomte knows: 'Anna'." in done.stderr


@pytest.mark.slow
def test_before_there_is_a_home_the_speakers_are_the_people(tmp_path):
    (tmp_path / "turns.jsonl").write_bytes(lines(GIFT, GIFT | {"id": "3", "private_to": "Anna"}))

    imported = tomte("memory", "import", tmp_path / "turns.jsonl", "--data", tmp_path)
    searched = tomte("memory", "search", "telescope", "--as", "ana", "--data", tmp_path)

    assert "warning: private_to names nobody whom Tomte knows: 'Anna'." in imported.stderr
    assert (searched.returncode, searched.stdout) == (0, "telescope\n  Nothing found.\n")
    assert searched.stderr == "tomte: warning: --as: nobody has the id 'ana'; Tomte knows 'anna'\n"


def test_mistyped_folder_is_not_made(tmp_path):
    done = tomte("memory", "search", "x", "--data", tmp_path / "typo")
    assert (done.returncode, done.stderr) == (2, f"tomte: there is no memory in {tmp_path}/typo\n")


def test_clients_are_not_loaded_unless_configured():
    code = "import sys, tomte.cli; print({'neo4j', 'ollama'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(
    "content",
    [
        lines(FILTERS).decode().encode("utf-8-sig"),
        lines(FILTERS).decode().encode("utf-16"),
        b"\r\n" + lines(FILTERS, FILTERS).replace(b"\n", b"\r\n\r\n"),
        lines(FILTERS | {"id": 1, "time": "2027-03-15 12:00:00Z", "private_to": None, "reactions": []}),
    ],
)
async def test_file_is_read_however_it_was_saved(home, content):
    assert await home.memory.import_file(content, "file") == {"added": 1, "known": 0}
    assert await home.memory.import_file(lines(FILTERS), "file") == {"added": 0, "known": 1}


@pytest.mark.parametrize(
    ("second_line", "cause"),
    [
        (b'{"id": "2"', "not JSON"),
        (b"[]", "each line must be one JSON object"),
        (b'{"text": "\xe9"}', "not UTF-8"),
        (b'{"text": "\\ud83d"}', "an escape stands for half of a character"),
        (GIFT | {"time": "2027-03-15T13:00"}, "time: '2027-03-15T13:00' has no offset; name its zone"),
        (GIFT | {"time": "0001-01-01T00:00+05:00"}, "time: .* is not ISO 8601"),
        (GIFT | {"text": None}, "text: expected str"),
        (GIFT | {"private_to": []}, "private_to: expected a person"),
        (FILTERS | {"id": "2", "privateTo": "anna"}, "unknown field 'privateTo'; did you mean private_to"),
        (GIFT | {"id": "1"}, "the id '1' is also that of file, line 1"),
        (record_of(node("secret", "1")), "the id 'secret' is already that of another memory"),
        (GIFT | {"text": "x" * 100_001}, "text: longer than 100,000 characters"),
        (GIFT | {"notes": "x" * 1_000_000}, "longer than 1,000,000 characters"),
        (GIFT | {"time": 20270315}, "time: 20270315 is not ISO 8601"),
        (GIFT | {"time": 202703151300}, "time: 202703151300 is not ISO 8601"),
        (GIFT | {"time": True}, "time: True is not ISO 8601"),
        ({"type": "tomte_memory", "version": 2}, "format 2; this Tomte reads 1"),
        (record_of(node("n", "1")) | {"colour": "red"}, "unknown field 'colour'"),
        (record_of(node("n", "1")) | {"kind": "Goal) DELETE"}, "kind: expected one of"),
        (record_of(node("n", "1")) | {"confidence": 2}, "confidence: expected 0 to 1"),
        (record_of(node("n", "absent")), "there is no turn 'absent'"),
        (record_of(node("n", "secret")), "private_to is wider than that of its source"),
        (record_of(Link(start="a", relation="because", end="b", sources=("1",))), "there is no node 'a'"),
    ],
)
async def test_bad_line_is_named_and_nothing_is_stored(home, second_line, cause):
    await home.load(turn("secret", "hush", private_to=("anna",)))
    content = lines(FILTERS) + (second_line if isinstance(second_line, bytes) else lines(second_line))
    with pytest.raises(TomteError, match=f"^file, line 2: {cause}"):
        await home.memory.import_file(content, "file")
    assert len(await home.export("turn")) == 1


async def test_export_comes_in_pages_that_miss_nothing(home):
    await home.load(*(turn(f"t{n}", "x") for n in range(450)), *(node(f"n{n}", "t1") for n in range(250)))
    assert len({record.get("id") for record in await home.export()}) == 1 + 450 + 250
    with pytest.raises(TomteError, match="after: pass the `next`"):
        await home.memory.export_page("nonsense")
