"""Second thoughts that stand apart from the time they correct: "at 5 to call Dad, no, make that 6"."""

from dataclasses import replace
from datetime import date

from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.phrases import find_phrases, whole_time
from tomte.conversation.grammar.times.spoken import SpokenTime

MAX_MARKS = 4  # of each kind that are weighed in one sentence


def split_afterthought(words: Sentence, today: date) -> tuple[Sentence, SpokenTime | None]:
    """The words before a closing correction, and the time that it gives."""
    for mark in list(words.find_all("time.afterthought"))[-MAX_MARKS:]:
        # Not "to say no tomorrow", nor "to wait for ten minutes".
        is_clear = words.tokens[mark.start].pause or not (
            "weak" in mark or mark.before.ends_with("not_a_request")
        )
        time = whole_time(mark.after.trimmed(None, "change.closer"), today)
        if mark.start and is_clear and time and time.without("length", "until"):
            return mark.before, time
    return words, None


def split_denied(words: Sentence, today: date) -> tuple[Sentence, SpokenTime | None]:
    """The words without a time that they rule out ("at 6, not 5"), and that time."""
    for mark in list(words.find_all("time.denial"))[:MAX_MARKS]:
        phrases = find_phrases(mark.after, today, expected=True)
        if phrases and not phrases[0].start and not phrases[0].attribute:
            rest = mark.after[phrases[0].end :]
            if not rest or rest.match("time.follower") or rest.match("time.contrast"):
                return mark.before + rest.trimmed("time.contrast"), phrases[0].said
    return words, None


def ruling_out(said: SpokenTime, denied: SpokenTime) -> SpokenTime:
    """A repeat leaves out the denied days. Otherwise, something must have been said in its place."""
    if said.repeat and denied.weekdays:
        return replace(said, except_weekdays=denied.weekdays)
    kinds = ("clocks", "parts", "has_day", "delay", "offset", "repeat")
    is_replaced = any(getattr(said, kind) and getattr(denied, kind) for kind in kinds)
    return said if is_replaced and not (said.repeat and denied.has_day) else replace(said, vague=True)
