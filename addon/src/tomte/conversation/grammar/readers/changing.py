"""Changes: "move the vet reminder to ten to seven", "actually make that 4", "change it to say eggs"."""

from dataclasses import replace
from datetime import date

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.requests import Change, Request
from tomte.conversation.grammar.selection import select
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.times.durations import measure
from tomte.conversation.grammar.times.phrases import Phrase, find_phrases, whole_time
from tomte.conversation.grammar.times.spoken import SpokenTime

MAX_SPLITS = 6  # places tried for the "to" between what is changed and what it becomes


def read_change(frame: Match, context: Context) -> Request | None:
    today, words = context.now.date(), frame.after.trimmed(None, "change.closer")
    if "addition" in frame:
        return Change(select(frame, context), addition=frame.words("addition").spelled())
    if "length" in frame and (length := measure(frame)):  # "add ten minutes to my alarm"
        return Change(select(frame, context), SpokenTime(shift=length))
    old = words[:0]
    if instead := words.find("change.instead"):
        words, old = instead.before, instead.after
    if wording := words.find("change.wording"):
        return Change(select(frame, context, wording.before + old), subject=wording.after.worded())
    if found := _new_time(words, frame, today):
        time, target = found
        which = select(frame, context, _without_from(target) + old)
        is_other = "needs_time" in frame and "about" not in frame and which.subject  # "no, the film at 8"
        return None if is_other else Change(which, time)
    if "needs_time" in frame:
        return None
    joints = list(words.find_all("change.to"))
    # "The reminder to call Ben" only says which; a second "to", or one after a name for it, says what.
    is_named = frame.words("about").dropping("selection.noise") or "that" in frame
    if joints and "moves" not in frame and (joints[-1].start or is_named):
        which = select(frame, context, _without_from(joints[-1].before))
        return Change(which, subject=joints[-1].after.trimmed("subject.opener").worded())
    return Change(select(frame, context, words + old))


def _new_time(words: Sentence, frame: Match, today: date) -> tuple[SpokenTime, Sentence] | None:
    """The new time, and the words that are left to say which promise."""
    way = words.find("change.direction")
    is_back = "back" in frame or bool(way and "back" in way)
    if way and way.start == 0:
        words = way.after
    phrases = find_phrases(words, today, expected=True)
    if phrases and phrases[-1].said.shift and phrases[-1].end == len(words):
        return SpokenTime(shift=phrases[-1].said.shift), _before_length(words, phrases[-1])
    for joint in list(words.find_all("change.to"))[:MAX_SPLITS]:
        # In "make it ten to seven", the first number is no old time.
        is_one_time = "that" in frame and whole_time(words, today) and not words.match("change.from")
        if not is_one_time and (time := whole_time(joint.after, today)):
            return time, joint.before
    if not phrases or words[phrases[-1].end :].dropping("change.direction"):
        return None
    last, target = phrases[-1], words[: phrases[-1].start].dropping("change.direction")
    if (length := last.said.length) and ("moves" in frame or way or last.link == "at"):
        return SpokenTime(shift=-length if is_back else length), _before_length(words, last)
    if last.said.offset and not last.said.clocks:
        return SpokenTime(shift=last.said.offset), target
    is_new = "that" in frame or (last.link == "for" and frame.words("about").dropping("selection.noise"))
    if is_new or "needs_time" in frame or ("onto" in frame and last.link):
        return replace(last.said, bound=None), target
    return None


def _before_length(words: Sentence, phrase: Phrase) -> Sentence:
    """In "my alarm tomorrow by an hour", the day says which promise is moved."""
    length = words.find("time.duration", phrase.start)
    end = length.start if length and phrase.said.without("length", "shift") else phrase.start
    return words[:end].dropping("change.direction")


def _without_from(words: Sentence) -> Sentence:
    old = words.find("change.from")
    return old.before + old.after if old else words
