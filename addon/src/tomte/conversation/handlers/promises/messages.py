"""Messages between the family: sending one, answering one, and hearing those that have come."""

from dataclasses import replace
from functools import partial

from tomte.conversation import choices, grammar, secrecy
from tomte.conversation.asking import ask, doubt_words
from tomte.conversation.choices import Choices
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Context
from tomte.conversation.grammar.requests import Request, When, Who
from tomte.conversation.grammar.watch_requests import ReadMessages, SendMessage
from tomte.conversation.handlers.promises.creating import SURELY_UP_HOURS, beyond_limits, commit
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.language import say
from tomte.mind import gate, people, reactions, satellites
from tomte.mind.moment import Moment
from tomte.mind.state import Person
from tomte.promises import Promise, Schedule, aloud_words, draft_for, heard, moment_words, waiting_drafts

MAX_READ_OUT = 5
ANSWERED_WITHIN = HOUR
STILL_AWAKE_FOR = 15 * MINUTE  # whoever has just written expects the answer, quiet hours or not


async def send_message(x: Exchange, request: SendMessage) -> str | None:
    answered = None
    if request.who is None:
        if (answered := await x.peek(lambda m: _last_received(m, x))) is None:
            x.otherwise = _words(x, "nothing_to_answer")
            return None
        request = replace(request, who=Who(ids=(answered.owner or "",)))
    if request.ask:
        return _ask_for_the_rest(x, request)
    if refusal := await beyond_limits(x, request.text, request.when or When()):
        return refusal
    if x.needs_a_name:
        x.ask_who(partial(send_message, request=request))
        return _words(x, "ask_who")
    x.owner = x.owner or (None if x.person else next(iter(x.names), None))
    return await _send(x, request, answered)


async def reply(x: Exchange, request: Request | None) -> str | None:
    """What is typed into a message's notification goes back to its sender, whatever else it could mean."""

    def sender(m: Moment) -> Promise | None:
        sent = reactions.answered(m, m.mind.people.get(x.person or ""), x.request.ref)
        if not sent or (draft := sent.drafts[0]).promised != "message":
            return None
        owner = next(
            (one.id for one in m.mind.people.values() if draft.sender and one.user_id == draft.sender), None
        )
        return x.promises.by_id.get(draft.origin or "") or Promise(kind="message", text="", owner=owner)

    message = await x.peek(sender) if x.request.ref else None
    if message is None or message.owner is None or (isinstance(request, SendMessage) and request.who):
        return None
    text = request.text if isinstance(request, SendMessage) else x.request.text.strip()
    refusal = await beyond_limits(x, text, When())
    return refusal or await _send(x, SendMessage(text, Who(ids=(message.owner,))), message)


async def read_messages(x: Exchange, request: ReadMessages) -> str | None:
    named = request.who.ids[0] if request.who else x.person
    if x.person and named != x.person:
        return _words(x, "only_your_own")
    if x.person is None:
        said = await x.act(lambda m: _read_aloud(m, x, named))
        return " ".join([*(said or [_words(x, "none_here")]), *([] if said else [_words(x, "on_phones")])])
    if said := await x.act(lambda m: _read_own(m, x)):
        return " ".join(said)
    x.otherwise = _words(x, "none")
    return None


async def _send(x: Exchange, request: SendMessage, answered: Promise | None) -> str:
    assert request.who
    who, when = request.who, request.when or When()
    named = await x.peek(lambda m: [replace(person) for person in _recipients(m, x, who)])
    secret = secrecy.kept_from(x.confided or f"{x.asked_in} {request.text}", x.language, x.names)
    left_out = [one for one in named if one.id in secret and one.id not in who.ids]
    unsaid = [one for one in named if not one.reachable and (secret or x.confided) and one not in left_out]
    caveats = _lines(x, left_out=left_out, not_aloud=unsaid)
    if not (named := [person for person in named if person not in (*left_out, *unsaid)]):
        return " ".join(caveats) or _words(x, "nobody")
    presence = when.said.presence
    home = await x.peek(lambda m: {person.id: m.home.is_home(person.id) for person in named})
    if presence and all(is_home is None for is_home in home.values()):
        return _words(x, "no_presence", names=x.whom(list(home)))
    if presence == "arrive" and not when.schedules and all(home.values()):
        presence, when = None, When()
        caveats.insert(0, _words(x, "home_already", names=x.whom(list(home))))
    is_now = not (presence or when.schedules)
    is_awaited = answered and is_now and x.now.timestamp() - answered.created < STILL_AWAKE_FOR
    promise = Promise(
        kind="message",
        text=request.text,
        people=tuple(home),
        private_to=(x.author or "",),
        presence=presence,
        aloud_to=tuple(person.id for person in named if not person.reachable),
        may_wake=answered.owner if answered and is_awaited else None,
    )
    promise, spoken = await commit(x, promise, When(schedules=(Schedule(x.now),)) if is_now else when)
    if is_now:
        return " ".join([*await x.peek(lambda m: _how_now(m, x, promise, named)), *caveats])
    spoken = _words(x, f"on_{presence}") if presence and not when.schedules else spoken
    said = [_words(x, "will_send", names=x.whom(promise.people), when=spoken, text=promise.text)]
    aloud = [person for person in named if not person.reachable]
    has_speakers = await x.peek(lambda m: bool(m.home.description.satellites))
    said += _lines(x, **{"aloud_then" if has_speakers else "no_speaker": aloud})
    if any(schedule.first.hour not in SURELY_UP_HOURS for schedule in when.schedules) and not presence:
        said.append(x.words("wakes_nobody"))
    return " ".join([*said, *caveats])


def _how_now(m: Moment, x: Exchange, promise: Promise, named: list[Person]) -> list[str]:
    """How, and how soon, it reaches each."""
    ways: dict[str, list[Person]] = {}
    at_once = "will_send_now" if x.rehearsal else "sending"
    for person in named:
        if person.reachable:
            hold = gate.hold(m, draft_for(m, promise, person.id, m.now), person)
            way = {"quiet_hours": "after_quiet", "filtered": "held"}.get(hold or "", at_once)
        elif not m.home.description.satellites:
            way = "no_speaker"
        elif m.home.is_home(person.id) is False:
            way = "aloud_at_home"
        else:
            way = "aloud_now" if satellites.for_a_message(m) else "aloud_later"
        ways.setdefault(way, []).append(person)
    return [
        _words(x, way, names=x.whom([one.id for one in some]), text=promise.text)
        for way, some in ways.items()
    ]


def _lines(x: Exchange, **groups: list[Person]) -> list[str]:
    return [_words(x, key, names=x.whom([one.id for one in some])) for key, some in groups.items() if some]


def _recipients(m: Moment, x: Exchange, who: Who) -> list[Person]:
    everyone = [person.id for person in people.residents(m.mind)] if who.everyone else []
    named = (m.mind.people[person] for person in dict.fromkeys([*who.ids, *everyone]) if person != x.author)
    return [person for person in named if person.address]


def _ask_for_the_rest(x: Exchange, request: SendMessage) -> str:
    def read(text: str, context: Context) -> SendMessage | None:
        if request.ask == "who":
            who = grammar.read_who(text, context)
            return replace(request, who=who) if who and not who.me else None
        if request.ask == "what":
            return None if grammar.is_never_mind(text, context) else replace(request, text=text.strip())
        when = grammar.complete_when(request.when or When(), text, context)
        return replace(request, when=when) if when else None

    options: Choices[SendMessage] = ()
    if request.who and request.ask == "who":
        others = [name for person, name in x.names.items() if person != x.author]
        question = _words(x, "ask_whom", name=request.who.unknown, names=", ".join(others))
        options = choices.filled(choices.other_people(x), lambda who: replace(request, who=who))
    elif request.ask == "what":
        question = _words(x, "ask_what")
    else:
        question = doubt_words(x, request.when or When(), "ask_new_time")
        times = choices.times(x, request.when or When())
        options = choices.filled(times, lambda when: replace(request, when=when))
    return ask(x, question, read, send_message, options)


def _received(m: Moment, x: Exchange) -> list[Promise]:
    """Those of the last day that have come for this person, oldest first."""
    found = (one for one in x.promises.by_id.values() if one.kind == "message" and x.person in one.people)
    come = [one for one in found if x.person in one.private_to and x.person not in one.awaited]
    recent = (one for one in come if m.now - _came(m, one) < DAY or waiting_drafts(m, one))
    return sorted(recent, key=lambda one: (_came(m, one), one.id))


def _came(m: Moment, message: Promise) -> float:
    drafts = (draft for sent in m.mind.sent for draft in sent.drafts if draft.origin == message.id)
    return max(
        (d.not_before for d in (*drafts, *waiting_drafts(m, message)) if d.reminder), default=message.handled
    )


def _last_received(m: Moment, x: Exchange) -> Promise | None:
    """The one that was just read out, or has lately come. Later, "her" may be anyone."""
    received = reversed(_received(m, x) if x.person else [])
    read_out = x.session.before.promises
    return next(
        (one for one in received if one.id in read_out or m.now - _came(m, one) < ANSWERED_WITHIN), None
    )


def _read_own(m: Moment, x: Exchange) -> list[str]:
    """One that quiet hours were holding has now been heard, and is not sent as well."""
    said = []
    for message in _received(m, x)[-MAX_READ_OUT:]:
        name, when = m.mind.people[message.owner or ""].name, moment_words(m, _came(m, message), x.language)
        said.append(_words(x, "line", name=name, when=when, text=message.text))
        x.session.latest.promises += (message.id,)
        for draft in waiting_drafts(m, message):
            if draft.person == x.person:
                del m.mind.drafts[draft.id]
        if x.person and x.person in message.unheard:
            x.promises.put(heard(m, message, (x.person,)))
    x.off_record |= bool(said)
    return said


def _read_aloud(m: Moment, x: Exchange, named: str | None) -> list[str]:
    """Only those that were to be said aloud. One counts as heard if it was asked for by name."""
    waiting = [x.promises.by_id[id_] for id_ in sorted(x.promises.unheard)]
    said = []
    for message in [one for one in waiting if named in (None, *one.unheard)][:MAX_READ_OUT]:
        said.append(aloud_words(m, message, message.unheard, x.language))
        if named:
            x.promises.put(heard(m, message, (named,)))
    return said


def _words(x: Exchange, key: str, **values: object) -> str:
    return say(x.language, f"messages.{key}", **values)
