"""Observations about the home: what is new, changed or worth knowing, each by a test against its own past."""
