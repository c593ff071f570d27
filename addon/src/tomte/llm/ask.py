"""Ask a model for JSON."""

import json
from typing import Any, TypeVar

from tomte.language import say
from tomte.llm.models import CutOffError, Line, Models
from tomte.protocol import ProtocolError, load, loads

MAX_TOKENS = 500

T = TypeVar("T")


async def ask(
    models: Models, task: str, note: dict[str, Any], language: str, schema: dict[str, Any], shape: type[T]
) -> T:
    """An answer of the wrong shape counts as an empty one."""
    content = json.dumps({"language": say(language, "language.english_name"), **note}, ensure_ascii=False)
    try:
        prompt = [Line("system", task), Line("user", content)]
        return load(
            shape,
            loads(await models.ask("smart", prompt, schema, max_tokens=MAX_TOKENS, background=True)),
        )
    except (CutOffError, ProtocolError):
        return shape()
