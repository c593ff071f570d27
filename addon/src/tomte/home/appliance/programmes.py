"""The programmes that a machine has run, as they look with hindsight."""

from collections import deque
from collections.abc import Iterable

from tomte.home.appliance.run import Run, endings
from tomte.home.times import HOUR, MINUTE

PROGRAMMES_KEPT = 40
SAME_RUN_WITHIN = HOUR
NEXT_LOAD_WITHIN = 15 * MINUTE


def learn(known: deque[Run], run: Run) -> None:
    """Add a run that is over. It may show that the one before it had only paused."""
    if known and (last := known[-1]).stop and run.started - last.last_work <= SAME_RUN_WITHIN:
        if not _is_another_load(run, last, known):
            known[-1] = last.joined(run)
            return
        if run.started - last.last_work <= NEXT_LOAD_WITHIN:
            # Where one load usually follows another, whoever is at the machine needs no word in between.
            last.stop.resumed = last.silence_before(run)
    if run.is_programme:
        known.append(run)


def _is_another_load(run: Run, last: Run, known: Iterable[Run]) -> bool:
    """A dryer does not soak, and a washer heats once. A dishwasher heats twice, so only its past can tell."""
    if run.sort == "dryer":
        return True
    both_heated = run.heated_at >= run.started and last.heated_at >= last.started
    return run.is_programme and ((run.sort == "washer" and both_heated) or bool(endings(known, run.stop)))
