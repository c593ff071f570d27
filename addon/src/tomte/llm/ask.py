"""Asking a model for JSON: a `Shape` gives both the schema that is sent and the check of the answer."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Protocol, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    PlainValidator,
    Strict,
)
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import CoreSchema, core_schema

from tomte.errors import Problem, TomteError
from tomte.llm.budget import clipped
from tomte.llm.models import Line, ModelError
from tomte.protocol import loads

Schema = dict[str, Any]
T = TypeVar("T")
Many = Annotated[tuple[T, ...], Strict(False)]  # a strict tuple would refuse JSON's list


class ShapeError(ModelError):
    """The model's answer is not JSON of the shape that was asked for. Its cause says why."""

    def __init__(self, answer: str) -> None:
        super().__init__(Problem.plain("the model did not keep to the format of an answer"))
        self.answer = answer


class Shape(BaseModel):
    """The shape of a model's answer, or of a part of one. Ollama needs a bound on each string and list.

    The schema asks for every field. A default is for a server that takes no notice of the schema.
    """

    # Built when first used, so that a daemon with no model holds no validators.
    model_config = ConfigDict(defer_build=True, frozen=True, strict=True)

    _as_written: str = ""

    @property
    def as_written(self) -> str:
        """The answer's own text, to show to the model in its next turn."""
        return self._as_written

    @classmethod
    def json_schema(cls, **narrowed: Schema) -> Schema:
        """`narrowed` replaces the schemas of fields whose choices are known only when asking."""
        schema = cls.model_json_schema(schema_generator=_LeanSchema)
        whole: Schema = _inlined(schema, schema.pop("$defs", {}))
        whole["properties"] |= narrowed
        return whole

    @classmethod
    def decode(cls, answer: str) -> object:
        return loads(answer)

    @classmethod
    def read(cls, answer: str) -> Self:
        try:
            value = cls.model_validate(cls.decode(answer))
        except (ValueError, RecursionError, TomteError) as error:
            raise ShapeError(answer) from error
        value._as_written = answer
        return value


S = TypeVar("S", bound=Shape)


class BoundModel(Protocol):
    """`Models.ask` with its role given, or `Vision.see` with its picture."""

    def __call__(self, prompt: Sequence[Line], schema: Schema, /, *, max_tokens: int) -> Awaitable[str]: ...


async def ask(
    model: BoundModel,
    prompt: Sequence[Line],
    shape: type[S],
    *,
    max_tokens: int,
    schema: Schema | None = None,
) -> S:
    """The validated answer, or a `ModelError`. `schema` is a narrower one to send than the shape's own."""
    return shape.read(await model(prompt, schema or shape.json_schema(), max_tokens=max_tokens))


class Hint:
    """Schema keywords that are sent but not enforced, where one stray value should not lose the answer."""

    def __init__(self, **keywords: object) -> None:
        self._keywords = keywords

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Schema:
        return handler(schema) | self._keywords


@dataclass(frozen=True)
class Clipped:
    """A limit on a text's characters or a list's items. What exceeds it is cut, not refused."""

    limit: int

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._cut, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Schema:
        inner = handler(schema)
        return inner | {"maxLength" if inner["type"] == "string" else "maxItems": self.limit}

    def _cut(self, value: str | tuple[object, ...]) -> object:
        return clipped(value, self.limit) if isinstance(value, str) else value[: self.limit]


def unchecked(asked_as: Any) -> PlainValidator:
    """For a field that is asked for as this type, but that its reader checks: in part, or item by item."""
    return PlainValidator(lambda raw: raw, json_schema_input_type=asked_as)


class _LeanSchema(GenerateJsonSchema):
    """A schema generator that writes only what constrains the answer."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def field_is_required(self, field: object, total: bool) -> bool:
        return True

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Schema:
        return self.generate_inner(schema["schema"])

    def literal_schema(self, schema: core_schema.LiteralSchema) -> Schema:
        return {"enum": list(schema["expected"])}

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        written = super().model_schema(schema)
        return {key: value for key, value in written.items() if key not in ("title", "description")}

    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        return value


def _inlined(part: Any, definitions: Schema) -> Any:
    """Not every provider follows a `$ref`."""
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return _inlined(definitions[part["$ref"].rpartition("/")[2]], definitions)
    return {key: _inlined(value, definitions) for key, value in part.items()}
