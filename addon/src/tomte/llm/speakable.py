"""Turn a model's stream into whole sentences that are fit to be spoken."""

import re

from tomte.language import LOWER

MAX_CHARS = 8000  # several times what a model is asked for, but a server may take no notice

_THINKING = re.compile(r"<(think|thinking|thought|reasoning)>.*?(</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_LONE_END = re.compile(r"\A.*</(think|thinking|thought|reasoning)>", re.DOTALL | re.IGNORECASE)
_CODE = re.compile(r"[{}]|</?[a-z_|]+[ >|]|```|\b[a-z]+_[a-z_]+\(|\b[a-z]+\([a-z_]+ ?=", re.IGNORECASE)
# A full stop ends a sentence only before a capital, which spares "3.5" and "e.g. this".
_SENTENCE_END = re.compile(
    rf"(?<!\b[A-Z][a-z]\.)(?<!\bMrs\.)(?<!^\d\.)(?<=[.!?…])[*_\"”»)]*\s+(?=[^\s{LOWER}])|\n+"
)
_MARKUP = (
    (re.compile(r"!?\[([^\[\]]*)\]\([^)]*\)"), r"\1"),
    (re.compile(r"^\s*(#+|[-*•>]|\d+[.)])\s+"), ""),
    (re.compile(r"\*+|`+|~~|(?<!\w)_+|(?<!_)_+(?!\w)|[\U0001f000-\U0001faff☀-➿️‍]"), ""),
)


class Speakable:
    """Reasoning is dropped. Code, a tool call or too great a length leaves the stream `broken`."""

    def __init__(self) -> None:
        self.broken = False
        self._pending = ""
        self._room = MAX_CHARS

    def feed(self, piece: str) -> list[str]:
        self._room -= len(piece)
        if self._room < 0:
            self.broken, self._pending = True, ""
            return []
        self._pending += piece
        tag = re.search(
            r"</?[a-z_|]*\Z|<(think|thinking|thought|reasoning)>(?!.*</\1>)", self._pending, re.DOTALL | re.I
        )
        cut = tag.start() if tag else len(self._pending)
        text, unsettled = _without_reasoning(self._pending[:cut]), self._pending[cut:]
        ends = [match.end() for match in _SENTENCE_END.finditer(text)]
        self._pending = text[ends[-1] if ends else 0 :] + unsettled
        return self._fit([text[start:end] for start, end in zip([0, *ends], ends, strict=False)])

    def finish(self) -> list[str]:
        text, self._pending = _without_reasoning(self._pending), ""
        return self._fit([re.sub(r"</?[a-z]*\Z", "", text)])

    def _fit(self, sentences: list[str]) -> list[str]:
        fit = []
        for sentence in sentences:
            self.broken = self.broken or _CODE.search(sentence) is not None
            for markup, replacement in _MARKUP:
                sentence = markup.sub(replacement, sentence)
            if not self.broken and any(char.isalnum() for char in sentence):
                fit.append(" ".join(sentence.split()))
        return fit


def _without_reasoning(text: str) -> str:
    return _LONE_END.sub("", _THINKING.sub("", text))
