"""Setting a watch: "tell me when the back door opens"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tomte.conversation import choices, grammar
from tomte.conversation.asking import ask, ask_yes_no, doubt_words
from tomte.conversation.devices import Devices, label
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Context
from tomte.conversation.grammar.requests import When
from tomte.conversation.grammar.watch_requests import CreateWatch
from tomte.conversation.handlers.promises import watched
from tomte.conversation.handlers.promises.creating import beyond_limits, commit
from tomte.home.times import MINUTE
from tomte.language import mentions, say
from tomte.mind import people
from tomte.mind.moment import Moment
from tomte.mind.state import Person
from tomte.promises import Promise, Target, Watch, holds, joined, look, reading_words, tell_watched
from tomte.protocol import Exposed, LiveState, Observe

MAX_TARGETS = 50
MAX_NAMED = 4
_ALSO_OF_SHOPS = ("open", "closed", "running", "finished")
IDLE_FOR = 3 * MINUTE  # of the power of a machine whose programmes Tomte does not know


async def create_watch(x: Exchange, request: CreateWatch) -> str | None:
    if request.people:
        return await _on_people(x, request)
    found = watched.candidates(x, request)
    if len(found) == 1 or (found and request.any_of):
        return await _on(x, found, request=request)
    if found:
        return _ask_which(x, found, request)
    if near := watched.guess(x, request):
        go = partial(_on, entities=[near], request=request)
        return ask_yes_no(x, x.words("ask_this_one", promise=label(near)), go)
    # "Tell me when the shop opens" is a question for someone else.
    is_of_a_device = mentions(request.thing, "watchable") or x.devices.relevant(request.thing)
    if request.is_plainly_one or is_of_a_device or request.condition not in _ALSO_OF_SHOPS:
        x.otherwise = _words(x, "not_found", name=request.thing or request.clause)
    return None


async def _on_people(x: Exchange, request: CreateWatch) -> str | None:
    assert request.people
    if unknown := request.people.unknown:

        def read(text: str, context: Context) -> CreateWatch | None:
            who = grammar.read_who(text, context)
            return replace(request, people=who, any_of=True) if who and who.ids else None

        others = ", ".join(name for person, name in x.names.items() if person != x.author)
        question = _words(x, "who_is_that", name=unknown, names=others)
        options = choices.filled(
            choices.other_people(x), lambda who: replace(request, people=who, any_of=True)
        )
        return ask(x, question, read, _on_people, options) if request.is_plainly_one else None
    ids = request.people.ids or [person for person in x.names if person != x.author]
    own = await x.peek(lambda m: [watched.presence_of(m, person) for person in ids])
    if entities := [x.devices.by_id[id_] for id_ in own if id_ in x.devices.by_id]:
        return await _on(x, entities, request=request)
    return _words(x, "not_exposed", names=joined([x.names[person] for person in ids], x.language))


async def _on(x: Exchange, entities: Sequence[Exposed], request: CreateWatch) -> str | None:
    if len(entities) > MAX_TARGETS:
        return _words(x, "too_many", number=MAX_TARGETS)
    if request.when and request.ask:

        async def timed(x: Exchange, when: When) -> str | None:
            return await _on(x, entities, replace(request, when=when))

        read = partial(grammar.complete_when, request.when)
        return ask(
            x, doubt_words(x, request.when, "ask_new_time"), read, timed, choices.times(x, request.when)
        )
    if refusal := await beyond_limits(x, request.clause, request.when or When()):
        return refusal
    if x.needs_a_name and request.who.me and not request.may_be_a_question:
        x.ask_who(partial(_on, entities=entities, request=request))
        return _words(x, "ask_who")
    if refusal := await x.peek(lambda m: _refusal(m, x, request, entities)):
        return refusal
    states = (await x.home_calls.call(Observe(entity_ids=tuple(e.entity_id for e in entities)))).states
    if not states:
        return _words(x, "excluded", name=entities[0].name)
    if (watch := await x.peek(lambda m: _watch(m, request, states))) is None:
        return _words(x, "other_unit", name=states[0].name)
    now = await x.peek(lambda m: _readings(m, x, watch, states))
    is_about_later = watch.every_time or watch.hours or watch.starts or watch.until
    is_so = all(target.spent for target in watch.targets) and not is_about_later
    is_idle = watch.condition == "finished" and await x.peek(lambda m: _is_idle(m, watch))
    if request.may_be_a_question or (is_so and not watch.deadline and not is_idle):
        question = _words(x, "ask_next_time" if is_so else "ask_watch")
        lead = now if request.may_be_a_question else _words(x, "already", now=now)
        sure = replace(request, may_be_a_question=False, is_plainly_one=True)
        go = partial(_make, request=sure, entities=entities, watch=watch, now="")
        return ask_yes_no(x, f"{lead} {question}", go, "all_right")
    return await _make(x, request, entities, watch, _words(x, "idle") if is_idle and is_so else now)


async def _make(
    x: Exchange, request: CreateWatch, entities: Sequence[Exposed], watch: Watch, now: str
) -> str:
    if x.needs_a_name and request.who.me:
        x.ask_who(partial(_make, request=request, entities=entities, watch=watch, now=now))
        return _words(x, "ask_who")
    if refusal := await x.peek(lambda m: _refusal(m, x, request, entities)):
        return refusal
    told = await x.peek(lambda m: tuple(p.id for p in _listeners(m, x, request) if p.reachable))
    asker = x.person or (next(iter(x.names)) if len(x.names) == 1 else None)
    is_exact = request.when and all(schedule.grain == "exact" for schedule in request.when.schedules)
    may_wake = asker if (is_exact or request.wakes) and asker in told else None
    knowing = await x.peek(lambda m: _followed_adults(m, x, request, watch))
    promise = Promise(
        kind="watch",
        text=request.clause,
        people=told,
        private_to=tuple(sorted({x.author, *told, *knowing})) if x.author else (),
        may_wake=may_wake,
        watch=watch,
    )
    promise, when = await commit(x, promise, request.when or When())

    def begin(m: Moment) -> None:
        if current := x.promises.by_id.get(promise.id):
            x.promises.put(look(m, current))
            tell_watched(m, current, knowing)

    await x.act(begin)
    said = [
        _words(
            x, "will_tell_you" if told == (x.person,) else "will_tell", who=x.whom(told), text=request.clause
        ),
        now,
    ]
    if watch.deadline:
        said.append(_words(x, "will_look", when=when))
    elif watch.every_time or watch.until or watch.starts:
        said.append(_words(x, "lasts", when=when))
    if knowing:
        said.append(_words(x, "they_know", names=x.whom(knowing)))
    return " ".join(filter(None, [*said, _words(x, "wakes" if may_wake else "waits")]))


def _refusal(m: Moment, x: Exchange, request: CreateWatch, entities: Sequence[Exposed]) -> str | None:
    """Both who asks and who is told must have the right."""
    listeners = _listeners(m, x, request)
    involved = [*listeners, *([m.mind.people[x.author]] if x.author else [])]
    if x.needs_a_name and request.who.me:
        return None
    if request.people:
        if not all(watched.may_follow(one, request, logged_in=bool(x.person)) for one in involved):
            is_adult = all(person.role == "adult" for person in involved)
            return _words(x, "not_at_a_speaker" if is_adult else "not_allowed")
    elif any(one.role == "guest" for one in involved) and watched.shows_movement(request.condition, entities):
        return _words(x, "not_allowed")
    return None if any(person.reachable for person in listeners) else _words(x, "no_phone")


def _listeners(m: Moment, x: Exchange, request: CreateWatch) -> list[Person]:
    if request.who.everyone or (request.who.me and not x.author):
        everyone = people.residents(m.mind)
        return [person for person in everyone if person.role == "adult" or not request.people]
    own = [x.author] if request.who.me and x.author else []
    return [m.mind.people[person] for person in dict.fromkeys([*own, *request.who.ids])]


def _followed_adults(m: Moment, x: Exchange, request: CreateWatch, watch: Watch) -> list[str]:
    """Nobody follows an adult day after day without their knowing."""
    if not (request.people and watched.is_lasting(request)):
        return []
    owners = (m.home.description.by_id[target.entity_id].person for target in watch.targets)
    return [one for one in owners if one and one != x.author and m.mind.people[one].role != "child"]


def _watch(m: Moment, request: CreateWatch, states: Sequence[LiveState]) -> Watch | None:
    """None if the threshold is in a unit that none of them has."""
    limit: float | None = 0.0
    if said := request.limit:
        unit = next(
            (s.detail for s in states if watched.in_unit(said, s.detail) is not None), states[0].detail
        )
        limit, states = watched.in_unit(said, unit), [state for state in states if state.detail == unit]
    if limit is None:
        return None
    by_plain_power = request.condition == "finished" and any(
        state.detail in ("W", "kW") and state.entity_id not in m.home.appliances for state in states
    )
    start, end = request.period.start, request.period.end
    watch = Watch(
        (),
        request.condition,
        limit,
        request.lasting or IDLE_FOR * by_plain_power,
        request.every_time,
        request.deadline,
        request.hours,
        start.timestamp() if start else 0.0,
        end.timestamp() if end else None,
    )

    def target(state: LiveState) -> Target:
        new = Target(state.entity_id, state.name, state.detail, holds=request.condition == "finished")
        is_so = bool(holds(m, watch, new, state.state))
        is_pending = request.lasting or (request.limit and (request.hours or start))
        since = m.now if request.lasting else 0.0
        return replace(new, holds=is_so, since=since, spent=is_so and not is_pending)

    return replace(watch, targets=tuple(map(target, states)))


def _is_idle(m: Moment, watch: Watch) -> bool:
    """Whether no run has lately ended, so that the one to come must be meant."""
    machines = (m.home.appliances.get(target.entity_id) for target in watch.targets)
    verdicts = (machine.finished(m.now) for machine in machines if machine)
    return not any(verdict and m.now - verdict.at < 120 * MINUTE for verdict in verdicts)


def _readings(m: Moment, x: Exchange, watch: Watch, states: Sequence[LiveState]) -> str:
    """How things stand, which also shows what Tomte took the words for."""
    state = {one.entity_id: one.state for one in states}
    shown = [one for one in watch.targets if one.holds or not watch.targets[1:]][:MAX_NAMED]
    said = [
        reading_words(
            watch, one, state[one.entity_id], holds(m, watch, one, state[one.entity_id]), x.language
        )
        for one in shown
    ]
    if watch.targets[1:]:
        names = [one.name for one in watch.targets]
        key = "watching_many" if names[MAX_NAMED:] else "watching"
        said.insert(0, _words(x, key, names=joined(names[:MAX_NAMED], x.language), number=len(names)))
    return " ".join(said)


def _ask_which(x: Exchange, options: Sequence[Exposed], request: CreateWatch) -> str:
    among = Devices(options)

    def read(text: str, context: Context) -> Sequence[Exposed] | None:
        if (choice := grammar.read_choice(text, context)) is None:
            return None
        if choice.position is not None and not choice.subject:
            return options[:MAX_NAMED][choice.position :][:1] or None
        named = among.relevant(text)
        return named if len(named) == 1 else options if choice.several or mentions(text, "any_of") else None

    names = ", ".join(label(entity) for entity in options[:MAX_NAMED])
    each: list[tuple[str, Sequence[Exposed]]] = [(label(entity), [entity]) for entity in options[:MAX_NAMED]]
    each.append(choices.all_of_them(x, options))
    return ask(x, x.words("which", options=names), read, partial(_on, request=request), each)


def _words(x: Exchange, key: str, **values: object) -> str:
    return say(x.language, f"watches.{key}", **values)
