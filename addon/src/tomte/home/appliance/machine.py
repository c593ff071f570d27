"""One washer, dryer or dishwasher: what it is doing now, and the programmes that it has run."""

import math
from collections import deque
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from tomte.home.appliance import ending, programmes, remaining
from tomte.home.appliance.door import Door
from tomte.home.appliance.programmes import PROGRAMMES_KEPT, SAME_RUN_WITHIN
from tomte.home.appliance.run import (
    LIGHT_WATTS,
    LONGEST_TUMBLING_GAP,
    MAIN_WATT_HOURS,
    QUICK_READING_WITHIN,
    Mark,
    Run,
    Sort,
)
from tomte.home.times import HOUR, MINUTE

WORKING_WATTS = 10.0
HIGHEST_STANDBY_WATTS = 20.0
ABOVE_STANDBY_WATTS = 4.0
STARTING_WATTS = 30.0  # a display or a door lock, in the wait for a delayed start, draws less
FALSE_START_AFTER = 5 * MINUTE
FALSE_START_DUTY = 0.25
SOONEST_VERDICT = 2 * MINUTE
GAP_WORTH_NOTING = 10 * MINUTE
NEWS_AFTER_A_GAP_OF = 30 * MINUTE
SWITCH_LAGS_BY = 90.0  # seconds for which a plug may still report what it drew


class Phase(StrEnum):
    """What a machine is doing."""

    IDLE = "idle"  # it has run no programme, or its last run was too short for one
    RUNNING = "running"
    FINISHED = "finished"
    CUT = "cut"  # its plug was switched off in mid-programme
    LOST = "lost"  # its plug went offline in mid-programme


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a run came out, from when that is known, and when its work ended."""

    phase: Phase
    at: float
    ended: float
    is_programme: bool = False  # and not just a spin
    was_seen: bool = False  # or else `ended` is only when it was last seen to work

    @property
    def is_news(self) -> bool:
        return self.is_programme and self.was_seen


class Appliance:
    """A machine's state follows from its changes alone, however often it is looked at between them."""

    def __init__(self, sort: Sort = "washer") -> None:
        self.sort: Sort = sort
        self.programmes: deque[Run] = deque(maxlen=PROGRAMMES_KEPT)
        self.run: Run | None = None  # the latest that came to main work
        self.watts: float | None = None
        self.door = Door()
        self._read_at = self._reported_at = -math.inf
        self._standby = math.inf
        self._fell_from, self._fell_at = 0.0, -math.inf  # from one idle level to a lower
        self._starting: Run | None = None  # work that may turn out to be the next run
        self._settled: Verdict | None = None
        self._foreseen: Verdict | None = None
        self._dark_since: float | None = None  # the plug is offline or switched off
        self._watts_before_dark = 0.0
        self._seen_again_at = -math.inf
        self._off_since: float | None = None

    def read(self, watts: float | None, time: float) -> None:
        """Take in the power, which is None while the plug is offline."""
        step, self._reported_at = time - self._reported_at, time
        time = self._advance(time)
        if self._off_since is not None and watts is not None:
            if watts <= WORKING_WATTS or time - self._off_since <= SWITCH_LAGS_BY:
                return
            self._come_back(time)
            self._off_since = None  # that switch does not feed this machine
        if watts is None:
            self._go_dark(time)
            return
        self._come_back(time)
        if self.watts is not None and watts + ending.SAME_LEVEL_WATTS < self.watts <= WORKING_WATTS:
            self._fell_from, self._fell_at = self.watts, time
        self.watts, self._standby = watts, min(self._standby, max(watts, 0.0))
        if run := self._open_run or self._starting:
            run.quick_readings += 0 < step < QUICK_READING_WITHIN
        if self._open_run is None and self._is_working:
            self._note_start(watts, time)

    def switch(self, *, on: bool, time: float) -> None:
        """Many plugs go on showing their last reading once they are switched off."""
        if on == (self._off_since is None):
            return
        time = self._advance(time)
        if on:
            self._come_back(time)
            self._off_since, self.watts = None, 0.0
        else:
            self._off_since = time
            self._go_dark(time)

    def see_door(self, *, is_open: bool | None, time: float) -> None:
        """Take in the state of its door, which is None while that is not known."""
        time = self._advance(time)
        done_since = self._settled.at if self._settled else None
        # A dishwasher is opened for one more cup, and some open by themselves to dry.
        if self._open_run and self.sort != "dishwasher" and not self._is_working:
            done_since = time
        self.door.see(is_open=is_open, time=time, done_since=done_since)

    @property
    def verdict(self) -> Verdict | None:
        """The latest run's, which is in the future while more work may come. None while it works."""
        if self._settled or self.run is None:
            return self._settled
        if self._foreseen is None and not self._is_working:
            self._foreseen = self._judge(self.run)
        return self._foreseen

    def phase(self, now: float) -> Phase:
        if now >= self._begins_at:
            return Phase.RUNNING
        if self.run is None:
            return Phase.IDLE
        verdict = self.verdict if self._may_be_over(now) else None
        if verdict is None or now < verdict.at:
            return Phase.RUNNING
        return Phase.IDLE if verdict.phase is Phase.FINISHED and not self.run.has_worked else verdict.phase

    def finished(self, now: float) -> Verdict | None:
        """The verdict, if the latest run has finished."""
        return self.verdict if self.phase(now) is Phase.FINISHED else None

    def current(self, now: float) -> Run | None:
        """The run that is going on."""
        if self.phase(now) is not Phase.RUNNING:
            return None
        return self._starting if now >= self._begins_at else self.run

    def is_stirring(self, now: float) -> bool:
        """Whether it draws power for something that is no programme yet."""
        return self._is_working and not self._is_tumbling(now) and self.phase(now) is not Phase.RUNNING

    def _is_tumbling(self, now: float) -> bool:
        """Whether the drum still turns now and then. Opening the door puts an end to that."""
        if self.run is None or self.run.stop is None or not self.run.tumbles or self.watts is None:
            return False
        longest = max(turn.silence for turn in self.run.stop.turns)
        return now - self.run.last_work <= min(LONGEST_TUMBLING_GAP, 2 * longest)

    def silent_for(self, now: float) -> float:
        run = self._open_run
        return 0.0 if self._is_working or run is None else now - run.last_work

    def time_left(self, now: float) -> tuple[float, float] | None:
        """The least and the most seconds that the current run should still take, if that is known."""
        if (run := self.current(now)) is None or self.watts is None:
            return None
        held = max(0.0, now - self._read_at) if self._is_working else 0.0
        reached = Mark(run.worked + held, run.energy + self.watts * held / HOUR, now)
        return remaining.time_left(run, self.programmes, reached, is_working=self._is_working)

    def sign_of_a_load(self, now: float) -> Literal["shut", "tumbling"] | None:
        """What shows that the last load is still inside."""
        if self.run is None or self.door.opened_at is not None:
            return None
        if self.door.is_still_shut(self.run):
            return "shut"
        return "tumbling" if self._is_tumbling(now) else None

    @property
    def is_offline(self) -> bool:
        return self.watts is None and self._off_since is None

    def next_look(self, now: float) -> float:
        """When its phase next changes if nothing is reported, which may be never."""
        times = (self._begins_at, self.verdict.at if self.verdict else math.inf)
        return min((time for time in times if time > now), default=math.inf)

    @property
    def _is_working(self) -> bool:
        high = self._standby + ABOVE_STANDBY_WATTS if self._standby <= HIGHEST_STANDBY_WATTS else 0.0
        return self.watts is not None and self.watts > max(WORKING_WATTS, high)

    @property
    def _open_run(self) -> Run | None:
        return None if self._settled else self.run

    @property
    def _begins_at(self) -> float:
        """When the work that has started becomes a run, if it goes on as it is."""
        if self._starting is None or self.watts is None or self.watts <= LIGHT_WATTS:
            return math.inf
        return self._read_at + (MAIN_WATT_HOURS - self._starting.effort) / (self.watts - LIGHT_WATTS) * HOUR

    def _may_be_over(self, now: float) -> bool:
        """It spares judging each of a wash's hundreds of short silences."""
        if self._settled or self.run is None or self.run.stop is None:
            return True
        return now >= self.run.stop.at + SOONEST_VERDICT

    def _advance(self, time: float) -> float:
        """Account for the time up to a change, which cannot be earlier than the last."""
        since, time = self._read_at, max(time, self._read_at)
        run = self._open_run
        verdict = self.verdict if run and self._may_be_over(time) else None
        if run and verdict and time >= verdict.at and verdict.phase is Phase.FINISHED:
            self._settle(run, verdict)
        if self.watts is not None and time > since:
            self._hold(self.watts, since, time)
        self._read_at, self._foreseen = time, None
        return time

    def _hold(self, watts: float, since: float, until: float) -> None:
        if not self._is_working:
            for each in filter(None, (self.run, self._starting)):
                each.idle(watts, since, until)
        elif run := self._open_run:
            run.work(watts, since, until)
            if run.stop:
                self.door.worked_on(run.stop.at)
        else:
            if self.run:
                self.run.stir(since, until)
            if self._starting:
                self._starting.work(watts, since, until)
                if self._starting.stop:
                    self._begin(self._starting)

    def _note_start(self, watts: float, time: float) -> None:
        if (run := self._starting) and time > run.last_work:
            age = time - run.started
            is_fitful = age > FALSE_START_AFTER and run.worked < FALSE_START_DUTY * age
            if is_fitful or time - run.last_work > FALSE_START_AFTER:
                self._starting = None
        if self._starting is None and watts > STARTING_WATTS:
            self._starting = Run(self.sort, time, time)

    def _begin(self, run: Run) -> None:
        if self.run:
            self.run.hand_over(run.started)
        self.run, self._starting, self._settled, self.door.opened_at = run, None, None, None

    def _go_dark(self, time: float) -> None:
        if self._dark_since is None:
            self._dark_since, self._watts_before_dark = time, self.watts or 0.0
        self.watts = self._starting = None

    def _come_back(self, time: float) -> None:
        if self._dark_since is None:
            return
        if (run := self._open_run) and time - self._dark_since > SAME_RUN_WITHIN:
            phase = Phase.FINISHED if self._off_since is None else Phase.CUT
            self._settle(run, Verdict(phase, time, run.last_work))
        elif run:
            run.has_gap |= time - self._dark_since > GAP_WORTH_NOTING
            self._seen_again_at = time
        self._dark_since, self._foreseen = None, None

    def _judge(self, run: Run) -> Verdict:
        assert run.stop
        watts = self._watts_before_dark if self.watts is None else self.watts
        soonest = max(self._read_at, run.stop.at + SOONEST_VERDICT)
        ended = run.stop.at if run.tumbles else run.last_work
        if self._dark_since is not None and not self._had_ended(run, watts, self._dark_since):
            return Verdict(Phase.LOST if self._off_since is None else Phase.CUT, soonest, ended)
        if self._off_since is not None:
            return Verdict(Phase.FINISHED, soonest, ended, run.is_programme, was_seen=True)
        at = ending.over_at(run, self.programmes, min(watts, WORKING_WATTS), self._standby)
        if at < (holds_at := self._fell_at + SOONEST_VERDICT):  # or the fall may be a flicker
            at = min(holds_at, max(at, ending.over_at(run, self.programmes, self._fell_from, self._standby)))
        unseen = self._seen_again_at - run.last_work
        if unseen > 0:
            at = max(at, self._seen_again_at + min(unseen, ending.WAIT_WHEN_UNSURE))
        return Verdict(
            Phase.FINISHED, max(at, soonest), ended, run.is_programme, unseen < NEWS_AFTER_A_GAP_OF
        )

    def _had_ended(self, run: Run, watts: float, time: float) -> bool:
        """Whether its work was done when its plug went dark."""
        is_at_rest = watts <= min(WORKING_WATTS, self._standby + ending.SAME_LEVEL_WATTS) and (
            time - run.last_work >= SOONEST_VERDICT or watts + ending.SAME_LEVEL_WATTS < run.pause_level
        )
        return is_at_rest or ending.is_at_its_end(run, self.programmes)

    def _settle(self, run: Run, verdict: Verdict) -> None:
        self._settled = verdict
        if verdict.phase is Phase.FINISHED and not run.has_gap:
            programmes.learn(self.programmes, run)
