"""Keep track of the events that people tell of, whichever reader took the turn."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from tomte.conversation.curiosity import events
from tomte.conversation.curiosity.events import News
from tomte.conversation.exchange import Exchange
from tomte.home.times import HOUR
from tomte.language import mentions, say, spoken_language
from tomte.memory import Turn, read_turns
from tomte.mind import desires, follow_ups
from tomte.mind.moment import Moment
from tomte.mind.state import Desire, Event
from tomte.words import stems

NEARLY_OVER = 2 * HOUR  # from this long before Tomte would ask, any word of the event will do


async def hear(x: Exchange, answered: Sequence[str]) -> None:
    """`answered` are the sources of the message that the turn replies to."""
    if not (told := list(events.read(x.request.text, x.context))):
        return
    turn = next(iter(await read_turns(x.memory, [x.session.latest.stored or ""])), None)
    earlier = await read_turns(x.memory, [x.session.before.stored or "", *answered])
    meant = [
        news
        for one in earlier
        for news in events.read(one.text, replace(x.context, language=spoken_language(one.text, x.language)))
        if news.event
    ]

    def take(m: Moment) -> None:
        for news in told:
            if news.event:
                meant.insert(0, news)
            whole = news if news.event or not meant else replace(meant[0], state=news.state, when=news.when)
            _take(m, x, whole, turn)

    await x.act(take)


async def acknowledge(x: Exchange) -> str:
    """What Tomte says, with no model, to hearing how it went."""
    text = (await x.store(x.request.text)).text
    if mentions(text, "bereaved"):
        return say(x.language, "follow_ups.bereaved")
    outcomes = [key for key in ("went_well", "went_badly") if mentions(text, key)]
    is_plain = len(outcomes) == 1 and not mentions(text, "negation")
    return say(x.language, f"follow_ups.{outcomes[0] if is_plain else 'went_somehow'}")


def _take(m: Moment, x: Exchange, news: News, turn: Turn | None) -> None:
    person = (turn.speaker or None) if turn else x.author
    known = [one for one in follow_ups.awaited(m, person) if _is_about(news, one[1])]
    if news.event and turn and (known or news.state == "off"):
        follow_ups.claim(m, person, [turn.id], news.word, m.now)
    begins = datetime.fromtimestamp(known[0][0].charge.since - known[0][1].lead, x.zone) if known else None
    times = events.times(news, x.language, begins) if news.event else None
    # A known event keeps its time through "I'll buy a shirt for the interview tomorrow".
    if times and turn and times[1] > x.now and (not known or news.state == "moved" or news.is_restated):
        _expect(m, x, news, turn, times, known[0] if known else None)
        return
    for desire, event in known:
        over = desire.charge.since
        is_told = m.now >= (over - event.lead if news.state == "over" else over - NEARLY_OVER)
        if is_told or news.state in ("off", "moved"):
            desires.end(m, desire.id, "resolved")


def _is_about(news: News, event: Event) -> bool:
    if not news.event:
        return news.state == "over"
    is_theirs = news.teller == "unknown" or stems(news.whose) == stems(event.whose)
    return news.event == event.name and is_theirs and not news.is_further


def _expect(
    m: Moment,
    x: Exchange,
    news: News,
    turn: Turn,
    times: tuple[datetime, datetime],
    known: tuple[Desire, Event] | None,
) -> None:
    """A time for an event that is known takes the place of its old one."""
    (begins, over), person, sources = times, turn.speaker or None, (turn.id,)
    kind = events.terms(x.language)["kinds"][news.event]
    name, grave, whose = kind.get("name", news.word), news.is_grave, news.whose
    if known:
        old, event = known
        if old.charge.since == over.timestamp():
            return
        # A private word about the household's event makes the question private.
        person, whose, grave = person or old.person, event.whose, grave or event.grave
        desires.end(m, old.id, "superseded")
    elif not _is_theirs(m, news, person, grave=grave):
        return
    event = Event(news.event, whose, grave, over.timestamp() - begins.timestamp())
    follow_ups.claim(m, person, sources, f"{name} {news.word}", over.timestamp())
    if desire := desires.follow_up(m, person, event, over.timestamp()):
        wording = "grave" if grave else "theirs" if whose else "own"
        day = say(x.language, f"days.{begins.weekday()}")
        desire.about, desire.sources = name, (*known[0].sources, *sources) if known else sources
        desire.text = say(
            x.language, f"follow_ups.{wording}", event=kind.get("asked", name), whose=whose, day=day
        )


def _is_theirs(m: Moment, news: News, person: str | None, *, grave: bool) -> bool:
    """At a shared speaker nobody knows whose "my" is, nor who should hear of a grave matter."""
    if person is None:
        return news.teller in ("ours", "named") and not grave
    return news.teller != "unknown" or follow_ups.is_claimed(m, person, (), news.word)
