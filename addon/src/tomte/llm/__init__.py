"""Asking a model: prompts' budgets, routing, checks on what it says, and the model servers."""
