"""Quiet wishes: making one, and ending it in the words that people use for that."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from tomte.conversation import grammar
from tomte.conversation.asking import ask
from tomte.conversation.devices import Devices
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import When
from tomte.conversation.grammar.watch_requests import EndWish, MakeWish
from tomte.conversation.handlers.promises.creating import beyond_limits
from tomte.home.entities import Entity, Kind
from tomte.home.times import clock_face
from tomte.language import capitalised, mentions, say
from tomte.mind.moment import Moment
from tomte.mind.wish import Wish
from tomte.promises import Promise, cancel, joined, make, when_words
from tomte.protocol import Exposed, Window
from tomte.words import coverage

NAP = timedelta(hours=3)
NIGHT_FROM_HOUR, NIGHT_UNTIL_HOUR = 18, 7  # whoever falls asleep in between sleeps until the morning
IGNORED_FOR = timedelta(hours=1)
DAY_SLEEP = Window(7 * 60, 16 * 60)  # of someone on nights
MAX_NAMED = 4
_WEEK_PARTS = {(0, 1, 2, 3, 4): "weekdays", (5, 6): "weekends"}


async def make_wish(x: Exchange, request: MakeWish) -> str | None:
    who = request.who
    if request.kind in ("away", "nights") and not request.period.end:

        async def until(x: Exchange, end: datetime) -> str | None:
            return await make_wish(x, replace(request, period=replace(request.period, end=end)))

        return ask(x, x.words("ask_until"), grammar.read_last_day, until)
    if who and who.me and x.needs_a_name and request.kind != "asleep":
        x.ask_who(partial(make_wish, request=request))
        return say(x.language, "watches.ask_who")
    if refusal := await beyond_limits(x, "", When()):
        return refusal
    is_adult = await x.peek(lambda m: x.author is None or m.mind.people[x.author].role == "adult")
    person = who.ids[0] if who and who.ids else _me(x) if who and who.me else None
    if not is_adult and request.kind != "asleep" and person not in (None, x.author):
        return _words(x, "only_adults")
    if not is_adult:  # a child or a guest speaks for nobody else's phone
        person = x.author if request.kind != "asleep" or person == x.author else None
    entities = await x.peek(lambda m: _meant(m, x, request.thing)) if request.kind == "ignore" else []
    if request.kind == "ignore" and not entities:
        x.otherwise = _words(x, "not_found", name=request.thing) if request.period.end else None
        return None
    if entities and not (entities := [entity for entity in entities if entity.kind is not Kind.ALARM]):
        return _words(x, "never_alarms")
    start, end = request.period.start, request.period.end or _usual_end(x, request)
    wish = Wish(
        request.kind,
        person,
        start.timestamp() if start else 0.0,
        end.timestamp() if end else None,
        DAY_SLEEP if request.kind == "nights" else request.hours,
        request.weekdays,
        tuple(entity.id for entity in entities),
    )
    if wish.kind == "nights" and wish.until:  # the last shift is slept off the day after
        wish = replace(wish, until=_after_the_last_night(x, wish.until))
    return await _make(x, request, wish, _what(x, request, wish, [entity.name for entity in entities]))


async def end_wish(x: Exchange, request: EndWish | None) -> str | None:
    """With no such wish, the words are only news."""
    if request is None:
        return None
    who = request.who
    person = who.ids[0] if who and who.ids else _me(x) if who and who.me else None

    def end(m: Moment) -> list[str]:
        seen = [x.promises.by_id[id_] for id_ in x.promises.wishes]
        ignored = {entity.id for entity in _meant(m, x, request.thing)} if request.kind == "ignore" else set()
        ended = []
        for promise in seen:
            wish = promise.wish
            if not (wish and wish.kind == request.kind and promise.is_visible_to(x.person)):
                continue
            if wish.kind == "ignore":
                is_meant = not request.thing or not ignored.isdisjoint(wish.entity_ids)
            elif wish.kind == "away":  # whoever is back ends the household's absence
                is_meant = wish.since <= m.now and (
                    wish.person in (None, person) or bool(who and who.everyone)
                )
            elif who and who.me and person is None:  # whoever is up, it is not the baby who says so
                is_meant = promise.text == _words(x, "asleep_all")
            else:
                is_meant = wish.person == person or bool(who and who.everyone)
            if is_meant:
                ended.append(promise)
        named = [one for one in ended if request.thing and coverage(request.thing, one.text) == 1]
        for promise in named or ended:
            cancel(m, x.promises, promise, x.author)
        return [promise.text for promise in named or ended]

    if not (ended := await x.act(end)):
        x.otherwise = _words(x, "none_such") if request.kind in ("ignore", "hours") else None
        return None
    x.acted = True
    return _words(x, f"ended_{request.kind}", text="; ".join(ended))


async def _make(x: Exchange, request: MakeWish, wish: Wish, what: str) -> str:
    """One that bears on the household is the household's to see and undo, once it has begun."""
    is_own = wish.since > x.now.timestamp() or (wish.person == x.author and wish.kind != "asleep")
    is_news = wish.kind in ("away", "nights")
    source = await x.store(x.asked_in, "said" if is_news else "asked")
    promise = Promise(
        kind="wish",
        text=what,
        owner=x.author if is_own else None,
        sources=(source.id,),
        wish=wish,
        next_look=wish.since if wish.since > x.now.timestamp() else wish.until,
    )

    def make_it(m: Moment) -> tuple[Promise, str]:
        for earlier in [x.promises.by_id[id_] for id_ in x.promises.wishes]:
            if earlier.wish and earlier.owner == promise.owner and _gives_way(earlier, promise):
                x.promises.remove(earlier.id)
        made = make(m, x.promises, promise, [])
        return made, when_words(m, made, x.language)

    made, when = await x.act(make_it)
    x.acted, x.session.latest.promises = True, (made.id,)
    key: str = "away_alone" if wish.kind == "away" and wish.person else wish.kind
    key = "asleep_person" if wish.kind == "asleep" and wish.person else key
    hours = wish.hours or DAY_SLEEP
    effect = _words(x, f"effect_{key}", start=clock_face(hours.start), end=clock_face(hours.end))
    return f"{capitalised(_words(x, 'noted', what=what, when=when))} {effect}"


def _gives_way(earlier: Promise, later: Promise) -> bool:
    """Saying it again corrects it. Two trips, or a morning's and an evening's hours, stand side by side."""
    old, new = earlier.wish, later.wish
    if old is None or new is None:
        return False
    if (old.kind, old.person, old.entity_ids, old.weekdays) != (
        new.kind,
        new.person,
        new.entity_ids,
        new.weekdays,
    ):
        return False
    if old.kind == "hours" and old.hours and new.hours:
        return old.until == new.until and (
            old.hours.start == new.hours.start or old.hours.end == new.hours.end
        )
    overlaps = old.since < (new.until or 0) and new.since < (old.until or 0)
    return overlaps and (old.kind != "asleep" or earlier.text == later.text)


def _what(x: Exchange, request: MakeWish, wish: Wish, names: list[str]) -> str:
    """The wish as it is listed."""
    if wish.kind == "ignore":
        shown = joined(names[:MAX_NAMED], x.language)
        return _words(x, "ignoring_many" if names[MAX_NAMED:] else "ignoring", names=shown, number=len(names))
    name = x.names.get(wish.person or "") or request.thing
    if wish.kind != "hours" or wish.hours is None:
        return _words(x, wish.kind, name=name) if name else _words(x, f"{wish.kind}_all")
    key = "hours_between" if wish.hours.start else "hours_before"
    hours = _words(x, key, start=clock_face(wish.hours.start), end=clock_face(wish.hours.end))
    weekdays = tuple(sorted(wish.weekdays))
    if part := _WEEK_PARTS.get(weekdays):
        return f"{hours} {say(x.language, f'repeats.{part}')}"
    days = joined([say(x.language, f"repeats.day_{day}") for day in weekdays], x.language) if weekdays else ""
    return f"{hours} {say(x.language, 'repeats.on_days', days=days)}" if days else hours


def _meant(m: Moment, x: Exchange, thing: str) -> list[Entity]:
    """All that have the words: a door's sensor and its lock both give cause to speak."""
    observed = m.home.description.by_id
    unexposed = (e for e in observed.values() if e.kind is not Kind.PRESENCE and e.id not in x.devices.by_id)
    known = Devices(Exposed(e.id, e.name, (), (e.area or "",), e.device_class) for e in unexposed)
    found = [*x.devices.named(thing, None, every=True), *known.named(thing, None, every=True)]
    found = found or [*x.devices.in_other_words(thing), *known.in_other_words(thing)]
    here = [one for one in found if x.request.area in one.places and not mentions(thing, "every")]
    return [observed[one.entity_id] for one in here or found if one.entity_id in observed]


def _me(x: Exchange) -> str | None:
    return x.author or (next(iter(x.names)) if len(x.names) == 1 else None)


def _usual_end(x: Exchange, request: MakeWish) -> datetime | None:
    start = request.period.start or x.now
    if request.kind != "asleep":
        return start + IGNORED_FOR if request.kind == "ignore" else None
    morning = start.replace(hour=NIGHT_UNTIL_HOUR, minute=0, second=0, microsecond=0)
    morning += timedelta(days=start.hour >= NIGHT_FROM_HOUR)
    return max(morning, start + NAP)


def _after_the_last_night(x: Exchange, until: float) -> float:
    end = datetime.fromtimestamp(until, x.zone)
    woken = end.replace(hour=DAY_SLEEP.end // 60, minute=0, second=0, microsecond=0)
    return (woken if woken >= end else woken + timedelta(days=1)).timestamp()


def _words(x: Exchange, key: str, **values: object) -> str:
    return say(x.language, f"wishes.{key}", **values)
