"""How a client finds out, before it shows the token, whether it may and to which certificate.

The daemon's certificate is its own. With each answer it sends a voucher: the certificate's fingerprint, and
an HMAC of that under the token. Anyone can repeat a voucher, but only the daemon has that certificate's key.
"""

import asyncio
import hmac
import socket
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from http import HTTPStatus
from ipaddress import ip_address, ip_network
from typing import Literal

from .wire import SOCKET_PATH

VOUCHER_HEADER = "Tomte-Voucher"
# Fixed in the Supervisor. It is a bridge inside the host, so nothing on it reaches a wire.
SUPERVISOR_NETWORKS = (ip_network("172.30.32.0/23"), ip_network("fd0c:ac1e:2100::/48"))
_PURPOSE = b"tomte certificate "

# Gets a URL with no token, under any certificate, and gives the status and headers, or None for no answer.
Peek = Callable[[str], Awaitable[tuple[int, Mapping[str, str]] | None]]


class EndpointError(Exception):
    """The token may not be shown at this address."""

    def __init__(self, code: Literal["cannot_connect", "invalid_auth", "update_daemon"]) -> None:
        super().__init__(code)
        self.code = code


@dataclass(frozen=True)
class Endpoint:
    """Where the token may go. With TLS, only to the certificate that has this SHA-256 `fingerprint`."""

    origin: str
    fingerprint: bytes | None = None


def voucher(token: str, fingerprint: bytes) -> str:
    signature = hmac.digest(token.encode(errors="replace"), _PURPOSE + fingerprint, "sha256")
    return f"{fingerprint.hex()}.{signature.hex()}"


def stays_on_host(address: str, *, supervised: bool) -> bool:
    """Whether what is sent to or from this IP address needs no encryption."""
    parsed = ip_address(address)
    return parsed.is_loopback or (supervised and any(parsed in network for network in SUPERVISOR_NETWORKS))


async def find_endpoint(host: str, port: int, token: str, peek: Peek, *, supervised: bool) -> Endpoint:
    """TLS if the daemon speaks it, and plain text only inside the host. Raises `EndpointError`."""
    if answer := await peek((origin := _origin("https", host, port)) + SOCKET_PATH):
        return Endpoint(origin, _vouched_fingerprint(token, answer[1].get(VOUCHER_HEADER, "")))
    # By number, so that the name cannot lead elsewhere the next time that it is looked up.
    inside = [found for found in await _addresses(host) if stays_on_host(found, supervised=supervised)]
    for address in inside:
        answer = await peek((origin := _origin("http", address, port)) + SOCKET_PATH)
        if answer and answer[0] != HTTPStatus.UPGRADE_REQUIRED:
            return Endpoint(origin)
    answer = None if inside else await peek(_origin("http", host, port) + SOCKET_PATH)
    asks_for_token = answer and answer[0] == HTTPStatus.UNAUTHORIZED
    raise EndpointError("update_daemon" if asks_for_token else "cannot_connect")


def _vouched_fingerprint(token: str, shown: str) -> bytes:
    try:
        fingerprint = bytes.fromhex(shown.partition(".")[0])
    except ValueError:
        fingerprint = b""
    if not fingerprint:  # some other server
        raise EndpointError("cannot_connect")
    if not hmac.compare_digest(shown.encode(errors="replace"), voucher(token, fingerprint).encode()):
        raise EndpointError("invalid_auth")
    return fingerprint


async def _addresses(host: str) -> list[str]:
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        return []
    return [str(address[0]) for *_, address in found]


def _origin(scheme: str, host: str, port: int) -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"
