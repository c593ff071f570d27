"""Read story.yaml."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml


@dataclass(frozen=True)
class Scene:
    """One talk."""

    day: int
    who: str | None = None
    say: list[str] = field(default_factory=list)
    keep: list[str] = field(default_factory=list)
    teach: list[str] = field(default_factory=list)
    shared: bool = False
    title: str | None = None


def read_story() -> list[Scene]:
    return [Scene(**raw) for raw in yaml.safe_load(Path(__file__).with_name("story.yaml").read_text("utf-8"))]
