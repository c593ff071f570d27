"""Brings the home's changes to the watches on them, and notices when a watched entity is lost."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from tomte.home.times import HOUR, MINUTE
from tomte.language import say
from tomte.mind.moment import Moment
from tomte.promises import watching
from tomte.promises.notices import tell_owner
from tomte.promises.promise import Promise
from tomte.promises.table import PromiseTable
from tomte.promises.watch import Target
from tomte.protocol import Change

LOST_AFTER = 10 * MINUTE  # an integration that reloads takes its entities away for a moment
SILENCE_TOLD_AFTER = 2 * HOUR


class Watcher:
    """Nothing is told of an entity that is not known to be exposed."""

    def __init__(self, table: PromiseTable) -> None:
        self._table = table
        self._exposed: frozenset[str] | None = None
        self._registry_ids: dict[str, str] = {}
        self._is_behind = True

    def wanted(self) -> tuple[str, ...]:
        """What the integration must observe."""
        return tuple(sorted(self._registry_ids.get(id_, id_) for id_ in self._table.watched))

    def expose(self, entity_ids: Iterable[str]) -> None:
        self._exposed, self._is_behind = frozenset(entity_ids), True

    def fall_behind(self) -> None:
        self._is_behind = True

    def saw(self, moved: Mapping[str, str], registered: Mapping[str, str]) -> None:
        """A snapshot has come. `moved` has the new id of each entity that was renamed."""
        self._registry_ids, self._is_behind = {id_: key for key, id_ in registered.items()}, True
        for promise in list(self._table.by_id.values()) if moved else ():
            if (new := _renamed(promise, moved)) != promise:
                self._table.put(new)

    def felt(self, m: Moment, changes: Iterable[Change]) -> None:
        for change in changes:
            if change.entity_id in self._table.watched and self._is_in_sight(m, change.entity_id):
                self._follow(m, change.entity_id, change.state)

    def beat(self, m: Moment, *, on_minute: bool) -> None:
        """Catch up with what happened out of sight, and with what only time tells."""
        if self._exposed is None or not (on_minute or self._is_behind):
            return
        is_behind, self._is_behind = self._is_behind, False
        for entity_id in list(self._table.watched):
            reading = m.home.readings.get(entity_id)
            is_well = self._is_in_sight(m, entity_id) and reading and reading.missing_since is None
            if is_behind or not is_well or entity_id in self._table.doubted:
                for promise_id in sorted(self._table.watched.get(entity_id, ())):
                    self._put(self._checked(m, self._table.by_id[promise_id], entity_id))
            if (machine := m.home.appliances.get(entity_id)) and self._is_in_sight(m, entity_id):
                m.reached(machine.next_look(m.now))
                self._follow(m, entity_id, watching.state_of(m, entity_id))
            elif reading and is_well and is_behind:
                self._follow(m, entity_id, reading.state)

    def _is_in_sight(self, m: Moment, entity_id: str) -> bool:
        return entity_id in m.home.description.by_id and entity_id in (self._exposed or ())

    def _follow(self, m: Moment, entity_id: str, state: str) -> None:
        for promise_id in sorted(self._table.watched.get(entity_id, ())):
            self._put(watching.follow(m, self._table.by_id[promise_id], entity_id, state))

    def _put(self, promise: Promise) -> None:
        if promise is not self._table.by_id[promise.id]:
            self._table.put(promise)

    def _checked(self, m: Moment, promise: Promise, entity_id: str) -> Promise:
        assert promise.watch
        old = next(target for target in promise.watch.targets if target.entity_id == entity_id)
        new = self._present(m, promise, old) if self._is_in_sight(m, entity_id) else _missing(m, promise, old)
        if new == old:
            return promise
        targets = tuple(filter(None, (new if one is old else one for one in promise.watch.targets)))
        return (
            replace(promise, watch=replace(promise.watch, targets=targets))
            if targets
            else watching.ended(promise)
        )

    def _present(self, m: Moment, promise: Promise, target: Target) -> Target:
        reading, name = m.home.readings.get(target.entity_id), m.home.description.by_id[target.entity_id].name
        since = reading.missing_since if reading else promise.created
        is_silent = since is not None and m.is_over(max(since, promise.created) + SILENCE_TOLD_AFTER)
        if is_silent and not target.silence_told:
            tell_owner(m, promise, lambda tag: say(tag, "watches.silent", name=name, text=promise.text))
        return replace(target, name=name, missing_since=None, silence_told=is_silent)


def _missing(m: Moment, promise: Promise, target: Target) -> Target | None:
    if target.missing_since is None:
        return replace(target, missing_since=m.now)
    if not m.is_over(target.missing_since + LOST_AFTER):
        return target
    tell_owner(m, promise, lambda tag: say(tag, "watches.lost", name=target.name, text=promise.text))
    return None


def _renamed(promise: Promise, moved: Mapping[str, str]) -> Promise:
    if watch := promise.watch:
        targets = (replace(one, entity_id=moved.get(one.entity_id, one.entity_id)) for one in watch.targets)
        return replace(promise, watch=replace(watch, targets=tuple(targets)))
    if wish := promise.wish:
        return replace(
            promise, wish=replace(wish, entity_ids=tuple(moved.get(i, i) for i in wish.entity_ids))
        )
    return promise
