"""A machine's door, which shows whether its load is still inside, and how long loads are usually left."""

from collections import deque
from statistics import median

from tomte.home.appliance.run import Run
from tomte.home.times import DAY, HOUR

LEFT_AFTER = 2 * HOUR
LEFT_LONGER_THAN_USUAL = 1.5
UNLOADINGS_KEPT = 10


class Door:
    """Where the machine has no sensor on its door, this never learns anything."""

    def __init__(self) -> None:
        self.opened_at: float | None = None  # for the first time since the latest run
        self._is_open: bool | None = None
        self._shut_at: float | None = None  # it has been watched, and shut, ever since
        self._waits: deque[float] = deque(maxlen=UNLOADINGS_KEPT)

    def see(self, *, is_open: bool | None, time: float, done_since: float | None) -> None:
        """`done_since` is None while opening the door would be no unloading."""
        if is_open is None or is_open:
            self._shut_at = None
        elif self._is_open:
            self._shut_at = time
        self._is_open = is_open
        if is_open and done_since is not None and self.opened_at is None:
            self.opened_at = time
            self._waits.append(time - done_since)

    def worked_on(self, until: float) -> None:
        """An opening in the middle of a run was only a pause."""
        if self.opened_at is not None and self.opened_at < until:
            self.opened_at = None
            self._waits.pop()

    def is_still_shut(self, run: Run) -> bool:
        """A door counts only if it was seen to shut for this run: its sensor may be dead."""
        return self._shut_at is not None and run.started - DAY <= self._shut_at <= run.last_work

    @property
    def left_after(self) -> float:
        """How long a load may lie before that is worth a word. Some households always let it lie."""
        return max(LEFT_AFTER, LEFT_LONGER_THAN_USUAL * median(self._waits or [0]))
