"""Spoken times: their pieces, the phrases that these form, and the schedules that they mean."""
