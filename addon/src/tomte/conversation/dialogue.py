"""The loop with the model. Code decides what is said of any action, and the model never does."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from tomte.conversation import claims, prompt, tools
from tomte.conversation.interpreting import in_english
from tomte.conversation.tool import MisuseError, Outcome, Tool
from tomte.conversation.tools.skills import StartTask, UseSkill
from tomte.conversation.tools.think_harder import ThinkHarder
from tomte.language import is_shipped
from tomte.llm import budget
from tomte.llm.faults import MalformedCallError
from tomte.llm.honesty import Intent, may_answer
from tomte.llm.models import CutOffError, Line, ModelError, ModelRole, Models, ToolCall
from tomte.llm.speakable import Speakable

MAX_ROUNDS = 5
MAX_CALLS = 6


class GaveUpError(Exception):
    """The model gave nothing usable, even after a repair."""


class UnfinishedError(Exception):
    """Something has been said or done, and an action that was to follow has not been taken."""


@dataclass
class Dialogue:
    """One turn. `say` gets each sentence as soon as it is safe to speak."""

    models: Models
    scene: prompt.TurnPrompt
    intent: Intent
    run: Callable[[Tool], Awaitable[Outcome]]
    say: Callable[[str], None]
    language: str
    roles: Sequence[ModelRole]  # those that may be asked, cheapest first
    calls: list[ModelRole] = field(default_factory=list)
    _said: bool = False
    _read: list[Outcome] = field(default_factory=list)
    _steps: list[Line] = field(default_factory=list)

    async def answer(self) -> None:
        """The smart model takes over, once, and only while nothing has been said or done."""
        role, last, repaired = self.roles[0], self.roles[-1], False
        for _ in range(MAX_ROUNDS):
            try:
                step = await self._round(role)
            except MisuseError as error:
                if self._said:
                    return
                if repaired:
                    break
                role, repaired = last, True
                self._steps.append(
                    Line("user", f"That did not work, and the person has not heard it. {error}")
                )
                continue
            except ModelError:
                if self._said:
                    return
                if role == last:
                    raise
                role = last
                continue
            if step == "done":
                return
            role = last if step == "harder" and not self._said else role
        raise GaveUpError

    async def _round(self, role: ModelRole) -> Literal["done", "again", "harder"]:
        lines = [*prompt.build(self.scene, self.models.name(role), self.models.context_tokens), *self._steps]
        speech, held = Speakable(), list[str]()
        streams = self.intent not in ("command", "request") and is_shipped(self.language)

        def hear(sentences: Sequence[str]) -> None:
            for sentence in sentences:
                if held or not streams or not self._may_say(sentence):
                    held.append(sentence)
                else:
                    self._speak(sentence)

        self.calls.append(role)
        try:
            calls = await self.models.chat(
                role,
                lines,
                self.scene.tools,
                lambda piece: hear(speech.feed(piece)),
                max_tokens=prompt.ANSWER_TOKENS,
            )
        except MalformedCallError as error:
            raise MisuseError(
                "The tool call could not be read. Write it again, in the right form."
            ) from error
        except CutOffError as error:
            raise MisuseError("It was cut off. Be brief.") from error
        if calls:
            return await self._use(calls[:MAX_CALLS], self.models.context_tokens - budget.size(lines))
        hear(speech.finish())
        self._check(await self._readable(held, role), broken=speech.broken)
        if self._credits and self.intent in ("command", "request"):  # so that it cannot pass for a report
            held[0] = " ".join([*self._credits, held[0]])
        for sentence in held:
            self._speak(sentence)
        return "done"

    async def _readable(self, held: Sequence[str], role: ModelRole) -> Sequence[str]:
        """The sentences in a language that code can check."""
        if is_shipped(self.language) or not held:
            return held
        self.calls.append(role)
        return await in_english(partial(self.models.ask, role, hurry="person", temperature=0), held)

    @property
    def _credits(self) -> list[str]:
        return list(dict.fromkeys(outcome.credit for outcome in self._read if outcome.credit))

    def _may_say(self, sentence: str) -> bool:
        """Whatever was asked, words about a skill's output may tell of it, and of no outcome in the home."""
        intent = "chat" if self._credits else self.intent
        if intent != "question" and claims.speaks_of_a_state(sentence, self.language) and sentence[-1] != "?":
            return False
        # "Shall I…?" has a tool behind it.
        is_asking = intent in ("command", "request") and sentence.endswith("?")
        return may_answer(sentence, intent) and (
            is_asking or not claims.speaks_of_a_deed(sentence, self.language)
        )

    def _check(self, held: Sequence[str], *, broken: bool) -> None:
        if broken:
            raise MisuseError("Call a tool properly, or answer in plain words.")
        if not all(map(self._may_say, held)):
            raise MisuseError("Nothing has been done. To act, call a tool. Otherwise answer or ask, kindly.")
        if not (held or self._said):
            raise MisuseError("The answer was empty.")

    async def _use(self, calls: Sequence[ToolCall], room: int) -> Literal["done", "again", "harder"]:
        wanted = list(dict.fromkeys(map(repr, calls)))  # a model may repeat itself
        calls = [next(call for call in calls if repr(call) == text) for text in wanted]
        parsed = [tools.read(call, skills=bool(self.scene.skills)) for call in calls]
        if any(isinstance(tool, ThinkHarder) for tool in parsed):
            if self.calls[-1] == self.roles[-1]:
                raise MisuseError("There is no larger model. Answer as well as you can.")
            return "harder"
        if self._said and any(tool.acts for tool in parsed):
            raise UnfinishedError  # what has been streamed may already have promised how it ends
        if not all(read.allows(tool) for read in self._read if read.allows for tool in parsed):
            raise MisuseError("After what that skill gave you, no such tool may be used. Answer in words.")
        results, reported = [], False
        for tool in parsed:
            try:
                outcome = await self.run(tool)
            except MisuseError as error:
                promised = self._said and isinstance(tool, UseSkill | StartTask)
                raise UnfinishedError if reported or promised else error from None
            if outcome.report:
                reported = True
                self._speak(outcome.text)
            results.append(outcome)
        if reported:
            return "done"
        half = (room - self.scene.reserved_tokens) // 2
        self._read += results
        self._steps += [
            Line("assistant", "", tuple(calls)),
            *(Line("tool", budget.cut(r.text, min(r.max_tokens, half) // len(results))) for r in results),
        ]
        return "again"

    def _speak(self, sentence: str) -> None:
        self._said = True
        self.say(sentence)
