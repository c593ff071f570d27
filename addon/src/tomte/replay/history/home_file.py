"""The file that describes a home: its time zone, how many live there, and what each entity is."""

import json
import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

from tomte.errors import TomteError
from tomte.protocol import EntityInfo, ProtocolError, load

from .download import entity_id_in
from .guess import guess_entity
from .text import open_text, shown

MAX_RESIDENTS = 50
_MAX_BYTES = 2**27
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class HomeFile:
    """A parsed home file. `time_zone` is a valid IANA name."""

    time_zone: str
    residents: int = 1
    entities: tuple[EntityInfo, ...] = ()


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
    if not isinstance(listed := raw.get("entities", []), list):
        raise ValueError("entities: expected a list")
    entities: dict[str, EntityInfo] = {}
    for place, item in enumerate(listed, 1):
        try:
            entity = _entity(item)
        except ProtocolError as error:
            raise ValueError(f"entity {place}: {error}") from error
        if entities.setdefault(entity.entity_id, entity) != entity:
            raise ValueError(f"entity {place}: {entity.entity_id} is described twice, differently")
    return HomeFile(
        _zone(raw.get("time_zone")), _residents(raw.get("residents", 1)), tuple(entities.values())
    )


def _zone(name: object) -> str:
    if not isinstance(name, str):
        raise ValueError("time_zone: expected a name such as Europe/Berlin")
    if not (known := {key.lower(): key for key in available_timezones()}.get(name.strip().lower())):
        raise ValueError(f"time_zone: {shown(name)} is not a name such as Europe/Berlin")
    return known


def _residents(number: object) -> int:
    counts = {spelling: n for n in range(1, MAX_RESIDENTS + 1) for spelling in (str(n), f"{n}.0")}
    if (residents := counts.get(str(number).strip())) is None:
        raise ValueError(
            f"residents: expected a number from 1 to {MAX_RESIDENTS}, not {shown(json.dumps(number))}"
        )
    return residents


def _entity(item: object) -> EntityInfo:
    if not isinstance(item, dict):
        raise ProtocolError("expected an object")
    given = load(EntityInfo, {**item, "name": item.get("name") or ""})
    if not (entity_id := entity_id_in(given.entity_id)):
        raise ProtocolError(f"{shown(given.entity_id)} is not an entity id such as binary_sensor.front_door")
    guess = guess_entity(entity_id)
    # An explicit null says that the entity has no device class; a missing key leaves it open.
    device_class = (
        (given.device_class or "").strip().lower() if "device_class" in item else guess.device_class
    )
    return replace(
        given,
        entity_id=entity_id,
        name=_printable(given.name) or guess.name,
        area=_printable(given.area or "") or None,
        device_class=device_class or None,
        unit=given.unit or (guess.unit if device_class == guess.device_class else None),
    )


def _printable(name: str) -> str:
    """Names are printed to a terminal, which would obey a control character."""
    return " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", name)).split())
