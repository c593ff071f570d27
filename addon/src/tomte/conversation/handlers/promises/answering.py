"""Answers to a promise that has come: stop and snooze."""

from dataclasses import replace
from functools import partial

from tomte.conversation import choices, grammar, sentences
from tomte.conversation.asking import ask_for_the_rest, ask_yes_no, doubt_words
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import Cancel, Snooze, Stop
from tomte.conversation.handlers.promises.referring import referred_to
from tomte.conversation.handlers.promises.selecting import choose, choose_come, fitting, go_on
from tomte.mind.moment import Moment
from tomte.promises import SNOOZE, Promise, finish, has_come, moment_words, skip, snooze, waiting


def is_about_ringing(text: str, context: grammar.Context) -> bool:
    request = grammar.read(text, context) or grammar.read_over_ringing(text, context)
    return isinstance(request, Stop | Snooze | Cancel) and request.which.kind != "reminder"


async def answer_ringing(x: Exchange) -> str | None:
    """While an alarm rings, "ugh, enough" is said to it."""
    request = grammar.read_over_ringing(x.request.text, x.context)
    if request is None or not await _ringing(x):
        return None
    return await snooze_promise(x, request) if isinstance(request, Snooze) else await stop_ringing(x)


async def stop(x: Exchange, request: Stop) -> str | None:
    """A bare "stop" may be meant for the music, so it ends nothing far away or out of mind."""
    which = request.which
    if which.kind != "reminder" and (stopped := await stop_ringing(x)):
        return stopped

    def pursued(m: Moment) -> list[Promise]:
        """Snoozed alarms, and insistent reminders."""
        known = {one.promise.id: one for one in waiting(m, x.promises, None, x.person)}
        found = [one.promise for one in fitting(x, which, list(known.values())) if one.promise.unanswered]
        meant = found if which.kind else referred_to(m, x, which, known, also_told=True)
        alarms = [promise for promise in found if promise.kind == "alarm"]
        reminders = [promise for promise in found if promise.kind == "reminder" and promise in meant]
        return (
            [alarm for alarm in alarms if _is_here(x, alarm)] or reminders or (alarms if which.kind else [])
        )

    if promises := await x.peek(pursued):
        return await stop_these(x, promises)
    return await choose(x, which, _offer_to_turn_off) if which.kind == "alarm" else None


async def stop_ringing(x: Exchange) -> str | None:
    promises = await _ringing(x)
    return await stop_these(x, promises) if promises else None


async def snooze_promise(x: Exchange, request: Snooze) -> str | None:
    if request.when and request.ask:
        question = doubt_words(x, request.when, "ask_until")
        options = choices.filled(choices.times(x, request.when), lambda when: replace(request, when=when))
        return ask_for_the_rest(x, question, request, snooze_promise, options)
    times = [schedule.first.timestamp() for schedule in request.when.schedules] if request.when else []
    put_off = partial(_snooze, until=min(times, default=x.now.timestamp() + SNOOZE))
    if request.which.kind != "reminder" and (promises := await _ringing(x)):
        return await go_on(x, promises, put_off)
    if any(reflex.name == "hush" for reflex in sentences.recognise(x.request.text, x.language)):
        return None  # with nothing ringing, "be quiet for an hour" means what it says
    if request.which.implied:
        return await choose_come(x, put_off)
    answer = await choose(x, request.which, put_off, also_told=True)
    x.otherwise = x.words("nothing_to_snooze")
    return answer


async def _ringing(x: Exchange) -> list[Promise]:
    """With two ringing, each sleeper stops their own. Whoever hears one at a speaker may stop it."""
    ringing = await x.peek(lambda _: [x.promises.by_id[id_] for id_ in sorted(x.promises.ringing)])
    here = [alarm for alarm in ringing if _is_here(x, alarm)]
    return here or [alarm for alarm in ringing if alarm.is_visible_to(x.person)]


def _is_here(x: Exchange, alarm: Promise) -> bool:
    return alarm.satellite == x.request.satellite if x.request.satellite else x.person in alarm.people


async def stop_these(x: Exchange, promises: list[Promise]) -> str:
    def finish_all(m: Moment) -> str:
        for promise in filter(None, (x.promises.by_id.get(one.id) for one in promises)):
            finish(m, x.promises, promise)
        if promises[0].kind == "reminder":
            return x.words("stopped_repeating", text="; ".join(promise.text for promise in promises))
        if due := min((promise.due for promise in promises if promise.due), default=None):
            return x.words("stopped_until", next=moment_words(m, due, x.language))
        return x.words("stopped")

    x.acted = True
    return await x.act(finish_all)


async def _snooze(x: Exchange, promises: list[Promise], until: float) -> str:
    def snooze_all(m: Moment) -> str:
        come = [
            promise for promise in promises if promise.kind in ("reminder", "alarm") and has_come(m, promise)
        ]
        if not come:
            return x.words("nothing_to_snooze")
        for promise in come:
            snooze(m, x.promises, promise, x.person, until)
        return x.words(f"snoozed_{come[0].kind}", when=moment_words(m, until, x.language))

    x.acted = True
    return await x.act(snooze_all)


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
