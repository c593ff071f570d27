"""Quote a skill's words, so that they never pass for a claim about the home."""

from tomte.language import say
from tomte.llm.honesty import may_answer, may_quote
from tomte.llm.speakable import Speakable

MAX_QUOTED_CHARS = 1000


def quoted(skill: str, words: object, language: str, *, stored: bool = True) -> str:
    """Unless a tool has `stored` something, the words may not claim that either."""
    speech = Speakable()
    text = words[:MAX_QUOTED_CHARS] if isinstance(words, str) else ""
    printable = "".join(char if char.isprintable() or char == "\n" else " " for char in text)
    sentences = [*speech.feed(printable), *speech.finish()]
    fit = " ".join(s for s in sentences if (may_quote(s) if stored else may_answer(s, "chat")))
    return say(language, "skills.says" if fit else "skills.finished", skill=skill, text=fit)
