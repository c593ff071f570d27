import pytest

from tests.support.dreamer import StandIn
from tests.support.nights import sleepers


@pytest.fixture
async def home(tmp_path):
    """Monday noon, with the stand-in model."""
    async with sleepers(tmp_path, StandIn()) as running:
        yield running
