"""Which Ollama a model needs."""

import re

# What is known beyond a model's own statement, by the start of its name.
_NEEDED = {
    "qwen3.5": "0.31.2",  # before, switching thinking off also switched the answer's format off
    "gemma4:12b": "0.30.3",
}


def needed_version(model: str, stated: str | None, running: str) -> str | None:
    """The version to update to, if the running one is too old. A build from source calls itself 0.0.0."""
    name = model.lower().rpartition("/")[2]
    known = (version for start, version in _NEEDED.items() if name.startswith(start))
    needed = max((stated or "", *known), key=_numbers)
    return needed if any(_numbers(running)) and _numbers(running) < _numbers(needed) else None


def _numbers(version: str) -> tuple[int, ...]:
    found = re.match(r"v?(\d{1,6})\.(\d{1,6})\.(\d{1,6})", version)
    return tuple(map(int, found.groups())) if found else ()
