import json

import pytest

from tomte.language import examples
from tomte.llm.grounding import fit_words
from tomte.musing import WONDER
from tomte.night.journal import DREAM


class Model:
    def __init__(self, name):
        self._name, self.prompts = name, []

    def name(self, _role):
        return self._name

    async def ask(self, _role, prompt, _schema, **_options):
        self.prompts.append(prompt)
        return json.dumps({"question": "?"})


@pytest.mark.parametrize(
    ("name", "language", "calls"), [("SmolLM3:3b", "ru", 0), ("SmolLM3:3b", "en", 1), ("gemma4", "ru", 1)]
)
async def test_model_is_not_asked_to_write_a_language_that_it_writes_badly(name, language, calls):
    await WONDER.ask(model := Model(name), {"about": "tea"}, language)
    assert len(model.prompts) == calls


def test_prompt_differs_only_in_its_last_line_and_has_its_languages_example():
    one, other = (DREAM.prompt({"today": [thing]}, "ru") for thing in ("чай", "снег"))
    assert one[:-1] == other[:-1]
    assert DREAM.shape.read(one[2].content).dream == examples("ru", "dream")[0][1]["dream"]


@pytest.mark.parametrize(
    ("text", "is_fit"),
    [
        ("Does Mia still like the **piano**?", True),
        ("Does Leo like the piano?", False),
        ("Was the piano lesson at 5?", False),
        ("How is the garden?", False),
        ("I've booked the piano tuner.", False),
        ("Как там piano?", False),
    ],
)
def test_words_must_keep_to_their_source(text, is_fit):
    assert bool(fit_words(text, "Mia plays the piano.", "en")) == is_fit
