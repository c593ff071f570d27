"""Conversations through Assist: intents, tools, exposure and the guard."""
