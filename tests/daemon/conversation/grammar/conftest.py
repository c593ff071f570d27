from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tomte.conversation.grammar import Context

NAMES = {"ben": "Ben", "anna": "Anna Berg", "masha": "Маша", "ivan": "Иван"}


@pytest.fixture
def monday():
    """Makes the context of Monday 11 January 2027, at noon unless told."""

    def context(language="en", hour=12, minute=0, **routine):
        now = datetime(2027, 1, 11, hour, minute, tzinfo=ZoneInfo("Europe/Berlin"))
        return Context(now, language, NAMES, **routine)

    return context


@pytest.fixture
def due():
    """Writes the first occurrences of a `When` as "Mon 11.01 17:00"."""
    return lambda when: " + ".join(f"{schedule.first:%a %d.%m %H:%M}" for schedule in when.schedules)
