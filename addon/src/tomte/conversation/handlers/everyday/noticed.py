"""The answer to "what have you noticed?": what is amiss now, and the newest observations."""

from dataclasses import replace

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Period
from tomte.conversation.grammar.errands import AskNoticed
from tomte.conversation.handlers.everyday.briefing import concerns_words
from tomte.conversation.handlers.everyday.window_words import local
from tomte.conversation.questions.wording import period_words
from tomte.home.observations.observation import Observation
from tomte.home.times import DAY
from tomte.language import capitalised, say
from tomte.mind.moment import Moment
from tomte.mind.noticing import kinds, lately, remarks, words
from tomte.promises import day_words

MAX_TOLD = 3
MAX_CLAIMS = 2  # of a weekly note, which is too long to hear


async def tell_noticed(x: Exchange, request: AskNoticed) -> str:
    period = request.period
    if period and period.end.timestamp() < x.now.timestamp() - remarks.KEPT:
        return say(x.language, "questions.too_far", days=round(remarks.KEPT / DAY))
    if said := await x.peek(lambda m: [*concerns_words(m, x), *_observations(m, x, period)]):
        return " ".join(said)
    if period is None:
        return say(x.language, "noticed.nothing")
    return say(x.language, "noticed.nothing_then", period=period_words(x, period))


def _observations(m: Moment, x: Exchange, period: Period | None) -> list[str]:
    """Each day's follow its name, since they speak as of that day."""
    start, end = (period.start.timestamp(), period.end.timestamp()) if period else (0, m.now)
    found = [
        (time, one)
        for time, one in lately.noticed_for(m, x.person)
        if start <= time <= end and _is_to_tell(m, time, one)
    ]
    days: dict[str, list[str]] = {}
    for time, one in found[:MAX_TOLD]:
        text = words.account(m, replace(one, claims=one.claims[:MAX_CLAIMS]), x.language)
        days.setdefault(day_words(local(x, time), x.now, x.language), []).append(text)
    return [
        capitalised(say(x.language, "noticed.on_day", day=day, text=" ".join(texts)))
        for day, texts in days.items()
    ]


def _is_to_tell(m: Moment, time: float, observation: Observation) -> bool:
    """No question, which could not be answered here, and no window that has been shut since."""
    if (manner := kinds.MANNERS[observation.kind]).pace == "timely":
        reading = m.home.readings.get(observation.while_active or "")
        return bool(reading and reading.active) and m.now < time + manner.fresh_for
    return kinds.is_remark(observation)
