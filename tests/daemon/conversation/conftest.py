import pytest

from tests.support.errands import USUAL, Errands
from tests.support.household import household


@pytest.fixture
async def home(tmp_path):
    """Monday noon, with one scripted model."""
    async with household(tmp_path) as running:
        yield running


@pytest.fixture
async def plain(tmp_path):
    """Monday noon, with no model."""
    async with household(tmp_path, models=()) as running:
        yield running


@pytest.fixture
async def errands(plain):
    """That home has two lists, a calendar and the weather."""
    stand_in = Errands(plain)
    await stand_in.expose(*USUAL)
    return stand_in
