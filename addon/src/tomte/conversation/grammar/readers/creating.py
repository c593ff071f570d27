"""New reminders and wake-up alarms: a frame, a person, a time and a subject, in any order."""

from dataclasses import replace

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.people import read_people
from tomte.conversation.grammar.requests import CreateAlarm, CreateReminder, Request, Who
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.subject import lean_of, split_time
from tomte.conversation.grammar.times.phrases import find_phrases, is_closed_at, whole_time
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.spoken import Repeat, SpokenTime


def read_reminder(frame: Match, context: Context) -> Request | None:
    who, after = _addressee(frame, context, "to")
    insistent = "insistent" in frame or bool(frame.sentence.find("insistent"))
    said, subject = _time_and_subject(frame, after.dropping("insistent"), context)
    if after.match("recall") or (subject.match("recall") and not after.match("subject.task") and not said):
        return None  # "remind me what her name is" asks for an answer
    if "needs_time" in frame and not (said and (subject or said.clocks or said.delay)):
        return None
    when = resolve(said, context, lean_of(frame.sentence))
    return CreateReminder(subject.worded(), when, who, insistent)


def read_alarm(frame: Match, context: Context) -> Request | None:
    who, after = _addressee(frame, context, "whom")
    said, label = _time_and_subject(frame, after.trimmed("alarm.opener"), context)
    last = find_phrases(label, context.now.date(), expected=True)[-1:]
    if last and not (said.clocks or said.delay) and last[0].end == len(label):
        said, label = said.plus(last[0].said), label[: last[0].start]  # "alarm 7", "for work for 6"
    if "needs_time" in frame and not (said.clocks or said.delay or said.length):
        return None
    label = label.dropping("alarm.aside").trimmed("alarm.opener", "alarm.closer").trimmed("subject.opener")
    if label.find("alarm.contrary"):
        return None  # "have the alarm not ring at six"
    lean = lean_of(label + frame.words("label"))
    return CreateAlarm(resolve(said, context, lean, waking=True), label.worded(), who)


def _addressee(frame: Match, context: Context, case: str) -> tuple[Who, Sentence]:
    after = frame.after
    if "verb" in frame:
        time = next((one for one in find_phrases(after[:12], context.now.date()) if not one.start), None)
        who, rest = read_people(after, context, (case,), strangers=not time)
        if time and not who:  # a language may put the time first: "remind at eight Ben of the bins"
            late, task = read_people(after[time.end :], context, (case,), strangers=True)
            if late and (task.match("person.after_time") if task else late.ids):
                return late, after[: time.end] + task
        return who or Who(me=True), rest
    if lead := after.match("person.for"):
        # "A reminder for Ben's present" is not to go to Ben.
        who, rest = read_people(lead.after, context, ("own", "of") if lead.end else ())
        if who and (not who.ids or is_closed_at(rest, 0)):
            return who, rest
        if relative := lead.after.match("person.relative"):
            return Who(unknown=lead.after[: relative.end].spelled()), relative.after
    return Who(me="everyone" not in frame, everyone="everyone" in frame), after


def _time_and_subject(frame: Match, after: Sentence, context: Context) -> tuple[SpokenTime, Sentence]:
    today = context.now.date()
    before = frame.before.dropping("insistent").trimmed("courtesy", "connector").trimmed("preamble")
    said, label = SpokenTime(), frame.words("label").trimmed("label.noise", "label.noise")
    if plain := whole_time(before, today):
        said, before = plain, before[:0]
    phrases = [phrase for phrase in find_phrases(label, today, expected=True) if not phrase.lone_number]
    for phrase in phrases:  # "a daily 7 am alarm"
        said = said.plus(phrase.said)
    label = label.without(*(phrase.places for phrase in phrases))
    own, subject = split_time(after, today, said, set_for="verb" not in frame or "set_for" in frame)
    if "habit" in frame and not (own.repeat or own.has_day or own.delay or own.presence):
        own = replace(own, repeat=Repeat("DAILY"))  # a language may have a verb for "remind regularly"
    if own.shift and (before or own.clocks):  # "I leave at eight; remind me ten minutes earlier"
        own = replace(own.without("shift"), offset=own.shift)
    if not before:
        return own, subject + label if subject and label else subject or label
    # "The bins go out on Tuesday; remind me at seven."
    merged, reason = split_time(before, today, own)
    if subject and not subject.whole("pronoun") and own and not own.offset:
        # The reason's day may be the reminder's too, or the reminder may be meant to come before it.
        is_unsure = merged.has_day and not (own.has_day or own.delay or own.repeat or own.presence)
        merged = replace(merged, vague=True) if is_unsure else own
    if not subject or subject.whole("pronoun"):
        return merged, label + reason
    return merged, reason + subject if subject.find("pronoun.object") else subject
