"""Beyond loopback the daemon speaks TLS, under a certificate that its token vouches for."""

import asyncio
import hashlib
import ssl
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
import pytest
import yaml
from aiohttp import web
from aiohttp.test_utils import TestServer
from yarl import URL

from script.devkit.paths import ROOT
from tests.support.wire import ENVIRONMENT, TOMTE
from tomte.cli.daemon_client import open_session
from tomte.cli.lora_access import TuningAccess
from tomte.errors import StorageError, TomteError
from tomte.protocol import DEFAULT_PORT, Hello, decode, encode
from tomte.protocol import tls as rules
from tomte.protocol.tls import EndpointError, find_endpoint, stays_on_host
from tomte.server import certificate, listening, tls
from tomte.server.certificate import server_context
from tomte.storage.data_folder import DataFolder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    server_context(folder := DataFolder(tmp_path_factory.mktemp("data")))
    return folder


def recording(shown):
    """An application that notes each token that it is shown."""

    async def answer(request):
        if token := request.headers.get("Authorization"):
            shown.append(token)
        return web.json_response({}, status=200 if token else 401)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    return app


@asynccontextmanager
async def port_of(folder, shown, *, supervised=False, voucher=None):
    context, own = server_context(folder)
    tls.show_voucher(app := recording(shown), own if voucher is None else voucher)
    await (runner := web.AppRunner(app, shutdown_timeout=0.1)).setup()
    try:
        async with tls.listening(runner.server, "127.0.0.1", 0, context, supervised=supervised) as port:
            yield URL(f"http://127.0.0.1:{port}")
    finally:
        await runner.cleanup()


async def status(url, token):
    async with await open_session(url, token) as session, session.get("/memory/people") as response:
        return response.url.scheme, response.status


async def test_the_token_goes_only_to_the_certificate_that_it_vouches_for(folder):
    async with port_of(folder, shown := []) as url:
        with pytest.raises(EndpointError, match="invalid_auth"):
            await status(url, "another token")
        assert shown == []
        assert await status(url, folder.token()) == ("https", 200)


async def test_a_voucher_is_of_no_use_to_another_certificate(folder, tmp_path):
    async with port_of(DataFolder(tmp_path), shown := [], voucher=folder.voucher()) as url:
        with pytest.raises(aiohttp.ServerFingerprintMismatch):
            await status(url, folder.token())
    assert shown == []


@pytest.mark.parametrize(
    ("voucher", "code"),
    [("", "cannot_connect"), ("fox", "cannot_connect"), ("ab", "invalid_auth"), ("ab.я", "invalid_auth")],
)
async def test_a_server_without_a_good_voucher_is_shown_nothing(folder, voucher, code):
    async with port_of(folder, shown := [], voucher=voucher) as url:
        with pytest.raises(EndpointError, match=code):
            await status(url, folder.token())
    assert shown == []


async def test_a_daemon_elsewhere_that_speaks_plain_text_is_to_be_updated(monkeypatch):
    monkeypatch.setattr(rules, "stays_on_host", lambda address, supervised: False)
    async with TestServer(recording(shown := []), host="127.0.0.1") as server:
        with pytest.raises(TomteError, match="that daemon speaks no TLS, so update it"):
            await TuningAccess(None, str(server.make_url("")), "token").do("status")
    assert shown == []


async def test_plain_text_goes_to_the_address_that_was_judged_and_not_to_its_name():
    async def peek(url):
        return (401, {}) if url.startswith("http://127.0.0.1") else None

    assert (await find_endpoint("localhost", 1, "t", peek, supervised=False)).origin == "http://127.0.0.1:1"


@pytest.mark.parametrize(
    ("address", "alone", "supervised"),
    [
        ("127.0.0.1", True, True),
        ("::1", True, True),
        ("172.30.32.1", False, True),
        ("172.30.33.7", False, True),
        ("fd0c:ac1e:2100::1", False, True),
        ("172.30.34.1", False, False),
        ("172.17.0.1", False, False),
        ("192.168.1.20", False, False),
        ("0.0.0.0", False, False),
    ],
)
def test_what_stays_on_the_host(address, alone, supervised):
    assert [stays_on_host(address, supervised=flag) for flag in (False, True)] == [alone, supervised]


@pytest.mark.parametrize(
    ("supervised", "inside", "expected"), [(False, True, 426), (True, False, 426), (True, True, 200)]
)
async def test_plain_text_is_served_only_inside_the_supervisors_network(
    folder, monkeypatch, supervised, inside, expected
):
    monkeypatch.setattr(tls, "stays_on_host", lambda address, supervised: inside)
    async with port_of(folder, [], supervised=supervised) as url:
        async with aiohttp.request("GET", url / "ws", headers={"Authorization": "Bearer t"}) as response:
            assert response.status == expected
        assert await status(url, folder.token()) == ("https", 200)


async def test_an_integration_without_tls_is_told_to_update_and_nothing_else(folder):
    async with port_of(folder, shown := []) as url, aiohttp.ClientSession() as session:
        headers = {"Authorization": f"Bearer {folder.token()}"}
        with pytest.raises(aiohttp.WSServerHandshakeError, match="426"):
            await session.ws_connect(url / "ws", headers=headers)
        headers["User-Agent"] = "HomeAssistant/2026.10.4 aiohttp/3.14.5 Python/3.14"
        async with session.ws_connect(url / "ws", headers=headers) as socket:
            await socket.send_str(encode(Hello(version="0.2.0")))
            hello = decode(await socket.receive_str())
            assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSE
    assert (hello.compatible, hello.min_protocol > 1, hello.instance, shown) == (False, True, None, [])


@pytest.mark.parametrize("sent", [b"", b"\x16", b"\x16 is no handshake"])
async def test_a_peer_that_stalls_is_dropped_and_leaves_nothing_open(folder, monkeypatch, sent):
    monkeypatch.setattr(tls, "HANDSHAKE_SECONDS", 0.05)
    async with port_of(folder, []) as url, asyncio.timeout(60):
        reader, writer = await asyncio.open_connection(url.host, url.port)
        writer.write(sent)
        await reader.read()
        assert reader.at_eof()
        writer.close()


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_on_loopback_there_is_no_certificate(tmp_path, host):
    folder = DataFolder(tmp_path)
    async with AsyncExitStack() as stack:
        assert (
            URL(await listening._listen(web.Application(), folder, host, 0, stack, supervised=False)).scheme
            == "http"
        )
    assert not folder.certificate.exists()


def test_the_certificate_is_kept_until_it_is_garbled_or_the_token_changes(tmp_path):
    folder = DataFolder(tmp_path)

    def fingerprint():
        _, voucher = server_context(folder)
        made = hashlib.sha256(ssl.PEM_cert_to_DER_cert(folder.certificate.read_text())).digest()
        assert voucher == rules.voucher(folder.token(), made)
        return made

    seen = [fingerprint(), fingerprint()]
    for name in ("token", "certificate.pem", "certificate.key"):
        (tmp_path / name).write_bytes(b"\xff\x00")
        seen.append(fingerprint())

    assert (seen[0] == seen[1], len(set(seen))) == (True, 4)
    assert folder.certificate_key.stat().st_mode & 0o777 == 0o600


def test_a_certificate_that_cannot_be_made_is_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr(certificate, "MAKER", (sys.executable, "-c", "import absent"))
    with pytest.raises(StorageError, match=r"^cannot make a certificate: .*No module named 'absent'$"):
        server_context(DataFolder(tmp_path))


def test_the_add_ons_port_cannot_be_published():
    """Docker's proxy would make a client on the LAN look like Home Assistant, which may use plain text."""
    config = yaml.safe_load((ROOT / "addon/config.yaml").read_text())
    assert (f"{DEFAULT_PORT}/tcp" in config["ports"], config.get("host_network")) == (False, None)


SERVED = """
"$TOMTE" serve --data "$DATA" --host 0.0.0.0 --port 0 & daemon=$!
trap 'kill $daemon' EXIT
until [ -e "$DATA/url" ]; do kill -0 $daemon; sleep 0.1; done
port=$(cut -d: -f3 "$DATA/url")
cut -d: -f1,2 "$DATA/url"
"$TOMTE" memory search --data "$DATA" --json fox
"$TOMTE" lora export --daemon-url http://127.0.0.1:$port --token wrong 2>&1 || true
"$TOMTE" doctor --data "$DATA" --json | grep -o 'running at [a-z]*'
grep -c cryptography /proc/$daemon/maps || true
"""


@pytest.mark.server
def test_a_real_daemon_on_every_address_serves_the_commands(tmp_path):
    variables = {"TOMTE": str(TOMTE), "DATA": str(tmp_path)}
    command = [sys.executable, "-m", "script.devkit.isolated", "sh", "-ec", SERVED]

    done = subprocess.run(command, cwd=ROOT, env=ENVIRONMENT | variables, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    url, search, wrong, doctor, mapped = done.stdout.splitlines()
    assert (url, '"hits": []' in search, doctor) == ("https://127.0.0.1", True, "running at https")
    assert (wrong, mapped) == ("tomte: --daemon-url: TOMTE_TOKEN is not that daemon's token", "0")
