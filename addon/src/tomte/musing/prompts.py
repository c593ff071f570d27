"""The prompts of musing: reflecting on a talk or a text, pondering, and having an idea."""

from collections.abc import Sequence
from datetime import datetime, tzinfo
from typing import Annotated, Literal

from tomte.conversation import Context, find_time
from tomte.language import mentions, spoken_language
from tomte.llm.ask import Hint, Shape
from tomte.llm.background import Task
from tomte.llm.budget import clipped
from tomte.llm.grounding import fit_words, shares_words
from tomte.llm.models import Models
from tomte.memory import SORT, Turn, is_question
from tomte.mind.loops import Insight
from tomte.protocol import Loop
from tomte.words import SENTENCE, coverage

MAX_INSIGHTS = 2
MAX_SETTLED = 2
PASSAGE_CHARS = 600
SENTENCE_CHARS = 200

_YOU = "You are Tomte, a house spirit who lives with a family."
_ASKING = "one short, warm question to them that names its subject"
_Sentence = Annotated[str, Hint(maxLength=SENTENCE_CHARS)]


class _Settling(Shape):
    matter: Literal["still open", "closed"]


class _View(Shape):
    opinion: _Sentence = ""
    question: _Sentence = ""


class _Question(Shape):
    question: _Sentence = ""


FOLLOW_UP = Task(
    f"""{_YOU} Someone told you "about" something that was to come. Now it is over. \
"question" is {_ASKING}, on how it went.""",
    _Question,
    max_tokens=120,
    examples="follow_up",
    temperature=0.3,
)
SETTLE = Task(
    """You meant to ask someone about a "matter", and now they have "said" this. It is "closed" if they told \
how it went or that it is off. Otherwise it is "still open".
Examples:
the concert. Said: The concert was wonderful. {"matter": "closed"}
the concert. Said: I need a dress for the concert. {"matter": "still open"}""",
    _Settling,
    max_tokens=30,
)
OPINE = Task(
    f"""{_YOU} You were given this "text" to read. Give your own "opinion" of it in one sentence, \
and one "question" that it leaves open for you.""",
    _View,
    max_tokens=250,
    examples="opine",
    temperature=0.5,
)
WONDER = Task(
    f"""{_YOU} Someone told you "about" something, and you are curious. "question" is {_ASKING}. \
Do not ask what you already know.""",
    _Question,
    max_tokens=120,
    examples="wonder",
    temperature=0.3,
)


async def reflect(
    models: Models, turns: Sequence[Turn], open_loops: Sequence[Loop], language: str, zone: tzinfo
) -> tuple[list[Insight], list[str]]:
    """New loops, and the ids of those that are settled.

    Only a sentence that looks ahead may open one: left to choose, a small model asks after everything.
    """
    told = {
        s.strip(): turn for turn in turns for s in SENTENCE.findall(turn.text) if not is_question(s.strip())
    }
    settled = await _settled(models, [*told], open_loops)
    taken = [loop.text for loop in settled]
    ahead = [
        sentence
        for sentence in told
        if any(mentions(sentence, words) for words in ("looking_ahead", "unease", "reminding"))
        and (mentions(sentence, "reminding") or not mentions(sentence, "called_off"))  # "must not forget"
        and not mentions(sentence, "grave")
        and not shares_words(sentence, " ".join(taken))
    ]
    insights = [await _insight(models, s, told[s], language, zone) for s in ahead[-MAX_INSIGHTS:]]
    return [insight for insight in insights if insight], [loop.id for loop in settled]


async def _settled(models: Models, told: Sequence[str], open_loops: Sequence[Loop]) -> list[Loop]:
    news = {loop: [sentence for sentence in told if shares_words(loop.text, sentence)] for loop in open_loops}
    likeliest = sorted(open_loops, key=lambda loop: -coverage(loop.text, " ".join(news[loop])))
    settled = []
    for loop in [loop for loop in likeliest if news[loop]][:MAX_SETTLED]:
        said = clipped(" ".join(news[loop]), 2 * SENTENCE_CHARS)
        answer = await SETTLE.ask(models, {"matter": clipped(loop.text), "said": said})
        if answer and answer.matter == "closed":
            settled.append(loop)
    return settled


async def _insight(models: Models, sentence: str, turn: Turn, language: str, zone: tzinfo) -> Insight | None:
    about = clipped(sentence)
    sorting = await SORT.ask(models, {"sentence": about})
    if not sorting or sorting.kind == "chatter":
        return None
    if mentions(sentence, "reminding"):
        when, _ = find_time(sentence, _context(sentence, turn, language, zone))
        if not when.schedules or when.doubt or when.said.repeat:
            return None
        return Insight("commitment", about, (turn.id,), when=when.schedules[0].first.timestamp())
    if not mentions(sentence, "looking_ahead"):
        return Insight("thought", about, (turn.id,))
    at = _event_time(sentence, turn, language, zone)
    answer = await (FOLLOW_UP if at else WONDER).ask(
        models, {"about": about}, spoken_language(about, language)
    )
    question = answer and fit_question(answer.question, about, language)
    subject = sorting.name if sorting.is_named_from(about) else about
    return Insight("desire", subject, (turn.id,), question, at) if question else None


async def opine(models: Models, passages: Sequence[Turn], language: str) -> list[tuple[bool, str, Turn]]:
    """Tomte's opinion (True) and open question (False) about a text's first passage, each with that."""
    passage = passages[0]
    text = clipped(passage.text, PASSAGE_CHARS)
    language = spoken_language(text, language)
    view = await OPINE.ask(models, {"text": text}, language) or _View()
    views = {True: _fit(view.opinion, text, language), False: fit_question(view.question, text, language)}
    return [(is_opinion, words, passage) for is_opinion, words in views.items() if words]


async def find_question(models: Models, about: str, memories: Sequence[str], language: str) -> str | None:
    material = {"about": about, "known": [clipped(memory) for memory in memories if memory != about]}
    answer = await WONDER.ask(models, material, spoken_language(about, language))
    return fit_question(answer.question, " ".join([about, *memories]), language, about) if answer else None


def fit_question(text: str, source: str, language: str, subject: str = "") -> str | None:
    """One question on the subject, with no name or number that the source lacks."""
    question = _fit(text, source, spoken_language(subject or source, language))
    is_one = question.endswith("?") and question.count("?") == 1
    return question if is_one and shares_words(question, subject or source) else None


def _fit(text: str, source: str, language: str) -> str:
    return fit_words(text, source, language) if len(text) <= SENTENCE_CHARS else ""


def _context(sentence: str, turn: Turn, language: str, zone: tzinfo) -> Context:
    """A sentence's time is counted from the turn's own, and read in the language it was said in."""
    return Context(datetime.fromtimestamp(turn.time, zone), spoken_language(sentence, language))


def _event_time(sentence: str, turn: Turn, language: str, zone: tzinfo) -> float | None:
    """An event with no hour is taken to last into the afternoon."""
    when, _ = find_time(sentence, _context(sentence, turn, language, zone))
    if not when.schedules or when.doubt in ("when", "passed", "event") or when.said.repeat:
        return None
    at = when.schedules[0]
    hour = 16 if at.grain == "day" else 11 if at.grain == "part" and "morning" in when.said.parts else None
    return at.first.replace(hour=hour or at.first.hour).timestamp()
