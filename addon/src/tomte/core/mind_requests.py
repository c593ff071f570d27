"""The requests that the mind answers by itself, each in one step."""

from collections.abc import Callable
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
    Notify,
    React,
    Request,
    SatisfyDesire,
    SetPreferences,
    Withdraw,
)


def _close_loop(m: Moment, request: CloseLoop) -> None:
    person = people.caller(m.mind, request.user_id)
    loops.close(m, request.loop_id, person.id if person else None)


def _configure(m: Moment, request: Configure) -> None:
    m.mind.proactive = m.mind.proactive if request.proactive is None else request.proactive
    m.mind.quiet_mode = request.quiet_mode or m.mind.quiet_mode


_STEPS: dict[type[Request], Callable[[Moment, Any], dict[str, Any] | None]] = {
    Notify: messages.accept,
    Withdraw: messages.withdraw,
    AddDesire: lambda m, request: {"id": desires.add(m, request)},
    SatisfyDesire: lambda m, request: desires.satisfy(m, request.desire_id),
    CloseLoop: _close_loop,
    React: reactions.react,
    Configure: _configure,
    SetPreferences: lambda m, request: people.set_preferences(m.mind, request),
    Hush: reactions.hush,
}
_MAY_OPEN_THE_GATE = (Configure, SetPreferences, Hush)
REQUESTS = (*_STEPS, Explain)


def answer(m: Moment, request: Request, store: Store) -> dict[str, Any]:
    if isinstance(request, Explain):
        return explain.explain(m, request, store.decisions())
    result = _STEPS[type(request)](m, request)
    if isinstance(request, _MAY_OPEN_THE_GATE):
        speech.speak(m, on_minute=True)
    return result or {}
