"""Carry out the model's tool calls. Whatever acts goes through Home Assistant, and is reported by code."""

import asyncio
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from tomte import protocol
from tomte.cognition.talk import reports, sentences, tools, when
from tomte.cognition.talk.devices import DOMAINS, label, one_rooms_lights
from tomte.cognition.talk.dialogue import Outcome
from tomte.cognition.talk.honesty import Intent
from tomte.cognition.talk.tools import MisuseError
from tomte.home.times import DAY, MINUTE
from tomte.language import mentions
from tomte.mind.state import QUOTES_A_CAMERA
from tomte.protocol import Exposed, ListTools, ReadStates
from tomte.runtime import recollection
from tomte.runtime.preview import ReadHistory
from tomte.runtime.sight.tool import NAME as LOOK
from tomte.runtime.skills.faculty import Skills
from tomte.runtime.skills.talk import SkillTurn
from tomte.runtime.talk import security
from tomte.runtime.talk.exchange import Exchange
from tomte.runtime.talk.plain import control
from tomte.runtime.talk.reminders import commit_to, needs_a_name

MOST_READ = 2000
MOST_CHANGES = 6
LONGEST_PAST = 2 * DAY
MOST_OPTIONS = 4
TOOLS_SHOWN = 3
RUNNER_UP_FIT = 0.6  # of the best tool's: each schema shown costs about a hundred tokens
MEMORIES_SHOWN = 6


async def describe(
    x: Exchange, history: ReadHistory, entities: Sequence[Exposed], past: float | None
) -> list[str]:
    """Live states, and first the changes of the past so many seconds."""
    ids = tuple(entity.entity_id for entity in entities[:MOST_READ])
    lines = await asyncio.to_thread(_changes, x, history, ids, past) if past else []
    if ids:
        lines += reports.listing((await x.hands.call(ReadStates(entity_ids=ids))).states, x.devices)
    return lines


def _changes(x: Exchange, history: ReadHistory, ids: Sequence[str], past: float) -> list[str]:
    now, wanted = x.now.timestamp(), set(ids or x.devices.by_id)
    found = [c for c in history(now - min(past, LONGEST_PAST), now) if c.entity_id in wanted]
    lines = [
        f"At {datetime.fromtimestamp(c.time, x.now.tzinfo):%H:%M}, {label(entity)}"
        f" became {reports.readable(c.state, entity.device_class)}"
        for c in found[-MOST_CHANGES:]
        if (entity := x.devices.by_id.get(c.entity_id))
    ]
    return [f"Changes that you saw in that time: {len(found)}", *lines]


@dataclass
class Toolbox:
    """`turn` is the stored turn that is being answered."""

    x: Exchange
    history: ReadHistory
    intent: Intent
    turn: str
    skills: Skills | None = None

    async def run(self, tool: tools.Tool) -> Outcome:
        x = self.x
        match tool:
            case tools.Control():
                return await self._control(tool)
            case tools.States():
                entities = x.devices.relevant(tool.name, x.request.area)
                if not tool.minutes and (faults := await security.faults(x, entities)):
                    return Outcome(faults, report=True)
                lines = await describe(
                    x, self.history, entities, max(0, min(tool.minutes or 0, 10**6)) * MINUTE
                )
                return Outcome("\n".join(lines) or "No device that you may see has such a name.")
            case tools.Recall():
                return await self._recall(tool.query)
            case tools.Remind():
                return await self._remind(tool)
            case tools.FindTools():
                return await self._find(tool.query)
            case tools.UseTool():
                return await self._use(tool)
            case tools.OpenSkill() | tools.UseSkill() | tools.StartTask() if self.skills:
                return await SkillTurn(self.skills, x, self.turn, self.intent == "question").run(tool)
        raise MisuseError("That tool cannot be used now.")

    async def _control(self, tool: tools.Control) -> Outcome:
        x = self.x
        if self.intent == "question":
            raise MisuseError("That was a question, so nothing may be changed. Answer it from NOW.")
        if tool.percent is not None and not 0 <= tool.percent <= 100:
            raise MisuseError("percent runs from 0 to 100.")
        every = tool.all and mentions(x.request.text, "every")
        meant = x.devices.named(tool.name, x.request.area, DOMAINS[tool.action], every=every)
        if not meant:
            raise MisuseError(f"No device of that name can take the action {tool.action!r}.")
        if len(meant) > 1 and not (every or one_rooms_lights(meant)):
            x.session.clarifying = True
            return Outcome(x.words("which", options=", ".join(map(label, meant[:MOST_OPTIONS]))), report=True)
        return Outcome(await control(x, meant, tool.action, tool.percent), report=True)

    async def _recall(self, query: str) -> Outcome:
        x = self.x
        hits = (await recollection.statements(x.memory, query, x.person))[:MEMORIES_SHOWN]
        lessons = await x.memory.lessons(query, x.person, limit=1)
        x.recalled([hit.turn for hit in hits])
        lines = [recollection.line(hit, x.memory) for hit in hits if hit.turn.id != self.turn]
        lines += [f"(a lesson from saying “{lesson.situation}”) {lesson.text}" for lesson in lessons]
        return Outcome("\n".join(lines) or "You remember nothing about that.")

    async def _remind(self, tool: tools.Remind) -> Outcome:
        x = self.x
        who = sentences.addressee(tool.person, x.language, x.names) if tool.person else "me"
        if who is None or self.intent == "question":
            raise MisuseError(f"Remind only when asked to, and only one of: {', '.join(x.names.values())}.")
        if when.repeats(x.request.text, x.language) or when.repeats(tool.when, "en"):
            x.unset_reminder = True
            return Outcome(x.words("cannot_repeat"), report=True)
        at = self._time_of(tool.when)
        x.acted = True
        if who == "me" and needs_a_name(x):
            return Outcome(x.ask_who(), report=True)
        reminder = sentences.Reminder(who, tool.text[: protocol.MAX_TEXT_CHARS // 4], at)
        return Outcome(await commit_to(x, reminder, self.turn), report=True)

    def _time_of(self, words: str) -> when.When | None:
        """None is on coming home. Words that are left over may have changed the time, so none may be."""
        now = self.x.now
        with suppress(ValueError, OverflowError):
            written = datetime.fromisoformat(words)
            written = written.replace(tzinfo=written.tzinfo or now.tzinfo).astimezone(now.tzinfo)
            at = when.When(written, "exact", "")
            at = at if ":" in words else when.When(written.replace(hour=when.DAY_HOUR), "day", "")
            if now < at.time < now + when.FARTHEST:
                return at
        for language in (self.x.language, "en"):
            if (said := sentences.split_off_time(words, language, now)) and not said[1]:
                return said[0]
            if (length := when.future(words, language, now, bare_length=True)) and not length.rest:
                return length
        raise MisuseError("That is no coming time. Give ISO 8601, or ask when.")

    async def _find(self, query: str) -> Outcome:
        def fit(tool: protocol.ToolInfo) -> float:
            name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", tool.name)
            return 2 * recollection.coverage(query, name) + recollection.coverage(query, tool.description)

        offered = (await self.x.hands.call(ListTools())).tools
        best = sorted(filter(fit, offered), key=fit, reverse=True)[:TOOLS_SHOWN]
        shown = [
            json.dumps([tool.name, tool.description, tool.parameters], ensure_ascii=False)
            for tool in best
            if fit(tool) >= RUNNER_UP_FIT * fit(best[0])
        ]
        skills = await self.skills.service.library.offered() if self.skills else {}
        shown += [
            f"The skill {name} may fit: see open_skill."
            for name, description in skills.items()
            if recollection.coverage(query, f"{name} {description}") >= RUNNER_UP_FIT
        ]
        return Outcome(
            "\n".join(shown) or f"None fits. There are: {', '.join(tool.name for tool in offered)}"
        )

    async def _use(self, tool: tools.UseTool) -> Outcome:
        x = self.x
        asked = protocol.UseTool(
            name=tool.name, arguments=tool.arguments, read_only=self.intent == "question"
        )
        called = await x.hands.call(asked)
        if called.outcome == "answered":
            return Outcome(called.text)
        if called.outcome == "refused":
            raise MisuseError(f"Home Assistant refused: {called.text[:300]}")
        x.acted = True
        if tool.name == LOOK:
            x.quotes = QUOTES_A_CAMERA
        return Outcome(reports.of_action(called, None, x.language), report=True)
