"""Skills in one turn of a conversation. What a skill answers is data, and ends the model's power to act."""

import json
from dataclasses import dataclass, field
from typing import Any

from tomte.conversation.exchange import Exchange
from tomte.conversation.tool import MisuseError, Outcome, Tool, ToolContext
from tomte.errors import BusyError, NotFoundError, StorageError, TomteError
from tomte.language import english_name, say
from tomte.mind.state import QUOTES_A_SKILL
from tomte.skills import Skill, SkillError, Task, Use, brief_of, quoted

INSTRUCTIONS_TOKENS = 5000  # as much as the format recommends


@dataclass(frozen=True)
class OpenSkill(Tool):
    """Read a skill's instructions and tools. Do this first."""

    needs_a_skill = True

    skill: str
    file: str | None = field(default=None, metadata={"description": "One of its files instead"})

    async def run(self, context: ToolContext) -> Outcome:
        return await SkillTurn(context.x, context.turn, context.intent == "question").run(self)


@dataclass(frozen=True)
class UseSkill(Tool):
    """Call a tool that open_skill gave."""

    needs_a_skill = True

    skill: str
    tool: str
    arguments: dict[str, Any] = field(default_factory=dict)

    async def run(self, context: ToolContext) -> Outcome:
        return await SkillTurn(context.x, context.turn, context.intent == "question").run(self)


@dataclass(frozen=True)
class StartTask(Tool):
    """Hand a request of many steps to a skill. The result goes to the phone later."""

    needs_a_skill = True

    skill: str

    async def run(self, context: ToolContext) -> Outcome:
        return await SkillTurn(context.x, context.turn, context.intent == "question").run(self)


@dataclass(frozen=True)
class SkillTurn:
    """`turn` is the stored turn that is being answered. A question is `read_only`."""

    x: Exchange
    turn: str
    read_only: bool

    async def run(self, call: OpenSkill | UseSkill | StartTask) -> Outcome:
        library = self.x.skills.service.library
        if call.skill not in (offered := await library.offered()):
            raise MisuseError(f"There is no such skill. The skills are: {', '.join(offered) or 'none'}.")
        try:
            skill = await library.approved(call.skill)
        except TomteError:
            return self._report("not_approved", call.skill)
        try:
            if isinstance(call, OpenSkill):
                return _open(skill, call.file)
            return await (self._use(skill, call) if isinstance(call, UseSkill) else self._start(skill))
        except BusyError:
            return self._report("busy", skill.name)
        except (SkillError, StorageError):
            return self._report("failed", skill.name)
        except TomteError as error:
            raise MisuseError(f"{error}.") from error

    async def _use(self, skill: Skill, call: UseSkill) -> Outcome:
        x = self.x
        result = await self.x.skills.service.run(self._for(skill, call))
        x.quotes = QUOTES_A_SKILL
        if not skill.tool(call.tool).read_only:
            x.acted = True
            words = result.get("say") if isinstance(result, dict) else result
            return Outcome(quoted(skill.name, words, x.language), report=True)
        return Outcome(
            json.dumps(result, ensure_ascii=False),
            credit=say(x.language, "skills.according_to", skill=skill.name),
            # With hosts, a second call could carry off whatever the first one's answer asked for.
            allows=lambda tool: not skill.policy.hosts and _is_within(skill, tool),
        )

    async def _start(self, skill: Skill) -> Outcome:
        x = self.x
        task = Task(
            skill, x.request.text, f"{x.now:%A %Y-%m-%d %H:%M}", english_name(x.language), self.read_only
        )
        try:
            await self.x.skills.tasks.start(task, self._for(skill, UseSkill(skill.name, "")))
        except NotFoundError:
            return self._report("no_phone", skill.name)
        x.acted = True
        return self._report("task_started" if x.person else "task_started_for_all", skill.name)

    def _for(self, skill: Skill, call: UseSkill) -> Use:
        x = self.x
        return Use(skill.name, call.tool, call.arguments, x.person, x.language, self.turn, self.read_only)

    def _report(self, key: str, skill: str) -> Outcome:
        return Outcome(say(self.x.language, f"skills.{key}", skill=skill), report=True)


def _open(skill: Skill, file: str | None) -> Outcome:
    """Instructions that can reach the network may not send the model to the memory or the home first."""
    return Outcome(
        skill.text(file.removeprefix("./")) if file else brief_of(skill),
        max_tokens=INSTRUCTIONS_TOKENS,
        allows=(lambda tool: _is_within(skill, tool)) if skill.policy.hosts else None,
    )


def _is_within(skill: Skill, tool: Tool) -> bool:
    return isinstance(tool, OpenSkill | UseSkill | StartTask) and tool.skill == skill.name
