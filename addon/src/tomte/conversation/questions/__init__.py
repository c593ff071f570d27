"""Answers about the home, now and in the past, made by code from what Home Assistant shows."""
