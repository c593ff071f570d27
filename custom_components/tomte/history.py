"""The recorder's history, read in small pages, and the preview that follows its first import."""

from collections.abc import Collection, Iterator
from itertools import batched, groupby
from time import time
from typing import Any, cast

from homeassistant.components import persistent_notification
from homeassistant.components.recorder import history
from homeassistant.const import COMPRESSED_STATE_LAST_UPDATED, COMPRESSED_STATE_STATE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from .changes import ChangeQueue, wire_state
from .const import DOMAIN
from .link import SLOW_SECONDS, Link
from .protocol import Change, EntityInfo, History, Preview
from .text import async_translate, escape_markdown

PAGE_SECONDS = 12 * 3600
PAGE_ENTITIES = 25
PAGE_CHANGES = 2000
COALESCE_SECONDS = 30
# The recorder leaves out both ends of a span, so spans overlap. A repeated state is dropped anyway.
OVERLAP_SECONDS = 0.001


async def async_send_history(
    hass: HomeAssistant, link: Link, entities: Collection[EntityInfo], since: float
) -> None:
    """One page is in flight at a time, so neither the recorder nor the daemon is ever flooded."""
    if "recorder" in hass.config.components and await (recorder := get_instance(hass)).async_db_ready:
        end = time()
        await recorder.async_block_till_done()
        start = max(since, recorder.states_manager.oldest_ts or since, end - 366 * 86400)
        last_states: dict[str, str] = {}
        first = True
        while start < end:
            stop = min(start + PAGE_SECONDS, end)
            for entity_ids in _batches(entities):
                changes = await recorder.async_add_executor_job(
                    _read, hass, entity_ids, start, stop, first, last_states
                )
                for page in batched(changes, PAGE_CHANGES, strict=False):
                    await link.async_request(History(changes=page), SLOW_SECONDS)
            start, first = stop, False
    await link.async_request(History(changes=(), done=True), SLOW_SECONDS)


async def async_offer_preview(hass: HomeAssistant, link: Link) -> None:
    """It is asked for as nobody, since every user sees a persistent notification."""
    preview = await link.async_request(Preview(), SLOW_SECONDS)
    summary = escape_markdown(str(preview.get("summary", "")))
    persistent_notification.async_create(
        hass,
        await async_translate(hass, hass.config.language, "preview_offer", summary=summary),
        await async_translate(hass, hass.config.language, "preview_title"),
        f"{DOMAIN}_preview",
    )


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
    first: bool,
    last_states: dict[str, str],
) -> list[Change]:
    """Runs on the recorder's executor."""
    found = history.get_significant_states(
        hass,
        dt_util.utc_from_timestamp(start - OVERLAP_SECONDS),
        dt_util.utc_from_timestamp(stop),
        entity_ids,
        include_start_time_state=first,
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
