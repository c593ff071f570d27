"""The answer to "what did I miss?": alarms, comings and goings, doors, and what Tomte wrote to the asker."""

from datetime import timedelta

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Period
from tomte.conversation.questions import events, kinds, record
from tomte.conversation.questions.kinds import domain, is_a
from tomte.conversation.questions.meaning import is_appliance
from tomte.conversation.questions.rights import Rights
from tomte.conversation.questions.sightings import look_at
from tomte.conversation.questions.wording import moment, period_words, some, words
from tomte.language import capitalised, count
from tomte.mind.moment import Moment
from tomte.protocol import MAX_RECORDS

ABSENCE_MEANT_FOR = timedelta(hours=12)  # after coming back
MAX_MESSAGES = 2
_NEWS = ((kinds.ALARMS, "on"), ({"person"}, "away"), ({"person"}, "home"), (kinds.WAYS_IN, "open"))


async def answer(x: Exchange, period: Period | None, rights: Rights) -> str:
    if period is None:
        away = await events.absence(x, rights)
        period = away if away and x.now - away.end < ABSENCE_MEANT_FOR else record.today(x)
    start, end = period.start.timestamp(), period.end.timestamp()
    open_to_them = [e for e in x.devices.by_id.values() if rights.earliest(e) < end and not rights.is_own(e)]
    entities = [
        *(e for e in open_to_them if is_a(e, kinds.ALARMS)),
        *(e for e in open_to_them if domain(e) == "person"),
        *(e for e in open_to_them if is_a(e, kinds.WAYS_IN) and not is_appliance(e)),
    ]
    seen = await look_at(x, entities[:MAX_RECORDS])
    asked = [(one, state) for kind, state in _NEWS for one in seen if is_a(one.entity, kind)]
    found = await events.pasts(x, asked, period, rights)
    said = [*some(x, [_news(x, past) for past in found if past.turns]), *await _messages(x, start, end)]
    gaps = (gap for past in found for gap in past.line.gaps(past.start, past.end))
    is_whole = len(entities) <= MAX_RECORDS and all(
        last - first < record.GAP_WORTH_SAYING for first, last in gaps
    )
    opening = words(x, "news" if said else "no_news" if found else "no_sight", period=period_words(x, period))
    return " ".join([capitalised(opening), *said, *[words(x, "some_gaps")] * (not is_whole)])


def _news(x: Exchange, past: events.Past) -> str:
    turns = past.turns
    times, when = count(x.language, "questions.times", len(turns)), moment(x, turns[-1])
    return words(
        x,
        "happened_often" if turns[1:] else "happened",
        name=past.name,
        event=past.event(x),
        times=times,
        when=when,
    )


async def _messages(x: Exchange, start: float, end: float) -> list[str]:
    """Only those to the asker, so none at a shared speaker."""

    def unanswered(m: Moment) -> list[tuple[str, str | None]]:
        return [
            (sent.text, sent.quotes)
            for sent in m.mind.sent
            if sent.person == x.person
            and start <= sent.time <= end
            and not sent.answered
            and sent.drafts[0].source != "reply"
        ][-MAX_MESSAGES:]

    messages = await x.peek(unanswered)
    x.quotes = next((quotes for _, quotes in messages if quotes), None)
    return [words(x, "i_wrote", text=" ".join(text.split())) for text, _ in messages]
