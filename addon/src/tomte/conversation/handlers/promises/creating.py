"""Setting a reminder or a wake-up alarm."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TypeVar

from tomte.conversation import choices, secrecy
from tomte.conversation.asking import ask_for_the_rest, doubt_words
from tomte.conversation.choices import Choices
from tomte.conversation.exchange import Exchange, Rehearsal
from tomte.conversation.grammar.requests import CreateAlarm, CreateReminder, When, Who
from tomte.conversation.handlers.promises.events import with_event_found
from tomte.mind import people
from tomte.mind.moment import Moment
from tomte.mind.state import Person
from tomte.promises import (
    MAX_PROMISES,
    MAX_SUBJECT_CHARS,
    Promise,
    is_too_frequent,
    make,
    may_wake_up,
    planned,
    when_words,
)

SURELY_UP_HOURS = range(9, 22)

R = TypeVar("R", CreateReminder, CreateAlarm)


async def create_reminder(x: Exchange, request: CreateReminder) -> str | None:
    secret = secrecy.kept_from(x.confided or f"{x.asked_in} {request.subject}", x.language, x.names)
    is_nameless = x.needs_a_name and (request.who.me or bool(secret))
    x.off_record |= is_nameless
    request = replace(request, when=await with_event_found(x, request.when))
    if request.ask:
        is_for_others = request.who.ids and not request.who.me
        question = _question(x, request, "ask_when_others" if is_for_others else "ask_when")
        return ask_for_the_rest(x, question, request, create_reminder, _options(x, request))
    if refusal := await beyond_limits(x, request.subject, request.when):
        return refusal
    if is_nameless:
        return x.ask_who(partial(create_reminder, request=request))
    named = await x.peek(lambda m: [replace(person) for person in _people(m, x, request.who)])
    unnamed = {person.id for person in named} - {x.author, *request.who.ids} if x.author else set()
    left_out = [person for person in named if person.id in unnamed & secret]
    reachable = tuple(person.id for person in named if person.reachable and person not in left_out)
    if not reachable:
        return x.words("no_phone")
    presence = request.when.said.presence
    is_unseen = await x.peek(lambda m: all(m.home.is_home(person) is None for person in reachable))
    if presence and is_unseen:
        return x.words("no_presence")
    # Only one's own exact time may wake one. A shared speaker knows who that is only where one lives.
    asker = x.person or (named[0].id if len(x.names) == 1 else None)
    is_exact = not presence and all(schedule.grain == "exact" for schedule in request.when.schedules)
    promise = Promise(
        kind="reminder",
        text=request.subject,
        people=reachable,
        presence=presence,
        may_wake=asker if is_exact else None,
        insistent=request.insistent,
    )
    promise, when = await commit(x, promise, request.when)
    is_for_all = request.who.everyone and len(reachable) == len(named) > 1
    # Whoever gave a name at a speaker need not be the one who asked, so the text is not repeated.
    key = "will_remind_privately" if x.owner else "will_remind"
    words = x.words(
        key, who=x.words("everyone") if is_for_all else x.whom(reachable), when=when, text=promise.text
    )
    return " ".join([words, *_caveats(x, promise, named, left_out, only_asker=secret == set(x.names))])


async def create_alarm(x: Exchange, request: CreateAlarm) -> str | None:
    request = replace(request, when=await with_event_found(x, request.when))
    if request.when.said.presence:
        request = replace(request, when=When())
    if request.ask:
        question = _question(x, request, "ask_alarm_time")
        return ask_for_the_rest(x, question, request, create_alarm, _options(x, request))
    if refusal := await beyond_limits(x, request.label, request.when):
        return refusal
    satellite = x.request.satellite
    if request.who.me and x.needs_a_name and not satellite:
        return x.ask_who(partial(create_alarm, request=request))

    def sleepers(m: Moment) -> tuple[list[Person], list[str]]:
        named = [] if request.who.me and x.needs_a_name else _people(m, x, request.who)
        asker = x.author or (named[0].id if len(x.names) == 1 else None)
        allowed = [person for person in named if asker and may_wake_up(m, asker, person.id)]
        return [person for person in named if person not in allowed], [p.id for p in allowed if p.reachable]

    forbidden, phones = await x.peek(sleepers)
    if forbidden and not satellite:
        return x.words("alarm_not_yours", names=x.whom([person.id for person in forbidden]))
    if not (phones or satellite):
        return x.words("alarm_nowhere")
    promise = Promise(kind="alarm", text=request.label, people=tuple(phones), satellite=satellite)
    _, when = await commit(x, promise, request.when)
    place = "here" if satellite else "on_your_phone" if phones == [x.author] else "on_their_phone"
    return x.words(f"alarm_set_{place}", when=when, names=x.whom(phones))


async def beyond_limits(x: Exchange, text: str, when: When, rows: int = 1) -> str | None:
    if len(text) > MAX_SUBJECT_CHARS:
        return x.words("promise_too_long")
    if any(map(is_too_frequent, when.schedules)):
        return x.words("too_frequent")
    if await x.peek(lambda _: x.promises.owned[x.author]) + rows > MAX_PROMISES:
        return x.words("too_many_promises", number=MAX_PROMISES)
    return None


async def commit(x: Exchange, promise: Promise, when: When) -> tuple[Promise, str]:
    """Store the request and make the promise. Gives it back, with its time in words."""
    if x.rehearsal:
        return await _rehearse(x, x.rehearsal, replace(promise, owner=x.author), when)
    words = x.asked_in if promise.text in x.asked_in else f"{x.asked_in} {promise.text}"
    x.source = source = x.source or (await x.store(words, "asked")).id

    def make_it(m: Moment) -> tuple[Promise, str]:
        made = make(m, x.promises, replace(promise, owner=x.author, sources=(source,)), when.schedules)
        return made, when_words(m, made, x.language)

    made, spoken = await x.act(make_it)
    x.acted, x.session.latest.promises = True, (made.id,)
    return made, spoken


async def _rehearse(x: Exchange, rehearsal: Rehearsal, promise: Promise, when: When) -> tuple[Promise, str]:
    plan = await x.peek(lambda m: planned(m, promise, when.schedules))
    rehearsal.promises.append(plan)
    return plan, await x.peek(lambda m: when_words(m, plan, x.language))


def _options(x: Exchange, request: R) -> Choices[R]:
    if request.ask == "who":
        people = [
            (name, Who(me=True) if id_ == x.author else Who(ids=(id_,))) for id_, name in x.names.items()
        ]
        return choices.filled(people, lambda who: replace(request, who=who))
    if request.ask == "what":
        return ()
    waking = isinstance(request, CreateAlarm)
    times = (
        choices.times(x, request.when, waking=waking)
        if waking or request.when.said
        else choices.usual_times(x)
    )
    return choices.filled(times, lambda when: replace(request, when=when))


def _question(x: Exchange, request: CreateReminder | CreateAlarm, missing_time: str) -> str:
    if request.ask == "who":
        return x.words("ask_whom", name=request.who.unknown, names=x.whom(list(x.names)))
    if request.ask == "what":
        return x.words("ask_what")
    return doubt_words(x, request.when, missing_time, who=x.whom(request.who.ids) if request.who.ids else "")


def _people(m: Moment, x: Exchange, who: Who) -> list[Person]:
    if who.everyone or (who.me and not x.author):
        return people.residents(m.mind)
    own = [x.author] if who.me and x.author else []
    return [m.mind.people[person] for person in dict.fromkeys([*own, *who.ids])]


def _caveats(
    x: Exchange, promise: Promise, named: Sequence[Person], left_out: Sequence[Person], *, only_asker: bool
) -> list[str]:
    said = [x.words("will_insist")] if promise.insistent else []
    if left_out:
        said.append(
            x.words("only_asker" if only_asker else "left_out", names=x.whom([p.id for p in left_out]))
        )
    if without_phone := [person.id for person in named if not person.reachable]:
        said.append(x.words("no_phone_for", names=x.whom(without_phone)))
    hour = datetime.fromtimestamp(promise.due, x.zone).hour if promise.due and not promise.presence else None
    if hour not in (None, *SURELY_UP_HOURS) and promise.people != (promise.may_wake,):
        said.append(x.words("wakes_nobody"))
    return said
