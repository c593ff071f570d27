"""Size limits for each field of any request. A handler may hold a field to less."""

from dataclasses import is_dataclass

from tomte.errors import TomteError
from tomte.protocol import (
    MAX_DATA_NESTING,
    MAX_TEXT_CHARS,
    AddSkill,
    History,
    Request,
    fields_of,
    is_deeper,
)

MAX_PROSE_CHARS = 200_000
MAX_ITEMS = 10_000
MAX_MAGNITUDE = 3e11  # as a time, beyond the year 9999
_PROSE = ("text", "answered", "instructions", "value")


def check(request: Request) -> None:
    """A page of history and a skill's files are bounded as a whole, by the frame and by the skill's size."""
    if not isinstance(request, (History, AddSkill)):
        _check("", request)


def _check(name: str, value: object) -> None:
    most = MAX_PROSE_CHARS if name in _PROSE else MAX_TEXT_CHARS
    match value:
        case str() if len(value) > most:
            raise TomteError(f"{name}: longer than {most} characters")
        case int() | float() if name != "id" and abs(value) > MAX_MAGNITUDE:
            raise TomteError(f"{name}: out of range")
        case dict() if is_deeper(value, MAX_DATA_NESTING):
            raise TomteError(f"{name}: nested more than {MAX_DATA_NESTING} deep")
        case tuple() if len(value) > MAX_ITEMS:
            raise TomteError(f"{name}: more than {MAX_ITEMS} items")
        case tuple():
            for item in value:
                _check(name, item)
        case _ if is_dataclass(value):
            for field, part in fields_of(value).items():
                _check(field, part)
