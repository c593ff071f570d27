import pytest

from tests.daemon.home.household import Household


@pytest.fixture
def home():
    """One person, who has lived ten ordinary days. Day 10 is a Thursday."""
    return Household().live(range(10))
