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
    loaded, kept = ledger.Ledger(hass, "entry"), []
    loaded.records.finished["key"] = wall + 3 * DAY
    await loaded.async_save()

    wall += 40 * DAY
    if restart:
        loaded = ledger.Ledger(hass, "entry")
        await loaded.async_load()
    for hours in (0, 5, 7):
        running = hours * HOUR
        await loaded.async_save()
        kept.append("key" in loaded.records.finished)

    assert kept == [True, True, False]
