import pytest

from script.devkit.neo4j import running_neo4j
from script.devkit.ollama import running_ollama
from tests.support.house import House

SERVER_FIXTURES = {"broker", "neo4j", "real_ollama"}


def pytest_itemcollected(item):
    """Mark the tests that get a server from a fixture. One that starts its own has the mark written on it."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    if SERVER_FIXTURES & set(item.fixturenames) or parameters.get("store") == "neo4j":
        item.add_marker(pytest.mark.server)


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
