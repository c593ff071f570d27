"""A model's own words, for a turn that asks for no deed. Code checks each sentence before it is spoken."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from tomte.conversation import claims
from tomte.conversation.exchange import Exchange
from tomte.conversation.interpreting import in_english
from tomte.conversation.picking.prompt import Picker
from tomte.conversation.prompt import TONES, TurnPrompt
from tomte.language import is_shipped, written_in
from tomte.llm.ask import Clipped, Shape, ask
from tomte.llm.budget import clipped, within
from tomte.llm.honesty import may_answer
from tomte.llm.models import CutOffError, Line
from tomte.llm.speakable import Speakable
from tomte.words import coverage

EARLIER_LINES = 4
EARLIER_CHARS = 160
SAID_CHARS = 1500
KNOWN_TOKENS = 130
WISHES_TOKENS = 60
REPLY_CHARS = 220
REPLY_TOKENS = 160  # enough for those characters in any alphabet
TALE_TOKENS = 400
WARMTH = 0.4
_AT_LENGTH = (
    "Reply in plain sentences that sound well aloud. You do nothing in a reply, so never say that you do."
)


class _Reply(Shape):
    """The schema's first words begin the answer, so that the model does not go on with picking."""

    reply: Annotated[str, Clipped(REPLY_CHARS)]


@dataclass
class _Mouth:
    """It shuts at the first sentence that may not be spoken, since what follows may build on it.

    In a language that is not shipped it holds them all, until their translation has been checked.
    """

    x: Exchange
    picker: Picker
    sentences: int
    of_the_home: bool = True  # not in a story, whose doors are its own
    credit: str = ""
    speech: Speakable = field(default_factory=Speakable)
    held: list[str] = field(default_factory=list)

    def hear(self, piece: str) -> None:
        self._take(self.speech.feed(piece))

    async def finish(self, *, is_cut_short: bool) -> None:
        if not is_cut_short:
            self._take(self.speech.finish())
        if held := self.held[: self.sentences]:
            english = await in_english(self.picker.ask, held)
            if english and all(map(self._may_say, english)):
                self._speak(" ".join(held))

    def _take(self, sentences: Sequence[str]) -> None:
        if not is_shipped(self.x.language):
            self.held += sentences
            return
        for sentence in sentences:
            self.sentences = self.sentences - 1 if self._may_say(sentence) else -1
            if self.sentences >= 0:
                self._speak(sentence)

    def _speak(self, words: str) -> None:
        self.x.say(f"{self.credit} {words}".strip())
        self.credit = ""

    def _may_say(self, sentence: str) -> bool:
        language = self.x.language
        if claims.speaks_of_a_deed(sentence, language):
            return False
        if self.of_the_home and claims.speaks_of_a_state(sentence, language):
            return False
        return may_answer(sentence, "chat") and written_in(sentence, language)


async def remark(x: Exchange, picker: Picker, scene: TurnPrompt) -> None:
    """A sentence or two, or nothing. It goes on from the prompt of the pick, which the server has cached."""
    prompt = [*picker.opening, Line("user", _question(x, scene))]
    reply = (
        await ask(partial(picker.ask, temperature=WARMTH), prompt, _Reply, max_tokens=REPLY_TOKENS)
    ).reply
    mouth = _Mouth(x, picker, sentences=2)
    mouth.hear(reply)
    # With no full stop it is a command, out of habit. The answer to a question may be one bare word.
    is_a_sentence = not reply[-1:].isalnum() or scene.now.said.endswith("?")
    await mouth.finish(is_cut_short=len(reply) >= REPLY_CHARS - 1 or not is_a_sentence)


async def tell(
    x: Exchange, picker: Picker, scene: TurnPrompt, *facts: str, credit: str = "", is_a_tale: bool = False
) -> None:
    """A longer answer by the larger model, spoken as it comes. `credit` says whose the `facts` are."""
    prompt = [Line("system", f"{scene.identity}\n{_AT_LENGTH}"), Line("user", _question(x, scene, *facts))]
    mouth = _Mouth(x, picker, sentences=TALE_TOKENS, of_the_home=not is_a_tale, credit=credit)
    models = await picker.models()
    picker.calls.append(models.roles[-1])
    try:
        await models.chat(models.roles[-1], prompt, (), mouth.hear, max_tokens=TALE_TOKENS)
    except CutOffError:
        await mouth.finish(is_cut_short=True)
    else:
        await mouth.finish(is_cut_short=False)


def _question(x: Exchange, scene: TurnPrompt, *facts: str) -> str:
    """All of this is read afresh at each turn, so it holds only what bears on the words."""
    now, both = scene.now, (scene.own, scene.household)
    by_heart = [line for known in both for line in (*known.core_memory, *known.loops)]
    bearing = sorted(
        (line for line in by_heart if coverage(now.said, line)), key=lambda line: -coverage(now.said, line)
    )
    name = clipped(x.names.get(x.person or "", "Someone"))
    earlier = (
        f"{name if line.role == 'user' else 'You'} said: {clipped(line.content, EARLIER_CHARS)}"
        for line in scene.earlier[-EARLIER_LINES:]
    )
    known = [
        *([f"It is {now.time}."] if now.said.endswith("?") else []),
        *([f"You are {TONES[now.mood]}."] if now.mood != "content" else []),
        *([f"The automation that began this says: {clipped(now.instructions)}"] if now.instructions else []),
        *within(WISHES_TOKENS, "Their wishes:", (habit for known in both for habit in known.habits)),
        *facts,
        *within(KNOWN_TOKENS, "You remember:", [*now.memories, *bearing]),
        *earlier,
        f"{name} says: {clipped(now.said, SAID_CHARS)}",
        # In the language itself where that can be, or a small model answers in English.
        x.words("your_reply", name=name, language=now.language),
    ]
    return "\n".join(known)
