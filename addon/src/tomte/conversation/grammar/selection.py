"""Which promises are meant: "the vet reminder", "all my alarms for Sunday", "that", "the second"."""

from dataclasses import replace
from typing import cast

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.people import name_at
from tomte.conversation.grammar.requests import Kind, Selection, Who
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.times.phrases import find_phrases, is_closed_at
from tomte.conversation.grammar.times.spoken import SpokenTime


def select(frame: Match, context: Context, after: Sentence | None = None) -> Selection:
    """From the frame's slot `about`, and the words after the frame."""
    which = Selection(
        cast("Kind | None", frame.get("kind")),
        that="that" in frame,
        several="several" in frame,
        position=-1 if "last" in frame else None,
        implied="implied" in frame,
    )
    after = frame.after if after is None else after
    topic = after.find("selection.topic")
    outside, inside = (after[: topic.start], after[topic.end :]) if topic else (after, after[:0])
    which, described = describe(which, frame.words("about") + outside, context)
    # The words of the task are kept as they are, but for a time that is plainly one.
    phrases = [
        phrase
        for phrase in find_phrases(inside, context.now.date())
        if not phrase.attribute and not which.time and is_closed_at(inside, phrase.end)
    ][-1:]
    inside = inside.without(*(phrase.places for phrase in phrases)).trimmed(
        "subject.opener", "subject.closer"
    )
    if inside.whole("pronoun"):
        which, inside = replace(which, that=True), inside[:0]
    return replace(
        which, subject=(described + inside).worded(), time=phrases[0].said if phrases else which.time
    )


def describe(which: Selection, words: Sentence, context: Context) -> tuple[Selection, Sentence]:
    """The selection with what these words add, and those of them that can only be a subject."""
    if number := words.whole("answer.number"):
        return replace(which, position=number.number("position") - 1), words[:0]
    time, taken = SpokenTime(), []
    if nth := words.find("selection.nth_one"):  # "the second one" is not the 2nd at one o'clock
        words = words.without(nth.places[-1:])
    for phrase in find_phrases(words, context.now.date(), expected=True):
        is_count = phrase.bare and (phrase.lone_number or not phrase.said.without("dates"))
        if not (is_count and words.match("selection.mark", phrase.start)):  # "the second", "the dentist one"
            time = replace(time.plus(phrase.said), vague=time.vague or phrase.said.vague)
            taken.append(phrase.places)
    words = words.without(*taken)
    which, words = _owner(replace(which, time=time), words, context)
    for mark in words.find_all("selection.mark"):
        which = replace(which, that=which.that or "that" in mark, several=which.several or "several" in mark)
        if "position" in mark:
            which = replace(which, position=max(mark.number("position") - 1, -1))
        if "everyone" in mark or "me" in mark:
            which = replace(which, who=Who(me="me" in mark, everyone="everyone" in mark))
    return which, words.dropping("selection.mark").dropping("selection.noise")


def _owner(which: Selection, words: Sentence, context: Context) -> tuple[Selection, Sentence]:
    """A name is the owner's only where no task is named: "Ben's birthday" is a subject."""
    if not context.names:
        return which, words
    for place in range(min(len(words), 12)):
        if named := name_at(words, place, context, ("of", "own")):
            rest = words.without(range(place, named[1]))
            if not rest.dropping("selection.mark").dropping("selection.noise"):
                return replace(which, who=Who(ids=(named[0],))), rest
    return which, words
