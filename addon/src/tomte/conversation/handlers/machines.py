"""Answers about a washer, a dryer or a dishwasher, from the verdict that its concern and its watches use."""

import math
from dataclasses import dataclass

from tomte.conversation import grammar
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import MachineQuestion
from tomte.conversation.questions.sightings import Sighting, look_at
from tomte.conversation.questions.wording import edge, length, moment, some, verdict
from tomte.home.appliance import LEAST_PROGRAMMES, Appliance, Phase, Verdict
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.language import count, say
from tomte.mind.moment import Moment

ROUNDED_TO = 5 * MINUTE
BY_THE_CLOCK_FROM = 2 * HOUR
QUIET_FROM = 3 * MINUTE
LATELY = DAY


@dataclass(frozen=True)
class _Answer:
    """What is said of one machine, and the yes or no that goes before it if it is the only one."""

    text: str
    truth: bool | None = None


async def respond(x: Exchange) -> str | None:
    """None leaves the question to a machine's own sensors, if it has any."""
    if (question := grammar.read_machine_question(x.request.text, x.context)) is None:
        return None
    meant = await x.peek(lambda m: _meant(m, x, question))
    exposed = [x.devices.by_id[entity_id] for entity_id in meant if entity_id in x.devices.by_id]
    if meant and not exposed:
        x.otherwise = x.otherwise or _words(x, "unexposed")
    if question.which:
        exposed = [e for e in x.devices.named(question.which, None, every=True) if e in exposed]
    if not exposed or not (seen := await look_at(x, exposed)):
        return None
    if question.form in ("left", "done"):
        seen = [one for one in seen if one.mid_programme] or seen
    answers = await x.peek(lambda m: [_answer(m, x, question, one) for one in seen])
    x.session.entity_ids = (seen[0].entity.entity_id,) if len(seen) == 1 else ()
    truths = {answer.truth for answer in answers}
    truth = truths.pop() if len(truths) == 1 and question.form != "left" else None
    return " ".join([*verdict(x, truth), *some(x, [answer.text for answer in answers])])


def _meant(m: Moment, x: Exchange, question: MachineQuestion) -> list[str]:
    if not question.sorts:
        return [entity_id for entity_id in x.session.entity_ids if entity_id in m.home.appliances]
    return [entity_id for entity_id, machine in m.home.appliances.items() if machine.sort in question.sorts]


def _answer(m: Moment, x: Exchange, question: MachineQuestion, seen: Sighting) -> _Answer:
    name = seen.machine_name
    if (machine := m.home.appliances.get(seen.entity.entity_id)) is None:
        return _Answer(_words(x, "offline", name=name))
    state = _state(x, machine, name, m.now)
    if question.form in ("left", "done"):
        return state
    if machine.phase(m.now) is Phase.RUNNING:
        return _Answer(state.text, question.form == "load")
    sign = machine.sign_of_a_load(m.now) or ("unseen" if machine.door.opened_at is None else "opened")
    return _Answer(f"{state.text} {_words(x, f'load_{sign}')}")


def _state(x: Exchange, machine: Appliance, name: str, now: float) -> _Answer:
    """Its truth is whether the machine is done."""
    finished = machine.finished(now)
    is_recent = finished is not None and now - finished.at < LATELY
    if machine.is_offline and not is_recent:
        return _Answer(_words(x, "offline", name=name))
    if machine.phase(now) is Phase.RUNNING:
        return _running(x, machine, name, now)
    if machine.phase(now) is Phase.CUT:
        return _Answer(_words(x, "cut", name=name))
    if machine.is_stirring(now):
        return _Answer(_words(x, "stirring", name=name))
    if finished and finished.was_seen:
        return _finished(x, name, finished, is_recent=is_recent)
    return _Answer(_words(x, "stopped_unseen" if finished else "idle", name=name))


def _finished(x: Exchange, name: str, finished: Verdict, *, is_recent: bool) -> _Answer:
    text = _words(x, "finished" if is_recent else "last_finished", name=name, when=moment(x, finished.ended))
    return _Answer(text, True if is_recent else None)


def _running(x: Exchange, machine: Appliance, name: str, now: float) -> _Answer:
    left, silent, run = machine.time_left(now), machine.silent_for(now), machine.current(now)
    assert run
    # Once it is silent and like programmes had little more to do, it may be done already.
    if silent >= QUIET_FROM and (left is None or left[0] == 0) and (foreseen := machine.verdict):
        key = "drying" if machine.sort == "dishwasher" else "pausing"
        return _Answer(_words(x, key, name=name, length=length(x, silent), time=edge(x, foreseen.at)))
    if left is None:
        key = "unlearned" if len(machine.programmes) < LEAST_PROGRAMMES else "unfamiliar"
        return _Answer(_words(x, key, name=name, time=edge(x, run.started)), False)
    return _Answer(_range(x, name, now, *left), False)


def _range(x: Exchange, name: str, now: float, least: float, most: float) -> str:
    if most > BY_THE_CLOCK_FROM:
        first, last = _rounded(now + least, now + most)
        return _words(x, "between_times", name=name, first=edge(x, first), last=edge(x, last))
    first, last = (round(seconds / MINUTE) for seconds in _rounded(least, most))
    key = "between" if first else "within"
    return _words(x, key, name=name, least=first, most=count(x.language, "units.minutes", last))


def _rounded(least: float, most: float) -> tuple[float, float]:
    return math.floor(least / ROUNDED_TO) * ROUNDED_TO, math.ceil(most / ROUNDED_TO) * ROUNDED_TO


def _words(x: Exchange, key: str, **values: object) -> str:
    return say(x.language, f"machines.{key}", **values)
