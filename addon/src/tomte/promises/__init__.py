"""Promises: reminders, alarms, timed commands, watches, messages and quiet wishes, until they are kept."""

from tomte.promises.agenda import listed_row, planned_row
from tomte.promises.answering import finish, snooze
from tomte.promises.cancelling import cancel, skip
from tomte.promises.listing import Waiting, has_come, told, waiting
from tomte.promises.making import (
    MAX_PROMISES,
    MAX_SUBJECT_CHARS,
    make,
    may_wake_up,
    planned,
    reschedule,
    reword,
)
from tomte.promises.messaging import aloud_words, heard
from tomte.promises.promise import Promise
from tomte.promises.reminding import draft_for, waiting_drafts
from tomte.promises.repeat_words import clock_words, date_words, joined
from tomte.promises.ringing import SNOOZE
from tomte.promises.rules import MAX_YEARS, is_too_frequent
from tomte.promises.schedule import Doubt, Grain, Schedule
from tomte.promises.table import PromiseTable
from tomte.promises.timing import occurrences, schedules
from tomte.promises.watch import Condition, Target, Watch
from tomte.promises.watch_words import reading_words
from tomte.promises.watching import holds, look, state_of, tell_watched
from tomte.promises.wording import day_words, moment_words, summary, time_words, when_words

__all__ = [
    "MAX_PROMISES",
    "MAX_SUBJECT_CHARS",
    "MAX_YEARS",
    "SNOOZE",
    "Condition",
    "Doubt",
    "Grain",
    "Promise",
    "PromiseTable",
    "Schedule",
    "Target",
    "Waiting",
    "Watch",
    "aloud_words",
    "cancel",
    "clock_words",
    "date_words",
    "day_words",
    "draft_for",
    "finish",
    "has_come",
    "heard",
    "holds",
    "is_too_frequent",
    "joined",
    "listed_row",
    "look",
    "make",
    "may_wake_up",
    "moment_words",
    "occurrences",
    "planned",
    "planned_row",
    "reading_words",
    "reschedule",
    "reword",
    "schedules",
    "skip",
    "snooze",
    "state_of",
    "summary",
    "tell_watched",
    "time_words",
    "told",
    "waiting",
    "waiting_drafts",
    "when_words",
]
