"""The part of JSON Schema in which a tool describes its arguments. What cannot be enforced is refused."""

from typing import Any

from tomte.errors import TomteError
from tomte.skills.bounded_json import only

_TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
}
_KEYWORDS: dict[str, str] = {
    "type": "string",
    "description": "string",
    "enum": "array",
    "minimum": "number",
    "maximum": "number",
    "minLength": "integer",
    "maxLength": "integer",
    "items": "object",
    "properties": "object",
    "required": "array",
}


def check_schema(raw: object, place: str) -> None:
    schema = only(raw, _KEYWORDS, place)
    if schema.get("type") not in list(_TYPES):
        raise TomteError.plain(f"{place} needs a type, one of: {', '.join(_TYPES)}")
    for keyword, value in schema.items():
        check({"type": _KEYWORDS[keyword]}, value, f"{place}.{keyword}")
    properties = schema.get("properties", {})
    for name in schema.get("required", ()):
        check({"type": "string", "enum": list(properties)}, name, f"each of {place}.required")
    for name, inner in properties.items():
        check_schema(inner, f"{place}.properties.{name}")
    if "items" in schema:
        check_schema(schema["items"], f"{place}.items")


def check(schema: dict[str, Any], value: Any, place: str) -> None:
    """An object that has `properties` may have no others."""
    if type(value) not in _TYPES[schema["type"]]:
        raise TomteError.plain(f"{place} must be of the type {schema['type']}")
    if value not in schema.get("enum", (value,)):
        raise TomteError.plain(f"{place} must be one of: {', '.join(map(str, schema['enum']))}")
    if isinstance(value, str):
        _within(len(value), schema.get("minLength"), schema.get("maxLength"), f"the length of {place}")
    elif isinstance(value, int | float):
        _within(value, schema.get("minimum"), schema.get("maximum"), place)
    elif isinstance(value, list) and "items" in schema:
        for item in value:
            check(schema["items"], item, f"each of {place}")
    elif isinstance(value, dict) and "properties" in schema:
        only(value, schema["properties"], place)
        if missing := [name for name in schema.get("required", ()) if name not in value]:
            raise TomteError.plain(f"{place} lacks {missing[0]!r}")
        for name, item in value.items():
            check(schema["properties"][name], item, f"{place}.{name}")


def _within(number: float, least: float | None, most: float | None, what: str) -> None:
    if least is not None and number < least:
        raise TomteError.plain(f"{what} must be at least {least}")
    if most is not None and number > most:
        raise TomteError.plain(f"{what} must be at most {most}")
