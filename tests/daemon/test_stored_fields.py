"""Stored state is keyed by field names, and an unknown key is ignored: a renamed field loses its data.

Each name is in tests/fixtures/stored_fields.txt. Add a line for a new one. Remove one only with a migration.
"""

from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args, get_type_hints

from tomte.appliance import plan
from tomte.cli.simulate import Lived
from tomte.core.store import Notes
from tomte.gallery.scene import Scene
from tomte.lora.seeds import Example
from tomte.lora.tuning import TunedModels
from tomte.memory.export.records import SECTION_RECORDS
from tomte.memory.schema import TYPES
from tomte.mind.moment import Decision
from tomte.mind.state import Mind
from tomte.night.state import Standing, State
from tomte.promises import Promise
from tomte.protocol import Effect, Message
from tomte.soul.state import Soul

ON_RECORD = Path(__file__).parents[1] / "fixtures/stored_fields.txt"
STORED = {
    "mind": Mind,
    "notes": Notes,
    "promise": Promise,
    "soul": Soul,
    "decision": Decision,
    "night": State,
    "standing": Standing,
    "scene": Scene,
    "example": Example,
    "tuned_models": TunedModels,
    "chosen_models": plan._Stored,
    "simulation": Lived,
    **{f"outbox.{name}": shape for name, shape in Message.types.items() if issubclass(shape, Effect)},
    **{f"memory.{name}": shape for name, shape in (TYPES | SECTION_RECORDS).items()},
}


def paths(place, hint):
    """The path of each key, as in the JSON. A class's name is not stored, so it is free to change."""
    if is_dataclass(hint):
        hints = get_type_hints(hint)
        for field in fields(hint):
            yield f"{place}.{field.name}"
            yield from paths(f"{place}.{field.name}", hints[field.name])
    for argument in get_args(hint):
        yield from paths(place, argument)


def test_stored_fields_keep_their_names():
    present = {path for place, shape in STORED.items() for path in paths(place, shape)}
    promised = set(ON_RECORD.read_text("utf-8").splitlines())
    assert sorted(promised - present) == [], "homes have data under these names"
    assert not (new := present - promised), "add to stored_fields.txt:\n" + "\n".join(sorted(new))
