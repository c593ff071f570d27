"""Quiet hours and routines, learned from ordinary sensors without labels."""

from tomte.home.rhythm.learner import Rhythm
from tomte.home.rhythm.routines import Routine

__all__ = ["Rhythm", "Routine"]
