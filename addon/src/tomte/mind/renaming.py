"""Carry people's mutes and hushes over to an entity's new id."""

from collections.abc import Mapping
from dataclasses import replace

from tomte.mind.noticing.kinds import SUBJECT
from tomte.mind.state import Mind


def follow(mind: Mind, before: Mapping[str, str], now: Mapping[str, str]) -> dict[str, str]:
    """Both hold entity ids by their ids in the registry. All move at once, since two may have swapped.

    Gives the new ids by the old.
    """
    moved = {before[key]: new for key, new in now.items() if before.get(key, new) != new}
    if not moved:
        return moved

    def renamed(subject: str) -> str:
        """An automation's own subject, which may look like an entity id, stays as it is written."""
        kind, *parts = subject.split(":")
        return ":".join([kind, *(moved.get(part, part) for part in parts)])

    for person in mind.people.values():
        person.muted = list(dict.fromkeys(map(renamed, person.muted)))
        person.labels = {renamed(subject): label for subject, label in person.labels.items()}
        person.patience = {renamed(subject): factor for subject, factor in person.patience.items()}
    mind.names = {moved.get(entity_id, entity_id): naming for entity_id, naming in mind.names.items()}
    mind.done_until = {
        renamed(key) if key.startswith(f"{SUBJECT}:") else key: until
        for key, until in mind.done_until.items()
    }
    mind.silences = [
        replace(
            s, subject=s.subject and renamed(s.subject), entity_id=moved.get(s.entity_id or "", s.entity_id)
        )
        for s in mind.silences
    ]
    return moved
