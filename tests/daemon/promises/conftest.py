import pytest

from tests.support.household import household


@pytest.fixture
async def home(tmp_path):
    """Monday 11 January at noon. Quiet hours are fixed."""
    async with household(tmp_path, models=()) as home:
        yield home
