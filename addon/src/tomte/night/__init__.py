"""Dreaming, forgetting and the regeneration test. The model proposes, and each step returns edits."""

from tomte.night.day import Day, StepResult, text_of
from tomte.night.exam import Paper, paper_of
from tomte.night.house.choosing import is_surprise
from tomte.night.house.facts import Alarm, Blind, HouseDay, LeftOpen, Usage
from tomte.night.house.things import Sort
from tomte.night.prompt import Dreamer, light_facts, line_of, note_of, own_words
from tomte.night.reading import Setting, read_day
from tomte.night.rules import Rules
from tomte.night.state import written

__all__ = [
    "Alarm",
    "Blind",
    "Day",
    "Dreamer",
    "HouseDay",
    "LeftOpen",
    "Paper",
    "Rules",
    "Setting",
    "Sort",
    "StepResult",
    "Usage",
    "is_surprise",
    "light_facts",
    "line_of",
    "note_of",
    "own_words",
    "paper_of",
    "read_day",
    "text_of",
    "written",
]
