"""Answers about what happened: whether, when, how long and how often."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from tomte.conversation.devices import label
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import HomeQuestion, Period
from tomte.conversation.questions import kinds, record
from tomte.conversation.questions.conditions import can_be, condition, holds, usual_question
from tomte.conversation.questions.kinds import is_a
from tomte.conversation.questions.rights import Rights
from tomte.conversation.questions.sightings import Sighting
from tomte.conversation.questions.timeline import Timeline, joined_gaps, programmes
from tomte.conversation.questions.wording import (
    edge,
    length,
    moment,
    period_words,
    some,
    state_word,
    verdict,
    words,
)
from tomte.home.model import number
from tomte.home.units import watts
from tomte.language import count, say

_EVENTS = (
    *("on", "off", "open", "closed", "locked", "unlocked", "running", "stopped", "home", "away", "playing"),
    *("paused", "docked", "armed", "disarmed", "online", "offline", "charging"),
)


@dataclass(frozen=True)
class Past:
    """When one entity was in the state that is `asked` after, from `start` to `end`."""

    seen: Sighting
    asked: str
    line: Timeline[bool]
    start: float
    end: float

    @property
    def name(self) -> str:
        if is_a(self.seen.entity, {"sensor.power"}):
            return self.seen.machine_name
        return self.seen.entity.name if is_a(self.seen.entity, kinds.PEOPLE) else label(self.seen.entity)

    @property
    def turns(self) -> list[float]:
        return self.line.turns(True, self.start, self.end)

    @property
    def seconds(self) -> float:
        return sum(last - first for first, last, so in self.line.spans(self.start, self.end) if so)

    @property
    def is_blank(self) -> bool:
        return all(so is None or first == last for first, last, so in self.line.spans(self.start, self.end))

    def event(self, x: Exchange) -> str:
        is_detector = is_a(self.seen.entity, kinds.DETECTORS) and self.asked == "on"
        return say(x.language, f"events.{'detected' if is_detector else self.asked}")

    def state(self, x: Exchange) -> str:
        is_switch = self.asked in ("on", "off")
        return state_word(x, condition(self.seen.entity, self.asked) if is_switch else self.asked)


async def pasts(
    x: Exchange, asked: Sequence[tuple[Sighting, str]], period: Period, rights: Rights
) -> list[Past]:
    """Of those that can be in the state beside them, as far back as the caller may look."""
    start, end, now = period.start.timestamp(), period.end.timestamp(), x.now.timestamp()
    able = [(one, state) for one, state in asked if state in _EVENTS and can_be(one.entity, state)]
    lines = await record.read(x, [*dict.fromkeys(one.entity for one, _ in able)], start, end) if able else {}
    return [
        Past(one, state, _whether(one, line, state, end, now), max(start, rights.earliest(one.entity)), end)
        for one, state in able
        if (line := lines.get(one.entity.entity_id))
    ]


def _whether(seen: Sighting, line: Timeline[str], asked: str, end: float, now: float) -> Timeline[bool]:
    if is_a(seen.entity, {"sensor.power"}):
        power = line.mapped(number).mapped(lambda value: watts(value, seen.live.unit))
        line = programmes(power, end, seen.machine, goes_on=seen.mid_programme and end >= now)
    return line.mapped(lambda state: holds(seen.entity, state, asked))


async def answer(x: Exchange, question: HomeQuestion, seen: Sequence[Sighting], rights: Rights) -> str | None:
    is_counted = question.form not in ("when", "who", "how_long")
    period = question.period or (record.today(x) if is_counted else record.lately(x))
    if question.form == "how_long" and not question.period and question.negated:
        return None
    asked = [(one, question.state or usual_question(one.entity)) for one in seen]
    if not (found := await pasts(x, asked, period, rights)):
        return None
    if period.name == "moment":
        return " ".join(_at_moment(x, question, found))
    if all(past.is_blank for past in found):
        return " ".join(some(x, [words(x, "no_record", name=past.name) for past in found]))
    if question.form == "how_long" and not question.period:
        return " ".join(some(x, [_spell(x, past) for past in found]))
    said = _FORMS.get(question.form, _whether_ever)(x, question, found, period)
    if question.form in ("when", "who") and not question.period:
        # Only a gap since then could hide a later time.
        latest = max((time for past in found for time in past.turns), default=None)
        found = [replace(past, start=latest) for past in found] if latest else []
    gaps = joined_gaps([gap for past in found for gap in past.line.gaps(past.start, past.end)])
    start = period.start.timestamp()
    if len(found) > 1 and any(last - first >= record.GAP_WORTH_SAYING for first, last in gaps):
        return " ".join([*said, words(x, "some_gaps")])
    return " ".join([*said, *record.gap_words(x, gaps, start)])


def _when(x: Exchange, question: HomeQuestion, found: Sequence[Past], period: Period) -> list[str]:
    turns = [(time, past) for past in found for time in past.turns]
    if not turns:
        if question.period:
            return _counts(x, found, period)
        return some(x, [_never(x, past) for past in found])
    time, past = (min if question.first else max)(turns, key=lambda turn: turn[0])
    said = [words(x, "happened", name=past.name, event=past.event(x), when=moment(x, time))]
    if question.form == "who" and not is_a(past.seen.entity, kinds.PEOPLE):
        said.insert(0, words(x, "not_who"))
    elif question.period and len(turns) > 1 and len(found) == 1:
        said.append(
            words(
                x,
                "in_all",
                times=count(x.language, "questions.times", len(turns)),
                period=period_words(x, period),
            )
        )
    if past.asked in ("home", "away") and not question.period and past.seen.is_so(past.asked) is False:
        said.append(past.seen.sentence(x))
    return said


def _never(x: Exchange, past: Past) -> str:
    known = next((first for first, _, so in past.line.spans(past.start, past.end) if so is not None), None)
    if known is None:
        return words(x, "no_record", name=past.name)
    never = words(x, "never", name=past.name, event=past.event(x), start=edge(x, known))
    return f"{never} {past.seen.sentence(x)}"


def _how_often(x: Exchange, _question: HomeQuestion, found: Sequence[Past], period: Period) -> list[str]:
    return _counts(x, found, period)


def _counts(x: Exchange, found: Sequence[Past], period: Period) -> list[str]:
    during = period_words(x, period)
    if not (active := [past for past in found if past.turns]):
        if len(found) > 1:
            return [words(x, "none_during", period=during)]
        return [words(x, "not_during", name=found[0].name, event=found[0].event(x), period=during)]
    return some(x, [counted(x, past, during) for past in active])


def counted(x: Exchange, past: Past, during: str) -> str:
    times = count(x.language, "questions.times", len(past.turns))
    return words(x, "counted", name=past.name, event=past.event(x), times=times, period=during)


def _how_long(x: Exchange, _question: HomeQuestion, found: Sequence[Past], period: Period) -> list[str]:
    if not (active := [past for past in found if past.seconds]):
        return _counts(x, found, period)
    during = period_words(x, period)
    return some(
        x,
        [
            words(x, "lasted", name=p.name, state=p.state(x), length=length(x, p.seconds), period=during)
            for p in active
        ],
    )


def _whether_ever(x: Exchange, question: HomeQuestion, found: Sequence[Past], period: Period) -> list[str]:
    """With a gap in the record, not having seen it is no plain no."""
    if any(past.turns for past in found):
        return [
            *verdict(x, question.yes_or_no or None),
            *_when(x, replace(question, period=period), found, period),
        ]
    if any(past.seconds for past in found):  # it was so from before, which may or may not be what was meant
        return _how_long(x, question, found, period)
    gaps = (gap for past in found for gap in past.line.gaps(past.start, past.end))
    is_whole = all(last - first < record.GAP_WORTH_SAYING for first, last in gaps)
    return [*verdict(x, False if is_whole and question.yes_or_no else None), *_counts(x, found, period)]


def _spell(x: Exchange, past: Past) -> str:
    """How long it has been so or, if it no longer is, how long it last was."""
    now, state = past.end, past.state(x)
    began = max(past.turns, default=None)
    if past.line.at(now):
        since = began or next(first for first, _, so in past.line.spans(past.start, now) if so)
        key = "has_been" if began else "has_been_at_least"
        said = [
            words(x, key, name=past.name, state=state, length=length(x, now - since), start=edge(x, since))
        ]
        return " ".join([*said, *record.gap_words(x, past.line.gaps(since, now), 0)])
    ended = max(past.line.turns(False, past.start, now), default=None)
    if began is None or ended is None or ended < began:
        return past.seen.sentence(x)
    last = words(x, "last_spell", state=state, length=length(x, ended - began), end=edge(x, ended))
    return f"{past.seen.sentence(x)} {last}"


def _at_moment(x: Exchange, question: HomeQuestion, found: Sequence[Past]) -> list[str]:
    said = []
    for past in found:
        so = past.line.at(past.end)
        key = "no_record" if so is None else "was_then" if so else "was_not_then"
        said.append(words(x, key, name=past.name, state=past.state(x), when=moment(x, past.end)))
    is_plain = len(found) == 1 and question.yes_or_no
    return [*verdict(x, found[0].line.at(found[0].end) if is_plain else None), *some(x, said)]


async def absence(x: Exchange, rights: Rights) -> Period | None:
    """From when the caller last left until they came back."""
    own = [e for e in x.devices.by_id.values() if kinds.domain(e) == "person" and rights.is_own(e)]
    start, now = record.lately(x).start.timestamp(), x.now.timestamp()
    for line in (await record.read(x, own, start, now)).values() if own else ():
        if left := max(line.turns("not_home", start, now), default=None):
            back = min(line.turns("home", left, now), default=now)
            return Period(datetime.fromtimestamp(left, x.zone), datetime.fromtimestamp(back, x.zone))
    return None


_FORMS: dict[str, Callable[[Exchange, HomeQuestion, Sequence[Past], Period], list[str]]] = {
    "when": _when,
    "who": _when,
    "how_often": _how_often,
    "which": _how_often,
    "how_long": _how_long,
}
