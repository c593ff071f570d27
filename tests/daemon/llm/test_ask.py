"""One shape gives the schema that a model is sent, and the check of its answer."""

import json
from typing import Annotated, Literal

import pytest

from tomte.llm.ask import Clipped, Hint, Many, Shape, ShapeError, ask
from tomte.llm.models import Line


class Chore(Shape):
    """This is for the programmer, and is not sent."""

    title: Annotated[str, Clipped(12)]
    day: Annotated[int, Hint(minimum=1, maximum=7)] = 1


class Chores(Shape):
    room: Literal["hall", "shed"]
    chores: Annotated[Many[Chore], Clipped(2)] = ()


async def answered(text, sent=None):
    async def model(_prompt, schema, *, max_tokens):
        if sent is not None:
            sent.append(schema)
        return text

    return await ask(model, [Line("user", "What is to do?")], Chores, max_tokens=50)


async def test_the_schema_has_every_field_in_order_with_its_bounds_and_nothing_else():
    sent = []
    await answered('{"room": "hall"}', sent)
    parts = {
        "title": {"type": "string", "maxLength": 12},
        "day": {"type": "integer", "minimum": 1, "maximum": 7},
    }
    chore = {"type": "object", "properties": parts, "required": ["title", "day"]}
    fields = {"room": {"enum": ["hall", "shed"]}, "chores": {"type": "array", "items": chore, "maxItems": 2}}
    assert sent == [{"type": "object", "properties": fields, "required": ["room", "chores"]}]
    assert list(sent[0]["properties"]) == ["room", "chores"]


def test_narrowing_a_field_leaves_the_next_schema_alone():
    assert Chores.json_schema(room={"enum": ["shed"]})["properties"]["room"] == {"enum": ["shed"]}
    assert Chores.json_schema()["properties"]["room"] == {"enum": ["hall", "shed"]}


async def test_a_server_that_ignores_the_schema_is_held_to_its_limits():
    chores = [{"title": "sweep " * 9}, {"title": "oil", "day": 9}, {"title": "paint"}]
    text = json.dumps({"room": "shed", "chores": chores})
    answer = await answered(text)
    assert [(len(chore.title) <= 12, chore.day) for chore in answer.chores] == [(True, 1), (True, 9)]
    assert answer.as_written == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 5000,
        '{"room": "roof"}',
        '{"room": "hall", "chores": "sweep"}',
        '{"room": "hall", "chores": [{"title": "oil", "day": "2"}]}',
        '{"room": "hall", "chores": [{"title": "oil", "day": true}]}',
        '{"room": "hall", "chores": [{"title": "\\ud83d"}]}',
    ],
    ids=lambda text: text[:60],
)
async def test_an_answer_of_another_shape_is_refused(text):
    with pytest.raises(ShapeError) as refusal:
        await answered(text)
    assert refusal.value.answer == text
