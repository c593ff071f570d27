"""Managing skills."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from .limits import Limit, Prose
from .skill_answers import AddedSkill, SkillFile, SkillList
from .wire import Request

MAX_SKILL_BYTES = 2 * 2**20
MAX_SKILL_FILES = 200
SKILL_LITTER = (".git", ".DS_Store", "__pycache__")  # left out when a skill is added

SkillLabel = Annotated[str, Limit(1, 200)]


@dataclass(frozen=True, kw_only=True)
class SkillRequest(Request, abstract=True):
    """A request that manages skills."""

    access = "admin"
    refusal = "skills_admin"
    returns: ClassVar[Any] = SkillList


@dataclass(frozen=True, kw_only=True)
class ListSkills(SkillRequest):
    """Every skill, with all that approving it would allow."""


@dataclass(frozen=True, kw_only=True)
class AddSkill(SkillRequest):
    """Add or replace a skill, unapproved. `files` are in Base64, by path."""

    returns = AddedSkill

    files: Annotated[dict[str, str], Limit(0, MAX_SKILL_FILES)] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class ReadSkill(SkillRequest):
    """One file of the skill that has this `digest`."""

    returns = SkillFile

    name: SkillLabel
    digest: SkillLabel
    path: SkillLabel


@dataclass(frozen=True, kw_only=True)
class ApproveSkill(SkillRequest):
    """Approve the skill, if its files still have the `digest` that was shown."""

    name: SkillLabel
    digest: SkillLabel


@dataclass(frozen=True, kw_only=True)
class RevokeSkill(SkillRequest):
    """Withdraw the approval, and keep the skill's data."""

    name: SkillLabel


@dataclass(frozen=True, kw_only=True)
class RemoveSkill(SkillRequest):
    """Delete the skill, with its secrets and everyone's data."""

    name: SkillLabel


@dataclass(frozen=True, kw_only=True)
class SetSkillSecret(SkillRequest):
    """Keep a secret for the hosts that the skill with this `digest` names. An empty `value` deletes it."""

    name: SkillLabel
    digest: SkillLabel
    secret: SkillLabel
    value: Prose = field(repr=False)
