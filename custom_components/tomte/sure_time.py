"""A clock that ignores sudden jumps forward, for what is deleted by its age."""

from time import monotonic, time

MIN_JUMP_SECONDS = 600
TRUSTED_AFTER_SECONDS = 6 * 3600  # as in the daemon


class SureTime:
    """The time that has surely come.

    Goes on from `start`, and follows a clock that is ahead of that only once it has held for hours.
    """

    def __init__(self, start: float) -> None:
        self._trusted = start - monotonic()
        self._offset, self._since = time() - monotonic(), monotonic()

    def __call__(self) -> float:
        now, running = time(), monotonic()
        if abs(now - running - self._offset) >= MIN_JUMP_SECONDS:
            self._offset, self._since = now - running, running
        elif running - self._since >= TRUSTED_AFTER_SECONDS:
            self._trusted = now - running
        return min(now, running + self._trusted)
