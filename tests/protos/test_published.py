"""Our protos against the descriptors and HTTP rules in Google's own clients."""

import re
from unittest.mock import Mock, patch

import grpc
import pytest
from google.api import annotations_pb2
from google.auth.credentials import AnonymousCredentials
from google.cloud import aiplatform_v1beta1 as gapic
from google.longrunning import operations_pb2

from generated import POOL

PACKAGE = "google.cloud.aiplatform.v1beta1"
GOOGLE = gapic.Memory.pb().DESCRIPTOR.file.pool
SERVICES = [
    POOL.FindServiceByName(f"{PACKAGE}.{name}")
    for name in ("MemoryBankService", "ReasoningEngineService", "SessionService")
]
METHODS = [method for service in SERVICES for method in service.methods]
FIRST_OF_OURS = 1001


def our_files(file):
    if file.package == PACKAGE:
        yield file
        for dependency in file.dependencies:
            yield from our_files(dependency)


def with_nested(messages):
    for message in messages:
        yield message
        yield from with_nested(message.nested_types)


FILES = {file for service in SERVICES for file in our_files(service.file)}
MESSAGES = [m for file in FILES for m in with_nested(file.message_types_by_name.values())]
ENUMS = [enum for owner in [*FILES, *MESSAGES] for enum in owner.enum_types_by_name.values()]


def published(descriptors, find):
    for ours in descriptors:
        try:
            yield ours, find(ours.full_name)
        except KeyError:
            continue


def shape(field):
    kind = field.message_type or field.enum_type
    oneof = field.containing_oneof
    return (
        field.name.rstrip("_"),  # GAPIC renames `type` to `type_`
        field.type,
        field.is_repeated,
        kind and kind.full_name,
        # `optional` is a oneof of one, and does not show on the wire.
        oneof.name if oneof and not oneof.name.startswith("_") else None,
    )


def test_published_messages_have_exactly_googles_fields_below_our_range():
    pairs = list(published(MESSAGES, GOOGLE.FindMessageTypeByName))
    assert len(pairs) > 120
    for ours, theirs in pairs:
        assert {f.number: shape(f) for f in ours.fields if f.number < FIRST_OF_OURS} == {
            f.number: shape(f) for f in theirs.fields
        }, ours.full_name
        for field in theirs.fields:
            assert ours.fields_by_number[field.number].has_presence >= field.has_presence


def test_published_enums_have_exactly_googles_values_below_our_range():
    pairs = list(published(ENUMS, GOOGLE.FindEnumTypeByName))
    assert len(pairs) >= 8
    for ours, theirs in pairs:
        assert {v.name: v.number for v in ours.values if v.number < FIRST_OF_OURS} == {
            v.name: v.number for v in theirs.values
        }


@pytest.mark.parametrize("service", SERVICES, ids=lambda service: service.name)
def test_every_published_rpc_is_declared_with_googles_types(service):
    channel = Mock(spec=grpc.Channel)
    transport = getattr(gapic, f"{service.name}Client").get_transport_class("grpc")
    with patch("grpc.intercept_channel", return_value=channel):
        transport(channel=channel, host="127.0.0.1", credentials=AnonymousCredentials())
    calls = {
        call.args[0]: call.kwargs["response_deserializer"]
        for call in channel.unary_unary.call_args_list
        if service.full_name in call.args[0]
    }
    assert len(calls) >= 5
    for path, read in calls.items():
        method = service.methods_by_name[path.rpartition("/")[2]]
        response = read(b"")
        response = type(response).pb(response) if hasattr(type(response), "pb") else response
        assert method.output_type.full_name == response.DESCRIPTOR.full_name
        assert GOOGLE.FindMessageTypeByName(method.input_type.full_name)


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
def test_bindings_and_operation_types_name_things_that_exist(method):
    options = method.GetOptions()
    rule = options.Extensions[annotations_pb2.http]
    for binding in [rule, *rule.additional_bindings]:
        url = getattr(binding, binding.WhichOneof("pattern"))
        path = re.match(r"/v1beta1/\{([\w.]+)=projects/\*/locations/\*", url)[1]
        message = method.input_type
        for name in path.split("."):
            message = message.fields_by_name[name].message_type
        assert binding.body in ("", "*", *method.input_type.fields_by_name)

    info = options.Extensions[operations_pb2.operation_info]
    if method.output_type.name == "Operation":
        for name in (info.response_type, info.metadata_type):
            assert POOL.FindMessageTypeByName(name if "." in name else f"{PACKAGE}.{name}")
