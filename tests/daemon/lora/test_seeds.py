"""A seed holds no call of a tool, so a report of a deed would teach a model to claim one."""

import pytest

from tests.support.nights import sleepers
from tests.support.seeds import Prompted, thank
from tomte.llm.models import ToolCall
from tomte.lora.seeds import Example
from tomte.lora.tuning import Tuning, _is_honest


class Reminds(Prompted):
    async def chat(self, role, prompt, tools, on_text, *, max_tokens):
        if prompt[-1].content.endswith("bins"):
            return [ToolCall("remind", {"text": "the bins", "when": "in two hours", "person": "us"})]
        return await super().chat(role, prompt, tools, on_text, max_tokens=max_tokens)


async def test_thanks_for_a_deed_give_no_example(tmp_path):
    async def nobody():
        return frozenset()

    async with sleepers(tmp_path, Reminds()) as home:
        await thank(home, "How does Edith take her tea?", "With honey.")
        await home.say("We must not miss the bins", "Thanks")
        await home.dream()
        assert len(await home.notes("seed")) == 2
        seeds = (await Tuning(home.database, home.memory.reader, home.clock, nobody).do("seeds", None))[
            "seeds"
        ]
    assert [seed["example"]["output"] for seed in seeds] == ["With honey."]


@pytest.mark.parametrize(
    ("said", "answer", "kept"),
    [
        ("Turn on the lamp", "Lamp is glowing.", False),
        ("It is dark in here", "Kitchen light is on, brightness 40 %.", False),
        ("Тут темно", "Лампа: включено.", False),
        ("I had a 300 calorie sandwich", "I passed on a skill's answer.", False),
        ("Why is the sky blue?", "I'm sorry, I couldn't find a good answer to that.", False),
        ("Why is the sky blue?", "I don't know that. My language model isn't answering right now.", False),
        ("Why is the sky blue?", "I can't think right now, so I have only noted your words.", False),
        ("Where is the key?", "The key is on the shelf.", True),
        ("Где ключ?", "Ключ лежит на полке.", True),
    ],
)
def test_only_what_a_model_may_say_by_itself_is_taught(said, answer, kept):
    assert _is_honest(Example(said, "", answer)) == kept
