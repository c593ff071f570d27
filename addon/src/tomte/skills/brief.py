"""What a model is told of a skill once it is needed."""

import json

from tomte.skills.skill import CODE, MANIFEST, POLICY, TOOLS, Skill

MAX_FILES_NAMED = 20
NO_SHELL = (
    "This skill was written for an agent with a shell. You have none, and cannot run its scripts or commands."
    " Do what can be done without, and say plainly that the rest needs a shell."
)


def brief_of(skill: Skill) -> str:
    """The instructions come last, since they are what a small context cuts short."""
    tools = [json.dumps([t.name, t.description, t.parameters], ensure_ascii=False) for t in skill.tools]
    files = ", ".join(readable(skill)[:MAX_FILES_NAMED])
    return "\n".join(
        [
            *([NO_SHELL] if skill.shell else []),
            *([f"The tools of the skill {skill.name}:", *tools] if tools else []),
            *([f"Its files: {files}"] if files else []),
            skill.instructions,
        ]
    )


def readable(skill: Skill) -> list[str]:
    return sorted(skill.files.keys() - {MANIFEST, POLICY, TOOLS, CODE, *skill.shell})
