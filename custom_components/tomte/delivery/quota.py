"""A phone's pushes for the day, shared out so that the last of them are left for alarms."""

from dataclasses import dataclass
from datetime import date

from homeassistant.components.mobile_app import const as app
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..protocol import Clear, Deliver

MAX_PUSHES_A_DAY = 500  # the relay's limit for one phone, until midnight UTC

# How much of the limit may be gone before each kind of push stops. An automation can run away, so its
# messages stop before Tomte's own of the same urgency. An alarm is never held back.
HANDED_SHARE = 0.8  # clears and revisions too
OWN_SHARE = 0.86
HANDED_URGENT_SHARE = 0.92


class QuotaSpentError(HomeAssistantError):
    """What is left of the day's pushes is kept for more urgent ones."""


@dataclass(slots=True)
class Quota:
    """One phone's count for one day. It is not stored, since each answer of the relay restores it."""

    day: date
    used: int = 0
    limit: int = MAX_PUSHES_A_DAY

    def take(self, effect: Deliver | Clear) -> None:
        """Count a push before it goes, so that a burst cannot overshoot."""
        if (share := _share(effect)) is not None and self.used >= round(share * self.limit):
            raise QuotaSpentError
        self.used += 1

    def give_back(self) -> None:
        self.used -= 1

    def update(self, answer: object) -> None:
        """The relay's own count includes what others have sent to the phone."""
        match answer:
            case {
                app.ATTR_PUSH_RATE_LIMITS: {
                    app.ATTR_PUSH_RATE_LIMITS_SUCCESSFUL: int(used),
                    app.ATTR_PUSH_RATE_LIMITS_MAXIMUM: int(limit),
                }
            }:
                self.used, self.limit = max(self.used, used), limit


_QUOTAS = HassKey[dict[str, Quota]]("tomte_quotas")


@callback
def async_get_quota(hass: HomeAssistant, push_token: str) -> Quota:
    quotas, today = hass.data.setdefault(_QUOTAS, {}), dt_util.utcnow().date()
    if push_token not in quotas or quotas[push_token].day != today:
        quotas[push_token] = Quota(today)
    return quotas[push_token]


def _share(effect: Deliver | Clear) -> float | None:
    if isinstance(effect, Clear) or effect.revises:
        return HANDED_SHARE
    if effect.urgency == "urgent":
        return HANDED_URGENT_SHARE if effect.handed else None
    return HANDED_SHARE if effect.handed else OWN_SHARE
