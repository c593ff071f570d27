"""The last errand again: "and tomorrow?", "bread too"."""

from dataclasses import replace

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.errands import AddItems, AskCalendar, Briefing, FollowUp, StrikeItems
from tomte.conversation.grammar.requests import Weather
from tomte.conversation.grammar.times.spoken import SpokenTime
from tomte.conversation.handlers.everyday import briefing, calendars, lists, striking, weather
from tomte.home.times import MINUTE

FOLLOWS_WITHIN = 5 * MINUTE


async def follow_up(x: Exchange, request: FollowUp) -> str | None:
    if x.now.timestamp() - x.session.before.time > FOLLOWS_WITHIN:
        return None
    match x.last_errand:
        case AddItems() as last if request.items:
            return await lists.add_items(x, AddItems(request.items, last.which))
        case StrikeItems() as last if request.items:
            return await striking.strike_items(x, StrikeItems(request.items, last.which, action=last.action))
        case Weather() as last if request.time:
            return await weather.tell_weather(x, replace(last, time=_moved(last.time, request.time)))
        case AskCalendar() as last if request.time:
            return await calendars.ask_calendar(x, AskCalendar(_moved(last.time, request.time)))
        case Briefing() if request.time.has_day:
            return await briefing.brief(x, Briefing(request.time))
    return None


def _moved(old: SpokenTime, new: SpokenTime) -> SpokenTime:
    """After "tomorrow morning", "and the evening?" is tomorrow's."""
    return new if new.has_day or new.delay else old.without("parts", "clocks", "bound").plus(new)
