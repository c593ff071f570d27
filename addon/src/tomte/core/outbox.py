"""Effects wait here until Home Assistant acknowledges them or they expire."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from typing import TypeGuard

from tomte.mind import gate, overdue, wrong_clock
from tomte.mind.decisions import record
from tomte.mind.moment import Moment
from tomte.mind.state import Sent
from tomte.mind.timestamps import Move
from tomte.protocol import Deliver, Effect

RETRY_SECONDS = (5, 15, 30, 60, 120, 300)


@dataclass
class _Entry:
    effect: Effect
    tries: int = 0
    retry_at: float = 0.0


class Outbox:
    """The unfinished effects, oldest first."""

    def __init__(self, effects: Iterable[Effect] = ()) -> None:
        self._entries: dict[str, _Entry] = {}
        self.add(effects)

    def __bool__(self) -> bool:
        return bool(self._entries)

    @property
    def effects(self) -> list[Effect]:
        return [entry.effect for entry in self._entries.values()]

    def reminder(self, m: Moment, key: str) -> Sent | None:
        """The notification with this key, if it holds a reminder that is still owed."""
        effect = self._entries[key].effect if key in self._entries else None
        sent = gate.sent_as(m, effect) if _is_original(effect) else None
        return sent if sent and sent.owed else None

    def move(self, to: Move) -> None:
        for entry in self._entries.values():
            entry.effect = replace(entry.effect, expires=to(entry.effect.expires))

    def add(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            self._entries.setdefault(effect.key, _Entry(effect))

    def remove(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._entries.pop(key, None)

    def carrying(self, refs: Container[str]) -> list[str]:
        effects = (entry.effect for entry in self._entries.values())
        return [effect.key for effect in effects if isinstance(effect, Deliver) and effect.ref in refs]

    def retry_now(self) -> None:
        for entry in self._entries.values():
            entry.tries, entry.retry_at = 0, 0.0

    def stale(self, m: Moment) -> list[str]:
        """The keys of effects that should no longer be carried out."""
        keys = []
        for key, entry in self._entries.items():
            effect = entry.effect = replace(entry.effect, expires=overdue.expiry(m, entry.effect))
            reminder = self.reminder(m, key)
            if overdue.is_hopeless(m, reminder) if reminder else m.is_over(effect.expires):
                keys.append(key)
                if _is_original(effect) and (sent := gate.sent_as(m, effect)):
                    record(m, "dropped", "undelivered", sent.drafts, people=[sent.person], text=sent.text)
            elif isinstance(effect, Deliver) and gate.last_check(m, effect) == "drop":
                keys.append(key)
            if reminder and key in keys[-1:]:
                reminder.owed = False
        return keys

    def due(self, m: Moment) -> list[Effect]:
        """What to send now, for the first time or again."""
        effects = []
        unfinished = {effect.ref for effect in self.effects if _is_original(effect)}
        for entry in self._entries.values():
            effect = entry.effect
            if isinstance(effect, Deliver) and effect.revises and effect.ref in unfinished:
                continue  # or a late try of the notification would undo it
            if entry.retry_at - RETRY_SECONDS[-1] <= m.now < entry.retry_at:
                continue
            if isinstance(effect, Deliver) and (reminder := self.reminder(m, effect.key)):
                effect = overdue.as_of_now(m, effect, reminder)
            if m.is_over(effect.expires) or (isinstance(effect, Deliver) and not _may_go(m, effect)):
                continue
            entry.retry_at = m.now + RETRY_SECONDS[min(entry.tries, len(RETRY_SECONDS) - 1)]
            entry.tries += 1
            # Home Assistant drops what has expired by its own clock, which may be any of those in doubt.
            doubted = m.doubt.latest(m.now) - m.doubt.earliest(m.now)
            effects.append(replace(effect, expires=effect.expires + doubted))
        return effects


def _is_original(effect: Effect | None) -> TypeGuard[Deliver]:
    return isinstance(effect, Deliver) and not effect.revises


def _may_go(m: Moment, effect: Deliver) -> bool:
    sent = gate.sent_as(m, effect) if effect.urgency != "urgent" else None
    if sent and overdue.was_early(m, sent):  # it is about to be taken back
        return False
    if sent and sent.drafts[0].source != "reply" and all(wrong_clock.holds(m, d) for d in sent.drafts):
        return False
    return gate.last_check(m, effect) == "send"
