"""Thinking with a model: the model proposes, and code decides."""
