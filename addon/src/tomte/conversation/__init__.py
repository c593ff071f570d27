"""Conversation: reading a person's words, and answering them by code or with a model."""

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.mentions import find_time
from tomte.conversation.lexicons import lexicon
from tomte.conversation.prompt import CONDUCT
from tomte.conversation.reports import is_report

__all__ = ["CONDUCT", "Context", "find_time", "is_report", "lexicon"]
