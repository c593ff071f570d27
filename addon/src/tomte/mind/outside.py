"""Signals from outside Home Assistant, such as an MQTT topic or a skill. Each feeds a custom neuron."""

from collections.abc import Container, Iterator
from dataclasses import replace

from tomte.errors import BusyError, NotFoundError, TomteError
from tomte.home.findings import Finding
from tomte.home.model import holds, number
from tomte.home.times import DAY, MINUTE
from tomte.mind.moment import Moment
from tomte.mind.state import Felt, Signal

MAX_SIGNALS = 50  # that hold at one time, from one source
MAX_CHARS = 80
MAX_WAIT_MINUTES = 7 * 24 * 60
FRESH_FOR = DAY


def check(signal: Signal) -> None:
    """Raise for a signal that could never work, so that a source can refuse it when it is set up."""
    if not (signal.key and signal.name.strip()):
        raise TomteError("signal_name")
    if max(map(len, (signal.key, signal.name, signal.limit, signal.unit))) > MAX_CHARS:
        raise TomteError("signal_labels", most=MAX_CHARS)
    if signal.comparison in ("above", "below") and number(signal.limit) is None:
        raise TomteError("signal_number", comparison=signal.comparison, value=repr(signal.limit))
    if not 0 <= signal.minutes <= MAX_WAIT_MINUTES:
        raise TomteError("signal_wait", most=MAX_WAIT_MINUTES)


def feel(m: Moment, signal: Signal, value: str, *, until: float | None = None) -> None:
    """Take a signal's newest value, which counts `until` then. Only one that meets its condition is kept."""
    check(signal)
    value = " ".join(value.split())
    if len(value) > MAX_CHARS:
        raise TomteError("signal_value", most=MAX_CHARS)
    if signal.person and signal.person not in m.mind.people:
        raise NotFoundError("no_person", id=repr(signal.person))
    earlier = m.mind.signals.pop(signal.id, None)
    if not holds(value, signal.comparison, signal.limit):
        return
    if sum(felt.signal.source == signal.source for felt in m.mind.signals.values()) >= MAX_SIGNALS:
        raise BusyError("too_many_signals", most=MAX_SIGNALS)
    since = earlier.since if earlier and m.now < earlier.until else m.now
    m.mind.signals[signal.id] = Felt(signal, value, since, until or m.now + FRESH_FOR)


def doubt(m: Moment, signal: Signal) -> None:
    """Its source is out of reach: say nothing of it until it has a value again."""
    if felt := m.mind.signals.get(signal.id):
        m.mind.signals[signal.id] = replace(felt, unsure=True)


def drop(m: Moment, source: str, *, but: Container[Signal] = ()) -> None:
    """The source is gone, or has other signals now. Their concerns end."""
    for key, felt in list(m.mind.signals.items()):
        if felt.signal.source == source and felt.signal not in but:
            del m.mind.signals[key]


def erase(m: Moment, person: str) -> None:
    for key, felt in list(m.mind.signals.items()):
        if felt.signal.person == person:
            del m.mind.signals[key]
            m.mind.concerns.pop(f"neuron:{key}", None)


def findings(m: Moment) -> Iterator[Finding]:
    m.mind.signals = {key: felt for key, felt in m.mind.signals.items() if not m.reached(felt.until)}
    for key, felt in m.mind.signals.items():
        signal, since = felt.signal, felt.since
        due, shown = since + signal.minutes * MINUTE, f"{felt.value} {signal.unit}".strip()
        yield Finding(
            "neuron", key, signal.name, since, due, detail=shown, person=signal.person, unsure=felt.unsure
        )
