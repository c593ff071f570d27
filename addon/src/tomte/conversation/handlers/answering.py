"""Answers to a promise that has come: stop, snooze and done."""

from dataclasses import replace
from functools import partial

from tomte.conversation.asking import ask_for_the_rest, ask_yes_no, doubt_words
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import Cancel, MarkDone, Request, Snooze, Stop
from tomte.conversation.handlers.selecting import choose, go_on
from tomte.mind.moment import Moment
from tomte.promises import SNOOZE, Promise, cancel, finish, has_come, moment_words, skip, snooze, waiting


def is_about_ringing(request: Request | None) -> bool:
    return isinstance(request, Stop | Snooze | Cancel) and request.which.kind != "reminder"


async def stop(x: Exchange, request: Stop) -> str | None:
    if request.which.kind != "reminder" and (stopped := await stop_ringing(x)):
        return stopped

    def pursued(m: Moment) -> list[Promise]:
        found = (one.promise for one in waiting(m, x.promises, None, x.person))
        return [
            p for p in found if p.unanswered and p.kind != "command" and request.which.kind in (None, p.kind)
        ]

    if promises := await x.peek(pursued):  # a snoozed alarm, or an insistent reminder
        return await _finish(x, promises)
    return await choose(x, request.which, _offer_to_turn_off) if request.which.kind == "alarm" else None


async def stop_ringing(x: Exchange) -> str | None:
    promises = await _ringing(x)
    return await _finish(x, promises) if promises else None


async def snooze_promise(x: Exchange, request: Snooze) -> str | None:
    if request.when and request.ask:
        question = doubt_words(x, request.when, "ask_until")
        return ask_for_the_rest(x, question, request, snooze_promise)
    times = [schedule.first.timestamp() for schedule in request.when.schedules] if request.when else []
    put_off = partial(_snooze, until=min(times, default=x.now.timestamp() + SNOOZE))
    if request.which.kind != "reminder" and (promises := await _ringing(x)):
        return await go_on(x, promises, put_off)
    answer = await choose(x, request.which, put_off, also_told=True)
    x.otherwise = x.words("nothing_to_snooze")
    return answer


async def mark_done(x: Exchange, request: MarkDone) -> str | None:
    return await choose(x, request.which, _done, also_told=True)


async def _ringing(x: Exchange) -> list[Promise]:
    def find(_m: Moment) -> list[Promise]:
        promises = (x.promises.by_id[promise_id] for promise_id in sorted(x.promises.ringing))
        visible = [promise for promise in promises if promise.is_visible_to(x.person)]
        # With two ringing, each sleeper stops their own.
        here = [
            p
            for p in visible
            if (p.satellite == x.request.satellite if x.request.satellite else x.person in p.people)
        ]
        return here or visible

    return await x.peek(find)


async def _finish(x: Exchange, promises: list[Promise]) -> str:
    def finish_all(m: Moment) -> str:
        for promise in promises:
            finish(m, x.promises, x.promises.by_id[promise.id])
        if due := min((promise.due for promise in promises if promise.due), default=None):
            return x.words("stopped_until", next=moment_words(m, due, x.language))
        return x.words("stopped")

    x.acted = True
    return await x.act(finish_all)


async def _snooze(x: Exchange, promises: list[Promise], until: float) -> str:
    def snooze_all(m: Moment) -> str:
        if not (
            come := [promise for promise in promises if promise.kind != "command" and has_come(m, promise)]
        ):
            return x.words("nothing_to_snooze")
        for promise in come:
            snooze(m, x.promises, promise, x.person, until)
        return x.words(f"snoozed_{come[0].kind}", when=moment_words(m, until, x.language))

    x.acted = True
    return await x.act(snooze_all)


async def _done(x: Exchange, promises: list[Promise]) -> str | None:
    def tick_off(m: Moment, promise: Promise) -> str:
        if has_come(m, promise):
            finish(m, x.promises, promise)
        elif promise.due and promise.repeats:
            promise = skip(m, x.promises, promise, [promise.due])
        else:
            cancel(m, x.promises, promise, x.author)
            promise = replace(promise, due=None)
        words = x.words("cancelled_privately") if x.owner else x.words("ticked_off", text=promise.text)
        return (
            f"{words} {x.words('next_is', next=moment_words(m, promise.due, x.language))}"
            if promise.due
            else words
        )

    reminders = [promise for promise in promises if promise.kind == "reminder"]
    x.acted |= bool(reminders)
    return " ".join(await x.act(lambda m: [tick_off(m, promise) for promise in reminders])) or None


async def _offer_to_turn_off(x: Exchange, promises: list[Promise]) -> str | None:
    """Nothing rings, so "turn off the alarm" may mean the next one, or no wake-up alarm at all."""
    alarm = promises[0]
    if (due := alarm.due) is None:
        return None

    async def turn_off(x: Exchange, promises: list[Promise]) -> str:
        rest = await x.act(lambda m: skip(m, x.promises, promises[0], [due]))
        following = await x.peek(lambda m: rest.due and moment_words(m, rest.due, x.language))
        return x.words("stopped_until", next=following) if following else x.words("stopped")

    words = x.words("ask_turn_off_alarm", when=await x.peek(lambda m: moment_words(m, due, x.language)))
    return ask_yes_no(x, words, lambda x: go_on(x, [alarm], turn_off))
