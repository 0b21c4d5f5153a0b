"""The converter between JSON and messages, with protobuf's json_format as the oracle."""

import random

import orjson
import pytest
from google.protobuf import json_format
from google.protobuf.message_factory import GetMessageClass

from generated import POOL
from generated.memory_pb2 import Memory
from generated.memory_service_pb2 import IngestEventsRequest
from generated.session_pb2 import Session
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.protojson.from_json import fill
from memorybank_server.core.protojson.to_json import to_json
from tests.rest.documents import document
from tests.rest.methods import METHODS

TYPES = {
    descriptor.full_name: GetMessageClass(descriptor)
    for method in METHODS
    for descriptor in (method.descriptor.input_type, method.descriptor.output_type)
}


def read(kind, sent):
    message = kind()
    fill(message, sent)
    return message


def written(message):
    return orjson.loads(to_json(message))


def without_empty(value):
    """A few keys are written even when empty, which json_format does not do."""
    always = {"profiles": {}, "memoryBankConfig": {}}
    if isinstance(value, list):
        return [without_empty(item) for item in value]
    if isinstance(value, dict):
        return {k: without_empty(v) for k, v in value.items() if (k, v) not in always.items()}
    return value


def test_every_type_is_read_and_written_as_protobuf_does_it():
    rng = random.Random(1)
    for kind in TYPES.values():
        for _ in range(40):
            sent = document(rng, kind.DESCRIPTOR)
            message = read(kind, sent)
            assert message == json_format.ParseDict(sent, kind(), descriptor_pool=POOL)
            expected = json_format.MessageToDict(message, descriptor_pool=POOL)
            assert without_empty(written(message)) == without_empty(expected)


def test_nonsense_is_refused_or_survives_a_round_trip():
    rng, refused = random.Random(2), 0
    for kind in TYPES.values():
        for _ in range(60):
            try:
                message = read(kind, document(rng, kind.DESCRIPTOR, nonsense=0.15))
            except InvalidArgument:
                refused += 1
            else:
                stored = kind.FromString(message.SerializeToString())
                assert written(read(kind, written(stored))) == written(message)
    assert refused > 100


@pytest.mark.parametrize(
    ("sent", "field", "problem"),
    [
        ({"streamID": "s"}, "streamID", "did you mean streamId"),
        ({"streamId": "a", "stream_id": "b"}, "stream_id", "twice"),
        ({"scope": {"user_id": 5}}, "scope['user_id']", "string"),
        ({"scope": {"user_id": None}}, "scope['user_id']", "string"),
        ({"revisionTtl": "5m"}, "revision_ttl", "300s"),
        ({"revisionExpireTime": "2030-02-30T00:00:00Z"}, "revision_expire_time", "time"),
        ({"revisionExpireTime": "0001-01-01T00:00:00+01:00"}, "revision_expire_time", "years"),
        ({"revisionTtl": "1s", "revisionExpireTime": ""}, "revision_expire_time", "revision_ttl"),
        ({"metadataMergeStrategy": "JOIN"}, "metadata_merge_strategy", "MERGE"),
        (
            {"directContentsSource": {"events": [{}, {"eventid": "e"}]}},
            "direct_contents_source.events[1].eventid",
            "not a field",
        ),
        (
            {"generationTriggerConfig": {"generationRule": {"eventCount": 2**31}}},
            "generation_trigger_config.generation_rule.event_count",
            "whole number",
        ),
        ([], "request", "object"),
    ],
)
def test_an_error_names_the_path(sent, field, problem):
    with pytest.raises(InvalidArgument, match=problem) as caught:
        read(IngestEventsRequest, sent)
    assert caught.value.field == field


@pytest.mark.parametrize("order", [list, reversed])
def test_revisions_that_are_not_disabled_may_have_a_lifetime(order):
    sent = dict(order([("revisionTtl", "5s"), ("disableMemoryRevisions", False)]))
    assert read(Memory, sent).revision_ttl.seconds == 5


def test_integers_in_a_struct_stay_integers():
    state = {"n": 3, "big": 2**53, "list": [0, -1, 1.5, {"fields": 7}], "none": None}
    text = to_json(read(Session, {"sessionState": state}))
    assert repr(sorted(orjson.loads(text)["sessionState"].items())) == repr(sorted(state.items()))


@pytest.mark.parametrize("wrap", [lambda inner: [inner], lambda inner: {"k": inner}])
def test_whatever_nesting_is_accepted_can_be_read_back(wrap):
    value = 1
    with pytest.raises(InvalidArgument, match="nested too deeply"):
        for _ in range(60):
            value = wrap(value)
            message = read(Session, {"sessionState": {"k": value}})
            assert Session.FromString(message.SerializeToString()) == message


def test_values_that_only_grpc_can_carry_are_still_written():
    memory = Memory(
        create_time={"seconds": 2**62, "nanos": -1},
        ttl={"seconds": -(2**63), "nanos": 2**31 - 1},
        memory_type=77,
        metadata={"x": {"double_value": float("nan")}},
    )
    memory.structured_content.data.update({"far": float("inf"), "huge": 1e300})
    memory.structured_content.data.fields["unset"].SetInParent()
    assert written(memory) == {
        "createTime": "9999-12-31T23:59:59Z",
        "ttl": f"-{2**63}s",
        "memoryType": 77,
        "metadata": {"x": {"doubleValue": "NaN"}},
        "structuredContent": {"data": {"far": "Infinity", "huge": 1e300, "unset": None}},
    }
