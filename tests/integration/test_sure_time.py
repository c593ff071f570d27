"""The ledger's keys outlast a clock that jumps ahead."""

import pytest

from custom_components.tomte import ledger, sure_time

HOUR, DAY = 3600, 86400


@pytest.mark.parametrize("restart", [False, True])
async def test_finished_keys_go_only_once_a_new_time_has_held(hass, monkeypatch, restart):
    wall, running = 1e9, 0
    for module in (ledger, sure_time):
        monkeypatch.setattr(module, "time", lambda: wall + running)
    monkeypatch.setattr(sure_time, "monotonic", lambda: running)
    book, kept = ledger.Ledger(hass, "entry"), []
    book.records.finished["key"] = wall + 3 * DAY
    await book.async_save()

    wall += 40 * DAY
    if restart:
        book = ledger.Ledger(hass, "entry")
        await book.async_load()
    for hours in (0, 5, 7):
        running = hours * HOUR
        await book.async_save()
        kept.append("key" in book.records.finished)

    assert kept == [True, True, False]
