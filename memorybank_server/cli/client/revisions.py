"""`memorybank revisions`."""

from typing import Annotated

import typer

from generated.memory_pb2 import Memory
from generated.memory_service_pb2 import ListMemoryRevisionsRequest, RollbackMemoryRequest
from memorybank_server.cli.client.connection import paged
from memorybank_server.cli.client.options import AsJson, Connected, Limit, client_command
from memorybank_server.cli.client.views import memory_text, revision_row, show, show_list
from memorybank_server.core.names import last_id

app = typer.Typer(help="Show a memory's history, or roll it back.", no_args_is_help=True)

MemoryId = Annotated[str, typer.Argument(help="The memory's id or name.")]


@app.command("list")
@client_command
def list_(client: Connected, memory: MemoryId, limit: Limit = 100, as_json: AsJson = False) -> None:
    """List a memory's revisions, newest first."""
    request = ListMemoryRevisionsRequest(parent=client.name("memories", memory))
    revisions = paged(client.api.ListMemoryRevisions, request, "memory_revisions")
    show_list(revisions, revision_row, "revisions", as_json, limit)


@app.command()
@client_command
def rollback(
    client: Connected,
    memory: MemoryId,
    revision: Annotated[str, typer.Argument(help="The revision to restore.")],
    as_json: AsJson = False,
) -> None:
    """Restore a revision. This adds a revision and removes none."""
    name = client.name("memories", memory)
    request = RollbackMemoryRequest(name=name, target_revision_id=revision)
    restored = client.result(client.api.RollbackMemory(request), Memory)
    show(restored, as_json, f"Memory {last_id(name)} now says: {memory_text(restored)}")
