"""Whether a host is in the home.

Only its addresses count. A name that looks local proves nothing, as a resolver may give it any address.
"""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Sequence
from ipaddress import IPv6Address, ip_address, ip_network

Resolver = Callable[[str], Awaitable[Sequence[str]]]

# Listed, since `is_private` leaves out the VPNs' range and takes in tunnels that lead to the internet.
_HOME_NETWORKS = tuple(
    ip_network(network)
    for networks in (
        ("127.0.0.0/8", "::1/128", "0.0.0.0/32", "::/128"),  # this computer
        ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"),  # private
        ("169.254.0.0/16", "fe80::/10"),  # link-local
        ("100.64.0.0/10",),  # shared address space, which Tailscale and NetBird use
    )
    for network in networks
)


def is_at_home(address: str) -> bool:
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address):
        parsed = parsed.ipv4_mapped or parsed
    return any(parsed in network for network in _HOME_NETWORKS)


async def system_resolver(host: str) -> Sequence[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    # A link-local address is of no use without its interface.
    return [f"{at[0]}%{at[3]}" if len(at) == 4 and at[3] else str(at[0]) for *_, at in found]


async def home_addresses(host: str, resolve: Resolver) -> list[str]:
    """The host's addresses in the home, IPv4 first. Raises `OSError` for a name that does not resolve.

    A computer at home often has a public IPv6 address too. Whoever connects only to these stays inside.
    """
    try:
        addresses: Sequence[str] = [str(ip_address(host))]
    except ValueError:
        addresses = await resolve(host)
    return sorted(dict.fromkeys(filter(is_at_home, addresses)), key=lambda address: ":" in address)
