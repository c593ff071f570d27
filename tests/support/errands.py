"""Lists, calendars and the weather for the stand-in home. It is Monday 11 January 2027, at noon."""

from dataclasses import replace
from datetime import datetime, timedelta

from tests.support.household import EXPOSED
from tomte import protocol
from tomte.protocol import CalendarEntry, Called, Conditions, Exposed, ListItem, LiveState, Outlook

SHOPPING, JOBS, FAMILY, WEATHER = "todo.shopping", "todo.jobs", "calendar.family", "weather.home"
USUAL = (
    Exposed(SHOPPING, "Shopping list"),
    Exposed(JOBS, "Chores"),
    Exposed(FAMILY, "Family"),
    Exposed(WEATHER, "Forecast Home"),
)


class Errands:
    """Answers the calls about errands, and leaves the others to the home."""

    def __init__(self, home):
        self.home, self._other_call = home, home.call
        home.call = self.call
        self.lists, self.ticked, self.takes = {}, [], None
        self.outlook = Outlook(Conditions(0, 0, "cloudy", 4.5, humidity=80, wind_speed=12), "°C", "km/h")

    async def expose(self, *entities):
        await self.home.connect((*EXPOSED, *entities))
        self.lists = {e.entity_id: [] for e in entities if e.entity_id.startswith("todo.")}

    def at(self, day, hour=0.0):
        return (datetime(2027, 1, day, tzinfo=self.home.zone) + timedelta(hours=hour)).timestamp()

    def plan(self, summary, day, hour=None, *, length=1, **more):
        """With no hour, it lasts `length` days."""
        start, end = (0, 24 * length) if hour is None else (hour, hour + length)
        event = CalendarEntry(FAMILY, summary, self.at(day, start), self.at(day, end), hour is None, **more)
        self.home.events += (event,)

    def forecast(self, kind, day, hour, *periods):
        """Each period is a condition, a temperature and so on, and follows the one before."""
        step = {"hourly": 1, "twice_daily": 12, "daily": 24}[kind]
        made = tuple(
            Conditions(self.at(day, hour + n * step), self.at(day, hour + (n + 1) * step), *period)
            for n, period in enumerate(periods)
        )
        self.outlook = replace(self.outlook, **{kind: made})

    async def call(self, call):
        match call:
            case protocol.ReadWeather():
                return Called(call=0, outcome="answered" if self.outlook else "failed", outlook=self.outlook)
            case protocol.ReadLists():
                items = (ListItem(one, item, item) for one in call.entity_ids for item in self.lists[one])
                return Called(call=0, outcome="answered", items=tuple(items))
            case protocol.ChangeList():
                return self._change(call)
            case protocol.FindCalendars():
                calendars = (one for one in self.home.exposed if one.startswith("calendar."))
                return Called(
                    call=0, outcome="answered", states=tuple(LiveState(c, c, "off") for c in calendars)
                )
            case protocol.CreateEvent() if self.takes == 0:
                return Called(call=0, outcome="failed")
            case protocol.CreateEvent():
                self.home.events += (
                    CalendarEntry(call.entity_id, call.summary, call.start, call.end, call.all_day),
                )
                return Called(call=0, outcome="done")
        return await self._other_call(call)

    def _change(self, call):
        """A list that `takes` only so many fails at the next."""
        changed, items = call.items[: self.takes], self.lists[call.entity_id]
        for item in changed:
            (items.append if call.action == "add" else items.remove)(item)
        self.ticked += changed if call.action == "tick" else ()
        return Called(call=0, outcome="done" if changed == call.items else "failed", changed=changed)
