"""A simulated month's journal with no model: how many entries differ, and whether each statement is true."""

import argparse
import asyncio
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from pathlib import Path

from benchmarks.journal_tracing import AMOUNT, Evidence, Statement, statements
from tomte.cli.simulate import living
from tomte.memory import Note
from tomte.protocol import Change
from tomte.replay.furnished import FurnishedHousehold
from tomte.replay.generated import ZONE, ScriptedTalk
from tomte.settings import Settings
from tomte.storage.database import Database


@dataclass(frozen=True)
class Month:
    """The entries of the household and of each person, oldest first, and what is said in them."""

    entries: Sequence[Note]
    traced: Sequence[Statement]
    untraced: Sequence[Statement]
    beliefs: Sequence[Note]

    @property
    def differing_in_words(self) -> int:
        """The entries that are like no other, once the date and all numbers are taken out."""
        return self._unique(lambda text: re.sub(rf"{AMOUNT}|\d+", "", text.partition("\n")[2]))

    @property
    def differing_in_substance(self) -> int:
        """The same, whatever the wording, the order, the remarks and the questions."""
        return self._unique(lambda text: frozenset(statement.substance for statement in statements(text)))

    def _unique(self, essence: Callable[[str], Hashable]) -> int:
        return sum(count == 1 for count in Counter(essence(entry.text) for entry in self.entries).values())


async def live(folder: Path, seed: int, first: date, days: int) -> Month:
    household, began = FurnishedHousehold(seed), datetime.combine(first, time(12), ZONE).timestamp()
    with closing(Database(folder / "tomte.db")) as database:
        async with living(database, Settings(), None, household, began) as simulation:
            for number in range(days):
                await simulation.live_day(number)
            notes, audiences = simulation.memory.reader.notes, (None, *((p.id,) for p in household.people))
            entries = [entry for audience in audiences for entry in notes(audience, {"journal": 2 * days})]
            beliefs = notes(None, {"self": 10, "hypothesis": 10})
    happened = [
        each for number in range(days) for each in household.day(number, first + timedelta(days=number))
    ]
    changes = sorted((each for each in happened if isinstance(each, Change)), key=lambda change: change.time)
    talks = [each for each in happened if isinstance(each, ScriptedTalk)]
    talks += filter(None, (household.reply(m.person, m.ref, at) for at, m in simulation.messages))
    verdicts: dict[bool, list[Statement]] = {True: [], False: []}
    for entry in entries:
        # So a private word in the household's entry, or in another's, is not borne out.
        own = [talk for talk in talks if entry.private_to == (talk.person and (talk.person.id,))]
        evidence = Evidence(changes, own, began, entry.time, date.fromisoformat(entry.text[2:12]))
        for statement in statements(entry.text):
            verdicts[evidence.bears_out(statement)].append(statement)
    return Month(sorted(entries, key=lambda entry: entry.time), verdicts[True], verdicts[False], beliefs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first", type=date.fromisoformat, default=date(2027, 1, 11), metavar="DATE")
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--show", action="store_true", help="print the entries")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        month = asyncio.run(live(Path(folder), options.seed, options.first, options.days))
    for note in (*month.entries, *month.beliefs) if options.show else ():
        print(f"[{', '.join(note.private_to or ['household'])}] {note.text}\n")
    shared = [entry for entry in month.entries if entry.private_to is None]
    words = sum(len(entry.text.split()) for entry in shared) // len(shared)
    print(f"Entries: {len(month.entries)}, of which the household's: {len(shared)}")
    print(f"Like no other in words: {month.differing_in_words}; in substance: {month.differing_in_substance}")
    print(f"Words in the household's: {words} on average")
    print(f"Statements traced to events: {len(month.traced)} of {len(month.traced) + len(month.untraced)}")
    for statement in month.untraced:
        print(f"  not traced: {statement.text}")


if __name__ == "__main__":
    main()
