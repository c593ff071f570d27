"""The recorder's history, read in small pages."""

from collections.abc import AsyncIterator, Collection, Iterator
from datetime import timedelta
from itertools import batched, groupby
from time import time
from typing import Any, cast

from homeassistant.components.recorder import history
from homeassistant.const import COMPRESSED_STATE_LAST_UPDATED, COMPRESSED_STATE_STATE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
from sqlalchemy.exc import SQLAlchemyError

from ..const import LOGGER
from ..link import SLOW_SECONDS, DaemonLink
from ..protocol import Change, EntityInfo, History
from .changes import ChangeQueue, wire_state

PAGE_SECONDS = 12 * 3600
PAGE_ENTITIES = 25
PAGE_CHANGES = 2000
COALESCE_SECONDS = 30
# The recorder leaves out both ends of a span, so spans overlap. A repeated state is dropped anyway.
OVERLAP_SECONDS = 0.001


async def async_send_history(
    hass: HomeAssistant, link: DaemonLink, entities: Collection[EntityInfo], since: float
) -> None:
    """One page is in flight at a time, so neither the recorder nor the daemon is ever flooded."""
    try:
        async for changes in _async_read_all(hass, entities, since):
            for page in batched(changes, PAGE_CHANGES, strict=False):
                await link.async_request(History(changes=page), SLOW_SECONDS)
    except SQLAlchemyError as error:
        LOGGER.warning("Could not read all of the recorder's history: %s", error)
    await link.async_request(History(changes=(), done=True), SLOW_SECONDS)


async def _async_read_all(
    hass: HomeAssistant, entities: Collection[EntityInfo], since: float
) -> AsyncIterator[list[Change]]:
    if "recorder" not in hass.config.components or not await (recorder := get_instance(hass)).async_db_ready:
        return
    end = time()
    await recorder.async_block_till_done()
    kept_since = end - timedelta(days=recorder.keep_days).total_seconds()
    start = max(since, min(kept_since, recorder.states_manager.oldest_ts or end))
    last_states: dict[str, str] = {}
    while start < end:
        stop = min(start + PAGE_SECONDS, end)
        for entity_ids in _batches(entities):
            yield await recorder.async_add_executor_job(_read, hass, entity_ids, start, stop, last_states)
        start = stop


def _batches(entities: Collection[EntityInfo]) -> Iterator[list[str]]:
    """A measurement may have a row for each second, so it is read alone."""
    alone = {info.entity_id for info in entities if info.unit and info.device_class != "battery"}
    yield from ([entity_id] for entity_id in sorted(alone))
    others = (info.entity_id for info in entities if info.entity_id not in alone)
    yield from map(list, batched(others, PAGE_ENTITIES, strict=False))


def _read(
    hass: HomeAssistant,
    entity_ids: list[str],
    start: float,
    stop: float,
    last_states: dict[str, str],
) -> list[Change]:
    """Runs on the recorder's executor."""
    found = history.get_significant_states(
        hass,
        dt_util.utc_from_timestamp(start - OVERLAP_SECONDS),
        dt_util.utc_from_timestamp(stop),
        entity_ids,
        include_start_time_state=False,  # it would read as a change at the span's start
        minimal_response=True,
        no_attributes=True,
        compressed_state_format=True,
    )
    changes = []
    for entity_id, rows in found.items():
        for row in cast(list[dict[str, Any]], rows):
            # A removed entity leaves a row with no state.
            state = row[COMPRESSED_STATE_STATE] and wire_state(entity_id, row[COMPRESSED_STATE_STATE])
            if state and state != last_states.get(entity_id):
                last_states[entity_id] = state
                changes.append(Change(entity_id, state, row[COMPRESSED_STATE_LAST_UPDATED]))
    return list(_coalesce(changes))


def _coalesce(changes: list[Change]) -> Iterator[Change]:
    queue = ChangeQueue()
    for _, burst in groupby(changes, lambda change: (change.entity_id, change.time // COALESCE_SECONDS)):
        for change in burst:
            queue.add(change)
        yield from queue.take()
