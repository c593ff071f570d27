"""Live the story into a new data folder, up to the present.

Usage: FOLDER TIME_ZONE
"""

import asyncio
import shutil
import sys
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from tomte.cli.simulate import living
from tomte.home.times import HOUR, MINUTE, at_minute, local_date
from tomte.mind.moment import Moment
from tomte.night.schedule import NOON_MINUTE
from tomte.settings import Settings
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import Database

from .household import PastHousehold
from .story import read_story

# The gap is filled from the recorder, as in any home that Tomte joins.
ENDS_BEFORE_NOW = 15 * MINUTE
DREAMT_BY = 4 * HOUR  # after midnight


async def live(database: Database, zone: ZoneInfo, end: float) -> None:
    story = read_story()
    days = story[-1].day + 1
    # The story's last day is that of the latest dream.
    start = at_minute(zone, local_date(zone, end - DREAMT_BY) - timedelta(days=days), NOON_MINUTE)
    household = PastHousehold(story, zone)
    async with living(database, Settings(), None, household, start) as simulation:
        simulation.tick = HOUR
        for number in range(days + 1):
            await simulation.live_day(number, until=end)
        await simulation.daemon.act(_hand_over)


def _hand_over(m: Moment) -> None:
    """The real logins take these people over, and nothing that the past left unsaid holds up the demo."""
    for person in m.mind.people.values():
        person.user_id, person.unanswered, person.hold_until = None, 0, 0
        person.low_times, person.concern_times = [], []
    m.mind.desires, m.mind.drafts, m.mind.concerns, m.mind.sent = {}, {}, {}, []


def main(folder: Path, zone: ZoneInfo) -> None:
    """The folder appears whole, or not at all."""
    draft = DataFolder(folder.with_name(f"{folder.name}.new"))
    shutil.rmtree(draft.path, ignore_errors=True)
    with draft.locked(), closing(Database(draft.database)) as database:
        asyncio.run(live(database, zone, time.time() - ENDS_BEFORE_NOW))
    draft.path.rename(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), ZoneInfo(sys.argv[2]))
