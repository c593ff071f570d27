import json
import subprocess
from contextlib import nullcontext

import pytest

from tests.support.memory import lines
from tests.support.wire import ENVIRONMENT, TOMTE, serving, tomte
from tomte.errors import TomteError
from tomte.memory.export import json_objects
from tomte.skills.store import SkillStore

NOON = "2027-03-15T12:00:00+00:00"
KEY = {"id": 1, "conversation": "c", "speaker": "anna", "time": NOON, "text": "The key is in the shed"}
BULBS = KEY | {"text": "The bulbs are in the loft"}


async def stored(home, field="text"):
    return {turn["id"]: turn[field] for turn in await home.export("turn")}


@pytest.mark.parametrize(("indent", "encoding"), [(None, "utf-8"), (2, "utf-8-sig"), (2, "utf-16")])
async def test_array_longer_than_what_is_held_at_once(home, monkeypatch, indent, encoding):
    monkeypatch.setattr(json_objects, "MAX_OBJECT_CHARS", 200)
    turns = [KEY | {"id": n, "text": f'ключ "{n}"], {{'} for n in range(40)]
    content = json.dumps(turns, indent=indent, ensure_ascii=False).encode(encoding)

    assert await home.memory.import_file(content, "file") == {"added": 40, "known": 0}
    assert await home.memory.import_file(lines(*turns), "file") == {"added": 0, "known": 40}


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("", r"line 2: not JSON \(expected , or \] after item 1\)"),
        (',\n{"id": ', "line 3, item 2: not JSON"),
        (",\n7]", "line 3, item 2: each item must be one JSON object"),
        (',\n{"id": 2}]', "line 3, item 2: conversation: missing"),
        ("]\n[]", "line 3: there is more after the end of the array"),
    ],
)
async def test_bad_array_is_named_and_nothing_is_stored(home, rest, cause):
    with pytest.raises(TomteError, match=f"^file, {cause}"):
        await home.memory.import_file(f"[\n{json.dumps(KEY)}{rest}".encode(), "file")
    assert await stored(home) == {}


async def test_a_fault_after_many_batches_stores_nothing(home):
    turns = [KEY | {"id": n} for n in range(450)]
    with pytest.raises(TomteError, match="line 451: the id '0' is also that of file, line 1"):
        await home.memory.import_file(lines(*turns, BULBS | {"id": 0}), "file")
    assert await stored(home) == {}


async def test_times_however_they_are_written(home):
    times = [1805112000, 1805112000.0, "1805112000", 1805112000000, 1805112000000000, "2027-03-15 21:00"]
    turns = [KEY | {"id": n, "time": time} for n, time in enumerate(times)]

    assert await home.memory.import_file(lines(*turns), "file", "Asia/Tokyo") == {"added": 6, "known": 0}
    assert set((await stored(home, "time")).values()) == {NOON}


async def test_time_with_no_offset_is_the_homes_and_that_is_said(home):
    await SkillStore(home.database).keep_time_zone("Europe/Berlin")

    counts = await home.memory.import_file(lines(KEY | {"time": "2027-03-15T13:00"}), "file")

    assert counts["warnings"] == ["times with no offset were read in the home's zone, Europe/Berlin"]
    assert await stored(home, "time") == {"1": NOON}


async def test_ids_that_start_again_do_not_collide(home):
    files = [lines(KEY), lines(BULBS), lines(KEY | {"text": "Third"}, KEY | {"id": "1~3", "text": "Odd"})]

    added = [(await home.memory.import_file(file, "file"))["added"] for file in files * 2]

    assert added == [1, 1, 2, 0, 0, 0]
    assert await stored(home) == {"1": KEY["text"], "1~2": BULBS["text"], "1~4": "Third", "1~3": "Odd"}


async def test_second_file_is_still_known_when_the_first_is_forgotten(home):
    await home.memory.import_file(lines(KEY), "first")
    await home.memory.import_file(lines(BULBS), "second")
    await home.memory.forgetting.forget(["1"], None)

    assert await home.memory.import_file(lines(BULBS), "second") == {"added": 0, "known": 1}


async def test_a_shared_turn_cannot_seem_to_be_made_private(home):
    await home.memory.import_file(lines(KEY), "file")
    with pytest.raises(TomteError, match="the turn '1' is stored with another private_to"):
        await home.memory.import_file(lines(KEY | {"private_to": "anna"}), "file")


def test_refusal_leaves_no_folder_and_an_empty_one_empty(tmp_path):
    (file := tmp_path / "bad.jsonl").write_bytes(lines(KEY, {"id": 2}))
    (empty := tmp_path / "empty").mkdir()

    for folder in (tmp_path / "new" / "data", empty):
        assert tomte("memory", "import", file, "--data", folder).returncode == 2

    assert sorted(tmp_path.rglob("*")) == [file, empty]


@pytest.mark.parametrize("reached", [nullcontext, serving])
def test_command_takes_a_pipe_a_zone_and_refuses_a_huge_file(tmp_path, reached):
    (folder := tmp_path / "data").mkdir()
    with (huge := tmp_path / "huge.json").open("wb") as file:
        file.truncate(3 * 10**9)
    array = json.dumps([KEY | {"time": "2027-03-15T21:00"}, BULBS | {"id": 2, "time": 1805112000}])

    def piped(zone):
        command = [TOMTE, "memory", "import", "/dev/stdin", "--data", folder, "--time-zone", zone]
        return subprocess.run(
            command, input=array, text=True, capture_output=True, env=ENVIRONMENT, check=False
        )

    with reached(folder):
        assert "'Mars/Base'" in piped("Mars/Base").stderr
        assert piped("Asia/Tokyo").stdout == "Added 2; 0 already known.\n"
        assert "larger than 2 GB" in tomte("memory", "import", huge, "--data", folder).stderr
        assert tomte("memory", "export", "--data", folder).stdout.count(NOON) == 2
