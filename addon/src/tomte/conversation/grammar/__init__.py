"""Tomte's grammar: words in, a typed request out, with no model and no effect."""

from tomte.conversation.grammar.answers import (
    is_never_mind,
    read_choice,
    read_half,
    read_time,
    read_who,
    read_yes_no,
)
from tomte.conversation.grammar.asides import cores, holds_a_request
from tomte.conversation.grammar.candidates import read_candidates
from tomte.conversation.grammar.completing import complete, complete_when, in_half, on_day
from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.home_questions import HomeQuestion
from tomte.conversation.grammar.mentions import (
    ends_in_its_verb,
    find_look_back,
    find_time,
    read_end,
    read_last_day,
    read_new_limit,
    read_statement,
    read_waking,
)
from tomte.conversation.grammar.readers.home_questions import Name, name_of, read_home_question
from tomte.conversation.grammar.readers.machines import MachineQuestion, read_machine_question
from tomte.conversation.grammar.reading import read, read_implied
from tomte.conversation.grammar.ringing import read_over_ringing
from tomte.conversation.grammar.times.calendar import span_of
from tomte.conversation.grammar.times.durations import later
from tomte.conversation.grammar.times.existing import occurrence_named, reschedule
from tomte.conversation.grammar.times.past import Period
from tomte.conversation.grammar.times.periods import end_at
from tomte.conversation.grammar.times.resolving import resolve

__all__ = [
    "Context",
    "HomeQuestion",
    "MachineQuestion",
    "Name",
    "Period",
    "complete",
    "complete_when",
    "cores",
    "end_at",
    "ends_in_its_verb",
    "find_look_back",
    "find_time",
    "holds_a_request",
    "in_half",
    "is_never_mind",
    "later",
    "name_of",
    "occurrence_named",
    "on_day",
    "read",
    "read_candidates",
    "read_choice",
    "read_end",
    "read_half",
    "read_home_question",
    "read_implied",
    "read_last_day",
    "read_machine_question",
    "read_new_limit",
    "read_over_ringing",
    "read_statement",
    "read_time",
    "read_waking",
    "read_who",
    "read_yes_no",
    "reschedule",
    "resolve",
    "span_of",
]
