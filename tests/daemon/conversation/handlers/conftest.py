import pytest

from tests.support.house import ANNA
from tomte.promises.feature import PromiseFeature


@pytest.fixture
def say(plain):
    """Says each sentence, with no model, and gives the last answer. `who=None` is the kitchen speaker."""

    async def say(*sentences, who=ANNA, **fields):
        fields = fields if who else {"satellite": "assist_satellite.kitchen"} | fields
        return [await plain.talk(sentence, who, **fields) for sentence in sentences][-1]

    return say


@pytest.fixture
def waiting(plain):
    """Gives the texts of the promises that are still to be kept, whoever's they are."""
    table = plain.daemon.feature(PromiseFeature).table
    return lambda: sorted(promise.text for promise in table.by_id.values() if not promise.is_finished)
