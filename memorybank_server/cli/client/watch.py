"""`memorybank watch`."""

import time
from typing import Annotated

import grpc
import typer

from generated.admin_pb2 import MemoryChange, WatchMemoriesRequest
from memorybank_server.cli.client.options import Connected, OptionalScope, client_command
from memorybank_server.cli.client.views import memory_text, scope_text, when
from memorybank_server.cli.output import note, print_json, say
from memorybank_server.core.names import last_id
from memorybank_server.core.protojson.to_json import to_document

_RECONNECT_SECONDS = 0.5


@client_command
def watch(
    client: Connected,
    scope: OptionalScope,
    cursor: Annotated[
        str, typer.Option(metavar="TEXT", help="Resume after this, as --json gave it.")
    ] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, a change a line.")] = False,
) -> None:
    """Follow changes to a scope's memories, or to the bank's. A server's restart loses none."""
    request = WatchMemoriesRequest(parent=client.bank, scope=scope, cursor=cursor)
    has_connected = False
    while True:
        is_connected = False
        try:
            for response in client.admin.WatchMemories(request):
                if not is_connected:
                    note("Connected again." if has_connected else "Watching. Ctrl-C stops.")
                    is_connected = has_connected = True
                request.cursor = response.cursor
                if not response.HasField("change"):
                    continue
                if as_json:
                    print_json(to_document(response), one_line=True)
                else:
                    say(_line(response.change))
        except grpc.RpcError as error:
            if not has_connected or error.code() is not grpc.StatusCode.UNAVAILABLE:
                raise
        if is_connected:
            note("The server went away. Waiting for it to come back.")
        time.sleep(_RECONNECT_SECONDS)


def _line(change: MemoryChange) -> str:
    memory = change.memory
    what = [last_id(memory.name), scope_text(memory.scope), memory_text(memory)]
    if change.action == change.ERASED:
        what = [f"scope {change.scope_id}"]
    action = change.Action.Name(change.action).lower()
    return "  ".join([when(change.change_time), f"{action:7}", *what]).rstrip()
