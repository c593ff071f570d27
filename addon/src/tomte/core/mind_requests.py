"""The requests that the mind answers by itself, each in one step."""

from collections.abc import Callable, Mapping
from typing import Any

from tomte.core.store import Store
from tomte.mind import desires, explain, loops, messages, people, reactions, speech
from tomte.mind.moment import Moment
from tomte.protocol import (
    AddDesire,
    CloseLoop,
    Configure,
    Explain,
    Hush,
    Identified,
    Notify,
    Preferences,
    React,
    Request,
    SatisfyDesire,
    SetPreferences,
    Withdraw,
)


def _add_desire(m: Moment, request: AddDesire) -> Identified:
    return {"id": desires.add(m, request)}


def _satisfy_desire(m: Moment, request: SatisfyDesire) -> None:
    desires.satisfy(m, request.desire_id)


def _set_preferences(m: Moment, request: SetPreferences) -> Preferences:
    return people.set_preferences(m.mind, request)


def _close_loop(m: Moment, request: CloseLoop) -> None:
    person = people.caller(m.mind, request.user_id)
    loops.close(m, request.loop_id, person.id if person else None, request.due)


def _configure(m: Moment, request: Configure) -> None:
    m.mind.proactive = m.mind.proactive if request.proactive is None else request.proactive
    m.mind.quiet_mode = request.quiet_mode or m.mind.quiet_mode


_STEPS: dict[type[Request], Callable[[Moment, Any], Mapping[str, Any] | None]] = {
    Notify: messages.accept,
    Withdraw: messages.withdraw,
    AddDesire: _add_desire,
    SatisfyDesire: _satisfy_desire,
    CloseLoop: _close_loop,
    React: reactions.react,
    Configure: _configure,
    SetPreferences: _set_preferences,
    Hush: reactions.hush,
}
_MAY_OPEN_THE_GATE = (Configure, SetPreferences, Hush)
REQUESTS = (*_STEPS, Explain)


def answer(m: Moment, request: Request, store: Store) -> Mapping[str, Any]:
    if isinstance(request, Explain):
        return explain.explain(m, request, store.decisions())
    result = _STEPS[type(request)](m, request)
    if isinstance(request, _MAY_OPEN_THE_GATE):
        speech.speak(m, on_minute=True)
    return result or {}
