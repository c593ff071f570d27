"""A data folder with a little past, for the cards to show."""

import time
from contextlib import closing

from tomte.core.state_store import StateStore
from tomte.core.store import Batch
from tomte.protocol import Change
from tomte.soul.state import Motion, Sitting, Soul, Speech
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import Database
from tomte.storage.documents import write_document

MARKUP = "<img src=x onerror=alert(1)> **bold**"


def let_parliament_sit(path):
    """Four days ago: once over a talk in the kitchen, and once over someone's private one."""

    def sitting(id_, value, person, words):
        speeches = (Speech("warm", "yes", words), Speech("coward", "no", words))
        then = time.time() - 4 * 86400
        motion = Motion(id_, then, value, True, person, words, (), None, speeches)
        return Sitting(motion, then, "passed", 0.5, 0.53)

    sittings = (sitting("s1", "growth", "someone", "zebrafinch"), sitting("s2", "care", None, MARKUP))
    soul = Soul(weights=Soul().weights | {"care": 0.53, "growth": 0.53}, sittings=sittings)
    folder = DataFolder(path)
    with folder.locked(), closing(Database(folder.database)) as database:
        StateStore(database).commit(Batch(writes=[lambda sql: write_document(sql, "soul", soul)]))


def leave_the_door_open(path):
    """For an hour and a half, 30 hours ago."""
    rows = [("off", 72), ("on", 30), ("off", 28.5)]
    past = [Change("binary_sensor.front_door", state, time.time() - hours * 3600) for state, hours in rows]
    with closing(Database(DataFolder(path).database)) as database:
        StateStore(database).commit(Batch(history=past))
