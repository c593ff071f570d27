import base64
import json
from urllib.parse import quote

import aiohttp
import pytest
from aiohttp import web

from tests.support.skills import written
from tomte.errors import NotFoundError
from tomte.skills.ports import SkillError

CODE = """
    def get(url, **options): return tomte.fetch(url, **options)
    def backwards(url): return tomte.fetch(url)["text"][::-1]
"""
KEY = "zebra/finch+4 2"


def keyed(*hosts, **how):
    """Its secret is for the first host."""
    how = how or {"header": "Authorization", "prefix": "Bearer "}
    return written(
        CODE, hosts=[host.url for host in hosts], secrets={"key": {"hosts": [hosts[0].url], **how}}
    )


def via(first, url, status=302):
    return f"{first.url}/?status={status}&to={quote(url, safe='')}"


async def test_skill_that_declares_no_hosts_or_secrets_gets_none(admin, listed):
    await admin.install(keyed(listed), key=KEY)
    await admin.install(written(CODE))
    with pytest.raises(SkillError, match="does not list that host"):
        await admin.run("get", url=listed.url)
    assert listed.seen == []
    await admin.install(written(CODE, hosts=[listed.url]))
    assert (await admin.run("get", url=listed.url))["status"] == 200
    assert "zebra" not in str(listed.seen[0].headers)
    with pytest.raises(NotFoundError, match="declares no such secret"):
        await admin.install(written(CODE), key=KEY)


async def test_unlisted_host_is_refused_at_once_and_at_each_redirect(admin, listed, other):
    await admin.install(written(CODE, hosts=[listed.url]))
    for url in (
        other.url,
        f"http://localhost:{listed.port}",
        f"{listed.url}@127.0.0.1:{other.port}",
        via(listed, other.url),
        via(listed, via(listed, f"//127.0.0.1:{other.port}"), 307),
    ):
        with pytest.raises(SkillError, match=r"does not list that host|hold no login"):
            await admin.run("get", url=url)
    assert (len(listed.seen), other.seen) == (3, [])


async def test_redirect_keeps_a_post_only_where_http_says_so(admin, listed):
    await admin.install(written(CODE, hosts=[listed.url]))
    for status in (303, 307):
        await admin.run("get", url=via(listed, "/next", status), method="POST", body="a")
    assert [request.method for request in listed.seen] == ["POST", "GET", "POST", "POST"]


@pytest.mark.parametrize("how", [{"header": "X-Key"}, {"query": "key"}])
async def test_secret_is_added_for_its_host_and_blanked_before_the_skill_sees_it(admin, listed, how):
    await admin.install(keyed(listed, **how), key=KEY)
    echoed = (await admin.run("backwards", url=listed.url))[::-1]
    assert KEY in (listed.seen[0].headers.get("X-Key"), listed.seen[0].query.get("key"))
    assert ("[secret]" in echoed, "zebra" in echoed) == (True, False)
    assert "zebra" not in str(await admin.shown())


async def test_secret_is_blanked_in_its_usual_disguises(admin, listed):
    async def disguised(_request):
        forms = (
            quote(KEY, safe=""),
            json.dumps(KEY).replace("/", "\\/"),
            base64.b64encode(KEY.encode()).decode(),
        )
        return web.Response(text=" ".join(forms))

    listed.answer = disguised
    await admin.install(keyed(listed), key=KEY)
    assert (await admin.run("get", url=listed.url))["text"] == '[secret] "[secret]" [secret]'


async def test_secret_does_not_follow_a_redirect_even_to_a_listed_host(admin, listed, other):
    await admin.install(keyed(listed, other), key=KEY)
    await admin.run("get", url=via(listed, other.url))
    assert [host.seen[0].headers.get("Authorization") for host in (listed, other)] == [f"Bearer {KEY}", None]

    async def passes_it_on(request):
        return web.Response(status=302, headers={"Location": other.url + request.raw_path})

    listed.answer = passes_it_on
    await admin.install(keyed(listed, other, query="key"))
    with pytest.raises(SkillError, match="would carry a secret"):
        await admin.run("get", url=listed.url)
    assert len(other.seen) == 1


async def test_new_version_cannot_take_a_secret_to_another_host(admin, listed, other):
    await admin.install(keyed(listed), key=KEY)
    await admin.install(keyed(other))
    await admin.run("get", url=other.url)
    assert "Authorization" not in other.seen[0].headers
    assert (await admin.shown())["secrets"] == [{"name": "key", "hosts": [other.url], "set": False}]


async def test_failed_request_does_not_show_its_address(admin, listed):
    async def hangs_up(request):
        request.transport.write(f"nonsense {request.raw_path}\r\n\r\n".encode())
        request.transport.close()
        return web.Response()

    listed.answer = hangs_up
    await admin.install(keyed(listed, query="key"), key=KEY)
    with pytest.raises(SkillError, match=r"the request failed \(\w+\)$"):
        await admin.run("get", url=listed.url)


async def test_public_name_may_not_lead_into_the_home(admin, listed, monkeypatch):
    resolve = aiohttp.ThreadedResolver.resolve
    monkeypatch.setattr(aiohttp.ThreadedResolver, "resolve", lambda r, _, *a: resolve(r, "127.0.0.1", *a))
    public, local = (f"http://{name}:{listed.port}" for name in ("shop.test", "nas.local"))
    await admin.install(written(CODE, hosts=[public, local]))
    with pytest.raises(SkillError, match="leads to a private address"):
        await admin.run("get", url=public)
    assert ((await admin.run("get", url=local))["status"], len(listed.seen)) == (200, 1)


async def test_requests_and_answers_have_limits(admin, listed):
    async def endless(request):
        if request.path == "/large":
            return web.Response(body=bytes(2**20 + 1))
        return web.Response(status=302, headers={"Location": "/"})

    many = "    def many(url): return [tomte.fetch(url) for _ in range(11)]"
    await admin.install(written(CODE + many, hosts=[listed.url]))
    with pytest.raises(SkillError, match="10 requests"):
        await admin.run("many", url=listed.url)
    listed.answer = endless
    for path, headers, cause in (
        ("/large", {}, "larger than 1 MiB"),
        ("/", {}, "more than 5 redirects"),
        ("/", {"host": "a"}, "may not set the header"),
        ("/", {"A": "b\r\nC: d"}, "not valid"),
    ):
        with pytest.raises(SkillError, match=cause):
            await admin.run("get", url=listed.url + path, headers=headers)


async def test_author_is_told_of_the_usual_mistakes(admin, listed):
    await admin.install(keyed(listed))
    with pytest.raises(SkillError, match=rf"It lists: {listed.url}\. These secrets are not set: key$"):
        await admin.run("get", url=listed.url.replace("http:", "https:"))
    await admin.install(keyed(listed), key=KEY)
    with pytest.raises(SkillError, match=r"the body must be of the type string$"):
        await admin.run("get", url=listed.url, method="POST", body={"a": 1})
