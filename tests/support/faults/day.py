"""The day itself: time passes, the household lives, and things go wrong."""

import asyncio
import logging
from collections import Counter
from random import Random
from unittest.mock import patch

from tests.support.faults.clock import FaultyClock
from tests.support.faults.flaky import Broker, Switch
from tests.support.faults.home_assistant import HomeAssistant
from tests.support.faults.household import Household
from tests.support.faults.judge import Judge
from tests.support.faults.loop import VirtualLoop
from tests.support.faults.nights import DAY, HOUR, MINUTE, NIGHTS
from tests.support.faults.process import Process
from tests.support.house import MOTION, moment

STEPS = 45
PAUSES = (0, 1, 2, 3, 30, 90, 600, HOUR, 2 * HOUR)
MAX_TICK = 30 * MINUTE
SERVICES = ("home_assistant", "model", "graph", "broker", "disk", "relay")
FAR = (3 * DAY, 40 * DAY, 400 * DAY, 1500 * DAY)
WRONG_FOR = (6, 6, 5 * MINUTE, HOUR, 4 * HOUR)


class Day:
    def __init__(self, folder, seed):
        self.dice = dice = Random(seed)
        self.night = NIGHTS[seed % len(NIGHTS)]
        self.clock = FaultyClock(moment("2027-03-27 15:00") + dice.uniform(0, 4 * HOUR))
        self.switches = {name: Switch() for name in SERVICES}
        self.judge, self.faults = Judge(self.clock, self.night), Counter()
        self.broker = Broker(self.judge.read)
        self.process = Process(folder, self.switches, self.broker, dice)
        past = self.night.past(dice, self.clock.now)
        self.home = HomeAssistant(self.process, self.switches, self.judge, self.clock, dice, past)
        self.household, self._stirs_at = Household(self), 0.0
        self._in_doubt_until = 0.0

    async def live(self):
        """The first broken promise ends the day."""
        self._loop = asyncio.get_running_loop()
        await self._start()
        self.household.move_in(self.night.mode)
        await self.wait(5)
        faults = {self._kill: 6, self._crash_home_assistant: 2, self._jump: 3, self._fail: 6, self._mend: 9}
        faults |= {self._fail_relay: 2, self._go_wrong: 2, self._leap: 0.5}
        acts = self.household.acts | faults
        for act in self.dice.choices(list(acts), list(acts.values()), k=STEPS):
            await act()
            await self.wait(self.dice.choice(PAUSES))
            if self.judge.violations:
                break
        else:
            await self._heal()
            await self._take_stock()
        await self.process.kill()

    async def wait(self, seconds):
        """Second by second while something other than the tick is about to happen, and else in strides."""
        end = self._loop.elapsed + seconds
        await self._settle()
        while (left := end - self._loop.elapsed) > 0:
            stride = 1 if self._loop.timers_within(1) > 1 else max(1, min(seconds // 2, MAX_TICK))
            self._loop.elapsed += min(left, stride)
            self.clock.now += min(left, stride)
            self.judge.time_passed()
            await self._settle()
            self._stir()

    async def answer(self, request, person):
        answers = []
        self.home.ask(request, person, answers.append)
        await self._settle()
        if not answers:
            self.judge.violations.append(f"did not heal: no answer to {request.type}")
        return answers[0] if answers else {}

    def maybe_interrupt(self):
        """One of the next few commits is the last, or finds the disk full."""
        if (luck := self.dice.random()) < 0.3:
            self.faults["kill"] += 1
            self.process.disk.dies_after = self.dice.randrange(12) / 2
        elif luck < 0.45:
            self.faults["full disk"] += 1
            self.process.disk.fills_after = self.dice.randrange(6)

    async def _start(self):
        await self.process.start()
        self.process.running.add_done_callback(self.judge.ended)
        self.home.connect()
        await self._loop.run_until_idle()

    async def _settle(self):
        self.home.connect()
        await self._loop.run_until_idle()
        if self.process.disk.dead or self.process.running.done():
            self.home.disconnect()
            await self.process.kill()
            await self._start()

    def _stir(self):
        if self.home.states[MOTION].state == "on":
            self.home.change(MOTION, "off")
        elif self._loop.elapsed >= self._stirs_at and not self.night.covers(self.clock.true):
            self._stirs_at = self._loop.elapsed + self.night.pause(self.dice)
            self.home.change(MOTION, "on")

    async def _heal(self):
        """Then wait for an hour in which the household has long been up."""
        self.process.disk.dies_after = self.process.disk.fills_after = None
        for name in SERVICES:
            await self._set(name, "up")
        if self.clock.has_leapt:  # a restart on a full disk looks like a jump, and prolongs the doubt
            self._in_doubt_until = self._loop.elapsed + 7 * HOUR
        await self.wait(15 * MINUTE)
        promised = (self.judge.reminders, self.judge.repeats)
        while self._loop.elapsed < self._in_doubt_until or any(some.are_ahead() for some in promised):
            await self.wait(HOUR)
        # They stir about once an hour, never enough to end the wait for a housemate's lie-in.
        while self.night.covers(self.clock.now, before=4, after=5):
            await self.wait(HOUR)
        await self.wait(HOUR)
        await self.wait(4 * MINUTE)  # an owner's notice follows its reminder by a tick

    async def _take_stock(self):
        self.judge.check_phones()
        await self.household.take_stock()
        if problems := self.process.daemon.publisher._problems.keys() - {
            "model",
            "vision",
        }:  # until next used
            self.judge.violations.append(f"did not heal: {problems}")

    async def _kill(self):
        """At once, or just before or just after one of the coming commits."""
        self.faults["kill"] += 1
        self.process.disk.dies_after = self.dice.randrange(12) / 2
        self.process.disk.dead |= self.dice.random() < 0.3

    async def _crash_home_assistant(self):
        self.faults["crash in mid-send"] += 1
        await self.household.notify()
        await self._settle()
        await self._set("home_assistant", "hanging")
        await self.wait(MINUTE)
        self.home.crash_in_mid_send()
        await self._set("home_assistant", "away")
        await self._set("home_assistant", "up")

    async def _jump(self):
        self.faults["clock jump"] += 1
        await self._set_clock(self.dice.choice([-1, 1]) * self.dice.choice([5, 10 * MINUTE, HOUR, 11 * HOUR]))

    async def _leap(self):
        """Days to years, for good: a long power cut, or a clock that was wrong from the start."""
        if not self.clock.has_leapt:
            self.clock.has_leapt, by = True, self._far()
            self.faults[f"far {'ahead' if by > 0 else 'back'} for good"] += 1
            if by > 0:
                self.judge.leapt_ahead()
            await self._set_clock(by, restart=self.dice.random() < 0.5)

    async def _set_clock(self, by, *, restart=False):
        self.judge.reminders.clock_was_set()
        self.judge.repeats.clock_was_set()
        self._in_doubt_until = self._loop.elapsed + 7 * HOUR
        self.clock.now += by
        self.process.disk.dead |= restart
        self.judge.time_passed()
        await self._settle()
        await self.household.notify()

    async def _go_wrong(self):
        """Days to years, for seconds to hours, and perhaps from a boot or until one. Life goes on."""
        by, seconds = self._far(), self.dice.choice(WRONG_FOR)
        self.faults[f"far {'ahead' if by > 0 else 'back'} for a while"] += 1
        await self.household.remind()
        await self.wait(1)
        self.clock.go_wrong(by, glitch=seconds < MINUTE)
        self.process.disk.dead |= self.dice.random() < 0.3
        await self.wait(2)
        disk = self.process.disk
        working = disk.dies_after is disk.fills_after is None and self.home.is_connected
        alarm = await self.household.notify("urgent")
        await self.wait(2)
        if working and all(self.switches[name].is_up for name in ("home_assistant", "disk", "relay")):
            self.judge.check_shown_at_once(alarm)
        await self.dice.choice([self.household.notify, self.household.remind])()
        await self.wait(seconds - 4)
        self.judge.time_passed()
        self.clock.come_right()
        self.process.disk.dead |= self.dice.random() < 0.3

    def _far(self):
        return self.dice.choice([-1, 1]) * (self.dice.choice(FAR) + self.dice.uniform(0, DAY))

    async def _fail_relay(self):
        """The integration answers each effect with an error, for minutes to hours."""
        self.faults["relay away"] += 1
        await self._set("relay", "away")
        await self.dice.choice([self.household.notify, self.household.remind])()
        await self.wait(self.dice.choice([3 * MINUTE, 50 * MINUTE, 5 * HOUR]))
        await self._set("relay", "up")

    async def _fail(self):
        name = self.dice.choice(SERVICES)
        state = "away" if name in ("disk", "relay") else self.dice.choice(["away", "hanging"])
        self.faults["full disk" if name == "disk" else f"{name} {state}"] += 1
        await self._set(name, state)

    async def _mend(self):
        for name in SERVICES:
            if self.dice.random() < 0.7:
                await self._set(name, "up")

    async def _set(self, name, state):
        self.switches[name].set(state)
        if name == "broker" and (listener := self.broker.listener) and state != "hanging":
            listener.connected() if state == "up" else listener.lost()
        if name == "home_assistant":
            self.home.disconnect() if state == "away" else self.home.catch_up()
        await self._settle()


def live(folder, seed):
    day, log = Day(folder, seed), logging.getLogger("tomte")
    with (
        day.process.stood_in(day.clock),
        patch.multiple(log, handlers=[day.judge], propagate=False),
        asyncio.Runner(loop_factory=VirtualLoop) as runner,
    ):
        runner.run(day.live())
    return day
