"""Dreaming, forgetting and the regeneration test. The model proposes, and each step returns edits."""

from tomte.night.day import Day, StepResult, text_of
from tomte.night.exam import Paper, paper_of
from tomte.night.prompt import Dreamer, DreamPrompt, at_most, plain, up_to
from tomte.night.reading import Setting, read_day
from tomte.night.rules import Rules
from tomte.night.state import written

__all__ = [
    "Day",
    "DreamPrompt",
    "Dreamer",
    "Paper",
    "Rules",
    "Setting",
    "StepResult",
    "at_most",
    "paper_of",
    "plain",
    "read_day",
    "text_of",
    "up_to",
    "written",
]
