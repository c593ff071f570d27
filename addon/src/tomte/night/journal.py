"""The journal's entry, and the note for tomorrow. Code says what happened; a model may add a dream."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Annotated

from tomte.language import mentions, say
from tomte.llm.ask import Clipped, Shape
from tomte.llm.background import Task
from tomte.llm.grounding import invents, mixes_scripts, sentences, shares_words
from tomte.llm.honesty import is_fit
from tomte.memory import TOMORROW_LASTS, Node, Note
from tomte.night import entry, telling
from tomte.night.day import Day, StepResult
from tomte.night.house.facts import Alarm, Usage, Weather
from tomte.night.house.wording import statements
from tomte.night.prompt import Dreamer, light_facts, line_of, note_of
from tomte.night.state import replaced
from tomte.soul import touches_a_hard_rule

PART_CHARS = 200
MIN_SENTENCES = 2
MAX_LISTED = 8
THINGS = 3  # that one dream is made of


_Part = Annotated[str, Clipped(PART_CHARS)]


class _Dream(Shape):
    """In three parts, since a small model that is asked for a story ends it after one."""

    dream: _Part = ""
    then: _Part = ""
    at_last: _Part = ""

    @property
    def text(self) -> str:
        parts = (part.strip(" ,;:") for part in (self.dream, self.then, self.at_last))
        return " ".join(f"{part}." if part[-1:].isalpha() else part for part in parts)


DREAM = Task(
    """It is night, and you are asleep under the stairs. Tell your dream, as "I", in three short sentences. \
In the "dream" the things of "today" meet, and one of them does something impossible. "then" it goes on, \
and "at_last" you do some small chore about it. Be concrete, gentle and drily funny, like a picture book.""",
    _Dream,
    max_tokens=320,
    examples="dream",
    temperature=0.7,
)


async def write(day: Day, tally: Mapping[str, int], dreamer: Dreamer) -> StepResult:
    """`tally` counts the edits of this pass, by action."""
    listed = telling.gathered(day)[-MAX_LISTED:]
    facts, things = _matter(day)
    answer = await dreamer.ask(DREAM, {"today": things}, day) if things else None
    dream = checked_dream(answer.text, things, day.language) if answer else ""
    prose = note_of(day, "journal", dream, [*listed, *(facts if dream else ())])
    result = entry.compose(day, prose, listed, tally)
    edits = [*result.edits, *replaced(day.of("tomorrow"), _tomorrow(day))]
    return replace(result, edits=edits, shown=prose.sources)


def checked_dream(text: str, things: Sequence[str], language: str) -> str:
    """A dream may make things up, so it must say that it is one. It ends where it goes wrong."""
    source, told = " ".join(things), []
    for sentence in sentences(text):
        if mixes_scripts(sentence, source, language):
            return ""
        is_amiss = mentions(sentence, "grave") or invents(sentence, source) or sentence in told
        if is_amiss or sentence.rstrip('"”»')[-1:] not in ".!?":
            break
        if is_fit(sentence):
            told.append(sentence)
    if len(told) < MIN_SENTENCES or not shares_words(dream := " ".join(told), source):
        return ""
    return dream if mentions(told[0], "dreaming") else say(language, "journal.dreamt", dream=dream)


def _matter(day: Day) -> tuple[list[Node], list[str]]:
    """What tonight's dream is made of: the news, the house's day and something older. None after an alarm."""
    assert day.house
    if any(isinstance(fact, Alarm) for fact in day.house.facts):
        return [], []
    sights = tuple(f for f in day.house.facts if isinstance(f, Usage | Weather) and not f.sources)
    house = statements(replace(day.house, facts=sights, plans=()), day.language, day.zone)
    facts = light_facts(day.news.nodes)[: THINGS - 1]
    house = house[: THINGS - max(len(facts), 1)]
    older = [fact for fact in light_facts(day.facts) if fact not in day.news.nodes]
    if older and 0 < len(facts) + len(house) < THINGS:
        facts.append(Random(day.now).choice(older))
    return facts, [*(line_of(day, fact) for fact in facts), *house]


def _tomorrow(day: Day) -> list[Note]:
    """What someone has said is about to happen, in their own words."""
    events = [fact for fact in day.facts if fact.kind == "event" and fact.origin != "outside"]
    coming = [e for e in events if e.until and day.now < e.until <= day.now + TOMORROW_LASTS]
    fit = [event for event in coming if not (event.archived or touches_a_hard_rule(event.summary))]
    return [note_of(day, "tomorrow", line_of(day, event), [event]) for event in fit[:1]]
