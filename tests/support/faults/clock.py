"""The host's wall clock, which the daemon and Home Assistant share."""

from dataclasses import dataclass

from tomte.core.clock import VirtualClock


@dataclass
class FaultyClock(VirtualClock):
    """It shows `now`, which is `error` ahead of the time by which the household lives."""

    error: float = 0.0
    is_glitch: bool = False  # the error lasts only seconds
    has_leapt: bool = False  # by days or more, for good

    @property
    def true(self):
        return self.now - self.error

    def go_wrong(self, by, *, glitch):
        self.now, self.error, self.is_glitch = self.now + by, by, glitch

    def come_right(self):
        self.now, self.error, self.is_glitch = self.true, 0.0, False
