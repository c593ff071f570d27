import pytest

from tests.support import porch as support


@pytest.fixture
async def porch(tmp_path):
    """Monday noon; Anna and Ben are home. The model is scripted, so nothing here shows how well one sees."""
    async with support.porch(tmp_path) as place:
        yield place


@pytest.fixture
def home(porch):
    return porch.home
