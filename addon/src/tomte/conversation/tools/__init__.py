"""The registry of the model's tools: every `Tool` in this folder. Rarer ones are found with `find_tools`."""

import json
import re
from dataclasses import fields
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, get_args

from tomte.conversation.tool import MisuseError, Tool
from tomte.llm.models import ToolCall
from tomte.protocol import MAX_DATA_NESTING, Action, ProtocolError, is_deeper, load, loads

MAX_ARGUMENT_CHARS = 16_000
_JSON_TYPES: dict[object, dict[str, Any]] = {
    Action: {"type": "string", "enum": list(get_args(Action))},
    int | None: {"type": "integer"},
    bool: {"type": "boolean"},
    dict[str, Any]: {"type": "object"},
}
_REQUIRED: tuple[object, ...] = (str, Action)


def _discover() -> dict[str, type[Tool]]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    ranked = sorted(Tool.__subclasses__(), key=lambda tool: tool.rank)
    return {re.sub(r"(?<=.)(?=[A-Z])", "_", tool.__name__).lower(): tool for tool in ranked}


def _described(name: str, tool: Any) -> dict[str, Any]:
    return {
        "name": name,
        "description": tool.__doc__,
        "parameters": {
            "type": "object",
            "properties": {
                f.name: {**_JSON_TYPES.get(f.type, {"type": "string"}), **f.metadata} for f in fields(tool)
            },
            "required": [f.name for f in fields(tool) if f.type in _REQUIRED],
        },
    }


_BY_NAME = _discover()
TOOLS = [_described(name, tool) for name, tool in _BY_NAME.items() if not tool.needs_a_skill]
SKILL_TOOLS = [_described(name, tool) for name, tool in _BY_NAME.items() if tool.needs_a_skill]


def read(call: ToolCall, *, skills: bool = False) -> Tool:
    known = {name: tool for name, tool in _BY_NAME.items() if skills or not tool.needs_a_skill}
    if call.name not in known:
        raise MisuseError(f"There is no such tool. The tools are: {', '.join(known)}.")
    try:
        given = {name: value for name, value in _bounded(call.arguments).items() if value not in (None, "")}
        return load(known[call.name], given)
    except ProtocolError as error:
        raise MisuseError(f"Wrong arguments for {call.name}: {error}.") from error


def _bounded(arguments: dict[str, Any]) -> dict[str, Any]:
    if is_deeper(arguments, MAX_DATA_NESTING):
        raise ProtocolError("nested too deeply")
    if len(text := json.dumps(arguments, ensure_ascii=False)) > MAX_ARGUMENT_CHARS:
        raise ProtocolError("too long")
    return dict(loads(text))
