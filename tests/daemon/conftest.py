import pytest

from tests.support.house import House


@pytest.fixture
def build(tmp_path_factory):
    """Makes houses, and closes them afterwards."""
    houses = []

    def make(*arguments, **options):
        houses.append(House(tmp_path_factory.mktemp("house"), *arguments, **options))
        return houses[-1]

    yield make
    for house in houses:
        house.close()


@pytest.fixture
def house(build):
    """Monday noon; Anna lives alone."""
    return build()
