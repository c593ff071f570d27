"""A task for the smart model while nobody waits for it."""

import json
from functools import partial
from typing import Any

from tomte.language import say
from tomte.llm.ask import S, ShapeError, ask
from tomte.llm.models import CutOffError, Line, Models

MAX_TOKENS = 500


async def ask_in_background(
    models: Models, task: str, note: dict[str, Any], language: str, shape: type[S]
) -> S:
    """An answer of the wrong shape counts as an empty one."""
    content = json.dumps({"language": say(language, "language.english_name"), **note}, ensure_ascii=False)
    prompt = [Line("system", task), Line("user", content)]
    try:
        return await ask(
            partial(models.ask, "smart", hurry="background"), prompt, shape, max_tokens=MAX_TOKENS
        )
    except (CutOffError, ShapeError):
        return shape()
