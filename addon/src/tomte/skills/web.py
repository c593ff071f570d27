"""A skill's HTTP. Every hop is checked against its hosts, and its secrets never come back to it."""

import base64
import ipaddress
import json
import re
import socket
from typing import Any
from urllib.parse import quote, quote_plus, unquote

import aiohttp
from aiohttp.abc import ResolveResult
from yarl import URL

from tomte import __version__
from tomte.errors import NotAllowedError, TomteError
from tomte.skills.policy import origin
from tomte.skills.ports import Fetch, SkillError

SECONDS = 10
MAX_REDIRECTS = 5
MAX_BYTES = 2**20
BLANK = "[secret]"
LOCAL_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost")
# These could aim a request at another site behind the same address, or fetch an echoed secret in pieces.
_RESERVED = re.compile(r"host|range|connection|upgrade|content-length|transfer-encoding|proxy-.*", re.I)


class PublicNames(aiohttp.ThreadedResolver):
    """A DNS resolver that refuses private addresses for public names.

    A name on the internet is its owner's to change, so it may not lead into the home's own network.
    """

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        found = await super().resolve(host, port, family)
        is_local = "." not in host or host.endswith(LOCAL_SUFFIXES)
        if not is_local and not all(ipaddress.ip_address(entry["host"]).is_global for entry in found):
            raise NotAllowedError.plain(f"{host} leads to a private address; list that address instead")
        return found


async def fetch(request: Fetch) -> dict[str, Any]:
    """Answers `{"status", "text"}`."""
    if reserved := next(filter(_RESERVED.fullmatch, request.headers), None):
        raise NotAllowedError.plain(f"a skill may not set the header {reserved}")
    try:
        url = _listed(URL(request.url), request)
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(resolver=PublicNames()),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": f"Tomte/{__version__}"},
            timeout=aiohttp.ClientTimeout(SECONDS),
        ) as session:
            return await _follow(session, request, url)
    # The library's own messages hold the address, and so perhaps a secret.
    except TimeoutError:
        raise SkillError.plain(f"the host did not answer within {SECONDS} s") from None
    except aiohttp.ClientConnectorCertificateError:  # it is a ValueError too
        raise SkillError.plain("the host's certificate is not trusted") from None
    except ValueError:
        raise TomteError.plain("the address or a header is not valid") from None
    except (aiohttp.ClientError, aiohttp.http.HttpProcessingError) as error:
        raise SkillError.plain(f"the request failed ({type(error).__name__})") from None


async def _follow(session: aiohttp.ClientSession, request: Fetch, url: URL) -> dict[str, Any]:
    method, body = request.method, request.body
    for _ in range(MAX_REDIRECTS + 1):
        signed, headers = _signed(url, request)
        async with session.request(method, signed, headers=headers, data=body, allow_redirects=False) as got:
            if got.status not in (301, 302, 303, 307, 308) or "Location" not in got.headers:
                return {"status": got.status, "text": _blanked(await _text(got), request)}
            url = _listed(url.join(URL(got.headers["Location"])), request)
            if got.status not in (307, 308) and method != "HEAD":
                method, body = "GET", None
    raise SkillError.plain(f"more than {MAX_REDIRECTS} redirects")


def _listed(url: URL, request: Fetch) -> URL:
    if not url.absolute or url.raw_user or url.raw_password:
        raise TomteError.plain("an address must begin with http:// or https://, and hold no login")
    if origin(url) not in request.hosts:
        listed = ", ".join(request.hosts) or "none"
        # It is not named: after a redirect it is the server's text, which may hold a secret.
        raise NotAllowedError.plain(f"policy.json does not list that host. It lists: {listed}")
    for value, secret in request.secrets:
        seen = unquote(str(url))
        if origin(url) not in secret.hosts and (value in seen or _pattern(value).search(str(url))):
            raise NotAllowedError.plain("that address would carry a secret to a host that it is not for")
    return url


def _signed(url: URL, request: Fetch) -> tuple[URL, dict[str, str]]:
    headers = {name.title(): value for name, value in request.headers.items()}
    for value, secret in request.secrets:
        if origin(url) in secret.hosts and secret.header:
            headers[secret.header.title()] = secret.prefix + value
        elif origin(url) in secret.hosts and secret.query:
            url = url.update_query({secret.query: secret.prefix + value})
    return url, headers


async def _text(response: aiohttp.ClientResponse) -> str:
    content = bytearray()
    async for piece in response.content.iter_chunked(2**16):
        content += piece
        if len(content) > MAX_BYTES:
            raise SkillError.plain(f"the answer is larger than {MAX_BYTES // 2**20} MiB")
    try:
        return content.decode(response.charset or "utf-8", "replace").encode(errors="replace").decode()
    except (LookupError, UnicodeError):
        return content.decode(errors="replace")


def _blanked(text: str, request: Fetch) -> str:
    for value, _ in sorted(request.secrets, key=lambda secret: -len(secret[0])):
        text = _pattern(value).sub(BLANK, text)
    return text


def _pattern(value: str) -> re.Pattern[str]:
    """The secret as servers commonly echo it: plain or in Base64, with any character escaped."""

    def spellings(char: str) -> str:
        code = ord(char)
        forms = {char, quote(char), quote_plus(char), json.dumps(char)[1:-1], f"\\{char}"}
        forms |= {f"%{code:02x}", f"\\u{code:04x}", f"&#{code};", f"&#x{code:x};"}
        return f"(?:{'|'.join(map(re.escape, sorted(forms, key=len, reverse=True)))})"

    encoded = base64.b64encode(value.encode()).decode().rstrip("=")
    plain = "".join(re.escape(char) if char.isalnum() else spellings(char) for char in value)
    return re.compile(f"{plain}|{re.escape(encoded)}", re.IGNORECASE)
