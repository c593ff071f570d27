"""Skills: folders of instructions and sandboxed tools that an admin has approved."""

from tomte.skills.brief import brief_of
from tomte.skills.feature import SkillFeature
from tomte.skills.ports import SkillError
from tomte.skills.quoting import quoted
from tomte.skills.service import Use
from tomte.skills.skill import Skill
from tomte.skills.task import Task

__all__ = ["Skill", "SkillError", "SkillFeature", "Task", "Use", "brief_of", "quoted"]
