"""The house's day as each pass of a dream gets it."""

import asyncio
from dataclasses import dataclass, field, replace

from tomte.mind.moment import Moment
from tomte.mind.noticing import discretion, remarks, words
from tomte.mind.people import residents
from tomte.night.context import NightContext
from tomte.night.house.calendar import Calendar, date_of
from tomte.night.house.diary import Diary
from tomte.night.house.facts import HouseDay, Noticed
from tomte.night.house.measuring import Runs
from tomte.night.house.plans import plans_for
from tomte.night.house.reading import House, read_house_day
from tomte.night.state import Pass

MAX_CORRECTIONS = 200
MAX_PLANS = 2
SLOW_CHANGES = ("fridge", "standby", "silent_sensor")  # the kinds of observation that are still true at night
PLAN_RESTS_DAYS = 7  # so a daily reminder is not daily news


@dataclass
class HouseDays:
    """Reads the history once for a dream, so that its entry and its picture are of the same facts."""

    context: NightContext
    _read: dict[float, HouseDay] = field(default_factory=dict)

    def diary(self, current: Pass) -> Diary:
        return self.context.state.diaries.get(current.person or "", Diary())

    async def of(self, current: Pass) -> HouseDay:
        """The plans are read each time, since one may have been forgotten."""
        context, diary, until = self.context, self.diary(current), current.day_until or self.context.clock()
        if current.person:
            day = HouseDay(date_of(context.memory.zone, until), until)
        else:
            day = self._read[until] = self._read.get(until) or await self._household(until, diary)
        plans = await context.act(lambda m: plans_for(m, context.promises, current.person, day.date))
        kept = await asyncio.to_thread(context.memory.reader.items, {s for p in plans for s in p.sources})
        due = [plan for plan in plans if diary.days_since(plan.key, day.date.toordinal()) >= PLAN_RESTS_DAYS]
        return replace(day, plans=tuple(plan for plan in due if kept.keys() >= set(plan.sources))[:MAX_PLANS])

    async def _household(self, until: float, diary: Diary) -> HouseDay:
        context = self.context
        house = await context.act(lambda m: _house(m, until))
        calendar = Calendar(
            house.description.zone, until, context.sight.at(context.clock()).gaps, diary.until
        )

        def read() -> HouseDay:
            corrections = context.memory.reader.notes(None, {"correction": MAX_CORRECTIONS})
            return read_house_day(house, context.history, calendar, diary, [n.text for n in corrections])

        return await asyncio.to_thread(read)


def _house(m: Moment, until: float) -> House:
    home, everyone = m.home.description, residents(m.mind)
    noticed = [
        Noticed(each.observation, words.sentence(m, each.observation, home.language))
        for each in remarks.between(m, None, Calendar(home.zone, until).start, until)
        if each.observation.kind in SLOW_CHANGES and home.by_id.keys() >= set(each.observation.entity_ids)
    ]
    all_agree = bool(everyone) and all(discretion.others_agree(m, person) for person in everyone)
    runs = {id_: Runs.of(machine, m.now) for id_, machine in m.home.appliances.items()}
    names = [person.name for person in m.mind.people.values()]
    return House(home, names, m.mind.born, all_agree, noticed, runs)
