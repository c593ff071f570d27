"""Answering a question from memory with no model, or knowing that nothing answers it."""
