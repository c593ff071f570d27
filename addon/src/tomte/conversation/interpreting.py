"""Putting words into English, so that code can check what is said in a language that it has no words of."""

from collections.abc import Sequence

from tomte.language import FALLBACK, fold, written_in
from tomte.llm.ask import BoundModel, Shape, ShapeError, ask
from tomte.llm.models import CutOffError, Line
from tomte.llm.speakable import Speakable
from tomte.words import tokens

SPARE_TOKENS = 30
_TASK = 'Translate the text into English, word for word. Do not answer it. Give JSON: {"english": "..."}'


class _Translation(Shape):
    english: str


async def in_english(model: BoundModel, sentences: Sequence[str]) -> list[str]:
    """No sentence at all if the model fails at it. It sees only these, so it has no wish to go along with."""
    text = " ".join(sentences)
    prompt = [Line("system", _TASK), Line("user", text)]
    try:
        english = (await ask(model, prompt, _Translation, max_tokens=2 * tokens(text) + SPARE_TOKENS)).english
    except (ShapeError, CutOffError):
        return []
    if fold(english) == fold(text) or not written_in(english, FALLBACK):
        return []
    speech = Speakable()
    translated = [*speech.feed(english), *speech.finish()]
    return [] if speech.broken else translated
