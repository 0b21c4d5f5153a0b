"""Operations, and what their generations did, in plain words."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from google.longrunning.operations_pb2 import GetOperationRequest, Operation
from google.protobuf.message_factory import GetMessageClass
from google.rpc import code_pb2

from generated import POOL
from generated.memory_service_pb2 import GenerateMemoriesResponse
from generated.operation_pb2 import GenerationReport as Report
from memorybank_server.cli.client.connection import Client
from memorybank_server.cli.client.views import Row, memory_text, scope_text, when
from memorybank_server.cli.output import print_table, say
from memorybank_server.core.names import last_id
from memorybank_server.core.phrases import counted, drop_reason


def metadata(operation: Operation) -> Any:
    kind = GetMessageClass(POOL.FindMessageTypeByName(operation.metadata.TypeName()))
    return kind.FromString(operation.metadata.value)


def operation_row(operation: Operation) -> Row:
    details = metadata(operation)
    state = "done" if operation.done else "running"
    if operation.HasField("error"):
        state = "cancelled" if operation.error.code == code_pb2.CANCELLED else "failed"
    return {
        "ID": last_id(operation.name),
        "KIND": details.DESCRIPTOR.name.removesuffix("OperationMetadata"),
        "STATE": state,
        "STARTED": when(details.generic_metadata.create_time),
        "SCOPE": scope_text(details.generic_metadata.scope),
        "ERROR": operation.error.message,
    }


def generation_of(client: Client, operation: Operation) -> Operation | None:
    """The GenerateMemories operation that this one is or leads to, if there is one."""
    details = metadata(operation)
    if name := getattr(details, "generate_memories_operation", ""):
        downstream: Operation = client.operations.GetOperation(GetOperationRequest(name=name))
        return downstream
    return operation if hasattr(details, "report") else None


def show_changes(generations: Sequence[Operation]) -> None:
    """What successful generations changed."""
    rows = [
        {
            "CHANGE": change.Action.Name(change.action).lower(),
            "ID": last_id(change.memory.name),
            "MEMORY": memory_text(change.memory),
        }
        for generation in generations
        for change in GenerateMemoriesResponse.FromString(
            generation.response.value
        ).generated_memories
    ]
    if rows:
        print_table(rows)
    else:
        why = f"memorybank operations get {last_id(generations[-1].name)}"
        say(f"No memory changed. To see why: {why}")


def reading(report: Report) -> str:
    context = report.overlap_events_read
    return (
        f"The model {report.model} read {counted(report.events_read, 'event')}"
        + (f", with {context} more as context," if context else "")
        + f" and found {counted(report.facts_found, 'fact')}."
    )


def explain(report: Report) -> None:
    say(reading(report))
    for kept in report.kept:
        say(f"  {kept.action.capitalize()} memory {last_id(kept.memory)}: {kept.fact}")
    for dropped in report.dropped:
        what = (
            f'"{dropped.fact}"' if dropped.fact else f"something from {_events(dropped.event_ids)}"
        )
        say(f"  Dropped {what}. {drop_reason(dropped.reason)}")
    skipped = Counter((part.kind, part.reason) for part in report.skipped_parts)
    for (kind, reason), number in skipped.items():
        say(f"  Skipped {counted(number, f'{kind} part')}, because {reason}.")
    say(cost(report))


def cost(report: Report) -> str:
    return (
        f"It took {report.duration.ToMilliseconds() / 1000:.1f} s and "
        f"{counted(report.model_calls, 'model call')}, with {report.input_tokens:,} tokens in and "
        f"{report.output_tokens:,} out"
        + (f", on attempt {report.attempts}." if report.attempts > 1 else ".")
    )


def _events(ids: Sequence[str]) -> str:
    return f"event {', '.join(ids)}" if any(ids) else "the conversation"
