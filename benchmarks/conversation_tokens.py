"""Recorded requests on the real Ollama: as tokens, and timed.

Ollama counts only what it evaluates, and the longest prompts do not fit. So it renders each prompt, which is
then cut with the model's own merges. `first_token` reports how far that is from Ollama's own count.
"""

import json
import re
import time
from dataclasses import dataclass, field
from itertools import pairwise

import aiohttp

from benchmarks.conversation_cases import Json
from script.devkit.ollama import CHAT_MODEL

_PIECE = re.compile(
    r"<\|im_(?:start|end)\|>|'(?:[stmd]|re|ve|ll)| ?[^\W\d_]+|\d"
    r"| ?(?:(?!<\|im_)[^\s\w]|_)+|\s+(?![^\s\d])|\s+"
)
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_OTHERS = [byte for byte in range(256) if byte not in _PRINTABLE]
_LETTERS = {b: chr(b) for b in _PRINTABLE} | {b: chr(256 + n) for n, b in enumerate(_OTHERS)}


@dataclass
class RealModel:
    """`miscounts` are the relative errors of our count, for each prompt that Ollama has counted too."""

    session: aiohttp.ClientSession
    miscounts: list[float] = field(default_factory=list)
    _ranks: dict[str, int] = field(default_factory=dict)
    _known: dict[str, list[str]] = field(default_factory=dict)

    async def tokens(self, body: Json) -> list[str]:
        if not self._ranks:
            shown = await self._post("show", {"model": CHAT_MODEL, "verbose": True})
            self._ranks = {merge: n for n, merge in enumerate(shown["model_info"]["tokenizer.ggml.merges"])}
        rendered = await self._post("chat", _once(body) | {"_debug_render_only": True})
        pieces = _PIECE.findall(rendered["_debug_info"]["rendered_template"])
        return [token for piece in pieces for token in self._cut(piece)]

    async def first_token(self, body: Json) -> float:
        start = time.monotonic()
        counted = (await self._post("chat", _once(body)))["prompt_eval_count"]
        seconds = time.monotonic() - start
        self.miscounts.append(abs(len(await self.tokens(body)) / counted - 1))
        return seconds

    def _cut(self, piece: str) -> list[str]:
        if piece not in self._known:
            parts = [piece] if piece.startswith("<|im_") else [_LETTERS[byte] for byte in piece.encode()]
            while merges := [
                (rank, place)
                for place, pair in enumerate(pairwise(parts))
                if (rank := self._ranks.get(" ".join(pair))) is not None
            ]:
                _, place = min(merges)
                parts[place : place + 2] = [parts[place] + parts[place + 1]]
            self._known[piece] = parts
        return self._known[piece]

    async def _post(self, path: str, body: Json) -> Json:
        async with self.session.post(f"/api/{path}", json=body) as response:
            response.raise_for_status()
            answer: Json = json.loads(await response.read())
            return answer


def _once(body: Json) -> Json:
    return body | {"stream": False, "truncate": False, "options": body["options"] | {"num_predict": 1}}
