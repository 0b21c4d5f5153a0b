"""What holds for every page: it loads, shows text as text, and obeys the caller's key."""

import json
import re
import subprocess
import sys

import pytest

from memorybank_server.access.caller import Role
from tests.support.client import eventually
from tests.support.console import ANN, HOME, Visitor, furnish, memory_url, schemas
from tests.support.rest import http_client, ok
from tests.support.scripted import Barrier, ScriptedAdvisor

MARKUP = """"'></textarea><img src=x onerror=alert(1)>{{7+7}}"""


async def crawl(visitor):
    """Every page that links lead to."""
    pages, waiting = {}, ["/console/"]
    while waiting:
        if (url := waiting.pop()) not in pages:
            page = pages[url] = await visitor.open(url)
            waiting += [link.partition("#")[0] for link in page.links() if link[0] != "#"]
    return pages


async def test_every_link_leads_to_a_page_under_a_strict_policy(rig, visitor):
    expected = await furnish(rig)
    pages = await crawl(visitor)
    assert set(expected.values()) <= set(pages)
    for url, page in pages.items():
        assert page.status == 200, url
        policy = page.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert page.headers["cache-control"] == "no-store"
        for tag, attributes in page.tags:
            assert tag != "style" and (tag != "script" or "src" in attributes)
            assert not any(name == "style" or name.startswith("on") for name in attributes)
            for name in attributes.keys() & {"src", "href", "action"}:
                assert attributes[name].startswith(("/console/", "#")), url
    for name in ("console.css", "console.js", "icons.svg", "logo.svg"):
        assert (await visitor.http.get(f"/console/static/{name}")).status_code == 200


async def test_stored_text_stays_text_on_every_page(rig, visitor):
    document = {"properties": {MARKUP: {"type": "string", "description": MARKUP}}}
    topic = {"custom_memory_topic": {"label": MARKUP, "description": MARKUP}}
    await rig.configure(
        structured_memory_configs=schemas(document),
        unstructured_memory_configs=[{"memory_topics": [topic]}],
    )
    await visitor.submit(await visitor.open(f"{HOME}/settings"), "save", display_name=MARKUP)
    scope = {MARKUP: MARKUP + ", a=b"}
    await rig.create(MARKUP, scope, metadata={MARKUP: {"string_value": MARKUP}}, context=MARKUP)
    await rig.create(
        scope=scope, structured_content={"schema_id": "user-profile", "data": {MARKUP: MARKUP}}
    )
    await rig.generate(f"I like {MARKUP}", scope=scope)
    await rig.ingest("Hello", scope=scope, stream_id=MARKUP, rule={"event_count": 5})
    pages = await crawl(visitor)
    assert any("/profiles/" in url for url in pages)
    for url, page in pages.items():
        assert page.status == 200, url
        assert MARKUP in page.text and "<img src=x" not in page.html, url


async def test_a_first_visit_leads_to_the_playground_and_a_first_call(rig, visitor):
    page = await visitor.open("/console")
    assert f"{HOME}/playground" in page.links()
    call = r'API=(\S+) BANK=(\S+) curl "\$API/\$BANK(\S+)".* -d \'(.*?)\''
    api, bank, method, body = re.search(call, page.text).groups()
    assert ok(await visitor.http.post(f"{api}/{bank}{method}", json=json.loads(body)))
    assert await eventually(rig.facts) == ["I keep bees in Lisbon."]
    assert "first call" not in (await visitor.open("/console/")).text


async def test_bad_addresses_get_a_page_that_says_why(visitor):
    for url, status, words in [
        ("/console/nothing", 404, "no such page"),
        ("/console/banks/9", 404, "Bank 9 was not found"),
        (f"{HOME}/memories/gone", 404, "was not found"),
        (f"{HOME}/memories/a%00b", 400, "must look like"),
        (f"{HOME}/operations/x", 404, "was not found"),
        (f"{HOME}/schema?id=none", 404, "no such schema"),
        (f"{HOME}/memories?scope=ann", 400, "user_id=ann"),
        (f"{HOME}/memories?scope=%7B%22a%22:1%7D", 400, "user_id=ann"),
        (f"{HOME}/memories?{ANN}&page=junk", 400, "page_token"),
        (f"{HOME}/memories?{ANN}&filter=fact", 400, "filter"),
        (f"{HOME}/operations?scope=a%3D%00", 400, "NUL"),
        (f"{HOME}?q=a%3Db,c", 400, "user_id=ann"),
    ]:
        page = await visitor.open(url)
        assert (page.status, words in page.text) == (status, True), url
    assert (await visitor.post(HOME, {"action": "none"})).status == 400


@pytest.mark.parametrize("has_keys", [False, True])
async def test_posts_from_other_sites_are_refused(rig, visitor, has_keys):
    url = memory_url(await rig.create("I keep bees"))
    if has_keys:
        await visitor.sign_in(await rig.new_key(Role.ADMIN))
    for headers in (
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"},
        {"sec-fetch-site": "same-site"},
        {"origin": "http://other.example"},
        {"origin": "null"},
    ):
        response = await visitor.http.post(url, data={"action": "delete"}, headers=headers)
        assert response.status_code == 403
    assert "was deleted" not in (await visitor.open(url, action="delete")).text
    own = {"origin": rig.server.http_url}
    assert (await visitor.http.post(url, data={"action": "delete"}, headers=own)).is_redirect


async def test_signing_in_and_out(rig, visitor):
    key = await rig.new_key(Role.VIEWER)
    asked = await visitor.open(f"{HOME}/streams?{ANN}")
    assert asked.status == 401 and "not accepted" not in asked.text
    form = asked.form("sign-in")
    for wrong in ("wrong", "", "ключ"):
        refused = await visitor.post("/console/sign-in", form | {"key": wrong})
        assert refused.status == 401 and "not accepted" in refused.text

    response = await visitor.http.post("/console/sign-in", data=form | {"key": f" {key}\n"})
    assert response.headers["location"] == f"{HOME}/streams?{ANN}"
    cookie = response.headers["set-cookie"].lower().split("; ")
    assert set(cookie[1:]) == {"httponly", "path=/console", "samesite=strict"}
    page = await visitor.open(HOME)
    assert page.status == 200 and key not in page.html
    assert (await visitor.post("/console/sign-in", page.form("sign-out"))).status == 401

    response = await visitor.http.post(
        "/console/sign-in",
        data=form | {"key": key, "destination": "//other.example/console/"},
        headers={"origin": rig.server.http_url.replace("http", "https")},
    )
    assert response.headers["location"] == "/console/"
    assert "; Secure" in response.headers["set-cookie"]


async def test_a_role_that_is_too_low_is_told_so_in_place(rig, visitor):
    pages = await furnish(rig)
    await visitor.sign_in(await rig.new_key(Role.VIEWER))
    for name, action, typed in [
        ("banks", "create", {"display_name": "Kept input"}),
        ("facts", "add", {"fact": "Kept input"}),
        ("facts", "erase", {"confirmation": "erase"}),
        ("memory", "save", {"content": "Kept input"}),
        ("memory", "delete", {}),
        ("memory", "roll-back", {}),
        ("schema", "edit", {"step": "save", "0.description": "Kept input"}),
        ("schema", "remove", {}),
        ("streams", "flush", {}),
        ("streams", "retry", {}),
        ("playground", "say", {"text": "Kept input"}),
        ("settings", "save", {"display_name": "Kept input"}),
        ("settings", "delete", {"confirmation": "1"}),
    ]:
        page = await visitor.submit(await visitor.open(pages[name]), action, typed)
        assert page.status == 403 and "Your key does not allow this" in page.text, (name, action)
        assert ("Kept input" in page.form(action).values()) == ("Kept input" in typed.values())


async def test_a_scope_limit_hides_other_scopes_everywhere(rig, visitor):
    pages = await furnish(rig)
    await visitor.sign_in(await rig.new_key(Role.EDITOR, scope_limit={"user_id": "bao"}))
    seen = " ".join(page.text for page in (await crawl(visitor)).values())
    assert "I prefer short answers" in seen
    assert not any(word in seen for word in ("carmen", "Lisbon with", "support-chat"))
    for name in ("facts", "structured", "profile", "playground", "memory", "operation"):
        assert (await visitor.open(pages[name])).status in (403, 404), name


async def test_the_playground_says_when_the_model_is_loading(start_rig, monkeypatch):
    download = Barrier()
    download.close()
    monkeypatch.setattr(ScriptedAdvisor, "ready", lambda _: download.pass_through())
    async with http_client(await start_rig()) as http:
        visitor = Visitor(http)
        page = await visitor.submit(await visitor.open(f"{HOME}/playground"), "say", text="I ski.")
        assert "still downloading" in page.text
        download.open()

        async def is_added():
            return "Added I ski." in (await visitor.open(page.url)).text

        await eventually(is_added)


def test_starting_the_server_does_not_load_the_console():
    code = "import sys, memorybank_server.app; print({'jinja2', 'starlette'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
