"""The recorder's states and statistics, for questions about the past. Every query runs on its executor."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import pairwise

from homeassistant.components.recorder import Recorder, statistics
from homeassistant.components.recorder.db_schema import RecorderRuns, States, StatesMeta
from homeassistant.const import STATE_UNKNOWN
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
from sqlalchemy import Executable, or_, select
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session

from ..const import LOGGER
from ..observe.changes import wire_state
from ..protocol import MAX_RECORDED_DAYS, MAX_RECORDS, Called, HourFigures, ReadHours, ReadRecord, Recorded
from .inspecting import async_visible

MAX_ROWS = 10_000  # in one answer
READ_SECONDS = 10.0
RESTART_SECONDS = 300  # a shorter stop is no gap worth a word
HOUR = 3600

# States by their times. Thousands of tuples would set off the garbage collector, which stops the event loop.
type Rows = dict[float, str]


async def async_read_record(hass: HomeAssistant, context: Context, call: ReadRecord) -> Called:
    """Without a recorder, or for an entity that it leaves out, all that is known is the present state."""
    if not _is_span(call.start, call.end) or len(call.entity_ids) > MAX_RECORDS:
        return Called(call=0, outcome="refused")
    states = await async_visible(hass, context, call.entity_ids)
    recorder = _recorder(hass)
    wanted = recorder.entity_filter if recorder else None
    kept = [state.entity_id for state in states if wanted is None or wanted(state.entity_id)]
    rows = await _async_query(recorder, lambda: _read_rows(hass, kept, call)) if recorder and kept else {}
    if rows is None:
        return Called(call=0, outcome="failed")
    recorded = tuple(_recorded(state, rows.get(state.entity_id, {}), call.end) for state in states)
    return Called(call=0, outcome="answered", recorded=recorded)


async def async_read_hours(hass: HomeAssistant, context: Context, call: ReadHours) -> Called:
    if not _is_span(call.start, call.end):
        return Called(call=0, outcome="refused")
    if not (recorder := _recorder(hass)) or not await async_visible(hass, context, [call.entity_id]):
        return Called(call=0, outcome="answered")
    hours = await _async_query(recorder, lambda: _read_hours(hass, call))
    return Called(call=0, outcome="failed" if hours is None else "answered", hours=hours or ())


def _is_span(start: float, end: float) -> bool:
    return 0 <= start <= end <= start + MAX_RECORDED_DAYS * 24 * HOUR


def _recorder(hass: HomeAssistant) -> Recorder | None:
    return get_instance(hass) if "recorder" in hass.config.components else None


async def _async_query[T](recorder: Recorder, query: Callable[[], T]) -> T | None:
    """The recorder commits only every few seconds, so it is first made to."""
    try:
        async with asyncio.timeout(READ_SECONDS):
            await recorder.async_block_till_done()
            return await recorder.async_add_executor_job(query)
    except (SQLAlchemyError, TimeoutError) as error:
        LOGGER.warning("Could not read the recorder (%s)", type(error).__name__)
        return None


def _recorded(state: State, rows: Rows, end: float) -> Recorded:
    changed, word = state.last_changed_timestamp, wire_state(state.entity_id, state.state)
    if max(rows, default=0) < changed <= end:
        rows[changed] = word
    times = tuple(sorted(rows))
    return Recorded(state.entity_id, times, tuple(rows[time] for time in times))


def _read_rows(hass: HomeAssistant, entity_ids: Sequence[str], call: ReadRecord) -> dict[str, Rows]:
    """The history API can only give all of a span, which for a busy sensor is a million rows."""
    most, found = MAX_ROWS // len(entity_ids), {}
    with session_scope(hass=hass, read_only=True) as session:
        stops = _stops(session)
        ids = select(StatesMeta.entity_id, StatesMeta.metadata_id).where(StatesMeta.entity_id.in_(entity_ids))
        for entity_id, metadata_id in session.execute(ids).all():
            newest_first = (
                select(States.last_updated_ts, States.state)
                .where(States.metadata_id == metadata_id)
                .order_by(States.last_updated_ts.desc())
            )
            changes = newest_first.where(
                States.last_updated_ts > call.start,
                States.last_updated_ts <= call.end,
                or_(States.last_changed_ts.is_(None), States.last_changed_ts == States.last_updated_ts),
            )
            at_start = newest_first.where(States.last_updated_ts <= call.start).limit(1)
            rows = _rows(session, entity_id, changes.limit(most))
            if len(rows) < most:
                rows |= _rows(session, entity_id, at_start)
            first = min(rows, default=call.end)
            found[entity_id] = {stop: STATE_UNKNOWN for stop in stops if first < stop <= call.end} | rows
    return found


def _rows(session: Session, entity_id: str, query: Executable) -> Rows:
    """A removed entity leaves a row with no state."""
    found = session.connection().execute(query)
    return {time: wire_state(entity_id, state or STATE_UNKNOWN) for time, state in found}


def _stops(session: Session) -> list[float]:
    """When Home Assistant stopped for longer than a restart takes."""
    runs = session.execute(select(RecorderRuns.start, RecorderRuns.end).order_by(RecorderRuns.start)).all()
    return [
        end.replace(tzinfo=end.tzinfo or dt_util.UTC).timestamp()
        for (_, end), (start, _) in pairwise(runs)
        if end and (start - end).total_seconds() > RESTART_SECONDS
    ]


def _read_hours(hass: HomeAssistant, call: ReadHours) -> tuple[HourFigures, ...]:
    start, end = map(dt_util.utc_from_timestamp, (call.start, call.end))
    found = statistics.statistics_during_period(
        hass, start, end, {call.entity_id}, "hour", None, {"min", "max", "mean", "change"}
    )
    return tuple(
        HourFigures(row["start"], row.get("min"), row.get("max"), row.get("mean"), row.get("change"))
        for row in found.get(call.entity_id, ())
        if row["start"] + HOUR <= call.end
    )
