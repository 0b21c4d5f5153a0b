"""Routes, queries, bodies and errors."""

import asyncio
import random
import re

import orjson
import pytest

from memorybank_server.core import limits
from memorybank_server.core.errors import Unavailable
from memorybank_server.rest.routes import Router, bindings
from tests.rest.documents import NONSENSE, document
from tests.rest.methods import METHODS, example_path
from tests.support.client import USER, event, eventually, report
from tests.support.rest import BANK, ok, refusal

BEES = {"fact": "I keep bees.", "scope": USER}
PREFIXES = ["/v1beta1/projects/p/locations/l", "/v1/projects/a.com:p/locations/l", "/v1beta1", ""]


def ingestion(*events, **fields):
    return {"scope": USER, "directContentsSource": {"events": list(events)}, **fields}


def test_every_binding_leads_to_its_own_method():
    router = Router(METHODS)
    for method in METHODS:
        found = [router.find(verb, example_path(path))[0] for verb, path, _ in bindings(method)]
        assert {route.method.descriptor for route in found} == {method.descriptor}


async def test_every_spelling_reaches_the_same_bank(http, rig):
    endings = [
        "memoryBanks/1:ingestEvents",
        "memoryBanks/1/memories:ingestEvents",
        "reasoningEngines/1/memories:ingestEvents",
    ]
    for number, path in enumerate(f"{start}/{end}" for start in PREFIXES for end in endings):
        name = ok(await http.post(path, json=ingestion(event(f"Note {number} here."))))["name"]
        collection = "memoryBanks" if "memoryBanks" in path else "reasoningEngines"
        assert re.fullmatch(rf"projects/.+/locations/.+/{collection}/1/operations/\d+", name)
        assert ok(await http.post(f"/v1beta1/{name}:wait"))["done"]
    assert len(await rig.facts()) == 12


async def test_operations_of_a_memory(http):
    made = ok(await http.post(f"{BANK}/memories?memory_id=bees", json=BEES))
    assert made["response"]["@type"] == "type.googleapis.com/google.cloud.aiplatform.v1beta1.Memory"
    assert ok(await http.get(f"{BANK}/memories/bees/operations")) == {"operations": [made]}
    assert ok(await http.delete(f"/v1beta1/{made['name']}")) == {}
    refusal(await http.get(f"/v1beta1/{made['name']}"), 404)


async def test_an_error_has_googles_shape_and_the_request_id(http):
    response = await http.get(f"{BANK}/memories?pageSise=1", headers={"x-request-id": "mine-1"})
    assert "did you mean pageSize" in refusal(response)
    error = response.json()["error"]
    assert error["status"] == "INVALID_ARGUMENT"
    assert error["details"][0]["fieldViolations"][0]["field"] == "pageSise"
    assert response.headers["x-request-id"] == "mine-1"
    assert "takes POST" in refusal(await http.put(f"{BANK}/memories:purge"), 404)


async def test_a_passing_failure_says_when_to_retry(http, rig):
    rig.embedder.error = Unavailable("The model is down.")
    response = await http.post(f"{BANK}/memories", json=BEES)
    assert refusal(response, 503) == "The model is down."
    assert response.headers["retry-after"] == "1"


async def test_system_parameters_are_taken(http):
    query = "%24alt=json%3Benum-encoding%3Dint&prettyPrint=false&key=k&$.xgafv=2"
    assert ok(await http.get(f"{BANK}/memories?{query}")) == {}
    assert "must be json" in refusal(await http.get(f"{BANK}/memories?alt=proto"))
    assert "UTF-8" in refusal(await http.get(f"{BANK}/memories?filter=%ff"))


@pytest.mark.parametrize("how", [{"json": {"force": True}}, {"params": {"force": "true"}}])
async def test_force_is_read_from_the_body_or_the_query(http, how):
    ok(await http.post(f"{BANK}/memories", json=BEES))
    refusal(await http.delete(BANK))
    assert ok(await http.request("DELETE", BANK, **how))["done"]
    refusal(await http.get(BANK), 404)


async def test_a_mask_is_taken_in_either_case_or_from_the_keys_sent(http):
    topics = [{"customMemoryTopicLabel": "pets"}]
    ok(await http.post(f"{BANK}/memories?memoryId=m", json={**BEES, "topics": topics}))
    path, sent = f"{BANK}/memories/m", {"displayName": "A", "description": "B"}
    for mask in ("displayName", "display_name"):
        changed = ok(await http.patch(path, params={"updateMask": mask}, json=sent))["response"]
        assert changed.keys() & {"topics", *sent} == {"topics", "displayName"}
    changed = ok(await http.patch(path, json={"topics": [], "display_name": ""}))["response"]
    assert changed.keys() & {"fact", "topics", "displayName"} == {"fact"}


async def test_a_part_of_an_unknown_kind_is_reported_as_skipped(http, rig):
    parts = [{"text": "I keep bees.", "mediaResolution": {}}, {"toolCall": {"id": "1"}}]
    sent = ingestion({"content": {"parts": parts}})
    operation = ok(await http.post(f"{BANK}:ingestEvents", json=sent))
    [skipped] = report(await rig.downstream(operation["name"])).skipped_parts
    assert skipped.kind == "unknown"
    assert await rig.facts() == ["I keep bees."]


@pytest.mark.parametrize(
    "body",
    [
        b'{"fact":"\xff"}',
        b'{"fact":"\\ud800"}',
        b'{"metadata":{"k":{"doubleValue":NaN}}}',
        b'{"metadata":{"k":{"doubleValue":1e999}}}',
        b"[" * 100_000,
        b'{"structuredContent":{"data":{"k":' + b"[" * 900 + b"]" * 900 + b"}}}",
        b'{"fact":"a secret',
        b"null",
        '{"fact":"a"}'.encode("utf-16"),
    ],
    ids=range(9),
)
async def test_a_malformed_body_is_refused_without_being_quoted(http, body):
    message = refusal(await http.post(f"{BANK}/memories", content=body))
    assert re.search("JSON|object|deeply", message)
    assert "secret" not in message


async def test_a_byte_order_mark_and_nulls_are_harmless(http, rig):
    body = b"\xef\xbb\xbf" + orjson.dumps({**BEES, "ttl": None, "topics": None})
    ok(await http.post(f"{BANK}/memories", content=body))
    assert await rig.facts() == ["I keep bees."]


async def test_the_last_instant_of_the_calendar_is_a_usable_expiry(http):
    never = {"expireTime": "9999-12-31T23:59:59.999999"}
    ok(await http.post(f"{BANK}/memories?memoryId=m", json={**BEES, **never}))
    ok(await http.post(f"{BANK}/sessions?sessionId=s", json={"userId": "ann", **never}))
    for path in ("memories/m", "sessions/s"):
        assert ok(await http.get(f"{BANK}/{path}"))["expireTime"].startswith("9999-12-31T23:59:59")


async def test_an_oversized_body_is_refused_before_it_is_sent(rig):
    host, port = rig.server.http_url.removeprefix("http://").split(":")
    reader, writer = await asyncio.open_connection(host, port)
    writer.write(f"POST {BANK}/memories HTTP/1.1\r\ncontent-length: {2**40}\r\n\r\n".encode())
    assert b" 400 " in await reader.readline()
    writer.close()


async def test_an_oversized_body_of_unstated_length_is_refused(http):
    async def chunks():
        for _ in range(limits.MESSAGE_BYTES // 2**20 + 1):
            yield b" " * 2**20

    assert "16 MiB" in refusal(await http.post(f"{BANK}/memories", content=chunks()))


async def test_a_wait_ends_at_the_server_timeout_or_when_the_client_goes(http, rig):
    sent = ingestion(event("Hi."), generationTriggerConfig={"generationRule": {"eventCount": 5}})
    wait = f"/v1/{ok(await http.post(f'{BANK}:ingestEvents', json=sent))['name']}:wait"
    assert "done" not in ok(await http.post(wait, params={"timeout": "0.01s"}))
    refusal(await http.post(wait, headers={"x-server-timeout": "0.01"}), 504)
    assert "X-Server-Timeout" in refusal(await http.post(wait, headers={"x-server-timeout": "nan"}))

    async def waiting(count):
        return rig.server.backend.waiters._count == count

    call = asyncio.ensure_future(http.post(wait))
    await eventually(lambda: waiting(1))
    call.cancel()
    await eventually(lambda: waiting(0))


async def test_random_requests_never_fail_the_server(http):
    rng, answered = random.Random(3), 0
    ok(await http.post(f"{BANK}/memories?memoryId=m", json=BEES))
    ok(await http.post(f"{BANK}/sessions?sessionId=s", json={"userId": "ann"}))
    for method in METHODS:
        verb, template, body_field = next(bindings(method))
        if verb == "DELETE" or method.descriptor.server_streaming:
            continue
        path = example_path(template).replace("ries/1", "ries/m").replace("sions/1", "sions/s")
        fields = method.descriptor.input_type.fields_by_name
        kind = fields[body_field].message_type if body_field else method.descriptor.input_type
        for _ in range(25 if verb != "GET" else 8):
            sent = document(rng, kind, rng.choice([0, 0, 0.05]), depth=rng.randrange(6))
            if "scope" in kind.fields_by_name and rng.random() < 0.8:
                sent["scope"] = USER
            query = (
                {rng.choice(list(fields)): str(rng.choice(NONSENSE))} if rng.random() < 0.2 else {}
            )
            response = await http.request(verb, path, json=sent, params=query)
            assert response.status_code < 500, (verb, path, query, sent)
            answered += response.status_code == 200
    assert answered > 50
