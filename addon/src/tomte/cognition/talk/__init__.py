"""Answering a person: reflexes, the prompt, the tools and the loop with the model."""
