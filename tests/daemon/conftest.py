import pytest

from script.devkit.neo4j import running_neo4j
from script.devkit.ollama import running_ollama
from tests.support.house import House


@pytest.fixture(scope="session")
def neo4j():
    with running_neo4j() as server:
        yield server


@pytest.fixture(scope="session")
def real_ollama():
    with running_ollama() as server:
        yield server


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
