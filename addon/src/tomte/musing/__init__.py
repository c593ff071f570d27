"""Musing, Tomte's background thinking by day: reflecting on a talk, pondering and wondering."""

from tomte.musing.prompts import fit_question

__all__ = ["fit_question"]
