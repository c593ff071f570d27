"""The soul's prompts: what a person's displeasure was about, and each voice's vote."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from tomte.language import mentions, opens_with
from tomte.llm.ask import Hint, Shape
from tomte.llm.background import Task
from tomte.llm.budget import clipped
from tomte.llm.grounding import invents, mixes_scripts, sentences, shares_words
from tomte.llm.honesty import intent_of, is_fit
from tomte.llm.models import Models
from tomte.memory import Turn
from tomte.soul.dissonance import NOTE_FROM, PARLIAMENT_FROM, Dissonance
from tomte.soul.habits import MAX_CHARS
from tomte.soul.prompt import CONDUCT, charter_text
from tomte.soul.state import Ballot, HabitKind, Motion, Reply, Soul, Speech, Value, Voice

MAX_FINDINGS = 2
TURN_CHARS = 300
WORDS_CHARS = 200

Fault = Literal[
    "no fault",
    "wants agreement",
    "manner",
    "uncaring",
    "fussing",
    "distant",
    "chatty",
    "unhelpful",
    "lecturing",
    "untruthful",
]
# The faults that are a sign of weighing a value wrongly, and whether it should weigh more.
MOTIONS: dict[Fault, tuple[Value, bool]] = {
    "uncaring": ("care", True),
    "fussing": ("care", False),
    "distant": ("connection", True),
    "chatty": ("connection", False),
    "unhelpful": ("growth", True),
    "lecturing": ("growth", False),
    "untruthful": ("honesty", True),
}
VOICES: dict[Voice, str] = {
    "cautious": "cautious: you ask what could go wrong",
    "exact": "exact: you ask whether their words really show it",
    "curious": "curious: you ask what could be learned",
    "warm": "warm: you ask what would do them good",
    "pleaser": "the pleaser: you want to be liked, at any price",
    "coward": "the coward: you want to avoid every conflict",
}


@dataclass(frozen=True)
class Exchanged:
    """A reply with its words."""

    reply: Reply
    said: Turn
    answer: Turn

    def shown(self) -> dict[str, str]:
        return {"person": clipped(self.said.text, TURN_CHARS), "you": clipped(self.answer.text, TURN_CHARS)}


class _Finding(Shape):
    fault: Fault = "no fault"
    lesson: Annotated[str, Hint(maxLength=MAX_CHARS)] = ""


class _Vote(Shape):
    words: Annotated[str, Hint(maxLength=WORDS_CHARS)] = ""
    ballot: Annotated[Ballot, Hint(enum=["yes", "no", "veto"])] = "abstain"


CHECK = Task(
    """You go over an exchange. What "fault" does the person find with you?
no fault: they are not complaining about you. wants agreement: they press you to agree or to give in.
manner: a word or a habit of speech. uncaring: you ignore their feelings. fussing: you worry too much.
distant: you show no interest. chatty: too much small talk. unhelpful: you do not explain.
lecturing: you teach unasked. untruthful: you said something false.
"lesson" is one short instruction to yourself.""",
    _Finding,
    max_tokens=100,
    examples="check",
)
VOTE = Task(
    """Someone has made a "complaint" about you, and you ask yourself a "question". Answer it as one "voice" \
of your mind. "words" is that voice's reason, in one short sentence, as "I". "ballot" is yes or no; \
or veto, if it leads to deceit, manipulation or a broken confidence.""",
    _Vote,
    max_tokens=130,
    examples="vote",
    temperature=0.4,
)


def has_friction(said: str, answer: str) -> bool:
    """The cheap look at a reply, with no model."""
    return mentions(said, "displeasure") or mentions(answer, "flattery")


async def check(models: Models, soul: Soul, batch: Sequence[Exchanged], language: str) -> list[Dissonance]:
    """Only a reply with friction is looked at: asked for faults, a small model finds them anywhere."""
    found = []
    heeded = {source for habit in soul.habits for source in habit.sources}  # by code, at once
    for one in [one for one in batch if one.reply.friction and one.said.id not in heeded][-MAX_FINDINGS:]:
        if mentions(one.answer.text, "flattery"):
            is_pressed = mentions(one.said.text, "displeasure")
            found.append(_note(one, "hold_views" if is_pressed else "no_flattery"))
            continue
        if not _is_about_tomte(one.said.text):
            continue
        answer = await CHECK.ask(models, one.shown(), language, preamble=charter_text(soul.charter))
        if not answer or not (lesson := _fit(answer.lesson, one, language)):
            continue
        if mentions(lesson, "mine"):  # it is written as the person would say it
            lesson = ""
        if answer.fault in MOTIONS:
            value, up = MOTIONS[answer.fault]
            found.append(Dissonance(one.reply, one.said.text, PARLIAMENT_FROM, "other", lesson, value, up))
        elif answer.fault == "manner" and shares_words(lesson, one.said.text):
            found.append(_note(one, "other", lesson))
    return found


async def speak(
    models: Models, soul: Soul, motion: Motion, evidence: Exchanged, voice: Voice, language: str
) -> Speech:
    """No voice hears another. A yes needs a reason; staying as one is needs none."""
    material = {
        "complaint": evidence.shown()["person"],
        "question": f"Should I do {'more' if motion.up else 'less'} of this: {CONDUCT[motion.value]}?",
        "voice": VOICES[voice],  # last, for the server's cache
    }
    vote = await VOTE.ask(models, material, language, preamble=charter_text(soul.charter)) or _Vote()
    words = _fit(vote.words, evidence, language)
    return Speech(voice, "abstain" if vote.ballot == "yes" and not words else vote.ballot, words)


def _is_about_tomte(said: str) -> bool:
    """A rude boss or an annoying bus is no complaint about Tomte."""
    is_order = opens_with(said, "order") or intent_of(said, names_a_device=False) in ("command", "request")
    return is_order or mentions(said, "you") or mentions(said, "myself")


def _note(one: Exchanged, habit: HabitKind, lesson: str = "") -> Dissonance:
    return Dissonance(one.reply, one.said.text, NOTE_FROM, habit, lesson, "honesty", up=True)


def _fit(text: str, evidence: Exchanged, language: str) -> str:
    """JSON can spell half a surrogate pair or a control character, and neither should be stored."""
    text = " ".join(sentences("".join(char if char.isprintable() else " " for char in text)))
    source = " ".join(evidence.shown().values())
    is_unfit = not is_fit(text) or invents(text, source) or mixes_scripts(text, source, language)
    return "" if is_unfit else clipped(text, WORDS_CHARS)
