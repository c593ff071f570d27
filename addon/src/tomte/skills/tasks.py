"""Longer tasks run in the background, and their results pass the gate as quoted messages."""

import asyncio
from collections.abc import Sequence, Set
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from tomte.core.feature import Context
from tomte.errors import BusyError, NotFoundError, TomteError
from tomte.home.times import HOUR, MINUTE
from tomte.language import say
from tomte.llm.models import ModelError, Models
from tomte.mind import messages, people
from tomte.mind.moment import Moment
from tomte.mind.state import QUOTES_A_SKILL, Draft
from tomte.skills.quoting import quoted
from tomte.skills.service import SkillService, Use
from tomte.skills.task import Task, work

LONGEST = 10 * MINUTE
MAX_AT_ONCE = 2
MAX_AN_HOUR = 20


class Tasks:
    """Runs the longer tasks.

    An apology is queued at the start and replaced by the result, so that even a crash gets an answer.
    """

    def __init__(self, context: Context, models: Models | None, service: SkillService) -> None:
        self._context, self._models, self._service = context, models, service
        self._running = 0
        self._starts: list[float] = []

    async def start(self, task: Task, use: Use) -> None:
        """`use` says on whose behalf. Raises `NotFoundError` if there is no phone for the result."""
        now = self._context.clock()
        self._starts = [start for start in self._starts if 0 <= now - start < HOUR]
        if self._running >= MAX_AT_ONCE or len(self._starts) >= MAX_AN_HOUR:
            raise BusyError.plain("too many tasks")
        drafts = await self._context.act(lambda m: _promise(m, use))
        self._running += 1
        self._starts.append(now)
        self._context.later(partial(self._carry_out, task, use, drafts))

    async def _carry_out(self, task: Task, use: Use, drafts: Sequence[str]) -> None:
        succeeded: set[str] = set()

        async def use_tool(tool: str, arguments: dict[str, Any]) -> Any:
            result = await self._service.run(replace(use, tool=tool, arguments=arguments))
            succeeded.add(tool)
            return result

        assert self._models, "only a model starts a task"
        text = None
        try:
            with suppress(TimeoutError, ModelError, TomteError):
                async with asyncio.timeout(LONGEST):
                    result = await work(self._models, task, use_tool)
                await self._service.library.approved(use.skill)
                text = None if result is None else _report(task, result, succeeded, use.language)
        finally:
            self._running -= 1
        await self._context.act(lambda m: _deliver(m, drafts, text))


def _report(task: Task, result: str, succeeded: Set[str], language: str) -> str:
    """The result is a model's words, so code says when none of the changes that they may tell of was made."""
    changing = {tool.name for tool in task.skill.tools if not (tool.read_only or task.read_only)}
    stored = bool(changing & succeeded)
    text = quoted(task.skill.name, result, language, stored=stored)
    return f"{text} {say(language, 'skills.nothing_saved')}" if changing and not stored else text


def _promise(m: Moment, use: Use) -> list[str]:
    named = [m.mind.people[use.person]] if use.person else people.residents(m.mind)
    reachable = tuple(person.id for person in named if person.reachable)
    if not reachable:
        raise NotFoundError.plain("no phone")
    if len(m.mind.drafts) >= messages.MAX_WAITING:
        raise BusyError.plain("too many messages")
    subject, due = f"{QUOTES_A_SKILL}{m.new_id()}", m.now + LONGEST + MINUTE
    drafts = [
        Draft(
            id=m.new_id(),
            source="handed",
            subject=subject,
            urgency="normal",
            created=m.now,
            not_before=due,
            expires=due + messages.DEFAULT_LIFE,
            person=person,
            private_to=reachable,
            text=say(use.language, "skills.task_failed", skill=use.skill),
            sources=(use.source,) if use.source else (),
        )
        for person in reachable
    ]
    m.mind.drafts |= {draft.id: draft for draft in drafts}
    return [draft.id for draft in drafts]


def _deliver(m: Moment, drafts: Sequence[str], text: str | None) -> None:
    """A draft is gone if the request has been forgotten meanwhile."""
    for draft in filter(None, map(m.mind.drafts.get, drafts)):
        draft.text, draft.not_before = text or draft.text, m.now
