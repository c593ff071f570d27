"""Tell from an appliance's power when a programme has finished."""

import math
from dataclasses import dataclass

from tomte.home.times import MINUTE

WORKING_WATTS = 10.0
STANDBY_MARGIN_WATTS = 1.0
SHORTEST_PROGRAMME = 15 * MINUTE
MIN_WORK = 5 * MINUTE  # a dryer's turn of the drum now and then is no programme
# A machine that pauses still draws a few watts. One that has switched off is back at standby.
WAIT_AT_STANDBY = 5 * MINUTE
WAIT_IN_PAUSE = 14 * MINUTE


@dataclass(slots=True)
class Appliance:
    """The current or last run of one machine."""

    watts: float = 0.0
    standby: float = math.inf
    started: float | None = None
    worked: float = 0.0
    read_at: float = 0.0
    idle_since: float = 0.0
    over_at: float = math.inf  # when the run counts as over, unless work resumes

    def read(self, watts: float, time: float) -> None:
        was_working = self.watts > WORKING_WATTS
        if was_working:
            self.worked += time - self.read_at
            self.idle_since = time
        self.standby = min(self.standby, watts)
        if watts > WORKING_WATTS:
            if self.started is None or time >= self.over_at:
                self.started, self.worked = time, 0.0
            self.over_at = math.inf
        elif time < self.over_at:
            at_standby = watts <= self.standby + STANDBY_MARGIN_WATTS and watts < WORKING_WATTS / 4
            self.over_at = max(time, self.idle_since + (WAIT_AT_STANDBY if at_standby else WAIT_IN_PAUSE))
        self.watts, self.read_at = watts, time

    def finished(self, now: float) -> bool:
        return (
            self.started is not None
            and now >= self.over_at
            and self.worked >= MIN_WORK
            and self.idle_since - self.started >= SHORTEST_PROGRAMME
        )
