"""Promises: reminders, wake-up alarms and timed commands, from being made until they are kept."""

from tomte.promises.answering import finish, snooze
from tomte.promises.cancelling import cancel, skip
from tomte.promises.listing import Waiting, has_come, told, waiting
from tomte.promises.making import MAX_PROMISES, MAX_SUBJECT_CHARS, make, may_wake_up, reschedule, reword
from tomte.promises.promise import Promise
from tomte.promises.repeat_words import clock_words, date_words, joined
from tomte.promises.ringing import SNOOZE
from tomte.promises.rules import is_too_frequent
from tomte.promises.schedule import Doubt, Grain, Schedule
from tomte.promises.table import PromiseTable
from tomte.promises.timing import occurrences, schedules
from tomte.promises.wording import day_words, moment_words, summary, time_words, when_words

__all__ = [
    "MAX_PROMISES",
    "MAX_SUBJECT_CHARS",
    "SNOOZE",
    "Doubt",
    "Grain",
    "Promise",
    "PromiseTable",
    "Schedule",
    "Waiting",
    "cancel",
    "clock_words",
    "date_words",
    "day_words",
    "finish",
    "has_come",
    "is_too_frequent",
    "joined",
    "make",
    "may_wake_up",
    "moment_words",
    "occurrences",
    "reschedule",
    "reword",
    "schedules",
    "skip",
    "snooze",
    "summary",
    "time_words",
    "told",
    "waiting",
    "when_words",
]
