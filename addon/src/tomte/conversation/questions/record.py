"""Reading the past: Home Assistant's recorder, and Tomte's own history for the time before it."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Period
from tomte.conversation.questions.conditions import UNSEEN
from tomte.conversation.questions.timeline import Timeline
from tomte.conversation.questions.wording import edge, length, words
from tomte.home.times import DAY, MINUTE
from tomte.protocol import MAX_RECORDS, Exposed, ReadRecord

LOOK_BACK = timedelta(days=35)  # for "when was it last…?"
CLOCK_SLACK = 5.0  # the two programs' clocks may differ, and a change of this very moment must count
GAP_WORTH_SAYING = 5 * MINUTE


class UnreadError(Exception):
    """The recorder did not answer."""


async def read(
    x: Exchange, entities: Sequence[Exposed], start: float, end: float, *, exact: bool = False
) -> dict[str, Timeline[str]]:
    """A timeline for each entity that the caller may see.

    Tomte keeps only some of a gauge's values, so an `exact` one is the recorder's alone.
    """
    ids = tuple(entity.entity_id for entity in entities[:MAX_RECORDS])
    called = await x.home_calls.call(ReadRecord(entity_ids=ids, start=max(start, 0), end=end + CLOCK_SLACK))
    if called.outcome != "answered":
        raise UnreadError
    now = x.now.timestamp()
    rows = {
        one.entity_id: [(min(time, now), state) for time, state in zip(one.times, one.states, strict=False)]
        for one in called.recorded
    }
    # Only of what Home Assistant has just let this caller see.
    short = {
        key: own[0][0] if own else end + CLOCK_SLACK
        for key, own in rows.items()
        if not own or own[0][0] > start
    }
    earlier = await asyncio.to_thread(_own_history, x, short, start) if short and not exact else {}
    return {
        key: Timeline(
            [(time, None if state in UNSEEN else state) for time, state in (*earlier.get(key, ()), *own)]
        )
        for key, own in rows.items()
    }


def _own_history(x: Exchange, until: dict[str, float], start: float) -> dict[str, list[tuple[float, str]]]:
    """The turn began with a commit, so it is up to date. The state at `start` may be weeks old."""
    rows = defaultdict(list)
    for change in x.history(start - LOOK_BACK.days * DAY, max(until.values()), until.keys()):
        if change.time < until[change.entity_id]:
            rows[change.entity_id].append((change.time, change.state))
    return rows


def lately(x: Exchange) -> Period:
    return Period(x.now - LOOK_BACK, x.now)


def today(x: Exchange) -> Period:
    return Period(datetime.combine(x.now.date(), datetime.min.time(), x.zone), x.now, "day")


def gap_words(x: Exchange, gaps: Collection[tuple[float, float]], start: float) -> list[str]:
    """What the answer could not take in, of the time from `start` on."""
    worth = [(first, last) for first, last in gaps if last - first >= GAP_WORTH_SAYING]
    said = [words(x, "record_begins", start=edge(x, last)) for first, last in worth if first <= start]
    later = [(first, last) for first, last in worth if first > start]
    if len(later) == 1:
        said.append(words(x, "gap", start=edge(x, later[0][0]), end=edge(x, later[0][1])))
    elif later:
        said.append(words(x, "gaps", length=length(x, sum(last - first for first, last in later))))
    return said
