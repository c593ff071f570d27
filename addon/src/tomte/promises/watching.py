"""Following one watch: what a change, a while or a deadline makes of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tomte.home.appliance import Phase
from tomte.home.times import MINUTE, at_minute, in_window, local_date
from tomte.language import say
from tomte.mind import machines, wishes
from tomte.mind.moment import Moment
from tomte.mind.people import language_of
from tomte.promises.promise import Promise
from tomte.promises.reminding import draft_for, waiting_drafts
from tomte.promises.watch import Target, Watch
from tomte.promises.watch_words import news_words, reading_words
from tomte.promises.wording import moment_words

# After a telling, for how long it must have stopped being so before it is news again.
CALM_FOR_A_STATE = 2 * MINUTE
CALM_FOR_A_PERSON = 10 * MINUTE  # a phone at the edge of the home zone comes and goes
CALM_FOR_A_NUMBER = 30 * MINUTE
DEADLINE_MISSED_AFTER = 10 * MINUTE


def state_of(m: Moment, entity_id: str) -> str:
    reading = m.home.readings.get(entity_id)
    return reading.state if reading and reading.missing_since is None else "unavailable"


def holds(m: Moment, watch: Watch, target: Target, state: str) -> bool | None:
    """A washer draws next to nothing in its pauses too, so its whole run decides."""
    plainly = watch.holds(state, target)
    machine = m.home.appliances.get(target.entity_id)
    if machine is None or watch.condition not in ("running", "finished"):
        return plainly
    phase = machine.phase(m.now)
    if machine.is_offline and phase is not Phase.FINISHED:
        return None
    if watch.condition == "running":
        return phase is Phase.RUNNING
    # A run that was too short for a programme, or was cut off, is not the one that was waited for.
    return phase is Phase.FINISHED or (phase is not Phase.RUNNING and (target.holds or machine.run is None))


def follow(m: Moment, promise: Promise, entity_id: str, state: str) -> Promise:
    """The promise once an entity has this state. It is the same object if nothing came of it."""
    if (watch := promise.watch) is None:
        return promise
    targets = tuple(
        _turned(m, watch, one, state) if one.entity_id == entity_id else one for one in watch.targets
    )
    if targets == watch.targets:
        return promise
    return look(m, replace(promise, watch=replace(watch, targets=targets)), {entity_id: state})


def look(m: Moment, promise: Promise, states: dict[str, str] | None = None) -> Promise:
    """Tell what has held for long enough, and say when to look again. `states` may be over already."""
    if (watch := promise.watch) is None:
        return promise
    if watch.until is not None and m.is_over(watch.until):
        return ended(promise)
    waiting = [] if watch.deadline else [one for one in watch.targets if one.holds and not one.spent]
    opens = _next_counts(m, watch)
    counts = opens <= m.now
    # A room that got cold before the hours began is still cold in them. A door that opened then is no news.
    earliest = opens if watch.is_of_a_number or watch.lasting else 0.0
    ripe = [one for one in waiting if m.now >= max(earliest, one.since + watch.lasting)]
    targets = tuple(replace(one, spent=True) if one in ripe else one for one in watch.targets)
    seen = {one: (states or {}).get(one.entity_id) or _last_state(m, one) for one in ripe if counts}
    news = partial(news_words, watch)
    told = _tell(m, promise, list(seen), lambda one, tag: news(one, seen[one], tag))
    if told and not watch.every_time:
        return ended(promise)
    looks = [max(earliest, one.since + watch.lasting) for one in waiting if one not in ripe]
    looks += [watch.until] if watch.until else []
    watch = replace(watch, targets=targets, has_told=watch.has_told or told)
    return replace(promise, watch=watch, next_look=min(looks, default=None))


def meet_deadline(m: Moment, promise: Promise, due: float) -> Promise:
    """An entity that cannot be seen is told of too: silence would mean that all is well."""
    if (watch := promise.watch) is None:
        return promise
    zone = m.home.description.zone
    from_ = at_minute(zone, local_date(zone, due), 0) if promise.repeats else promise.created

    def is_amiss(target: Target) -> bool:
        if watch.deadline == "unless_seen" and target.began > from_:
            return False
        now = holds(m, watch, target, state_of(m, target.entity_id)) if target.missing_since is None else None
        return now is None or now == (watch.deadline == "if")

    def words(target: Target, language: str) -> str:
        state = state_of(m, target.entity_id) if target.missing_since is None else "unavailable"
        return reading_words(watch, target, state, holds(m, watch, target, state), language)

    def lead(language: str) -> str:
        key = "asked_late" if m.now - due > DEADLINE_MISSED_AFTER else "asked"
        return say(language, f"watches.{key}", text=promise.text, when=moment_words(m, due, language))

    _tell(m, promise, [*filter(is_amiss, watch.targets)], words, lead)
    return promise


def tell_watched(m: Moment, promise: Promise, people: Sequence[str]) -> None:
    """Let them know that their comings and goings are followed. Each of them can cancel it."""
    name = m.mind.people[promise.owner].name if promise.owner else ""
    for person in people:
        draft = draft_for(m, promise, person, m.now)
        draft.text = say(language_of(m, person), "watches.followed", name=name, text=promise.text)
        draft.sender, draft.private_to = None, (person,)
        m.mind.drafts[draft.id] = draft


def ended(promise: Promise) -> Promise:
    return replace(promise, watch=None, next_look=None, times=(), repeats=(), due=None)


def _next_counts(m: Moment, watch: Watch) -> float:
    zone, start = m.home.description.zone, max(m.now, watch.starts)
    if watch.hours is None or in_window(watch.hours, zone, start):
        return start
    openings = (at_minute(zone, local_date(zone, start), watch.hours.start + day * 24 * 60) for day in (0, 1))
    return next(time for time in openings if time > start)


def _last_state(m: Moment, target: Target) -> str:
    reading = m.home.readings.get(target.entity_id)
    return reading.state if reading else ""


def _turned(m: Moment, watch: Watch, target: Target, state: str) -> Target:
    now = holds(m, watch, target, state)
    if (
        now is None
        or now == target.holds
        or (target.entity_id in m.home.appliances and machines.are_behind(m))
    ):
        return target
    if not now:
        return replace(target, holds=False, since=m.now)
    of_a_person = watch.condition in ("home", "away")
    calm = (
        CALM_FOR_A_NUMBER if watch.is_of_a_number else CALM_FOR_A_PERSON if of_a_person else CALM_FOR_A_STATE
    )
    is_the_same = target.spent and watch.has_told and m.now - target.since < calm
    return replace(target, holds=True, since=m.now, began=m.now, spent=is_the_same)


def _tell(
    m: Moment,
    promise: Promise,
    targets: Sequence[Target],
    words: Callable[[Target, str], str],
    after: Callable[[str], str] | None = None,
) -> bool:
    """Whether anyone is to be told. What is still held of it gives way, so a night makes one message."""
    told = False
    for person in promise.people:
        language = language_of(m, person)
        if not (heeded := [one for one in targets if not wishes.ignores(m, one.entity_id, person)]):
            continue
        subjects = {one.entity_id for one in heeded}
        for held in waiting_drafts(m, promise):
            if held.person == person and held.entity_id in subjects:
                del m.mind.drafts[held.id]
        said = [words(one, language) for one in heeded] + ([after(language)] if after else [])
        if promise.owner and promise.owner != person:
            said.append(say(language, "watches.asked_by", name=m.mind.people[promise.owner].name))
        draft = draft_for(m, promise, person, m.now)
        draft.text, draft.entity_id, draft.private_to = " ".join(said), heeded[0].entity_id, (person,)
        m.mind.drafts[draft.id], told = draft, True
    return told
