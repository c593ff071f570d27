"""Keep a reasoning model's thoughts out of its answer, where the server leaves them in the text."""

import re

_OPENINGS = ("<think>", "<thinking>", "<thought>", "<reasoning>", "[think]")
_END = re.compile(r"</(think|thinking|thought|reasoning)>|\[/think]", re.IGNORECASE)


class ThoughtFilter:
    """Passes on what follows the thoughts that a stream begins with.

    Some templates open the thought themselves, so that only its end shows. A `wary` filter holds all back.
    """

    def __init__(self, *, wary: bool) -> None:
        self.found_unopened = False
        self._wary, self._held, self._passing = wary, "", False

    def feed(self, piece: str) -> str:
        if self._passing:
            self.found_unopened |= bool(_END.search(piece))
            return piece
        self._held += piece
        if (self._wary or self._is_opened) and (end := _END.search(self._held)):
            self.found_unopened |= not self._is_opened
            rest, self._held, self._wary = self._held[end.end() :], "", False
            return self.feed(rest)
        start = self._held.lstrip().lower()
        if self._wary or self._is_opened or any(opening.startswith(start) for opening in _OPENINGS):
            return ""
        self._passing = True
        return self.finish()

    def finish(self) -> str:
        text, self._held = "" if self._is_opened else self._held.lstrip(), ""
        return text

    @property
    def _is_opened(self) -> bool:
        return self._held.lstrip().lower().startswith(_OPENINGS)
