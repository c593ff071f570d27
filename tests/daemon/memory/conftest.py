import pytest

from tests.support.memory import remembering


@pytest.fixture(autouse=True)
def patient_with_the_graph(monkeypatch):
    """On a busy machine, a cold Neo4j takes longer over its first queries than a person is kept waiting."""
    monkeypatch.setattr("tomte.memory.graph.sync.READ_SECONDS", 120)
    monkeypatch.setattr("tomte.memory.card.view.GRAPH_SECONDS", 120)


@pytest.fixture(params=["sqlite", "neo4j"])
def store(request):
    """The Neo4j server, or None for the embedded store."""
    return request.getfixturevalue("neo4j") if request.param == "neo4j" else None


@pytest.fixture
async def home(tmp_path):
    async with remembering(tmp_path) as home:
        yield home


@pytest.fixture
async def either(tmp_path, store):
    """A memory on each graph store in turn."""
    async with remembering(tmp_path, store) as home:
        await home.memory.settle()
        yield home
