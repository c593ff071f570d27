"""Changing a watch or a wish, which has no time to move: its threshold, or when it ends."""

from dataclasses import replace
from datetime import datetime

from tomte.conversation import grammar
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import Change, Selection
from tomte.conversation.handlers.promises.selecting import line
from tomte.conversation.handlers.promises.watched import in_unit
from tomte.language import say
from tomte.mind.moment import Moment
from tomte.promises import Promise, Waiting, holds, look, state_of


async def change_lasting(x: Exchange, promise: Promise, request: Change) -> str:
    def change(m: Moment) -> str:
        current = x.promises.by_id.get(promise.id)
        new = current and (_with_limit(m, x, current) or _with_end(m, x, current, request))
        if new is None:
            return say(x.language, "watches.cannot_change")
        x.promises.put(new)
        x.acted = True
        return x.words("changed", promise=line(m, x, Waiting(new, new.due)))

    return await x.act(change)


async def change_limit(x: Exchange) -> str | None:
    """A bare "make that 25" is no time, and means something only after a threshold."""
    spoken_of = await x.peek(lambda _: [x.promises.by_id.get(id_) for id_ in x.session.before.promises])
    promise = spoken_of[0] if len(spoken_of) == 1 else None
    if not (promise and promise.watch and x.person and promise.owner == x.person):
        return None
    if not grammar.read_new_limit(x.request.text, promise.text, x.context):
        return None
    x.session.latest.promises = (promise.id,)
    return await change_lasting(x, promise, Change(Selection()))


def _with_limit(m: Moment, x: Exchange, promise: Promise) -> Promise | None:
    watch = promise.watch
    if not (watch and watch.is_of_a_number):
        return None
    if (found := grammar.read_new_limit(x.request.text, promise.text, x.context)) is None:
        return None
    if (limit := in_unit(found[0], watch.targets[0].unit)) is None:
        return None
    watch = replace(watch, limit=limit)
    fresh = (replace(one, holds=False, spent=False) for one in watch.targets)
    targets = (replace(one, holds=bool(holds(m, watch, one, state_of(m, one.entity_id)))) for one in fresh)
    return look(m, replace(promise, text=found[1], watch=replace(watch, targets=tuple(targets))))


def _with_end(m: Moment, x: Exchange, promise: Promise, request: Change) -> Promise | None:
    said, lasting = request.time, promise.wish or promise.watch
    if lasting is None or not said or (promise.wish and promise.wish.kind == "hours"):
        return None
    if said.shift and lasting.until:
        end = grammar.later(datetime.fromtimestamp(lasting.until, x.zone), said.shift)
    elif length := said.length or said.delay:
        end = grammar.later(x.now, length)
    elif (last := grammar.end_at(said.until or said, x.context)) is None:
        return None
    else:
        end = last
    if (until := end.timestamp()) <= m.now:
        return None
    if promise.wish:
        return replace(
            promise,
            wish=replace(promise.wish, until=until),
            next_look=min(until, promise.wish.since if promise.wish.since > m.now else until),
        )
    return look(m, replace(promise, watch=promise.watch and replace(promise.watch, until=until)))
