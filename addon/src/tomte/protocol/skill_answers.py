"""The answers about skills."""

from typing import Any, TypedDict


class SkillToolView(TypedDict):
    """A tool of a skill. `parameters` is a JSON schema."""

    name: str
    description: str
    parameters: dict[str, Any]
    read_only: bool


class SecretView(TypedDict):
    """A secret that a skill declares, and whether it is `set`. Its value is never sent."""

    name: str
    hosts: list[str]
    set: bool


class SkillView(TypedDict):
    """A skill, with all that approving it allows. A change names the `digest` of its files that was shown."""

    name: str
    approved: bool
    description: str
    digest: str
    files: list[str]
    tools: list[SkillToolView]
    hosts: list[str]
    secrets: list[SecretView]
    signals: list[str]
    needs_shell: list[str]


class UnreadableSkill(TypedDict):
    """A skill that cannot be read, and why."""

    name: str
    approved: bool
    problem: str


class SkillList(TypedDict):
    """Every skill."""

    skills: list[SkillView | UnreadableSkill]


class AddedSkill(SkillList):
    """Every skill, and the `name` of the one that was added."""

    name: str


class SkillFile(TypedDict):
    """The text of one file of a skill."""

    text: str
