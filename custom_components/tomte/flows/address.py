"""The daemon's address, however it was typed or pasted."""

import re
from contextlib import suppress
from ipaddress import ip_address

from yarl import URL

_URL = re.compile(r"\w+://\S*")


def split_address(text: str, port: int) -> tuple[str, int] | None:
    """The host and the port, or None if there is no host. A port in `text` wins.

    A scheme is dropped, since the link finds out by itself whether the daemon speaks TLS.
    """
    with suppress(ValueError):
        return str(ip_address(text)), port  # a URL would need brackets around an IPv6 address
    # In the daemon's log, a full stop follows the address.
    found = _URL.search(text)
    try:
        url = URL((found[0] if found else f"//{text}").rstrip(".,"))
        host, port = url.host, port if url.explicit_port is None else url.explicit_port
    except (ValueError, IndexError):  # yarl raises either
        return None
    return (host, port) if host and port and not re.search(r"\s", host) else None
