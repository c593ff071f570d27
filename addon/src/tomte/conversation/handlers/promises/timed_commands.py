"""Commands for later, or for a while. What they will do is settled now, and said."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tomte import protocol as p
from tomte.conversation import choices, grammar, reports
from tomte.conversation.asking import ask_for_the_rest, doubt_words
from tomte.conversation.commands.wording import steps_words, verb_of
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import TimedCommand, When
from tomte.conversation.grammar.times.spoken import Length, SpokenTime
from tomte.conversation.handlers import commands
from tomte.conversation.handlers.promises.creating import beyond_limits, commit
from tomte.language import capitalises_nouns
from tomte.promises import Promise, Schedule
from tomte.protocol import Called, PlanCommand, Step, TakeSteps

_ON, _OFF = p.TURN_ON, p.TURN_OFF
_OPPOSITES = {
    **dict.fromkeys((_ON, p.LIGHT_SET, p.FAN_SET_SPEED, p.SET_MODE), _OFF),
    **dict.fromkeys((p.VACUUM_START, p.VACUUM_ROOMS), p.VACUUM_DOCK),
    _OFF: _ON,
    p.MOWER_START: p.MOWER_DOCK,
    p.MEDIA_RESUME: p.MEDIA_PAUSE,
    p.MEDIA_PAUSE: p.MEDIA_RESUME,
    p.MEDIA_MUTE: p.MEDIA_UNMUTE,
}
_ONE_WAY = ("scene", "script", "button", "input_button")
A_MOMENT = Length(seconds=1)  # "pause for a second" is not meant to the letter


async def time_command(x: Exchange, request: TimedCommand) -> str | None:
    """Home Assistant's intents read the command, or else Tomte does, and may have to ask what is meant."""
    if request.length == A_MOMENT:
        request = replace(request, length=None)
    plan = await x.home_calls.call(PlanCommand(text=request.command))
    if plan.steps or plan.outcome == "refused":
        return await _time(plan, x, request)
    return await commands.settle(x, request.command, partial(time_steps, request), timed=True)


async def time_steps(request: TimedCommand, x: Exchange, steps: tuple[Step, ...]) -> str | None:
    """For a command whose steps are settled already."""
    return await _time(await x.home_calls.call(PlanCommand(text=request.command, steps=steps)), x, request)


async def _time(plan: Called, x: Exchange, request: TimedCommand) -> str | None:
    if plan.outcome == "refused":
        return reports.of_action(plan, None, x.language)
    if not plan.steps:
        return None
    if request.when and request.when.said.presence:
        return x.words("command_needs_a_time")
    if doubted := next((when for when in (request.when, request.until) if when and when.doubt), None):
        return _ask_when(x, plan, request, doubted)
    undoing = _undoing(plan.steps)
    if (request.length or request.until) and not undoing:
        return x.words("cannot_undo")
    rows = bool(request.when) + bool(request.length or request.until)
    if refusal := await beyond_limits(x, request.command, request.when or When(), rows):
        return refusal
    if (ends := _ends(x, request)) is None:
        return x.words("command_ends_unclear")
    x.session.entity_ids = tuple(step.entity_id for step in plan.steps)
    said, made = [], []
    if request.when:
        made.append(
            await _promise(x, plan.steps, request.when.schedules, _words(x, plan.steps, request.command))
        )
    else:
        called = await _take_now(x, plan, request)
        said.append(called.text or reports.of_action(called, None, x.language))
        if called.outcome not in ("done", "confirming"):
            return said[0]
    if ends:
        made.append(await _promise(x, undoing, ends, _words(x, undoing), ends_something=True))
    x.session.latest.promises = tuple(promise.id for promise, _ in made)
    said += [x.words("will_run", text=promise.text, when=when) for promise, when in made]
    if (request.when or x.rehearsal) and plan.outcome == "confirming":
        said.append(x.words("will_need_approval"))
    return " ".join(said)


def _ask_when(x: Exchange, plan: Called, request: TimedCommand, doubted: When) -> str:
    def settled(when: When) -> TimedCommand:
        return replace(request, when=when) if doubted is request.when else replace(request, until=when)

    question, options = doubt_words(x, doubted, "ask_new_time"), choices.times(x, doubted)
    return ask_for_the_rest(x, question, request, partial(_time, plan), choices.filled(options, settled))


async def _take_now(x: Exchange, plan: Called, request: TimedCommand) -> Called:
    if x.rehearsal:
        x.rehearsal.steps += plan.steps
        words = x.words("will_run_now", text=_words(x, plan.steps, request.command))
        return Called(call=0, outcome="done", text=words)
    called = await x.home_calls.call(TakeSteps(steps=plan.steps))
    x.acted = True
    return called


async def _promise(
    x: Exchange,
    steps: Sequence[Step],
    schedules: Sequence[Schedule],
    text: str,
    *,
    ends_something: bool = False,
) -> tuple[Promise, str]:
    comes_to_rest = all(step.intent_type == (_ON if step.domain == "lock" else _OFF) for step in steps)
    promise = Promise(
        kind="command",
        text=text,
        steps=tuple(steps),
        user_id=x.user_id,
        however_late=ends_something and comes_to_rest,
    )
    return await commit(x, promise, When(schedules=tuple(schedules), doubt=None))


def _undoing(steps: Sequence[Step]) -> tuple[Step, ...]:
    """None at all, unless each has a plain opposite."""
    if any(step.domain in _ONE_WAY or step.intent_type not in _OPPOSITES for step in steps):
        return ()
    return tuple(Step(_OPPOSITES[step.intent_type], step.entity_id) for step in steps)


def _ends(x: Exchange, request: TimedCommand) -> list[Schedule] | None:
    """When it is undone. None if that cannot be told."""
    starts = request.when.schedules if request.when else (Schedule(x.now),)
    if request.until:
        ends = list(request.until.schedules)
        alike = bool(starts[0].rrule) == bool(ends[0].rrule) if ends else False
        return ends if alike and ends[0].first > starts[0].first else None
    if not (length := request.length):
        return []
    shift = SpokenTime(shift=length)
    moved = [
        grammar.reschedule(start, shift, x.context).schedules
        if start.rrule
        else (Schedule(grammar.later(start.first, length)),)
        for start in starts
    ]
    ends = [end for some in moved for end in some]
    # A repeat is set to the minute, so a shorter while would end as it begins.
    return ends if all(moved) and {end.first for end in ends}.isdisjoint(s.first for s in starts) else None


def _words(x: Exchange, steps: Sequence[Step], spoken: str = "") -> str:
    """Tomte's own words for switching, so that the devices are named. Other commands keep the person's."""
    if len(set(map(verb_of, steps))) == 1 and all(step.intent_type in (_ON, _OFF) for step in steps):
        return steps_words(steps, x.devices, x.language)
    if not capitalises_nouns(x.language):
        spoken = spoken[:1].lower() + spoken[1:]
    return spoken or x.words("undo_it")
