"""`memorybank operations`."""

import json
from typing import Annotated

import typer
from google.longrunning import operations_pb2 as api

from memorybank_server.cli.client.connection import Client, paged, require_success
from memorybank_server.cli.client.options import (
    AsJson,
    Connected,
    Limit,
    OptionalScope,
    client_command,
)
from memorybank_server.cli.client.reports import explain, generation_of, metadata, operation_row
from memorybank_server.cli.client.views import show_list
from memorybank_server.cli.output import print_json, print_table, progress, say
from memorybank_server.core.names import last_id
from memorybank_server.core.protojson.to_json import to_document

app = typer.Typer(help="See what a generation did, and why.", no_args_is_help=True)

OperationId = Annotated[str, typer.Argument(help="The operation's id or name.")]


@app.command("list")
@client_command
def list_(
    client: Connected,
    scope: OptionalScope,
    running: Annotated[bool, typer.Option("--running", help="Only unfinished ones.")] = False,
    limit: Limit = 20,
    as_json: AsJson = False,
) -> None:
    """List the operations of a scope, or of the bank, newest first."""
    tests = ["done=false"] if running else []
    if scope:
        tests.append(f"scope={json.dumps(json.dumps(scope), ensure_ascii=False)}")
    request = api.ListOperationsRequest(name=client.bank, filter=" AND ".join(tests))
    operations = paged(client.operations.ListOperations, request, "operations")
    show_list(operations, operation_row, "operations", as_json, limit)


@app.command()
@client_command
def get(client: Connected, operation: OperationId, as_json: AsJson = False) -> None:
    """Show an operation, with the facts it kept and dropped."""
    _show(client, _get(client, operation), as_json)


@app.command()
@client_command
def wait(
    client: Connected,
    operation: OperationId,
    timeout: Annotated[
        float | None, typer.Option(min=0, metavar="SECONDS", help="Give up after this long.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Wait for an operation to end, and show it. Fails if it did."""
    with progress("Waiting"):
        finished = client.wait(_get(client, operation), timeout)
    _show(client, finished, as_json)
    require_success(finished)


@app.command()
@client_command
def cancel(client: Connected, operation: OperationId, as_json: AsJson = False) -> None:
    """Cancel an operation. Ingested events are kept."""
    name = client.name("operations", operation)
    client.operations.CancelOperation(api.CancelOperationRequest(name=name))
    _show(client, _get(client, name), as_json)


def _get(client: Client, id_or_name: str) -> api.Operation:
    request = api.GetOperationRequest(name=client.name("operations", id_or_name))
    operation: api.Operation = client.operations.GetOperation(request)
    return operation


def _show(client: Client, operation: api.Operation, as_json: bool) -> None:
    if as_json:
        print_json(to_document(operation))
        return
    print_table([operation_row(operation)])
    generation = generation_of(client, operation)
    if generation and metadata(generation).HasField("report"):
        say()
        if generation is not operation:
            say(f"Its events went to operation {last_id(generation.name)}.")
        explain(metadata(generation).report)
