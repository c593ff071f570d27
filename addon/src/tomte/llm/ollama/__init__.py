"""Ollama: its own API for answers, and managing the models on it."""
