"""Hand each request to the part of the mind that answers it."""

from typing import Any

from tomte.errors import TomteError
from tomte.mind import desires, explain, handed, loops, people, reactions, speech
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
from tomte.runtime.store import Store


def answer(m: Moment, request: Request, store: Store) -> dict[str, Any]:
    match request:
        case Notify():
            handed.accept(m, request)
        case Withdraw():
            handed.withdraw(m, request)
        case AddDesire():
            return {"id": desires.add(m, request)}
        case SatisfyDesire():
            desires.satisfy(m, request.desire_id)
        case CloseLoop():
            person = people.caller(m.mind, request.user_id)
            loops.close(m, request.loop_id, person.id if person else None)
        case React():
            reactions.react(m, request)
        case Explain():
            return explain.explain(m, request, store.decisions())
        case _:
            settings = _change_settings(m, request)
            speech.speak(m, on_minute=True)  # the gate may have opened
            return settings
    return {}


def _change_settings(m: Moment, request: Request) -> dict[str, Any]:
    match request:
        case Configure():
            m.mind.proactive = m.mind.proactive if request.proactive is None else request.proactive
            m.mind.quiet_mode = request.quiet_mode or m.mind.quiet_mode
        case SetPreferences():
            return people.set_preferences(m.mind, request)
        case Hush():
            reactions.hush(m, request)
        case _:
            raise TomteError(f"this Tomte cannot answer {request.type!r}")
    return {}
