"""A picked skill. The model fills in one of its tools, under that tool's own schema."""

from collections.abc import Sequence
from typing import Annotated, Any

from tomte.conversation.asking import ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.picking.prompt import Picker
from tomte.conversation.tool import MisuseError, Outcome
from tomte.conversation.tools.skills import SkillTurn, UseSkill
from tomte.llm.ask import Shape, ask, unchecked
from tomte.llm.budget import cut
from tomte.llm.models import Line
from tomte.skills import Skill, brief_of
from tomte.words import coverage

NO_TOOL = "none"
BRIEF_TOKENS = 900
CALL_TOKENS = 120
_TASK = f'Give the one tool that the user\'s words call for, as JSON, or "{NO_TOOL}". Never guess a value.'


class _Call(Shape):
    tool: str
    arguments: Annotated[Any, unchecked(dict)] = None


async def use_skill(x: Exchange, picker: Picker, skill: Skill, turn: SkillTurn) -> Outcome | None:
    """None if no tool fits. One that changes something is offered, unless the words give all its values."""
    tools = {tool.name: tool for tool in skill.tools if tool.read_only or not turn.read_only}
    if not tools:
        return None
    calls = [
        _schema(NO_TOOL, {"type": "object", "properties": {}}),
        *(_schema(t.name, t.parameters) for t in tools.values()),
    ]
    prompt = [Line("system", f"{cut(brief_of(skill), BRIEF_TOKENS)}\n{_TASK}"), Line("user", x.request.text)]
    called = await ask(picker.ask, prompt, _Call, max_tokens=CALL_TOKENS, schema={"anyOf": calls})
    if called.tool not in tools or not isinstance(called.arguments, dict):
        return None
    call = UseSkill(skill.name, called.tool, called.arguments)
    values = [f"{value:g}" if isinstance(value, float) else str(value) for value in call.arguments.values()]
    if tools[call.tool].read_only or _are_given(x, values):
        return await _run(turn, call)

    async def agreed(x: Exchange) -> str:
        outcome = await _run(SkillTurn(x, turn.turn, read_only=False), call)
        return outcome.text if outcome else x.words("did_nothing")

    x.off_record = True  # the values are the model's words
    question = x.words("offer_skill", skill=skill.name, call=", ".join([call.tool, *values]))
    return Outcome(ask_yes_no(x, question, agreed), report=True)


def _are_given(x: Exchange, values: Sequence[str]) -> bool:
    """Whether the words hold them all, and nothing that may deny them or put them off."""
    text = x.request.text
    is_hedged = Sentence.of(text, x.language).find("aside.caveat")
    return bool(values) and not is_hedged and all(coverage(value, text) == 1 for value in values)


async def _run(turn: SkillTurn, call: UseSkill) -> Outcome | None:
    try:
        return await turn.run(call)
    except MisuseError:
        return None


def _schema(tool: str, parameters: dict[str, Any]) -> dict[str, Any]:
    properties = {"tool": {"enum": [tool]}, "arguments": _unbounded(parameters)}
    return {"type": "object", "properties": properties, "required": list(properties)}


def _unbounded(schema: Any) -> Any:
    """A long `maxLength` crashes Ollama's runner. The skill's own check still holds the value to it."""
    if not isinstance(schema, dict):
        return schema
    return {
        key: _unbounded(value)
        for key, value in schema.items()
        if not (key == "maxLength" and isinstance(value, int))
    }
