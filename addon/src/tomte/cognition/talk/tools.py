"""The small, fixed set of tools that the model is offered. Rarer ones are found with `find_tools`."""

from dataclasses import dataclass, field, fields
from typing import Any, get_args

from tomte.cognition.models import ToolCall
from tomte.protocol import Action, ProtocolError, load


class MisuseError(Exception):
    """The model's answer cannot be used. The text tells it how to do better."""


@dataclass(frozen=True)
class Control:
    """Switch, open, close, lock or unlock a device. Only when the person asks for it."""

    name: str = field(metadata={"description": "The device, with its room"})
    action: Action
    percent: int | None = field(default=None, metadata={"description": "Brightness or position"})
    all: bool = field(default=False, metadata={"description": "Every device that fits the name"})


@dataclass(frozen=True)
class States:
    """Read devices that NOW does not list."""

    name: str
    minutes: int | None = field(
        default=None, metadata={"description": "Also their changes in so many past minutes"}
    )


@dataclass(frozen=True)
class Recall:
    """Search everything that you remember."""

    query: str


@dataclass(frozen=True)
class Remind:
    """Set a reminder."""

    text: str
    when: str = field(metadata={"description": "As the person said it, or ISO 8601"})
    person: str | None = field(default=None, metadata={"description": "A name, if not the speaker"})


@dataclass(frozen=True)
class FindTools:
    """Find other tools: heating, media, lists, timers, scripts and more."""

    query: str = field(metadata={"description": "English keywords"})


@dataclass(frozen=True)
class UseTool:
    """Call a tool that find_tools gave."""

    name: str
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class ThinkHarder:
    """Hand a difficult question to your larger model."""


Tool = Control | States | Recall | Remind | FindTools | UseTool | ThinkHarder
ACTING = (Control, Remind, UseTool)
_BY_NAME: dict[str, type[Tool]] = {
    "control": Control,
    "states": States,
    "recall": Recall,
    "remind": Remind,
    "find_tools": FindTools,
    "use_tool": UseTool,
    "think_harder": ThinkHarder,
}
_JSON_TYPES: dict[object, dict[str, Any]] = {
    Action: {"type": "string", "enum": list(get_args(Action))},
    int | None: {"type": "integer"},
    bool: {"type": "boolean"},
    dict[str, Any]: {"type": "object"},
}
_REQUIRED: tuple[object, ...] = (str, Action)

TOOLS = [
    {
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
    for name, tool in _BY_NAME.items()
]


def read(call: ToolCall) -> Tool:
    if call.name not in _BY_NAME:
        raise MisuseError(f"There is no such tool. The tools are: {', '.join(_BY_NAME)}.")
    try:
        given = {name: value for name, value in call.arguments.items() if value not in (None, "")}
        return load(_BY_NAME[call.name], given)
    except ProtocolError as error:
        raise MisuseError(f"Wrong arguments for {call.name}: {error}.") from error
