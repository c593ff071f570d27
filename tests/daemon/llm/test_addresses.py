"""Which API an address speaks, whether it is at home, and which key goes to it."""

import asyncio
import logging
import socket
import ssl
import subprocess
import traceback

import aiohttp
import pytest
from aiohttp import web

from script.devkit.paths import TOOLS
from tests.support.scripted_server import scripted_server
from tomte.app import connect_models
from tomte.errors import TomteError
from tomte.llm.chat import ChatModels
from tomte.llm.connecting import base_url, connect, is_ollama
from tomte.llm.faults import AddressError, WithheldError
from tomte.llm.locality import home_addresses, is_at_home
from tomte.llm.models import Line, ModelError
from tomte.llm.ollama.versions import needed_version
from tomte.settings import Settings

HELLO = [Line("user", "Hello")]
KEY = "sk-zebrafinch"
FAR = "203.0.113.7"  # kept for documentation. It is only judged, and never connected to


def resolving(*addresses):
    async def resolve(_host):
        return addresses

    return resolve


def ask(server):
    return ChatModels.on(server, {"fast": "small"}).ask("fast", HELLO, {}, max_tokens=9)


@pytest.mark.parametrize(
    ("pasted", "base", "ollama"),
    [
        ("http://nas:11434/", "http://nas:11434", True),
        ("https://proxy.example/ollama", "https://proxy.example/ollama", True),
        ("http://nas:11434/v1", "http://nas:11434", True),
        ("http://nas:1234/v1/", "http://nas:1234/v1", False),
        ("http://nas:8080/v1/chat/completions", "http://nas:8080/v1", False),
        ("https://proxy.example/api/v1", "https://proxy.example/api/v1", False),
    ],
)
def test_an_address_says_its_api(pasted, base, ollama):
    assert (base_url(pasted), is_ollama(pasted)) == (base, ollama)


@pytest.mark.parametrize(
    ("addresses", "at_home"),
    [
        ("127.0.0.1 ::1 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.254 192.168.1.20 169.254.7.7", True),
        ("100.64.0.1 100.127.255.254 fd7a:115c:a1e0::1 fe80::1%2 ::ffff:192.168.1.20", True),
        ("203.0.113.7 172.32.0.1 172.15.0.1 100.128.0.1 100.63.0.1 192.169.0.1 198.18.0.1", False),
        ("2001:db8::1 ::ffff:203.0.113.7 64:ff9b::cb00:7107 2002:c0a8:114::1 2001::1", False),
    ],
)
def test_only_private_ranges_are_at_home(addresses, at_home):
    assert {is_at_home(address) for address in addresses.split()} == {at_home}


@pytest.mark.parametrize(
    ("host", "resolved", "home"),
    [
        ("models.example", ["fd00::5", "2001:db8::5", "192.168.1.5"], ["192.168.1.5", "fd00::5"]),
        ("nas.local", [FAR], []),
        ("localhost", [FAR], []),
        (FAR, ["127.0.0.1"], []),
    ],
)
async def test_a_name_counts_by_what_it_resolves_to(host, resolved, home):
    assert await home_addresses(host, resolving(*resolved)) == home


async def test_a_host_at_home_is_reached_at_the_address_that_was_judged(session, api):
    async with scripted_server(api, host="models.invalid") as scripted:
        assert await ask(connect(session, scripted.url, resolve=resolving("127.0.0.1"))) == "{}"
    assert scripted.requests[-1].host.startswith("models.invalid:")


async def test_a_certificate_is_checked_against_the_name_and_not_the_address(tmp_path):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    subject = ("-subj", "/CN=models.invalid", "-addext", "subjectAltName=DNS:models.invalid")
    curve = ("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes")
    make = (TOOLS / "bin/openssl", "req", "-x509", *curve, *subject, "-out", certificate, "-keyout", key)
    await asyncio.to_thread(subprocess.run, make, check=True, capture_output=True)
    (serving := ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)).load_cert_chain(certificate, key)
    trusting = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=certificate), force_close=True)
    async with (
        scripted_server(host="models.invalid", ssl=serving) as scripted,
        aiohttp.ClientSession(connector=trusting) as session,
    ):
        url, resolve = scripted.url.replace("http:", "https:"), resolving("127.0.0.1")
        assert await ask(connect(session, url, resolve=resolve)) == "{}"
        with pytest.raises(AddressError, match="its certificate is not trusted"):
            await ask(connect(session, url.replace("models", "other"), resolve=resolve))


async def test_a_name_that_moves_outside_gets_nothing_more(session, api):
    resolved = ["127.0.0.1"]

    async def resolve(_host):
        return resolved

    async with scripted_server(api, host="localhost") as scripted:
        await ask(server := connect(session, scripted.url, resolve=resolve))
        resolved[:] = [FAR]
        await server.faults([])
        with pytest.raises(WithheldError, match="localhost is outside the home"):
            await ask(server)
    assert len(scripted.posted) == 1


async def test_a_name_that_does_not_resolve_is_a_wrong_address(session):
    async def resolve(_host):
        raise socket.gaierror

    with pytest.raises(AddressError, match=r"the name in http://nas\.invalid is not known"):
        await ask(connect(session, "http://nas.invalid", resolve=resolve))


@pytest.mark.parametrize(("name", "entry"), [("big:120b-cloud", {}), ("copy", {"remote_host": "elsewhere"})])
async def test_a_cloud_model_on_an_ollama_at_home_is_outside(session, name, entry):
    async with scripted_server(models={name: entry}) as scripted:
        await (server := connect(session, scripted.url)).faults([name])
        with pytest.raises(WithheldError):
            await ChatModels.on(server, {"fast": name}).ask("fast", HELLO, {}, max_tokens=9)
    assert scripted.posted == []


def test_a_key_goes_only_to_the_server_that_it_was_given_for():
    settings = Settings(
        ollama_url="http://main/",
        api_key=" main\n",
        smart_url="http://other/v1",
        smart_api_key="other",
        vision_url="http://other/v1",
        embed_url="http://third",
    )
    settings.check_models()
    keys = [settings.model_key(use) for use in ("fast", "smart", "vision", "embed")]
    assert keys == ["main", "other", "other", None]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"fast_url": "http://a", "api_key": KEY}, "--api-key is for --ollama-url"),
        ({"ollama_url": "http://a", "api_key": f"Bearer {KEY}"}, "--api-key must be one word"),
        ({"ollama_url": "http://me:pw@a", "api_key": KEY}, "either a key or a login"),
        ({"ollama_url": f"http://a/v1?key={KEY}"}, "with no query"),
        ({"ollama_url": "http://a:port/v1"}, "--ollama-url must be an address"),
        ({"ollama_url": "http://"}, "--ollama-url must be an address"),
        ({"ollama_url": "http://a/v1", "vision_folder": "models"}, "--vision-folder needs Ollama"),
    ],
)
def test_bad_options_are_named_and_not_quoted(given, cause):
    with pytest.raises(TomteError, match=cause) as raised:
        Settings(**given).check_models()
    assert KEY not in str(raised.value)


async def test_the_key_is_sent_and_never_shown(session, scripted, caplog):
    caplog.set_level(logging.DEBUG)
    settings = Settings(ollama_url=scripted.url, api_key=KEY, fast_model="small", embed_model="small")
    connected, scripted.key = connect_models(settings, session), KEY
    echo = {"error": f"no quota for {KEY}"}
    scripted.answers = [web.json_response(echo, status=429), [echo], web.Response(text="<html>")]
    shown = [repr(settings), repr(connected), repr(await connected.embedder.embed(["a"]))]
    for key in (KEY, KEY, KEY, "another"):
        scripted.key = key
        with pytest.raises(ModelError) as raised:
            await connected.chat.ask("fast", HELLO, {}, max_tokens=9)
        shown += [repr(raised.value), *traceback.format_exception(raised.value)]
    assert "no quota for …" in str(shown)
    assert KEY not in f"{shown} {caplog.text}"


async def test_a_login_in_the_address_is_sent_and_never_shown(session, scripted):
    server = connect(session, scripted.url.replace("//", "//ada:p%40ss@"))
    await ask(server)
    assert scripted.requests[-1].headers["Authorization"] == "Basic YWRhOnBAc3M="
    scripted.is_up = False
    assert [*map(str, await server.faults([]))] == [f"{scripted.url} is not ready: it answers 502"]


@pytest.mark.parametrize(
    ("model", "stated", "running", "needed"),
    [
        ("qwen3.5:4b", None, "0.24.0", "0.31.2"),
        ("qwen3.5:4b", "0.17.1", "0.31.2-rc1", None),
        ("gemma4:12b", "0.32.0", "0.31.0", "0.32.0"),
        ("gemma4:12b", None, "0.9.9", "0.30.3"),
        ("gemma4:12b", None, "0.0.0", None),
        ("qwen3:4b", None, "0.24.0", None),
        ("qwen3.5:4b", None, "custom", None),
    ],
)
def test_an_ollama_is_too_old_by_the_models_word_or_by_what_is_known(model, stated, running, needed):
    assert needed_version(model, stated, running) == needed
