"""The types of the daemon's answers, as TypeScript for the cards."""

import importlib.util
import inspect
import json
import sys
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

HEADER = "// Written from addon/src/tomte/protocol/ by script/generate. Do not edit.\n"
SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "unknown"}


def answer_types(folder: Path) -> str:
    """A declaration for what each request returns, and for each named type in that."""
    protocol = _imported(folder)
    declarations = Declarations(vars(protocol))
    for message in protocol.Message.types.values():
        if issubclass(message, protocol.Request):
            declarations.type_of(message.returns)
    return "\n".join([HEADER, *(text for _, text in sorted(declarations.written.items()))])


class Declarations:
    """Translates annotations, and collects the declarations of the names that they use."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self._aliases = {value: name for name, value in namespace.items() if get_origin(value) is Literal}
        self.written: dict[str, str] = {}

    def type_of(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if hint in SCALARS:
            return SCALARS[hint]
        if is_typeddict(hint):
            return self._interface(hint)
        if origin is Literal:
            return self._choice(hint)
        parts = [self.type_of(argument) for argument in arguments if argument is not ...]
        if origin in (Union, UnionType):
            return " | ".join(parts)
        if origin is list or (origin is tuple and ... in arguments):
            return f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]"
        if origin is tuple:
            return f"[{', '.join(parts)}]"
        if origin is dict:
            return f"Record<{', '.join(parts)}>"
        raise TypeError(f"an answer cannot hold {hint}")

    def _choice(self, hint: Any) -> str:
        choices = " | ".join(map(json.dumps, get_args(hint)))
        if (name := self._aliases.get(hint)) is None:
            return choices
        self.written[name] = f"export type {name} = {choices};\n"
        return name

    def _interface(self, shape: Any) -> str:
        name: str = shape.__name__
        members = "".join(
            f"  {key}{'?' * (key in shape.__optional_keys__)}: {self.type_of(hint)};\n"
            for key, hint in get_type_hints(shape).items()
        )
        self.written[name] = f"{_comment(shape.__doc__)}export interface {name} {{\n{members}}}\n"
        return name


def _comment(docstring: str) -> str:
    lines = inspect.cleandoc(docstring).splitlines()
    if len(lines) == 1:
        return f"/** {lines[0]} */\n"
    return "".join(["/**\n", *(f" * {line}".rstrip() + "\n" for line in lines), " */\n"])


def _imported(folder: Path) -> ModuleType:
    """The protocol by itself, since the package around it needs more than the standard library."""
    name = "tomte_protocol"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, folder / "__init__.py")
        assert spec
        assert spec.loader
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]
