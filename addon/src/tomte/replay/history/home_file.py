"""The file that describes a home: its time zone, how many live there, and what each entity is."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

from tomte.errors import TomteError
from tomte.home.entities import KIND_OF_LABEL
from tomte.protocol import EntityInfo, ProtocolError, load
from tomte.protocol.moisture import LABEL_LEAK, LABEL_NOT_A_LEAK

from .download import entity_id_in
from .guess import guess_entity, meant_class
from .header import column_name
from .spelling import DEVICE_CLASSES, did_you_mean, nearest, unit_in
from .text import open_text, shown

MAX_RESIDENTS = 50
_MAX_BYTES = 2**27
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_MAX_NOTES = 20
_LABELS = {*KIND_OF_LABEL, LABEL_LEAK, LABEL_NOT_A_LEAK}
# Each field by the spellings of its key, Home Assistant's own among them.
_HOME_KEYS = {column_name(name): name for name in ("time_zone", "residents", "entities")}
_ENTITY_KEYS = {column_name(name): name for name in EntityInfo.__dataclass_fields__} | {
    column_name("unit_of_measurement"): "unit",
    column_name("friendly_name"): "name",
}

_Doubts = defaultdict[str, list[str]]  # what may be a slip, and the places that have it


@dataclass(frozen=True)
class HomeFile:
    """A parsed home file. `time_zone` is a valid IANA name, and `notes` tell the user of likely slips."""

    time_zone: str
    residents: int = 1
    entities: tuple[EntityInfo, ...] = ()
    notes: tuple[str, ...] = ()


def read_home(path: Path) -> HomeFile:
    with open_text(path, _MAX_BYTES) as text:
        content = text.read()
    try:
        return _home(json.loads(content))
    except json.JSONDecodeError as error:
        raise TomteError.plain(f"{path}, line {error.lineno}: not valid JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise TomteError.plain(f"{path}: {error}") from error


def _home(raw: Any) -> HomeFile:
    if not isinstance(raw, dict):
        raise ValueError("expected an object with time_zone, residents and entities")
    doubts: _Doubts = defaultdict(list)
    raw = _known(raw, _HOME_KEYS, "time_zone", doubts)
    if not isinstance(listed := raw.get("entities", []), list):
        raise ValueError("entities: expected a list")
    entities: dict[str, EntityInfo] = {}
    for place, item in enumerate(listed, 1):
        try:
            entity = _entity(item, doubts)
        except ValueError as error:
            raise ValueError(f"entity {place}: {error}") from error
        if entities.setdefault(entity.entity_id, entity) != entity:
            raise ValueError(f"entity {place}: {entity.entity_id} is described twice, differently")
    zone, residents = _zone(raw.get("time_zone")), _residents(raw.get("residents", 1))
    return HomeFile(zone, residents, tuple(entities.values()), tuple(_notes(doubts)))


def _notes(doubts: _Doubts) -> Iterator[str]:
    for doubt, (first, *others) in islice(doubts.items(), _MAX_NOTES):
        yield f"In the home file, at {first}{f' and {len(others)} more' if others else ''}: {doubt}"
    if len(doubts) > _MAX_NOTES:
        yield f"The home file has {len(doubts) - _MAX_NOTES} more such slips."


def _zone(name: object) -> str:
    if not isinstance(name, str):
        raise ValueError("time_zone: expected a name such as Europe/Berlin")
    zones, spelling = (
        {key.lower(): key for key in available_timezones()},
        name.strip().lower().replace(" ", "_"),
    )
    if not (known := zones.get(spelling)):
        example = zones[nearest(spelling, zones) or "europe/berlin"]
        raise ValueError(f"time_zone: {shown(name)} is not a name such as {example}")
    return known


def _residents(number: object) -> int:
    counts = {spelling: n for n in range(1, MAX_RESIDENTS + 1) for spelling in (str(n), f"{n}.0")}
    if (residents := counts.get(str(number).strip())) is None:
        raise ValueError(
            f"residents: expected a number from 1 to {MAX_RESIDENTS}, not {shown(json.dumps(number))}"
        )
    return residents


def _entity(item: object, doubts: _Doubts) -> EntityInfo:
    if not isinstance(item, dict):
        raise ProtocolError("expected an object")
    if isinstance(attributes := item.get("attributes"), dict):  # a state, as Home Assistant's API gives it
        item = {k: v for k, v in (attributes | item).items() if column_name(k) in _ENTITY_KEYS}
    fields = _known(item, _ENTITY_KEYS, "entity_id", doubts)
    given = load(EntityInfo, {**fields, "name": fields.get("name") or ""})
    if not (entity_id := entity_id_in(given.entity_id)):
        raise ProtocolError(f"{shown(given.entity_id)} is not an entity id such as binary_sensor.front_door")
    guess = guess_entity(entity_id, unit_in(given.unit or ""))
    # An explicit null says that the entity has no device class; a missing key leaves it open.
    device_class = (
        _class(entity_id, given.device_class, doubts) if "device_class" in fields else guess.device_class
    )
    for label in given.labels:
        if label.startswith("tomte") and label not in _LABELS:
            hint = did_you_mean(nearest(label, _LABELS))
            doubts[f"the label {shown(label)} means nothing to a replay.{hint}"].append(entity_id)
    return replace(
        given,
        entity_id=entity_id,
        name=_printable(given.name) or guess.name,
        area=_printable(given.area or "") or None,
        device_class=device_class,
        unit=guess.unit,
    )


def _class(entity_id: str, text: str | None, doubts: _Doubts) -> str | None:
    """One that is mistyped stays so: a leak sensor that was taken for a lock would be worse."""
    name, domain = "_".join((text or "").lower().replace("-", " ").split()), entity_id.partition(".")[0]
    if name in ("", "none", "null"):
        return None
    if domain in DEVICE_CLASSES and name not in DEVICE_CLASSES[domain]:
        hint = did_you_mean(meant_class(domain, name))
        doubts[
            f"{shown(name)} is no device class of a {domain}, so Tomte cannot tell what it is.{hint}"
        ].append(entity_id)
    return name


def _known(raw: dict[str, Any], keys: dict[str, str], needed: str, doubts: _Doubts) -> dict[str, Any]:
    """The values by their fields' names. `needed` is the field without which there is no going on."""
    fields: dict[str, Any] = {}
    strays = []
    for key, value in sorted(raw.items(), key=lambda pair: pair[0] != "name"):
        if (name := keys.get(column_name(key))) is None:
            strays.append(key)
        elif fields.get(name) is None:
            fields[name] = value
        elif value not in (None, fields[name]) and name != "name":  # a friendly_name gives way
            raise ValueError(f"{name} is given twice, differently")
    for key in strays:
        meant = keys.get(nearest(column_name(key), keys) or "")
        if meant == needed and needed not in fields:
            raise ValueError(f"{shown(key)} is no key; did you mean {shown(needed)}?")
        place = entity_id_in(str(fields.get("entity_id"))) or "the top"
        doubts[f"the key {shown(key)} is ignored.{did_you_mean(meant)}"].append(place)
    return fields


def _printable(name: str) -> str:
    """Names are printed to a terminal, which would obey a control character."""
    return " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", name)).split())
