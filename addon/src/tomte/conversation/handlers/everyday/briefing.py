"""The day in short: the weather, the calendar, the reminders, and what is on Tomte's mind."""

import asyncio

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.errands import Briefing
from tomte.conversation.grammar.requests import Weather
from tomte.conversation.grammar.times.spoken import SpokenTime
from tomte.conversation.grammar.times.windows import Window, window_of
from tomte.conversation.handlers.everyday.calendars import read_events, reminders_words
from tomte.conversation.handlers.everyday.choosing import exposed
from tomte.conversation.handlers.everyday.event_words import events_words
from tomte.conversation.handlers.everyday.forecasts import forecast_for
from tomte.conversation.handlers.everyday.weather import read_outlook
from tomte.conversation.handlers.everyday.weather_words import WeatherWords
from tomte.conversation.handlers.everyday.window_words import window_words
from tomte.language import capitalised, say
from tomte.mind.moment import Moment
from tomte.mind.wording import sentence
from tomte.soul import holds

MAX_CONCERNS = 2


async def brief(x: Exchange, request: Briefing) -> str:
    """What the home does not have is not mentioned."""
    today = x.now.date()
    day = window_of(request.time or SpokenTime(days=(today,)), x.now) or Window.of_days(today, today, x.now)
    parts = [*await asyncio.gather(_weather(x, day), _events(x, day)), await reminders_words(x, day)]
    if day.start <= x.now:
        parts += await x.peek(lambda m: concerns_words(m, x))
    x.session.latest.errand = request
    said = list(filter(None, parts)) or [say(x.language, "manners.nothing_known", when=window_words(x, day))]
    return " ".join([greeting(x, "morning"), *said] if request.greets else said)


def greeting(x: Exchange, kind: str) -> str:
    """With the listener's name, unless they have asked Tomte to leave it out."""
    name = x.names.get(x.person or "")
    is_welcome = name and not holds(x.soul.soul, "no_name", x.person, x.now.timestamp())
    return say(x.language, f"manners.{kind}_named" if is_welcome else f"manners.{kind}", name=name)


def concerns_words(m: Moment, x: Exchange) -> list[str]:
    """Alarms first. None is another's, a passing sighting, or one that the listener has muted."""
    listener = m.mind.people.get(x.person or "")
    muted = {s for person in ([listener] if listener else m.mind.people.values()) for s in person.muted}
    findings = [
        finding
        for subject, concern in m.mind.concerns.items()
        if (finding := concern.finding).kind != "seen"
        and finding.due <= m.now
        and finding.person in (None, x.person)
        and (subject not in muted or finding.kind == "alarm")
        and not (listener and listener.role == "guest" and finding.kind != "alarm")
    ]
    findings.sort(key=lambda finding: (finding.kind != "alarm", -finding.since))
    more = (
        [say(x.language, "calendar.more", number=len(findings) - MAX_CONCERNS)]
        if findings[MAX_CONCERNS:]
        else []
    )
    return [*(sentence(finding, x.language, m.now) for finding in findings[:MAX_CONCERNS]), *more]


async def _weather(x: Exchange, day: Window) -> str:
    if (outlook := await read_outlook(x)) is None:
        return ""
    words, forecast = WeatherWords(x, Weather(), outlook), forecast_for(outlook, day, x.now)
    return " ".join(
        filter(None, [words.now() if day.start <= x.now else "", words.summary(forecast) if forecast else ""])
    )


async def _events(x: Exchange, day: Window) -> str:
    if not exposed(x, "calendar"):
        return ""
    called = await read_events(x, day)
    if called.outcome != "answered":
        return called.text or say(x.language, "calendar.unread")
    if events := [event for event in called.events if event.end > x.now.timestamp()]:
        x.off_record = True
        said = events_words(x, events, day, lead="manners.planned")
    else:
        key = "calendar.nothing_more" if called.events else "calendar.nothing"
        said = capitalised(say(x.language, key, when=window_words(x, day)))
    return f"{called.text} {said}".strip()
