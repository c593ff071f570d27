"""The token goes only to a certificate that it vouches for, or stays inside the host."""

import hashlib
import ssl
from datetime import UTC, datetime

import pytest
from aiohttp import web
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from custom_components.tomte import pictures
from custom_components.tomte.errors import DaemonAwayError
from custom_components.tomte.protocol import SOCKET_PATH, tls
from tests.support.fake_daemon import FakeDaemon, until


class WatchedDaemon(FakeDaemon):
    """It notes the scheme of each request that shows a token, and speaks TLS once it has a certificate."""

    def __init__(self):
        super().__init__()
        self.context, self.voucher, self.shown = None, "", []

    def renew(self, path):
        """With a certificate that expired long ago, as a wrong clock would see it."""
        key = ec.generate_private_key(ec.SECP256R1())
        name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "tomte")])
        valid = (datetime(year, 1, 1, tzinfo=UTC) for year in (2000, 2001))
        made = x509.CertificateBuilder(name, name, key.public_key(), 1, *valid).sign(key, hashes.SHA256())
        pem = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        (file := path / "pair.pem").write_bytes(pem + made.public_bytes(Encoding.PEM))
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.load_cert_chain(file)
        self.voucher = tls.voucher(self.token, hashlib.sha256(made.public_bytes(Encoding.DER)).digest())

    async def start(self):
        async def vouch(request, response):
            response.headers[tls.VOUCHER_HEADER] = self.voucher
            if "Authorization" in request.headers:
                self.shown.append(request.scheme)

        app = web.Application()
        app.on_response_prepare.append(vouch)
        app.router.add_get(SOCKET_PATH, self._serve)
        app.router.add_route("*", "/dreams/{rest:.*}", self._picture)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, ssl_context=self.context).start()
        self.port = self._runner.addresses[0][1]

    async def restart(self):
        await self.stop()
        self.shown.clear()
        await self.start()


@pytest.fixture
async def daemon(hass, enable_custom_integrations, socket_enabled, tmp_path, monkeypatch):
    """It counts as being on another host, unless that is the Supervisor's."""
    monkeypatch.setattr(tls, "stays_on_host", lambda address, supervised: supervised)
    hass.loop.set_debug(False)  # which takes a client that hangs up during the handshake for a fault
    fake = WatchedDaemon()
    fake.renew(tmp_path)
    await fake.start()
    yield fake
    for entry in hass.config_entries.async_loaded_entries("tomte"):
        await hass.config_entries.async_unload(entry.entry_id)
    await fake.stop()


async def set_up(hass, address):
    return await hass.config_entries.flow.async_init("tomte", context={"source": "user"}, data=address)


async def test_the_socket_and_the_pictures_use_tls(hass, daemon, tomte):
    daemon.pictures["/dreams/a/picture"] = b"jpeg"

    assert await pictures.async_fetch_picture(hass, tomte, "/dreams/a/picture") == b"jpeg"
    assert await pictures.async_post_picture(hass, tomte, "/dreams/b/picture", b"png")
    assert daemon.shown == ["https"] * 3


async def test_a_renewed_certificate_needs_no_step(hass, daemon, tomte, tmp_path):
    before = tomte.runtime_data.link.access
    daemon.renew(tmp_path)
    await daemon.restart()

    await until(lambda: tomte.runtime_data.link.access not in (None, before))
    assert await pictures.async_post_picture(hass, tomte, "/dreams/b/picture", b"png")
    assert hass.config_entries.flow.async_progress() == []


async def test_the_form_tells_a_wrong_token_from_no_daemon(hass, daemon, household):
    assert (await set_up(hass, daemon.address | {"token": "wrong"}))["errors"] == {"base": "invalid_auth"}
    assert daemon.shown == []
    await daemon.stop()
    assert (await set_up(hass, daemon.address))["errors"] == {"base": "cannot_connect"}
    await daemon.start()
    assert (await set_up(hass, daemon.address))["data"] == daemon.address


async def test_a_new_token_is_asked_for_without_showing_the_old(hass, daemon, tomte, tmp_path):
    daemon.token = "a new token"
    daemon.renew(tmp_path)
    await daemon.restart()

    (flow,) = await until(hass.config_entries.flow.async_progress)

    assert (flow["step_id"], daemon.shown) == ("reauth_confirm", [])
    done = await hass.config_entries.flow.async_configure(flow["flow_id"], {"token": daemon.token})
    assert done["reason"] == "reauth_successful"
    await hass.async_block_till_done()


async def test_another_certificate_gets_nothing_by_repeating_the_voucher(hass, daemon, start, tmp_path):
    repeated = daemon.voucher
    daemon.renew(tmp_path)
    daemon.voucher = repeated
    await daemon.restart()

    entry = await start(connected=False)

    assert await until(lambda: entry.runtime_data.away_reason) == "cannot_connect"
    with pytest.raises(DaemonAwayError):
        await pictures.async_post_picture(hass, entry, "/dreams/b/picture", b"png")
    assert daemon.shown == []


async def test_plain_text_from_another_host_raises_an_issue_until_the_update(
    hass, daemon, tomte, tmp_path, issue_registry
):
    daemon.context = None
    await daemon.restart()

    await until(lambda: issue_registry.async_get_issue("tomte", "update_daemon"))
    with pytest.raises(DaemonAwayError):
        await pictures.async_fetch_picture(hass, tomte, "/dreams/a/picture")
    assert daemon.shown == []

    daemon.renew(tmp_path)
    await daemon.restart()
    await until(lambda: tomte.runtime_data.link.connected)
    assert (issue_registry.async_get_issue("tomte", "update_daemon"), daemon.shown) == (None, ["https"])


async def test_an_add_on_without_tls_is_still_reached(hass, daemon, start):
    hass.config.components.add("hassio")
    daemon.context = None
    await daemon.restart()

    await start()

    assert daemon.shown == ["http"]
