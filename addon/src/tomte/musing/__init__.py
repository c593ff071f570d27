"""Musing, Tomte's background thinking by day: reflecting on a talk, pondering and wondering."""

from tomte.musing.prompts import WONDER, fit_question

__all__ = ["WONDER", "fit_question"]
