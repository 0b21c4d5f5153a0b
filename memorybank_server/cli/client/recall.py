"""`memorybank search`, `profile` and `scopes`."""

from typing import Annotated

import typer

from generated import memory_service_pb2 as api
from memorybank_server.cli.client.connection import paged
from memorybank_server.cli.client.options import (
    AsJson,
    Connected,
    Limit,
    OptionalScope,
    Scope,
    client_command,
)
from memorybank_server.cli.client.views import Row, memory_text, profile_rows, scope_text, show_list
from memorybank_server.cli.output import note, print_json, print_table
from memorybank_server.core.names import last_id
from memorybank_server.core.protojson.to_json import to_document

Filter = Annotated[str, typer.Option(metavar="TEXT", help="""Such as 'fact=~".*tea.*"'.""")]


@client_command
def search(
    client: Connected,
    scope: Scope,
    query: Annotated[list[str], typer.Argument(help="A question, or a few words.")],
    limit: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="The most to show.")] = 5,
    filter: Filter = "",
    as_json: AsJson = False,
) -> None:
    """Find a scope's memories by meaning and by keyword, the closest first."""
    request = api.RetrieveMemoriesRequest(
        parent=client.bank,
        scope=scope,
        filter=filter,
        similarity_search_params={"search_query": " ".join(query), "top_k": limit},
    )
    found = client.api.RetrieveMemories(request).retrieved_memories
    show_list(found, _hit_row, f"memories found in {scope_text(scope)}", as_json)


def _hit_row(hit: api.RetrieveMemoriesResponse.RetrievedMemory) -> Row:
    return {
        "ID": last_id(hit.memory.name),
        "DISTANCE": f"{hit.distance:.2f}",
        "MEMORY": memory_text(hit.memory),
    }


@client_command
def profile(client: Connected, scope: Scope, as_json: AsJson = False) -> None:
    """Show a scope's profiles."""
    request = api.RetrieveProfilesRequest(parent=client.bank, scope=scope)
    response = client.api.RetrieveProfiles(request)
    if as_json:
        print_json(to_document(response)["profiles"])
    elif rows := profile_rows(response.profiles):
        print_table(rows)
    else:
        note(
            f"No profile for {scope_text(scope)}. Conversations fill one in once the bank has a "
            "schema: see `memorybank banks add-schema`."
        )


@client_command
def scopes(
    client: Connected,
    pairs: OptionalScope,
    text: Annotated[str, typer.Argument(help="Only scopes with this in a key or a value.")] = "",
    limit: Limit = 100,
    as_json: AsJson = False,
) -> None:
    """List the scopes that have memories, or those of them that contain given pairs."""
    request = api.RetrieveScopesRequest(parent=client.bank, query=text, contains=pairs)
    found = paged(client.api.RetrieveScopes, request, "scopes")
    show_list(found, lambda each: {"SCOPE": scope_text(each.scope)}, "scopes", as_json, limit)
