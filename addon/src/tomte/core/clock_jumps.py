"""Notice when the wall clock jumps, by comparing it with the time that Tomte has run.

A wrong clock and a long power cut look alike. So Tomte lives by the new time, but doubts it for some hours,
and remembers the old one: if that comes back, what was written meanwhile is moved to it.
"""

from dataclasses import dataclass, field, replace

from tomte.core.clock import Clock
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.mind.doubt import NO_DOUBT, Doubt, Rival, Span
from tomte.mind.timestamps import Move

MIN_JUMP = 10 * MINUTE  # more than a quick restart and the five minutes between two saves
SETTLED_AFTER = MINUTE
TRUSTED_AFTER = 6 * HOUR
MIN_FAR_JUMP = 2 * DAY  # what a nearer one blocks, time itself soon frees
FAR_CLOCK_KEPT = 30 * DAY
MAX_FORMER_CLOCKS = 8
DOWNTIME_SHARE = 0.1  # of a jump: how far beyond a former clock it may land, and still be a return to it
MAX_LEAD = 14 * HOUR  # of a former clock that was nearly right: it drifted, or was kept in local time
MAX_STEP = DAY  # of the monotonic clock between two readings; a longer one was not lived through


@dataclass
class FormerClock:
    """A clock that was left at the uptime `left`. `times` were in the mind then, so they are by it."""

    offset: float
    since: float
    began: float
    left: float
    times: list[float]
    night: Span | None = None
    doubted: bool = True


@dataclass
class Clocks:
    """The stored clock history.

    A clock's `offset` is its reading less the uptime, counted across restarts.
    """

    offset: float
    since: float  # the present clock's first reading
    began: float = 0.0  # and the uptime then
    uptime: float = 0.0
    night: Span | None = None  # the household's usual one, now or next
    former: list[FormerClock] = field(default_factory=list)
    # A clock ahead that was given up for one only near a former clock. It is no rival, but may come back.
    given_up: FormerClock | None = None

    def has_jumped(self, now: float, uptime: float) -> bool:
        return abs(now - uptime - self.offset) >= MIN_JUMP

    def follow(self, now: float, uptime: float) -> None:
        """Take a step that is no jump. Time spent switched off passed on the former clocks too."""
        slip, self.offset, self.uptime = now - uptime - self.offset, now - uptime, uptime
        for clock in filter(None, [*self.former, self.given_up]):
            clock.offset += slip

    def jump(self, now: float, uptime: float, times: set[float]) -> Move | None:
        """Take a jump. If it is back to a former clock, return how to correct what was written since."""
        offset, move = now - uptime, None
        self.former.append(
            FormerClock(self.offset, self.since, self.began, uptime, sorted(times), self.night)
        )
        if (index := self._returned_to(offset)) is not None:
            back, *wrong = self.former[index:]
            move = _correction(back, wrong, offset)
            del self.former[index:]
            for clock in self.former:  # a doubt that ended by the wrong clock must end again by this one
                clock.doubted |= back.left - clock.left < TRUSTED_AFTER
            if abs(offset - back.offset) < MIN_JUMP:
                self.offset, self.since, self.began, self.night = offset, back.since, back.began, back.night
                return move
            # What has moved is by the new clock, which may yet turn out to be wrong too.
            back.left, back.times = uptime, sorted(time for time in times if move(time) == time)
            self.former.append(back)
            self.given_up = replace(wrong[-1], times=back.times) if offset < self.offset else None
        else:
            move = self._resume_given_up(offset, uptime)
        self.offset, self.since, self.began, self.night = offset, now, uptime, None
        del self.former[1:-MAX_FORMER_CLOCKS]  # the oldest stays, since it may be the only right one
        return move

    def trust(self) -> Move | None:
        """End the doubt that has lasted long enough. If the clock was set far back, return how to follow."""
        ended = [c for c in self.former if c.doubted and self.uptime - c.left >= TRUSTED_AFTER]
        for clock in ended:
            clock.doubted = False
        if self.given_up and self.uptime - self.given_up.left >= TRUSTED_AFTER:
            self.given_up = None
        self.former = [
            c
            for c in self.former
            if c.doubted
            or (abs(c.offset - self.offset) >= MIN_FAR_JUMP and self.uptime - c.left < FAR_CLOCK_KEPT)
        ]
        if not ended or any(clock.doubted for clock in self.former):
            return None
        # Only as much moves as `_correction` can move back, should this clock be the wrong one.
        written_by: dict[float, FormerClock] = {}
        for index, clock in enumerate(self.former):
            # A short jump ahead before it was a power cut, for all that is known: that time has passed.
            near = (later for later in self.former[index:] if later.offset - clock.offset < MIN_FAR_JUMP)
            written_by = dict.fromkeys(clock.times, max(near, key=lambda later: later.offset)) | written_by
        now = self.offset + self.uptime
        shifts = {
            time: by
            for time, clock in written_by.items()
            if (by := self.offset - clock.offset) < 0 and now < time < clock.left + clock.offset - by
        }
        return (lambda time: time + shifts.get(time, 0)) if shifts else None

    def doubt(self) -> Doubt:
        rivals = tuple(Rival(c.offset + self.uptime, c.night) for c in self.former if c.doubted)
        return Doubt(rivals, self.since, self.uptime - self.began >= SETTLED_AFTER) if rivals else NO_DOUBT

    def _resume_given_up(self, offset: float, uptime: float) -> Move | None:
        """What was moved off that clock moves back with it. It is doubted as any new one."""
        back = self.given_up
        if back is None or abs(offset - back.offset) >= MIN_JUMP:
            return None
        earlier = [clock for clock in self.former if clock.began < back.left]
        if not earlier:
            return None
        wrong, self.former, self.given_up = self.former[len(earlier) :], earlier, None
        earlier[-1].left = uptime
        return _correction(back, wrong, offset)

    def _returned_to(self, offset: float) -> int | None:
        length = abs(offset - self.offset)
        for lead in (0, MAX_LEAD if length >= MIN_FAR_JUMP else 0):
            for index, clock in reversed(list(enumerate(self.former[:-1]))):
                awaited = clock.doubted or clock.offset > self.offset
                short, beyond = (lead, DOWNTIME_SHARE * length) if awaited else (0, 0)
                if -MIN_JUMP - short < offset - clock.offset < MIN_JUMP + beyond:
                    return index
        return None


class Uptime:
    """The seconds that Tomte has run, going on from the last run's."""

    def __init__(self, monotonic: Clock, before: float) -> None:
        self._monotonic, self._read, self._total = monotonic, monotonic(), before

    def __call__(self) -> float:
        last, self._read = self._read, self._monotonic()
        if 0 < self._read - last <= MAX_STEP:
            self._total += self._read - last
        return self._total


def _correction(back: FormerClock, wrong: list[FormerClock], offset: float) -> Move:
    written_by = {time: clock for clock in reversed([back, *wrong]) for time in clock.times}

    def move(time: float) -> float:
        clock = written_by.get(time, back)
        # Home Assistant's clock may have been right, so a time that only fits the right one stays.
        is_wrong = time >= clock.since - MINUTE if clock.offset > offset else time < clock.began + offset
        return time + offset - clock.offset if clock is not back and is_wrong else time

    return move
