"""From a row of `operations` to the Operation a caller sees."""

from functools import cache
from typing import Any

from google.longrunning.operations_pb2 import Operation
from google.protobuf.message_factory import GetMessageClass

from generated import POOL
from generated.memory_service_pb2 import DESCRIPTOR, GenerateMemoriesResponse, IngestEventsResponse
from memorybank_server.core.clock import set_time
from memorybank_server.db.pool import Row


def relative_name(operation_id: int, resource: str = "") -> str:
    return f"{resource}/operations/{operation_id}".lstrip("/")


def render_operation(bank_name: str, row: Row) -> Operation:
    """Background work stores names without their bank, to be spelled as each caller spells it."""
    operation = Operation.FromString(row["outcome"] or b"")
    operation.name = f"{bank_name}/{relative_name(row['id'], row['resource'])}"
    operation.done = row["done_time"] is not None
    kind = row["kind"]
    metadata = _metadata_class(kind).FromString(row["metadata"] or b"")
    set_time(metadata.generic_metadata.create_time, row["create_time"])
    set_time(metadata.generic_metadata.update_time, row["done_time"] or row["create_time"])
    metadata.generic_metadata.scope.update(row["scope"])
    succeeded = operation.done and not operation.HasField("error")

    if kind == "IngestEvents":
        downstream = (
            f"{bank_name}/operations/{row['downstream_id']}" if row["downstream_id"] else ""
        )
        metadata.generate_memories_operation = downstream
        if succeeded:
            operation.response.Pack(IngestEventsResponse(generate_memories_operation=downstream))
    elif kind == "GenerateMemories" and succeeded:
        response = GenerateMemoriesResponse.FromString(operation.response.value)
        for generated in response.generated_memories:
            generated.memory.name = f"{bank_name}/{generated.memory.name}"
            if generated.previous_revision:
                generated.previous_revision = f"{bank_name}/{generated.previous_revision}"
        for kept in metadata.report.kept:
            kept.memory = f"{bank_name}/{kept.memory}"
        operation.response.Pack(response)

    operation.metadata.Pack(metadata)
    return operation


@cache
def _metadata_class(kind: str) -> Any:
    package = "" if "." in kind else f"{DESCRIPTOR.package}."
    return GetMessageClass(POOL.FindMessageTypeByName(f"{package}{kind}OperationMetadata"))
