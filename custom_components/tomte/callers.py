"""Permissions and rate limits for requests to the daemon. Every request passes here."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from time import monotonic

from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.core import HomeAssistant
from homeassistant.helpers.trace import trace_id_get

from . import protocol
from .errors import failure, refusal
from .protocol import Request

REFILL_MINUTES = 10


@dataclass(frozen=True, slots=True)
class Allowance:
    """A rate limit.

    For one caller and one kind of request. All of it may be spent at once, and it refills evenly.
    """

    at_once: int
    requests: int


USUAL = Allowance(100, 3000)
COSTLY: dict[type[Request], Allowance] = {
    protocol.Converse: Allowance(4, 600),
    protocol.Teach: Allowance(100, 300),
    protocol.Dream: Allowance(2, 60),
}


@dataclass(slots=True)
class _Account:
    """A caller's open requests, and the time by which its allowance is full again."""

    open: int = 0
    full_at: float = 0


class Callers:
    """Enforces the rate limits.

    Each login, automation and script has accounts of its own, so a runaway one starves only itself.
    """

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._accounts: dict[tuple[str, Allowance, str], _Account] = {}

    @asynccontextmanager
    async def async_admit(self, request: Request) -> AsyncIterator[None]:
        """Count the request as open meanwhile, or raise a translated error."""
        await async_check_user(self._hass, request.user_id, changes=request.is_change)
        account = self._charge(request)
        account.open += 1
        try:
            yield
        finally:
            account.open -= 1

    def _charge(self, request: Request) -> _Account:
        if (allowance := _allowance(request)) is None:
            return _Account()
        now, period = monotonic(), REFILL_MINUTES * 60
        if (key := (_caller(request), allowance, request.type)) not in self._accounts:
            self._accounts = {
                k: kept for k, kept in self._accounts.items() if kept.open or kept.full_at > now
            }
        account = self._accounts.setdefault(key, _Account())
        if account.open >= allowance.at_once:
            raise failure("too_many_at_once", limit=str(allowance.at_once))
        if (full_at := max(account.full_at, now) + period / allowance.requests) > now + period:
            raise failure("too_often", limit=str(allowance.requests), minutes=str(REFILL_MINUTES))
        account.full_at = full_at
        return account


async def async_check_user(hass: HomeAssistant, user_id: str | None, *, changes: bool) -> None:
    """Without a user it is an automation or a shared speaker, which may do what an ordinary user may."""
    if user_id is None:
        return
    user = await hass.auth.async_get_user(user_id)
    if user is None or not user.is_active:
        raise refusal("unknown_user")
    if changes and await async_is_read_only(hass, user_id):
        raise refusal("read_only")


async def async_is_read_only(hass: HomeAssistant, user_id: str | None) -> bool:
    if user_id is None or (user := await hass.auth.async_get_user(user_id)) is None:
        return False
    return not user.is_admin and all(group.id == GROUP_ID_READ_ONLY for group in user.groups)


def _allowance(request: Request) -> Allowance | None:
    match request:
        case protocol.Notify(urgency="urgent") | protocol.History():
            return None
        case protocol.Converse(answered=str()):  # it only tells of a reflex, and no model is asked
            return USUAL
    return COSTLY.get(type(request), USUAL)


def _caller(request: Request) -> str:
    """Home Assistant's trace names the automation or script that is running. Speakers count by room."""
    trace = trace_id_get()
    room = request.area if isinstance(request, protocol.Converse) and request.aloud else None
    return f"{request.user_id} {trace and trace[0]} {room}"
