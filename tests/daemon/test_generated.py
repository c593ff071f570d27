from typing import Any, Literal, NotRequired, TypedDict

import pytest

from script.devkit.generate import INTEGRATION, ROOT, copies
from script.devkit.typescript import Declarations

Colour = Literal["red", "green"]


class Lamp(TypedDict):
    """A lamp."""

    colour: Colour | None
    on: NotRequired[Literal[True]]
    spans: list[tuple[int, float]]
    names: list[str | None]
    more: dict[str, Any]


def test_an_answer_becomes_an_interface():
    declarations = Declarations({"Colour": Colour})

    assert declarations.type_of(list[Lamp]) == "Lamp[]"
    assert declarations.written == {
        "Colour": 'export type Colour = "red" | "green";\n',
        "Lamp": """/** A lamp. */
export interface Lamp {
  colour: Colour | null;
  on?: true;
  spans: [number, number][];
  names: (string | null)[];
  more: Record<string, unknown>;
}
""",
    }


def test_what_is_not_json_is_refused():
    with pytest.raises(TypeError, match="cannot hold set"):
        Declarations({}).type_of(set[str])


def test_every_generated_file_is_marked():
    files = [path.relative_to(ROOT) for path in (*copies(), INTEGRATION / "www/tomte.js")]
    patterns = [
        line.split()[0]
        for line in (ROOT / ".gitattributes").read_text("utf-8").splitlines()
        if line.endswith(" linguist-generated")
    ]
    assert [file for file in files if not any(map(file.match, patterns))] == []
