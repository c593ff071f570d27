"""How the Supervisor checks an add-on's options against the schema in config.yaml, as its source reads."""

import re
from typing import Any

_TYPE = re.compile(r"(?P<kind>[a-z]+)(?:\((?P<argument>.*)\))?\??")


def saved(value: Any, schema: Any) -> Any:
    """What the add-on finds in options.json. Raises `ValueError` for what cannot be saved."""
    if isinstance(schema, dict):
        if missing := [name for name in schema if name not in value and not str(schema[name]).endswith("?")]:
            raise ValueError(f"{missing} are missing")
        return {name: saved(given, schema[name]) for name, given in value.items()}
    if isinstance(schema, list):
        return [saved(item, schema[0]) for item in value]
    parts = _TYPE.fullmatch(schema)
    assert parts, f"{schema} is no type"
    match parts["kind"], value:
        case ("str" | "password", str()) | ("bool", bool()):
            return value
        case "int", _:
            return int(value)
        case "float", _:
            return float(value)
        case "match", _ if re.match(parts["argument"], str(value)):
            return str(value)
        case "list", _ if str(value) in parts["argument"].split("|"):
            return str(value)
    raise ValueError(f"{value!r} is no {schema}")
