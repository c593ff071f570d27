"""Which channels keep failing, for the log and for Repairs."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_utc_time_change

from ..const import LOGGER
from ..household import Resident
from ..issues import Issues
from .channels import SIGNAL_SENT, Channel, async_phones_of
from .quota import QuotaSpentError

# In a row. The retries of one alarm reach it in half a minute, and those of a reminder in two minutes.
MAX_FAILURES = 5


class ChannelHealth:
    """Counts each channel's failures since it last worked."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, issues: Issues) -> None:
        self._hass = hass
        self._entry = entry
        self._issues = issues
        self._failures: Counter[Channel] = Counter()
        self._spent: set[Channel] = set()

    @callback
    def async_start(self) -> None:
        self._entry.async_on_unload(async_dispatcher_connect(self._hass, SIGNAL_SENT, self._async_sent))
        self._entry.async_on_unload(
            async_track_utc_time_change(self._hass, self._async_new_day, hour=0, minute=0, second=0)
        )

    @callback
    def async_keep_only(self, people: Iterable[Resident]) -> None:
        """Forget the channels that are nobody's any more."""
        used = {
            channel
            for person in people
            for channel in (*person.channels, *async_phones_of(self._hass, person.info.user_id))
        }
        self._failures = Counter({channel: self._failures[channel] for channel in used})
        self._spent &= used
        self._async_show()

    @callback
    def _async_sent(self, channel: Channel, error: Exception | None) -> None:
        if error is None:
            del self._failures[channel]
        elif isinstance(error, QuotaSpentError):
            self._spent.add(channel)
        else:
            self._failures[channel] += 1
            if self._failures[channel] == 1:
                LOGGER.warning("Could not send a notification (%s)", channel.describe(error))
        self._async_show()

    @callback
    def _async_new_day(self, _now: datetime) -> None:
        self._spent.clear()
        self._async_show()

    @callback
    def _async_show(self) -> None:
        self._issues.async_channels(
            failing=[channel.name for channel, count in self._failures.items() if count >= MAX_FAILURES],
            spent=[channel.name for channel in self._spent],
        )
