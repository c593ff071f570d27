from dataclasses import fields

import probatio
import pytest

from custom_components.tomte import protocol
from custom_components.tomte.websocket.schema import schema_of


def read(request, given):
    return probatio.Schema(schema_of(request, [field.name for field in fields(request)]))(given)


def test_lists_and_objects_become_the_requests_own_types():
    given = {"quiet": {"start": 1320, "end": 0}, "may_wake": ["lock"], "check_ins": False}
    wanted = {"quiet": protocol.Window(1320, 0), "may_wake": ("lock",), "check_ins": False}
    assert read(protocol.SetPreferences, given) == wanted
    assert read(protocol.CorrectQuiet, {"hours": [0, 167], "quiet": None}) == {
        "hours": (0, 167),
        "quiet": None,
    }


@pytest.mark.parametrize(
    ("shape", "given", "field"),
    [
        (protocol.SetPreferences, {"quiet": {"start": 1440, "end": 0}}, "start"),
        (protocol.SetPreferences, {"quiet": {"start": 0}}, "end"),
        (protocol.SetPreferences, {"may_wake": ["lock"] * 6}, "may_wake"),
        (protocol.SetPreferences, {"talkativeness": "loud"}, "talkativeness"),
        (protocol.CorrectQuiet, {"hours": []}, "hours"),
        (protocol.CorrectJournal, {"entry_id": "1", "text": "x" * 4001}, "text"),
        (protocol.CorrectJournal, {"entry_id": None, "text": "x"}, "entry_id"),
        (protocol.ReadMemory, {}, "memory_id"),
        (protocol.Preview, {"days": 29}, "days"),
        (protocol.AddSkill, {"files": {"SKILL.md": 1}}, "files"),
    ],
)
def test_a_field_beyond_its_annotation_is_named(shape, given, field):
    with pytest.raises(probatio.Invalid, match=field):
        read(shape, given)
