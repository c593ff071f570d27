"""Translated errors."""

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from .const import DOMAIN
from .protocol import Result


class DaemonAwayError(HomeAssistantError):
    """There is no connection to the daemon, or it broke before the answer came."""

    def __init__(self) -> None:
        super().__init__(translation_domain=DOMAIN, translation_key="daemon_away")


def refusal(key: str, **placeholders: str) -> ServiceValidationError:
    """A translated error for a request that is invalid."""
    return ServiceValidationError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=placeholders
    )


def failure(key: str, **placeholders: str) -> HomeAssistantError:
    """A translated error for which the caller is not at fault."""
    return HomeAssistantError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=placeholders
    )


def error_of(result: Result) -> HomeAssistantError:
    make = failure if result.error in ("busy", "failed") else refusal
    return make(str(result.error), detail=result.detail)
