"""One heartbeat, from cheap to dear: pressures, then attention, then speech and perhaps a model."""

from collections.abc import Callable

from tomte.mind import (
    attention,
    concerns,
    desires,
    loops,
    messages,
    mood,
    neurons,
    overdue,
    quiet,
    revisions,
    speech,
    vitals,
)
from tomte.mind.moment import Moment
from tomte.mind.neurons import Need
from tomte.mind.noticing import looking
from tomte.protocol import PersonStatus, Pressure, Status, Wake

# Each says whether it found anything concrete to say.
ON_WAKING: dict[Pressure, Callable[[Moment], bool]] = {
    "concern": concerns.draft_due,
    "desire": desires.draft_strong,
    "thought": desires.resume_thought,
    "contact": desires.seek_contact,
}


def beat(m: Moment, *, on_minute: bool, stirred: bool) -> None:
    """`stirred` says that something has happened since the last beat."""
    alert = m.online and m.doubt.settled  # or a glitch of the clock would make every door open for weeks
    if alert and (on_minute or stirred):
        concerns.review(m, on_minute=on_minute)
    if on_minute:
        _tidy(m)
        messages.bring_to_the_gate(m)
        overdue.take_back_early(m)
        overdue.renew_notices(m)
    if on_minute and m.doubt.settled:
        loops.reflect_when_due(m)
    if on_minute and alert:
        overdue.tell_owners(m)
        looking.beat(m)
    needs = list(neurons.needs(m.mind, m.now, m.commitments.count()))
    levels = neurons.pressures(needs)
    signals = neurons.sense(m.mind, levels)
    if signals or on_minute or stirred:
        if m.shown:  # before any wake, so that a crossing is seen before it is relieved
            m.out += status(m, needs, levels), loops.of_household(m)
        if alert:
            for neuron in attention.waking(m, levels, needs):
                desire = _strongest_desire(m, needs) if neuron == "desire" else (None, None)
                m.out.append(
                    Wake(reason=neuron, level=levels[neuron], desire_id=desire[0], desire_kind=desire[1])
                )
                attention.settle(m, neuron, fruitful=ON_WAKING[neuron](m))
    if on_minute:
        attention.adapt(m.mind, levels)
        m.out.extend(Wake(reason=pattern) for pattern in attention.close_bucket(m))
    if m.mind.drafts:
        speech.speak(m, on_minute=on_minute)
    if on_minute or stirred:
        revisions.send(m, at_once=on_minute)


def status(m: Moment, needs: list[Need], levels: dict[Pressure, float]) -> Status:
    desire_id, desire_kind = _strongest_desire(m, needs)
    return Status(
        energy=round(vitals.energy(m.mind.vitals, m.now), 2),
        pressures={name: round(level, 2) for name, level in levels.items()},
        thresholds={name: round(neurons.focus(m.mind, name).threshold, 2) for name in ON_WAKING},
        quiet=quiet.household_is_quiet(m),
        quiet_source=quiet.source(m),
        quiet_mode=m.mind.quiet_mode,
        proactive=m.mind.proactive,
        people=tuple(
            PersonStatus(person.address, quiet.is_quiet(m, person), person.talkativeness)
            for person in m.mind.people.values()
            if person.address
        ),
        desire_id=desire_id,
        desire_kind=desire_kind,
        breaker=vitals.breaker(m.mind.vitals, m.now),
        mood=mood.of(m),
    )


def _strongest_desire(m: Moment, needs: list[Need]) -> tuple[str | None, str | None]:
    """Its id and its kind."""
    strongest = max((need for need in needs if need.neuron == "desire"), key=lambda n: n.level, default=None)
    return (strongest.id, m.mind.desires[strongest.id].kind) if strongest else (None, None)


def _tidy(m: Moment) -> None:
    desires.expire(m)
    if m.mind.done_until and m.reached(min(m.mind.done_until.values())):
        m.mind.done_until = {key: end for key, end in m.mind.done_until.items() if not m.is_over(end)}
