"""Parse the front matter of a SKILL.md. It should be YAML, but other agents accept much that is not."""

import re
from typing import Any

from tomte.errors import TomteError

MAX_HEAD_CHARS = 16_000  # the front matter, policy.json and tools.json, each

_PARTS = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$(.*)", re.DOTALL | re.MULTILINE)
# A field that Tomte reads, up to the next field or comment.
_FIELD = re.compile(r"^(name|description|allowed-tools):(.*(?:\n(?![\w-]+:|#).*)*)", re.MULTILINE)
# YAML would end "Posts to #family" at the hash.
_WITH_HASH = re.compile(r"^description:[ \t]+([^\s\"'|>].* #\S.*)$", re.MULTILINE)


def split(text: str) -> tuple[dict[str, Any], str]:
    """The fields, and the instructions."""
    found = _PARTS.match(text)
    if not found or len(found[1]) > MAX_HEAD_CHARS:
        raise TomteError.plain("SKILL.md must begin with its name and description between two lines of ---")
    head = _mapping(_WITH_HASH.sub(r"description: >-\n  \1", found[1])) or _one_by_one(found[1])
    if isinstance(description := head.get("description"), str):
        head["description"] = description.encode(errors="replace").decode()  # YAML can escape half a pair
    return head, found[2].strip()


def _one_by_one(text: str) -> dict[str, Any]:
    """A field that is not YAML is taken as it is written, and spoils no other."""
    written = dict(_FIELD.findall(text))
    return {name: _mapping(f"{name}:{value}").get(name, value.strip()) for name, value in written.items()}


def _mapping(text: str) -> dict[str, Any]:
    import yaml

    try:
        found = yaml.load(text, yaml.BaseLoader)  # builds only text
    except (yaml.YAMLError, ValueError, OverflowError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}
