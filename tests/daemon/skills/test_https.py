"""HTTPS to a server on loopback that has a certificate of its own. Nothing turns verification off."""

import asyncio
import json
import os
import ssl
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.skills import site, skilled, written
from tomte.skills.ports import SkillError

KEY = "zebrafinch"
CODE = """
    def each(urls):
        found = []
        for url in urls:
            try:
                found.append(tomte.fetch(url)["text"])
            except OSError as error:
                found.append(str(error))
        return found

    def get(url): return tomte.fetch(url)
"""
UNTRUSTED = "the host's certificate is not trusted"


@pytest.fixture
async def secure(tmp_path):
    """Its certificate is for its address, and for no name."""
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test"
    arguments = [
        *command.split(),
        "-addext",
        "subjectAltName=IP:127.0.0.1",
        "-out",
        certificate,
        "-keyout",
        key,
    ]
    await asyncio.to_thread(subprocess.run, arguments, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    async with site(context) as server:
        server.certificate = certificate
        yield server


async def install(admin, *hosts):
    secrets = {"key": {"hosts": hosts, "header": "X-Key"}}
    await admin.install(written(CODE, hosts=hosts, secrets=secrets), key=KEY)


async def test_unknown_certificate_gets_no_request(admin, secure):
    await install(admin, secure.url)
    with pytest.raises(SkillError, match=UNTRUSTED):
        await admin.run("get", url=secure.url)
    assert secure.seen == []


async def test_trusted_certificate_holds_only_for_its_name_and_is_never_left_for_plain_http(tmp_path, secure):
    misnamed, plain = f"https://localhost:{secure.port}", f"http://127.0.0.1:{secure.port}"
    async with skilled(tmp_path) as home:
        await install(home.admin, secure.url, misnamed)
    urls = json.dumps({"urls": [secure.url, misnamed, f"{secure.url}/?to={plain}"]})
    command = [
        Path(sys.executable).with_name("tomte"),
        "skill",
        "run",
        "probe",
        "each",
        urls,
        "--data",
        tmp_path,
    ]
    trusting = os.environ | {"SSL_CERT_FILE": str(secure.certificate)}
    printed = await asyncio.to_thread(subprocess.check_output, command, env=trusting)
    echoed, *refusals = json.loads(printed)
    assert (secure.seen[0].headers["X-Key"], json.loads(echoed)["headers"]["X-Key"]) == (KEY, "[secret]")
    causes = [refusal.partition(". It lists: ")[0] for refusal in refusals]
    assert (causes, len(secure.seen)) == ([UNTRUSTED, "policy.json does not list that host"], 2)
