"""Read what a sentence says of an event in someone's life: that it is coming, moved, off or over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Any, Literal

from tomte.conversation import grammar
from tomte.conversation.grammar import Context
from tomte.conversation.grammar.requests import When
from tomte.conversation.lexicons import lexicon, search
from tomte.language import capitalises_nouns
from tomte.words import SENTENCE

MAX_CHARS, MAX_SENTENCES = 300, 8
LASTS = timedelta(hours=2)
# The hours of the day at which an event is taken to be over, if its own was not named.
AFTER_A_MORNING, AFTER_A_DAY = 13, 18
EARLIEST_HOUR, LATEST_HOUR = 9, 20  # to ask at
HOME_AGAIN_HOUR = 17  # before this, a parent knows no more than Tomte does
NEXT_DAY_HOUR = 11

State = Literal["coming", "moved", "off", "over"]


@dataclass(frozen=True)
class News:
    """One sentence about an event. `event` is its key in the lexicon, or empty where it is only "it"."""

    state: State
    event: str = ""
    word: str = ""  # as it was said
    whose: str = ""  # as the question names them, if it is not the speaker
    teller: Literal["own", "ours", "named", "unknown"] = "unknown"  # what ties it to the speaker
    is_further: bool = False  # "another exam"
    is_restated: bool = False  # "actually it is on Monday"
    is_grave: bool = False
    when: When | None = None


def terms(language: str) -> dict[str, Any]:
    section: dict[str, Any] = lexicon(language)["events"]
    return section


def read(text: str, context: Context) -> Iterator[News]:
    """Questions tell nothing, and the time of a reminder is not that of its event."""
    words = terms(context.language)
    for sentence in SENTENCE.findall(text.replace("’", "'").replace("ё", "е"))[:MAX_SENTENCES]:
        if "?" not in sentence and len(sentence) <= MAX_CHARS:
            clauses = (
                one for one in re.split(words["pause"], sentence) if not search(words["reminder"], one)
            )
            is_grave = bool(search(words["grave"], sentence))
            for clause in re.split(words["new_clause"], " ".join(clauses)):
                if news := _read(clause.strip(), context):
                    yield replace(news, is_grave=is_grave or _weight(news, context.language) == "grave")


def times(news: News, language: str, earlier: datetime | None) -> tuple[datetime, datetime] | None:
    """When it begins at the earliest, and when to ask. An hour with no day is on the `earlier` one's day."""
    when = news.when
    if when is None or not when.schedules or when.said.repeat:
        return None
    if when.doubt in ("passed", "event") or (when.doubt == "when" and not when.said.span):
        return None
    # Of two days that may be meant, the later: to ask too soon is worse.
    other = [when.alternative] if when.doubt == "day" and when.alternative else []
    last = max([*when.schedules, *other], key=lambda schedule: schedule.first)
    said, begins = when.said, last.first
    if earlier and not (said.has_day or said.delay):
        begins = datetime.combine(earlier.date(), begins.timetz())
    if last.grain == "exact":
        over = begins + LASTS
    else:
        is_late = last.grain == "part" and begins.hour >= AFTER_A_DAY
        hour = AFTER_A_MORNING if "morning" in said.parts else AFTER_A_DAY
        over = _at(begins, EARLIEST_HOUR, days=1) if is_late else _at(begins, hour)
        begins = _at(begins, 0)
    if said.span and not (said.weekdays or said.dates):
        over = _at(begins, AFTER_A_DAY, days=(said.span.last - begins.date()).days)
    if news.is_grave or _weight(news, language) == "long":
        over = max(over, _at(begins, NEXT_DAY_HOUR, days=1))
    elif news.whose:
        over = max(over, _at(begins, HOME_AGAIN_HOUR))
    return begins, max(over, _at(over, EARLIEST_HOUR, days=over > _at(over, LATEST_HOUR)))


def _read(sentence: str, context: Context) -> News | None:
    words = terms(context.language)
    moved = search(words["moved"], sentence)
    state: State = "moved" if moved else "off" if search(words["off"], sentence) else "coming"
    news = _named(sentence, context.language, state)
    if news is None:
        if state == "coming":
            return _outcome(sentence, words)
        if not search(words["it"], sentence):
            return None
        news = News(state)
    if state == "coming" and search(words["over"], sentence):
        return replace(news, state="over")
    if search(words["unsure"], sentence):
        return None
    if moved:
        new_time = search(words["new_time"], sentence[moved.end() :])
        sentence = words["at"].format(when=new_time["when"]) if new_time else sentence[moved.end() :]
    when = None if state == "off" else grammar.find_time(sentence, context)[0]
    return replace(news, when=when, is_restated=bool(search(words["restated"], sentence)))


def _named(sentence: str, language: str, state: State) -> News | None:
    """The first event that the sentence names."""
    words = terms(language)
    frame = words["frame"] if state == "coming" and not search(words["over"], sentence) else r"\b{event}\b"
    found = (
        (match, key)
        for key, kind in words["kinds"].items()
        if (match := search(frame.replace("{event}", f"(?P<word>{kind['said']})"), sentence))
    )
    if not (first := min(found, key=lambda one: one[0].start("word"), default=None)):
        return None
    match, key = first
    news = News(
        state, key, _as_said(match["word"], language), is_further=bool(search(words["further"], sentence))
    )
    lead = sentence[: match.start("word")]
    for pattern, whose in words["whose"].items():
        if owner := search(pattern, lead):
            teller: Literal["own", "named"] = "own" if "kin" in owner.groupdict() else "named"
            return replace(news, whose=whose.format(**owner.groupdict()), teller=teller)
    if search(words["ours"], lead):
        return replace(news, teller="ours")
    return (
        replace(news, teller="own") if search(words["own"], lead) or search(words["mine"], sentence) else news
    )


def _as_said(noun: str, language: str) -> str:
    """As it would stand within a sentence."""
    return noun if capitalises_nouns(language) else noun.lower()


def _outcome(sentence: str, words: dict[str, Any]) -> News | None:
    """Whoever says "I got the job" has told how the interview went."""
    kinds = words["kinds"].items()
    event = next((key for key, kind in kinds if "outcome" in kind and search(kind["outcome"], sentence)), "")
    return News("over", event) if event or search(words["went"], sentence) else None


def _weight(news: News, language: str) -> str | None:
    weight: str | None = terms(language)["kinds"].get(news.event, {}).get("weight")
    return weight


def _at(day: datetime, hour: int, days: int = 0) -> datetime:
    return datetime.combine(day.date() + timedelta(days=days), time(hour), day.tzinfo)
