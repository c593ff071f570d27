import random
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from tests.daemon.test_formats import FIXTURES, unpack
from tests.support.memory import MONDAY, remembering, turn
from tomte.memory.search import entries, indexing
from tomte.memory.search.entries import entry_of, is_sound, key_of
from tomte.memory.search.index import TurnIndex
from tomte.memory.search.postings import Postings
from tomte.memory.search.signals import parse, signals
from tomte.memory.store.rows import audience_column
from tomte.storage.damage import damage_report, set_aside_if_damaged

KEY = "The spare key is in the flowerpot"
WORDS = ["key", "shed", "allergy", "allergic", "Ben", "Carl", "yesterday", "garage", "tea", "boiler", "I"]


def stored_entries(home):
    with home.database.reader() as sql:
        return [value for (value,) in sql.execute("SELECT value FROM search_entries")]


def postings_of(*pages, kept=None):
    """Each page has turns with their numbers. After each, all but the `kept` are forgotten."""
    stored = {number: entry_of(said) for page in pages for number, said in page}
    postings = Postings(stored.get)
    for page in pages:
        postings.extend([(n, audience_column(t.private_to), t.speaker, stored[n]) for n, t in page])
        postings.keep(kept or list(stored))
    return postings


async def found(home, query, viewer=None):
    return [hit.turn.text for hit in await home.memory.hits(query, viewer, 10)]


async def test_no_turn_is_analysed_again_after_a_start_or_a_forgetting(tmp_path, monkeypatch):
    async with remembering(tmp_path) as home:
        await home.load(turn("key", KEY), turn("ring", "The ring is in the attic"))
        await home.memory.settle()
    monkeypatch.delattr(indexing, "entry_of")
    async with remembering(tmp_path) as home:
        assert len(await found(home, "key ring")) == 2
        await home.memory.forgetting.forget(["ring"], None)
        assert await found(home, "key ring") == [KEY]


async def test_forgotten_stems_are_in_no_file(home):
    dice, said = random.Random(1), {}
    for round_ in range(4):
        fresh = {f"t{round_}-{n}": f"zq{round_}x{n}x" for n in range(150)}
        await home.load(*(turn(id_, f"{word} " * dice.choice([1, 9, 900])) for id_, word in fresh.items()))
        await home.memory._searcher.indexing.step()
        said |= fresh
        gone = {id_: said.pop(id_) for id_ in dice.sample(sorted(said), 12)}
        traces = [
            trace for word in gone.values() for trace in (word.encode(), key_of(word).to_bytes(8, "little"))
        ]
        assert all(trace in b"".join(stored_entries(home)) for trace in traces)

        await home.memory.forgetting.forget(gone, None)

        files = home.on_disk()
        assert [trace for trace in traces if trace in files] == []
        assert await found(home, " ".join(gone.values())) == []


@pytest.mark.parametrize("seed", range(5))
def test_secrets_and_forgotten_turns_change_no_signal(seed, monkeypatch):
    monkeypatch.setattr("tomte.memory.search.postings.SEGMENT_USES", 100)
    dice = random.Random(seed)
    said = {
        number: turn(
            f"t{number}",
            " ".join([*dice.choices(WORDS, k=4), f"rare{dice.randrange(40)}"]),
            conversation=dice.choice("abc"),
            time=MONDAY + dice.randrange(10**6),
            **dice.choice([{}, {"speaker": "Ben"}, {"speaker": "Carl", "private_to": ("Carl",)}]),
        )
        for number in range(65_510, 65_570)
    }
    kept, numbered = sorted(dice.sample(sorted(said), 45)), list(said.items())
    everyones = postings_of(numbered[:10], numbered[10:20], numbered[20:40], numbered[40:], kept=kept)
    alone = postings_of(list(enumerate((said[n] for n in kept if not said[n].private_to), 1)))

    def seen(postings):
        view = TurnIndex(postings, "anna", UTC)
        return signals(view, parse(view, "Did Carl tell Ben of an allergy or tea?", date(2027, 4, 1)), None)

    np.testing.assert_equal(seen(everyones), seen(alone))


def test_new_words_are_those_that_a_turn_is_first_to_use(monkeypatch):
    monkeypatch.setattr("tomte.memory.search.postings.SEGMENT_USES", 4)
    texts = ["red key key", "red shed Ben", "key shed", "blue"]
    postings = postings_of(*([(number, turn(text, text))] for number, text in enumerate(texts, 1)))
    view = TurnIndex(postings, None, UTC)
    assert np.expm1(view.floats("new_words")).round().tolist() == [2, 2, 0, 1]


@pytest.mark.parametrize(
    ("zone", "said", "day"),
    [
        ("Asia/Tokyo", "2027-03-15T20:00Z", 16),
        ("America/New_York", "2027-03-15T02:00Z", 14),
        ("Europe/Berlin", "2027-03-28T22:30Z", 29),  # the clocks went forward that morning
    ],
)
def test_one_entry_serves_every_zone(zone, said, day):
    swim = turn("t", "I swam yesterday", time=datetime.fromisoformat(said).timestamp())
    view = TurnIndex(postings_of([(1, swim)]), None, ZoneInfo(zone))
    assert [date.fromordinal(view.ints(name)[0]).day for name in ("day", "told_start")] == [day, day - 1]


@pytest.mark.parametrize("fault", ["garbled", "older rules"])
async def test_unsound_entries_still_find_and_are_made_again(home, monkeypatch, fault):
    with monkeypatch.context() as patched:
        if fault == "older rules":
            patched.setattr(entries, "_rules", lambda: 1)
        await home.load(turn("key", KEY))
        await home.memory.settle()
    if fault == "garbled":
        await home.database.write(lambda sql: sql.execute("UPDATE search_entries SET value = 'x'").rowcount)

    assert await found(home, "key") == [KEY]
    await home.memory.settle()
    assert [is_sound(entry) for entry in stored_entries(home)] == [True]


async def test_german_that_was_indexed_as_english_is_found_by_its_parts(home, monkeypatch):
    said = "Der Ersatzschlüssel liegt im Schuppen."
    with monkeypatch.context() as patched:
        patched.setattr(entries, "_rules", lambda: 1)
        patched.setattr(entries, "stems_of", list)
        await home.load(turn("german", said), turn("key", KEY))
        await home.memory.settle()

    assert (await found(home, "Schluessel"))[0] == said


async def test_damaged_index_costs_no_memory(tmp_path):
    async with remembering(tmp_path) as home:
        await home.load(turn("key", KEY))
        await home.memory.settle()
    with closing(sqlite3.connect(path := tmp_path / "tomte.db")) as sql:
        ((page,),) = sql.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'search_entries'")
        ((size,),) = sql.execute("PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)

    set_aside_if_damaged(path)

    assert damage_report(path)
    assert [note.read_text() for note in tmp_path.rglob("lost.txt")] == ["nothing"]
    async with remembering(tmp_path) as home:
        await home.memory.settle()
        assert (await found(home, "key"), len(stored_entries(home))) == ([KEY], 1)


async def test_format_4_is_searchable_before_and_after_it_is_indexed(tmp_path):
    unpack(FIXTURES / "format-4", tmp_path)
    async with remembering(tmp_path) as home:
        assert (await found(home, "boiler"))[0] == "The boiler is reset with its red button."
        await home.memory._searcher.indexing.step()
        assert len(stored_entries(home)) == len(await home.export("turn"))
    async with remembering(tmp_path) as home:
        assert (await found(home, "boiler"))[0] == "The boiler is reset with its red button."


UNSPACED = [
    "我的猫喜欢睡在阳台上",
    "护照在卧室的保险箱里",
    "自転車の鍵はキッチンのひきだしです",
    "新しいWiFiのパスワード",
]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("猫", 0),
        ("阳台", 0),
        ("护照在哪里", 1),
        ("鍵をどこに置いた", 2),
        ("ｷｯﾁﾝ", 2),
        ("ひきだし", 2),
        ("wifi", 3),
    ],
)
async def test_chinese_and_japanese_words_are_found_inside_a_sentence(home, query, first):
    await home.load(*(turn(f"t{n}", text) for n, text in enumerate(UNSPACED)))
    assert (await found(home, query))[0] == UNSPACED[first]
