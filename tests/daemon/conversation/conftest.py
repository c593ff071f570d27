import pytest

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
