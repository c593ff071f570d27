"""Conversation: reading a person's words, and answering them by code or with a model."""

from tomte.conversation.lexicons import lexicon
from tomte.conversation.prompt import CONDUCT
from tomte.conversation.reports import is_report
from tomte.conversation.when import future

__all__ = ["CONDUCT", "future", "is_report", "lexicon"]
