"""`memorybank memories`."""

from typing import Annotated

import typer

from generated import memory_service_pb2 as api
from generated.memory_pb2 import NATURAL_LANGUAGE_COLLECTION, STRUCTURED_PROFILE, Memory
from memorybank_server.cli.client.connection import paged, require_success
from memorybank_server.cli.client.options import (
    AsJson,
    Connected,
    Limit,
    OptionalScope,
    Scope,
    Yes,
    client_command,
    confirm,
)
from memorybank_server.cli.client.recall import Filter
from memorybank_server.cli.client.views import Row, memory_text, scope_text, show, show_list, when
from memorybank_server.cli.output import listing, print_json, say
from memorybank_server.core.names import last_id
from memorybank_server.core.phrases import counted
from memorybank_server.core.protojson.to_json import to_document

app = typer.Typer(help="List, add and delete memories.", no_args_is_help=True)


@app.command("list")
@client_command
def list_(
    client: Connected,
    scope: OptionalScope,
    filter: Filter = "",
    limit: Limit = 100,
    as_json: AsJson = False,
) -> None:
    """List the facts and profile fields of a scope, or of the bank."""
    if scope:
        request = api.RetrieveMemoriesRequest(
            parent=client.bank,
            scope=scope,
            filter=filter,
            memory_types=[NATURAL_LANGUAGE_COLLECTION, STRUCTURED_PROFILE],
        )
        found = paged(client.api.RetrieveMemories, request, "retrieved_memories")
        memories = (each.memory for each in found)
    else:
        everything = api.ListMemoriesRequest(parent=client.bank, filter=filter)
        memories = (each for each in paged(client.api.ListMemories, everything, "memories"))

    def row(memory: Memory) -> Row:
        return {
            "ID": last_id(memory.name),
            "UPDATED": when(memory.update_time),
            "SCOPE": "" if scope else scope_text(memory.scope),
            "MEMORY": memory_text(memory),
        }

    show_list(memories, row, "memories", as_json, limit)


@app.command()
@client_command
def add(
    client: Connected,
    scope: Scope,
    fact: Annotated[str, typer.Argument(help="What to remember.")],
    id: Annotated[str, typer.Option("--id", metavar="ID", help="An id of your own for it.")] = "",
    as_json: AsJson = False,
) -> None:
    """Store a fact as given, with no extraction or merging."""
    request = api.CreateMemoryRequest(
        parent=client.bank, memory=Memory(fact=fact, scope=scope), memory_id=id
    )
    memory = client.result(client.api.CreateMemory(request), Memory)
    show(memory, as_json, f"Added memory {last_id(memory.name)}.")


@app.command()
@client_command
def delete(
    client: Connected,
    ids: Annotated[list[str], typer.Argument(help="The memories' ids or names.")],
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Delete memories. For 48 hours, a rollback can restore one."""
    names = dict.fromkeys(client.name("memories", each) for each in ids)
    memories = [client.api.GetMemory(api.GetMemoryRequest(name=name)) for name in names]
    texts = listing([f'"{memory_text(memory)}"' for memory in memories])
    confirm(f"This deletes {counted(len(memories), 'memory')}: {texts}.", yes)
    for name in names:
        require_success(client.wait(client.api.DeleteMemory(api.DeleteMemoryRequest(name=name))))
    if as_json:
        print_json([to_document(memory) for memory in memories])
    else:
        say(f"Deleted {counted(len(memories), 'memory')}.")
