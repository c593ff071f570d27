"""The times in the mind that something waits for, so that those of a wrong clock can be put right."""

from collections.abc import Callable
from dataclasses import replace

from tomte.mind.state import Draft, Mind

Move = Callable[[float], float]


def collect(mind: Mind) -> set[float]:
    found: set[float] = set()

    def note(time: float) -> float:
        found.add(time)
        return time

    move(mind, note)
    return found


def move(mind: Mind, to: Move, which: Callable[[Draft], bool] = lambda _draft: True) -> None:
    """Replace each time, and of the drafts only those of `which`."""

    def fields(owner: object, *names: str) -> None:
        for name in names:
            if time := getattr(owner, name):
                setattr(owner, name, to(time))

    fields(mind, "born", "last_contact", "bedtime", "next_look")
    fields(mind.vitals, "spent_at", "flood_until", "model_rests_until")
    fields(mind.feelings, "at")
    for person in mind.people.values():
        fields(person, "hold_until", "remarks_after", "curious_after", "last_exchange")
        person.concern_times = [*map(to, person.concern_times)]
        person.low_times = [*map(to, person.low_times)]
    for concern in mind.concerns.values():
        fields(concern, "rested", "due", "told_at", "resumes")
        concern.put_off = {person: to(time) for person, time in concern.put_off.items()}
        finding = concern.finding
        concern.finding = replace(finding, since=to(finding.since), due=to(finding.due))
    for desire in [*mind.desires.values(), *(thought.desire for thought in mind.thoughts)]:
        fields(desire, "expires")
        desire.charge = replace(desire.charge, since=to(desire.charge.since))
    for thought in mind.thoughts:
        thought.charge = replace(thought.charge, since=to(thought.charge.since))
    # One draft can be in several people's notifications, and must move once.
    mind.scheduled = {key: replace(draft) for key, draft in mind.scheduled.items()}
    drafts = {id(d): d for d in [*mind.waiting, *(d for sent in mind.sent for d in sent.drafts)]}
    for draft in filter(which, drafts.values()):
        fields(draft, "created", "not_before", "expires", "thinking_until")
    for sent in mind.sent:
        fields(sent, "time")
    for focus in mind.focus.values():
        fields(focus, "retry_at")
    for sitting in mind.sittings.values():
        fields(sitting, "due")
    mind.noticed = {
        key: replace(one, time=to(one.time), told_at=one.told_at and to(one.told_at))
        for key, one in mind.noticed.items()
    }
    mind.silences = [replace(silence, until=to(silence.until)) for silence in mind.silences]
    mind.done_until = {key: to(until) for key, until in mind.done_until.items()}
    mind.signals = {key: replace(f, since=to(f.since), until=to(f.until)) for key, f in mind.signals.items()}
    mind.aloud = mind.aloud and replace(mind.aloud, time=to(mind.aloud.time))
