"""Dreaming, forgetting and the regeneration test. The model proposes, and each step returns edits."""

from tomte.night.day import Day, StepResult, text_of
from tomte.night.exam import Paper, paper_of
from tomte.night.house.choosing import is_surprise
from tomte.night.house.facts import Alarm, Blind, HouseDay, LeftOpen, Usage
from tomte.night.house.things import Sort
from tomte.night.prompt import Dreamer, DreamPrompt, Number, plain
from tomte.night.reading import Setting, read_day
from tomte.night.rules import Rules
from tomte.night.state import written

__all__ = [
    "Alarm",
    "Blind",
    "Day",
    "DreamPrompt",
    "Dreamer",
    "HouseDay",
    "LeftOpen",
    "Number",
    "Paper",
    "Rules",
    "Setting",
    "Sort",
    "StepResult",
    "Usage",
    "is_surprise",
    "paper_of",
    "plain",
    "read_day",
    "text_of",
    "written",
]
