"""`memorybank ingest` and `memorybank generate`."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import grpc
import typer
from google.longrunning.operations_pb2 import Operation

from generated.memory_service_pb2 import GenerateMemoriesRequest, IngestEventsRequest
from generated.memory_service_pb2 import IngestionDirectContentsSourceEvent as Event
from memorybank_server.cli.client.connection import Client
from memorybank_server.cli.client.json_files import STDIN, file_label, read_values
from memorybank_server.cli.client.options import (
    AsJson,
    Connected,
    Scope,
    StreamId,
    Wait,
    client_command,
)
from memorybank_server.cli.client.reports import generation_of, metadata, show_changes
from memorybank_server.cli.client.transcripts import Transcripts
from memorybank_server.cli.failures import BadInput, Failure
from memorybank_server.cli.output import listing, note, print_json, progress, say
from memorybank_server.core import limits
from memorybank_server.core.names import last_id
from memorybank_server.core.phrases import counted
from memorybank_server.core.protojson.to_json import to_document


@client_command
def ingest(
    client: Connected,
    scope: Scope,
    files: Annotated[
        list[Path] | None, typer.Argument(help="JSON or JSON Lines. Default: standard input.")
    ] = None,
    stream: StreamId = "default",
    flush: Annotated[
        bool, typer.Option(help="Generate now. Otherwise the stream's trigger decides when.")
    ] = True,
    wait: Wait = True,
    as_json: AsJson = False,
) -> None:
    """Turn transcripts into memories: Gemini contents or OpenAI-style messages.

    Turns that were ingested before are left out, so it is safe to run again.
    """
    transcripts = Transcripts()
    for path in files or [STDIN]:
        before = len(transcripts.conversations)
        transcripts.add(read_values(path))
        if len(transcripts.conversations) == before:
            raise BadInput(f"{file_label(path)}: holds no turn by a user or a model")
    conversations = transcripts.conversations
    turns = sum(map(len, conversations))
    skipped = listing([counted(number, what) for what, number in transcripts.skipped.items()])
    note(
        f"Read {counted(turns, 'turn')} in {counted(len(conversations), 'conversation')}"
        + (f", and skipped {skipped}." if skipped else ".")
    )

    operations = {}
    with progress("Sending", turns) as advance:
        for conversation in conversations:
            for events in chunks(conversation):
                request = IngestEventsRequest(
                    parent=client.bank,
                    scope=scope,
                    stream_id=stream,
                    direct_contents_source={"events": events},
                    force_flush=flush,
                )
                operation = _send(client, request)
                operations[operation.name] = operation
                advance(len(events))
    summary = {"conversations": len(conversations), "turns": turns, "skipped": transcripts.skipped}
    follow(client, list(operations.values()), wait and flush, as_json, summary)


@client_command
def generate(
    client: Connected,
    scope: Scope,
    texts: Annotated[list[str], typer.Argument(help="What the user said, a turn each.")],
    facts: Annotated[
        bool, typer.Option("--facts", help="The texts are ready-made facts: only merge them in.")
    ] = False,
    wait: Wait = True,
    as_json: AsJson = False,
) -> None:
    """Find the facts in what a user said, and merge them with the scope's memories."""
    request = GenerateMemoriesRequest(parent=client.bank, scope=scope)
    for text in texts:
        if facts:
            request.direct_memories_source.direct_memories.add(fact=text)
        else:
            turn = {"role": "user", "parts": [{"text": text}]}
            request.direct_contents_source.events.add(content=turn)
    follow(client, [client.api.GenerateMemories(request)], wait, as_json)


def chunks(events: Sequence[Event]) -> Iterator[list[Event]]:
    """Runs of events that each fit in a request, and that a stream holds as one window."""
    chunk: list[Event] = []
    size = 0
    for event in events:
        size += event.ByteSize()
        if chunk and (size > limits.PENDING_BYTES or len(chunk) == limits.PENDING_EVENTS):
            yield chunk
            chunk, size = [], event.ByteSize()
        chunk.append(event)
    yield chunk


def _send(client: Client, request: IngestEventsRequest) -> Operation:
    """A long file can outrun the model, and then the server asks for a pause."""
    for _ in range(600):
        try:
            operation: Operation = client.api.IngestEvents(request)
            return operation
        except grpc.RpcError as error:
            if error.code() is not grpc.StatusCode.RESOURCE_EXHAUSTED:
                raise
            time.sleep(1)
    raise Failure("The server has had no room for ten minutes. Run this again to send the rest.")


def follow(
    client: Client,
    operations: list[Operation],
    wait: bool,
    as_json: bool,
    summary: dict[str, Any] | None = None,
) -> None:
    """Wait for operations if asked to, and show what their generations changed."""
    generations = []
    if wait:
        with progress("Remembering", len(operations) if len(operations) > 1 else None) as advance:
            for index, operation in enumerate(operations):
                operations[index] = operation = client.wait(operation)
                if operation.HasField("response") and (found := generation_of(client, operation)):
                    generations.append(found)
                advance(1)
    failed = [operation for operation in operations if operation.HasField("error")]
    running = [operation for operation in operations if not operation.done]
    read = sum(metadata(generation).report.events_read for generation in generations)

    if as_json:
        results = [to_document(generation).get("response", {}) for generation in generations]
        changes = [change for result in results for change in result.get("generatedMemories", [])]
        outcome = {"eventsRead": read, "generatedMemories": changes} if wait else {}
        print_json({**(summary or {}), "operations": [each.name for each in operations], **outcome})
    elif generations:
        if summary and not failed and read < summary["turns"]:
            note(f"{read:,} of them {'was' if read == 1 else 'were'} new.")
        show_changes(generations)
    elif running:
        say(f"Accepted. To follow it: memorybank operations wait {last_id(running[-1].name)}")
    elif not failed:
        say("Nothing new to remember.")
    if failed:
        kept = " Its events are kept: see `memorybank streams windows`."
        raise Failure(
            f"Operation {last_id(failed[0].name)} failed: {failed[0].error.message.rstrip('.')}."
            + (kept if hasattr(metadata(failed[0]), "generate_memories_operation") else "")
            + (f" {len(failed) - 1} more failed too." if len(failed) > 1 else "")
        )
