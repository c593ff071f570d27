"""Telling the time of a task from its words: in "book the 7:30 train tomorrow", only "tomorrow" is when."""

from dataclasses import replace
from datetime import date
from typing import cast

from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.combining import correct
from tomte.conversation.grammar.times.corrections import ruling_out, split_afterthought, split_denied
from tomte.conversation.grammar.times.phrases import Phrase, find_phrases, is_closed_at
from tomte.conversation.grammar.times.spoken import Half, SpokenTime

MAX_OWNER_WORDS = 9  # how far back a verb such as "move" can claim a time

# Two phrases that both give one of these are two times, and only one of them is the promise's.
_ASPECTS = (
    ("clocks", "delay"),
    ("parts",),
    ("days", "dates", "delay"),
    ("days", "weekdays"),
    ("repeat",),
    ("offset",),
)


def split_time(
    words: Sentence, today: date, said: SpokenTime | None = None, *, set_for: bool = True
) -> tuple[SpokenTime, Sentence]:
    """The time, with what was `said` of it before, and the other words as a subject.

    A reminder is `set_for` a time. After "remind me", "for 7 pm" is more likely the task's, and only a guess.
    """
    words, afterthought = split_afterthought(words, today)
    words, denied = split_denied(words, today)
    said, taken = _choose(words, today, said or SpokenTime(), set_for)
    said, event = _event(said, words, taken, today)
    event_words = words[event.start : event.stop].trimmed("subject.opener") if said.event else words[:0]
    said, subject = _lead_in(said, words.without(event, *(phrase.places for phrase in taken)))
    if said.lacks_event and not said.event:
        said = replace(said, event=subject.spelled())  # "about the lesson an hour before"
    said = correct(said, afterthought) if afterthought else said
    return (ruling_out(said, denied) if denied else said), subject or event_words


def _choose(words: Sentence, today: date, said: SpokenTime, set_for: bool) -> tuple[SpokenTime, list[Phrase]]:
    """The time, and the phrases that are no part of the subject."""
    taken: list[Phrase] = []
    hint = SpokenTime()
    lead_end = 0  # where the phrases that come straight after the frame end
    for phrase in _in_order(find_phrases(words, today)):
        leads = phrase.start == lead_end and not phrase.attribute
        if phrase.attribute:
            hint = phrase.said
        elif _clash(said, phrase.said):
            # "Tell Ben tomorrow that it is on Friday", "at five to shop and at six to cook"
            is_rival = not lead_end and _is_about_when(phrase, words, said, 0)
            if taken and (is_rival or words.ends_with("person.joiner", phrase.start, 1)):
                # Until the question is answered, no words may be lost.
                return replace(said, vague=True), [kept for kept in taken if kept.end <= lead_end]
        elif leads or _is_about_when(phrase, words, said, lead_end):
            said = said.plus(_keeping_interval(phrase.said, said))
            if leads or not _may_be_the_tasks(phrase, words, said, set_for):
                taken.append(phrase)
            else:
                said = replace(said, vague=True)
            lead_end = phrase.end if leads else lead_end
    if hint and not _clash(said, hint) and not (said.has_day or said.repeat or (lead_end and said.clocks)):
        said = hint.plus(said)  # "about tomorrow's meeting"
    return said, taken


def lean_of(sentence: Sentence) -> Half | None:
    """The half of the day that words such as "breakfast" point to."""
    leans = {match.get("lean") for match in sentence.find_all("lean")}
    return cast("Half", leans.pop()) if len(leans) == 1 else None


def _in_order(phrases: list[Phrase]) -> list[Phrase]:
    """The leading phrases, then the others from the last back, then those that begin with "for"."""
    lead = 0
    while lead < len(phrases) and phrases[lead].start == (phrases[lead - 1].end if lead else 0):
        lead += 1
    return phrases[:lead] + sorted(phrases[lead:], key=lambda phrase: (phrase.link == "for", -phrase.start))


def _keeping_interval(new: SpokenTime, said: SpokenTime) -> SpokenTime:
    """After "every other week", "on Mondays" only names the day."""
    if new.repeat and said.repeat and said.repeat.frequency and (new.weekdays or not new.repeat.frequency):
        return replace(new, repeat=said.repeat) if new.repeat.interval == 1 and not new.nth else new
    return new


def _clash(one: SpokenTime, other: SpokenTime) -> bool:
    given, more = set(one.given()), set(other.given())
    if one.repeat and other.repeat and not one.has_day:
        given -= {"repeat"}  # "a weekly reminder … on Mondays"
    if any(time.delay and not time.delay.seconds for time in (one, other)):
        return bool(given & {"days", "dates", "delay"} and more & {"days", "dates", "delay"})
    return bool(one.weekdays and other.weekdays) or any(
        given & set(names) and more & set(names) for names in _ASPECTS
    )


def _is_about_when(phrase: Phrase, words: Sentence, said: SpokenTime, lead_end: int) -> bool:
    """Whether a phrase among the task's words says when to be reminded."""
    new = phrase.said
    if (phrase.bare or phrase.lone_number) and not is_closed_at(words, phrase.end):
        return False
    if not new.without("length", "count", "until", "shift", "start") or phrase.link == "until":
        is_course = len(said.clocks) > 1 and new.length is not None  # "at 8 and 20:00 … for ten days"
        return bool(said.repeat or is_course or (new.start and not said))  # not "stay for three days"
    if not new.without("vague"):
        return not said or phrase.link == "at"
    if new.repeat and said.repeat:
        return True
    if said and words.ends_with("subject.owns_time", phrase.start, MAX_OWNER_WORDS):
        return False  # "at five to move the dentist to Monday"
    if phrase.link == "for" and not new.repeat:
        is_count = phrase.lone_number and not new.clocks[0].minute  # "a table for two"
        return not is_count and not said.without("offset")  # "at five to buy a present for Friday"
    if lead_end and (topic := words.match("subject.topic", lead_end)):
        # "Tonight that the dentist is at ten": once the time is whole, another is part of the message.
        is_whole = "statement" in topic or said.clocks or said.parts or said.delay
        return not is_whole or bool(new.offset)
    return True


def _may_be_the_tasks(phrase: Phrase, words: Sentence, said: SpokenTime, set_for: bool) -> bool:
    """Whether the phrase is only a guess at the time: "book it for Friday", "bake it at 200"."""
    if phrase.lone_number and words[phrase.end - 1 : phrase.end].whole("subject.quantity"):
        return True
    if words.ends_with("subject.owns_time", phrase.start, MAX_OWNER_WORDS):
        return True
    return phrase.link == "for" and not (set_for or phrase.said.length or said.repeat)


def _event(said: SpokenTime, words: Sentence, taken: list[Phrase], today: date) -> tuple[SpokenTime, range]:
    """The words that an offset is counted from: "an hour before the piano lesson"."""
    phrase = next((phrase for phrase in taken if phrase.said.lacks_event), None)
    if phrase is None:
        return said, range(0)
    opener = words.find("subject.task", phrase.end) if phrase.end < len(words) else None
    ends = [other.start for other in taken if other.start >= phrase.end]
    event = words[phrase.end : min(opener.start if opener else len(words), *ends, len(words))]
    places = range(phrase.end, phrase.end + len(event))
    if event.whole("subject.same_event"):
        return said, places
    for inner in find_phrases(event, today, expected=True):  # "before my 3 pm meeting"
        if not inner.lone_number and not _clash(said, inner.said):
            said = inner.said.plus(said)
    return replace(said, event=event.spelled()), places


def _lead_in(said: SpokenTime, rest: Sentence) -> tuple[SpokenTime, Sentence]:
    """Words of time that were not understood ("after work", "on my birthday") leave the time unsure."""
    if rest.find("subject.unread_time"):
        said = replace(said, vague=True)
    lead, task = rest.match("subject.lead_in"), rest.find("subject.task")
    if lead and task and task.start:
        subject, words = _tidy(rest[task.start :]), rest[: task.start]
        if "event" in lead and not (said.clocks or said.delay):
            return replace(said, event=words[lead.end :].spelled()), subject
        unsure = not said.delay and not (said.has_day and said.clocks) and "event" not in lead
        return replace(said, vague=said.vague or unsure), subject + words
    if said.has_day and not (said.clocks or said.parts or said.presence) and rest.find("subject.condition"):
        said = replace(said, vague=True)
    return said, _tidy(rest)


def _tidy(words: Sentence) -> Sentence:
    return words.trimmed("subject.opener", "subject.closer")
