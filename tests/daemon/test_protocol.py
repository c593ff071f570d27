import json
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tomte import protocol
from tomte.protocol import Ack, Hello, Message, ProtocolError, decode, encode

DOC = (Path(__file__).parents[2] / "docs/development.md").read_text("utf-8").partition("\n## Protocol")[2]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize("name", Message.types)
def test_every_message_is_documented(name):
    assert f"`{name}`" in DOC


@pytest.mark.parametrize("name", Message.types)
@settings(derandomize=True, max_examples=20, deadline=None)
@given(data=st.data())
def test_any_json_is_read_faithfully_or_refused_cleanly(name, data):
    values = {item.name: data.draw(JSON) for item in fields(Message.types[name]) if data.draw(st.booleans())}
    try:
        message = decode(json.dumps(values | {"type": name}))
    except ProtocolError:
        return
    assert decode(encode(message)) == message


def test_nested_records_survive_the_wire():
    household = protocol.Household(people=(protocol.PersonInfo("anna", "Аня"),))
    snapshot = protocol.Snapshot(
        household=household, entities=(), states=(protocol.Change("a.b", "on", 1.5),)
    )
    assert decode(encode(snapshot)) == snapshot


def test_unknown_messages_and_fields_are_ignored():
    assert decode('{"type": "from_the_future"}') is None
    assert decode('{"type": "ack", "key": "k", "colour": "red"}') == Ack(key="k")


@pytest.mark.parametrize(
    ("frame", "error"),
    [
        ("{", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ('{"type": "hush", "until": NaN}', "not JSON"),
        ('{"type": "hush", "until": 1e999}', "not JSON"),
        ('{"type": "hush", "until": 1' + "0" * 400 + "}", "until: expected a number"),
        ('{"type": "recall", "query": "\\ud800"}', "not JSON"),
        ("[]", "an object with a type"),
        ('{"type": "ack"}', "key: missing"),
        ('{"type": "changes", "changes": [{"entity_id": 1}]}', "changes: entity_id: expected str"),
        ('{"type": "configure", "quiet_mode": "loud"}', "quiet_mode: expected one of learned, fixed, off"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_frame_names_the_field(frame, error):
    with pytest.raises(ProtocolError, match=error):
        decode(frame)


@pytest.mark.parametrize(
    ("current", "least", "compatible"), [(1, 1, True), (9, 1, True), (9, 8, False), (0, 0, False)]
)
def test_versions_must_overlap(current, least, compatible):
    assert Hello(version="x", protocol=current, min_protocol=least).compatible is compatible
