"""What a released integration and daemon said to each other is still understood. To record this version's:

python -m script.devkit.isolated .venv/bin/python -m script.devkit.record_exchange
"""

import json
from pathlib import Path

import pytest

from tests.support.wired import wired
from tomte import __version__
from tomte.protocol import Hello, Request, Result, Status, decode, encode

FIXTURES = Path(__file__).parents[1] / "fixtures"
recordings = pytest.mark.parametrize("path", sorted(FIXTURES.glob("exchange-*")), ids=lambda path: path.stem)


def frames(path, *senders):
    lines = map(json.loads, path.read_text("utf-8").splitlines())
    return [line["frame"] for line in lines if line["from"] in senders]


def lost(old, new, *, values, place=""):
    """The places of `old` that `new` lacks or, with `values`, has otherwise."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from lost(value, new[key], values=values, place=f"{place}.{key}") if key in new else [key]
    elif isinstance(old, list) and isinstance(new, list) and (len(old) == len(new) or not values):
        if not values and all(isinstance(one, dict) and "type" in one for one in (*old, *new)):
            # An export may have more records, of other types, between those that it had.
            new = [other for other in new if other["type"] in {one["type"] for one in old}]
        for one, other in zip(old, new, strict=False):
            yield from lost(one, other, values=values, place=place)
    elif values and old != new:
        yield place


def test_this_version_has_a_recording():
    assert (FIXTURES / f"exchange-{__version__}.jsonl").exists()


@recordings
def test_every_frame_is_read_whole(path):
    for frame in frames(path, "integration", "daemon"):
        message = decode(json.dumps(frame))
        assert list(lost(frame, json.loads(encode(message)), values=True)) == [], frame["type"]
        assert not isinstance(message, Hello) or message.compatible


@recordings
async def test_each_request_gets_all_that_it_got_then(path, tmp_path):
    results = {frame["id"]: frame for frame in frames(path, "daemon") if frame["type"] == "result"}
    answered = []
    async with wired(tmp_path) as served, served.connected() as client:
        for frame in frames(path, "integration")[1:]:
            await client.socket.send_json(frame)
            if frame["type"] == "snapshot" and not answered:
                await client.next(Status)
            if isinstance(request := decode(json.dumps(frame)), Request):
                then = results[request.id]
                now = await client.next(Result, lambda result, number=request.id: result.id == number)
                assert (now.error, list(lost(then["data"], now.data, values=False))) == (then["error"], [])
                answered.append(request.type)
    assert {"notify", "remember", "recall", "converse", "dream"} <= set(answered)
