"""No request, however odd, is answered with INTERNAL or crashes a generation.

Each starts as a valid one, so that the oddity gets past the first checks. FUZZ_ROUNDS and
FUZZ_SEED search further.
"""

import base64
import math
import os
import random

import orjson
import pytest
from google.protobuf.descriptor import FieldDescriptor as Field
from google.protobuf.json_format import MessageToDict, SerializeToJsonError

from generated import POOL
from memorybank_server.access.caller import Role
from memorybank_server.core.paging import Page
from tests.support.client import Client, eventually, refused
from tests.support.rest import http_client
from tests.support.samples import build, furnish, new_bank, samples
from tests.support.transports import methods_of, over_grpc, over_rest, rest_binding

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 15))
SEED = os.environ.get("FUZZ_SEED", "1")
FAULTS = ("INTERNAL", "UNKNOWN", "UNAVAILABLE", "DATA_LOSS", "DEADLINE_EXCEEDED")

NOT_UTF8 = "<not UTF-8>"
TEXTS = [
    *("", " ", "\0", "a\0b", "*", "-", "/", "..", "'", '"', "\\", "%", "{}", "$1", "\n", "\uffff"),
    *("é", "😀" * 300, "٣", "²", "-1", "0", "9" * 30, "9" * 5000, "x" * 200_000, "user", "model"),
    *("person", "city", "user_id", "UTC", "create_time desc", "fact", "ttl", NOT_UTF8),
]
INTEGERS = [0, 1, -1, 2, 60, 999_999_999, 2**31 - 1, -(2**31)]
LONGS = [*INTEGERS, 2**63 - 1, -(2**63), 253402300799, 253402300800, -62135596800, 315576000000]
FLOATS = [0.0, -0.0, 1.5, math.nan, math.inf, -math.inf, 1e308, 5e-324, 2.0**64]
FILTER_FIELDS = [
    *("fact", "scope", "scope.user_id", "create_time", "update_time", "labels.a", "metadata.a"),
    *("display_name", "user_id", "done", "kind", "timestamp", "topics", "memory_type", "labels"),
    *("topics.managed_memory_topic", "topics.custom_memory_topic_label", 'labels."\0"'),
]
FILTER_VALUES = [
    *('"a"', "a", "*", '"\0"', '"\\u0000"', '"\\ud800"', "1e999", "-1", "9" * 400, "true", '"("'),
    *('"0001-01-01T00:00:00+23:59"', '"9999-12-31T23:59:59-23:59"', '"2020-02-30T00:00:00Z"'),
    *('"(a{255}){255}"', '"{\\"a\\": \\"\\\\u0000\\"}"', '"{\\"a\\": NaN}"', '"%_\\\\"', '"[]"'),
]
JSON_VALUES = [
    *(None, True, [], {}, [None], [[]], {"": None}, 2**63, -1, 1e308, 0.5, "NaN", "-Infinity"),
    *("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59.999999999Z", "315576000001s", "-1.5s"),
    *TEXTS,
]


def a_filter(rng, depth=2):
    if depth and rng.random() < 0.4:
        shape = rng.choice(["{} AND {}", "{} OR {}", "NOT ({}) {}", "({}{}"])
        return shape.format(a_filter(rng, depth - 1), a_filter(rng, depth - 1))
    comparison = rng.choice(["=", "=", "!=", "<", ">=", ":", "=~"])
    return f"{rng.choice(FILTER_FIELDS)}{comparison}{rng.choice(FILTER_VALUES)}"


def a_token(rng):
    """A seal is no secret, so the server here takes this one, and must check what it covers."""
    number = rng.choice(LONGS).to_bytes(8, signed=True)
    text = rng.choice([*TEXTS[:20], "00" * 16, "00" * 16 + "\0"]).encode()
    return base64.urlsafe_b64encode(bytes(8) + number + text).decode()


def a_scalar(rng, field, old=None):
    match field.type:
        case Field.TYPE_STRING if field.name == "filter":
            return a_filter(rng)
        case Field.TYPE_STRING if field.name in ("page_token", "cursor") and rng.random() < 0.8:
            return a_token(rng)
        case Field.TYPE_STRING if old and "/" in old and rng.random() < 0.8:
            parts = old.split("/")
            parts[rng.randrange(1, len(parts), 2) if len(parts) > 1 else 0] = rng.choice(TEXTS)
            return "/".join(parts)
        case Field.TYPE_STRING:
            return rng.choice(TEXTS)
        case Field.TYPE_BYTES:
            return rng.choice([b"", b"\0", b"\xff" * 9, b"[" * 5000, b'{"fact": "\\ud800"}'])
        case Field.TYPE_BOOL:
            return rng.random() < 0.7
        case Field.TYPE_DOUBLE | Field.TYPE_FLOAT:
            return rng.choice(FLOATS)
        case Field.TYPE_ENUM:
            return rng.choice([*field.enum_type.values_by_number, 99, -1])
        case Field.TYPE_INT64:
            return rng.choice(LONGS)
    return rng.choice(INTEGERS)


def mutate(rng, message, depth=0):
    """Set one field, at any depth."""
    if not message.DESCRIPTOR.fields or depth > 8:
        return
    # Half the time it goes further into what is there, to reach the depths of a valid request.
    inner = [field for field, _ in message.ListFields() if field.message_type]
    field = rng.choice(inner if inner and rng.random() < 0.5 else list(message.DESCRIPTOR.fields))
    value = getattr(message, field.name)
    if field.message_type and field.message_type.GetOptions().map_entry:
        key, entry = rng.choice([*TEXTS, *["a"] * 30]), field.message_type.fields_by_name["value"]
        if entry.message_type:
            mutate(rng, value[key], depth + 1)
        else:
            value[key] = a_scalar(rng, entry)
    elif field.message_type:
        if field.is_repeated:
            value = value[0] if value and rng.random() < 0.7 else value.add()
        value.SetInParent()
        for _ in range(rng.choice([0, 1, 1, 1, 2, 3])):
            mutate(rng, value, depth + 1)
    elif field.is_repeated:
        value.append(a_scalar(rng, field))
    else:
        setattr(message, field.name, a_scalar(rng, field, value))


def mutate_json(rng, document):
    keys = list(document) if isinstance(document, dict) else range(len(document))
    if keys:
        key = rng.choice(keys)
        if isinstance(document[key], dict | list) and document[key] and rng.random() < 0.8:
            mutate_json(rng, document[key])
        else:
            document[key] = orjson.loads(orjson.dumps(rng.choice(JSON_VALUES)))


def richer(name, fields):
    """Other valid requests, for the parts of a method that its sample leaves out."""
    metadata = {"metadata": {"a": {"double_value": 1}}, "revision_ttl": "60s"}
    schema = {"type": "OBJECT", "properties": {"a": {"type": "ARRAY", "items": {"type": "STRING"}}}}
    config = {
        "ttl_config": {"default_ttl": "60s"},
        "structured_memory_configs": [{"schema_configs": [{"id": "a", "schema": schema}]}],
        "unstructured_memory_configs": [
            {"memory_topics": [{"custom_memory_topic": {"label": "a"}}]}
        ],
    }
    match name:
        case "IngestEvents":
            rule = {"generation_rule": {"idle_duration": "60s"}}
            yield fields | metadata | {"generation_trigger_config": rule}
        case "GenerateMemories":
            direct = {"direct_memories_source": {"direct_memories": [{"fact": "I keep bees"}]}}
            yield {"parent": fields["parent"], "scope": fields["scope"], **direct, **metadata}
        case "CreateMemory":
            content = {"schema_id": "person", "data": {"city": "Oslo"}}
            field = {"memory_type": "STRUCTURED_PROFILE", "structured_content": content}
            yield fields | {"memory": fields["memory"] | metadata}
            yield fields | {"memory": {"scope": {"user_id": "bob"}, **field}}
        case "RetrieveMemories" | "PurgeMemories":
            yield fields | {
                "filter_groups": [{"filters": [{"key": "a", "value": {"double_value": 1}}]}]
            }
        case "AppendEvent":
            yield fields | {"event": {"author": "a", "actions": {"state_delta": {"a": [1]}}}}
        case "CreateMemoryBank" | "UpdateMemoryBank":
            bank = fields.get("memory_bank", {}) | {"managed_semantic_memory_config": config}
            yield from [fields | {"memory_bank": bank}] * 3


def odd_request(rng, method, fields):
    request = build(method, rng.choice([fields, *richer(method.descriptor.name, fields)]))
    for _ in range(rng.choice([1, 1, 2, 3])):
        mutate(rng, request)
    if hasattr(request, "update_mask") and rng.random() < 0.8:
        resource = request.ListFields()[0][1]
        request.update_mask.paths[:] = [
            f.name for f, _ in resource.ListFields() if f.name != "name"
        ]
    return request


def on_the_wire(data):
    return data.replace(NOT_UTF8.encode(), b"\xed\xa0\x80".ljust(len(NOT_UTF8), b"\xff"))


@pytest.fixture
async def rig(start_rig, monkeypatch):
    monkeypatch.setattr(Page, "_seal", lambda self, body: bytes(8))
    return await start_rig(role="api")


async def test_what_the_search_has_found(rig):
    own = await furnish(rig, await new_bank(rig), "ann", "I keep bees")
    token = base64.urlsafe_b64encode(bytes(16) + b"neither hex nor decimal").decode()
    for name in ("RetrieveScopes", "ListEvents", "ListStreams", "ListWindows"):
        method = methods_of(rig)[name]
        request = build(method, samples(own)[name][1] | {"page_token": token})
        assert await over_grpc(rig, method, request) == (
            "INVALID_ARGUMENT",
            b"page_token: is damaged",
        )
    for ttl in ({"nanos": 2**31 - 1}, {"seconds": 60, "nanos": -1}):
        with refused("revision_ttl"):
            await rig.ingest("Hello", revision_ttl=ttl)


async def test_odd_messages(rig, start_rig, capsys):
    faults = []
    own = await furnish(rig, await new_bank(rig), "ann", "I keep bees")
    for name, (_, fields) in samples(own).items():
        if name in ("CancelOperation", "DeleteMemoryBank"):
            # Before it is deleted, what was accepted must be fit to generate from and to read.
            await generate_all(rig, start_rig, own)
            faults += await read_back(rig, own)
        method, rng = methods_of(rig)[name], random.Random(SEED + name)
        for _ in range(ROUNDS):
            request = odd_request(rng, method, fields)
            data = on_the_wire(request.SerializeToString())
            outcome = await over_grpc(rig, method, data, quiet_seconds=0.005)
            if outcome.code in FAULTS:
                faults.append((name, outcome, repr(request)[:600]))
    assert not faults, "\n".join(map(str, faults))
    assert "crashed" not in "".join(capsys.readouterr())


async def read_back(rig, own):
    outcomes = []
    async with http_client(rig) as http:
        for name, (role, fields) in samples(own).items():
            if role == Role.VIEWER:
                method = methods_of(rig)[name]
                outcomes.append((name, await over_rest(http, method, build(method, fields))))
    return [(name, outcome) for name, outcome in outcomes if outcome.code in FAULTS]


async def generate_all(rig, start_rig, own):
    await Client(rig.channel, own.bank).ingest("I keep bees", 'city = "Oslo"', force_flush=True)
    worker = await start_rig(role="worker")

    async def is_done():
        rig.clock.skip(days=1.1)
        return not await rig.count("queue")

    await eventually(is_done, 60)
    await worker.stop()


async def test_odd_json(rig):
    faults = []
    own = await furnish(rig, await new_bank(rig), "ann", "I keep bees")
    async with http_client(rig) as http:
        exported = (await http.get(f"/v1beta1/{own.bank}:export")).content.splitlines()
        for name, (_, fields) in samples(own).items():
            method, rng = methods_of(rig)[name], random.Random(SEED + name)
            verb, path, body_field = rest_binding(method, build(method, fields))
            if verb == "GET" or method.descriptor.server_streaming:
                continue
            for _ in range(ROUNDS * (8 if name == "ImportBank" else 1)):
                try:
                    request = odd_request(rng, method, fields)
                    document = MessageToDict(request, descriptor_pool=POOL)
                except (TypeError, ValueError, SerializeToJsonError):  # it has no JSON form
                    document = MessageToDict(build(method, fields))
                if name == "ImportBank":
                    document = orjson.loads(rng.choice(exported))
                elif body_field:
                    camel = method.request_type.DESCRIPTOR.fields_by_name[body_field].json_name
                    document = document.get(camel, {})
                mutate_json(rng, document)
                body = orjson.dumps(document)
                if rng.random() < 0.5:
                    body = body.replace(NOT_UTF8.encode(), rb"\ud800")
                response = await http.request(verb, path, content=on_the_wire(body))
                if response.is_server_error and response.status_code != 501:
                    faults.append((name, response.text[:200], body[:600]))
        assert (await http.get(f"/v1beta1/{rig.bank}/memories")).is_success
    assert not faults, "\n".join(map(str, faults))
