"""`memorybank demo`. The conversation is fixed; all that is shown of it comes from the server."""

import asyncio
import signal
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import uvloop

from generated import memory_service_pb2 as api
from generated.bank_pb2 import MemoryBank
from generated.memory_pb2 import STRUCTURED_PROFILE, Memory
from memorybank_server.app import run_server
from memorybank_server.cli.client.connection import Client, require_success
from memorybank_server.cli.client.reports import cost, generation_of, metadata, reading
from memorybank_server.cli.client.views import Row, memory_text, profile_rows, revision_row
from memorybank_server.cli.downloads import needed_recipes
from memorybank_server.cli.flags import with_settings
from memorybank_server.cli.output import note, print_table, progress, say
from memorybank_server.core.logs import configure_logs
from memorybank_server.core.protojson.from_json import fill
from memorybank_server.models.builtin.files import model_folder
from memorybank_server.settings import BUILTIN, Settings

SCOPE = {"user_id": "maya"}
SCHEMA = {
    "type": "object",
    "properties": {
        "name": {"type": "string", "description": "The user's first name"},
        "city": {"type": "string", "description": "The city where the user lives"},
        "job": {"type": "string", "description": "The user's job"},
    },
}
CONVERSATION = (
    ("user", "Hi! My name is Maya. I live in Lisbon."),
    ("model", "Nice to meet you, Maya. What can I do for you?"),
    ("user", "I work as a nurse. I am allergic to peanuts. What could I cook tonight?"),
    ("model", "How about a lentil stew? It is quick, and has no nuts in it."),
)
CHANGE_OF_MIND = (
    ("user", "Big news: I moved to Berlin."),
    ("model", "Congratulations! I hope you settle in quickly."),
)
QUESTION = "What food should I avoid?"


@with_settings("model", "embedding_model")
def demo(settings: Settings) -> None:
    """Stream a short conversation through a temporary server, and show what it remembers."""
    try:
        uvloop.run(_run(settings))
    except asyncio.CancelledError:
        raise SystemExit(128 + signal.SIGTERM) from None


async def _run(settings: Settings) -> None:
    task = asyncio.current_task()
    assert task
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    # The downloads report their progress, one at a time; the server's own lines would be noise.
    configure_logs("info")
    for recipe in needed_recipes(settings, settings.embedding_model or BUILTIN):
        await model_folder(recipe)
    configure_logs("error")
    note(f"Starting a temporary server with the model {settings.model}...")
    with TemporaryDirectory(prefix="memorybank-demo-") as folder:
        async with run_server(
            replace(settings, data_dir=Path(folder), grpc_port=0, http_port=0)
        ) as server:
            with Client(server.grpc_address) as client:
                await asyncio.to_thread(_play, client)
    note("The temporary server is gone. `memorybank serve` runs one that keeps its memories.")


def _play(client: Client) -> None:
    _add_schema(client)
    _heading("A conversation streams in, a turn a call")
    _stream(client, CONVERSATION)
    _show_scope(client)
    before = {memory.name: memory_text(memory) for memory in _fields(client)}

    _heading("Later, something changes")
    _stream(client, CHANGE_OF_MIND)
    _show_scope(client)
    for field in _fields(client):
        if before.get(field.name) != memory_text(field):
            _heading(f"The history of the field {', '.join(field.structured_content.data)}")
            request = api.ListMemoryRevisionsRequest(parent=field.name)
            rows = map(revision_row, client.api.ListMemoryRevisions(request).memory_revisions)
            _show([{key: row[key] for key in ("TIME", "CONTENT", "WHY")} for row in rows])

    _heading(f"A search for: {QUESTION}")
    found = _retrieve(client, similarity_search_params={"search_query": QUESTION, "top_k": 1})
    _show([{"BEST MATCH": memory.fact} for memory in found])
    say()


def _add_schema(client: Client) -> None:
    bank = MemoryBank(name=client.bank)
    config = bank.managed_semantic_memory_config.structured_memory_configs.add()
    fill(config.schema_configs.add(), {"id": "person", "json_schema": SCHEMA})
    operation = client.api.UpdateMemoryBank(api.UpdateMemoryBankRequest(memory_bank=bank))
    client.result(operation, MemoryBank)


def _stream(client: Client, turns: tuple[tuple[str, str], ...]) -> None:
    """The stream's trigger fires on the last turn."""
    for role, text in turns:
        say(f"{role:>5}: {text}")
        event = {"content": {"role": role, "parts": [{"text": text}]}}
        request = api.IngestEventsRequest(
            parent=client.bank,
            scope=SCOPE,
            direct_contents_source={"events": [event]},
            generation_trigger_config={"generation_rule": {"event_count": len(turns)}},
        )
        operation = client.api.IngestEvents(request)
    say()
    with progress("Remembering"):
        operation = client.wait(operation)
    require_success(operation)
    if generation := generation_of(client, operation):
        say(reading(metadata(generation).report))
        say(cost(metadata(generation).report))


def _show_scope(client: Client) -> None:
    _heading("Memories")
    for memory in (memories := _retrieve(client)):
        say(f"- {memory.fact}")
    if not memories:
        say("(none)")
    _heading("Profile")
    request = api.RetrieveProfilesRequest(parent=client.bank, scope=SCOPE)
    _show(profile_rows(client.api.RetrieveProfiles(request).profiles))


def _retrieve(client: Client, **fields: Any) -> list[Memory]:
    request = api.RetrieveMemoriesRequest(parent=client.bank, scope=SCOPE, **fields)
    return [each.memory for each in client.api.RetrieveMemories(request).retrieved_memories]


def _fields(client: Client) -> list[Memory]:
    return _retrieve(client, memory_types=[STRUCTURED_PROFILE])


def _heading(title: str) -> None:
    say()
    say(f"== {title} ==")


def _show(rows: list[Row]) -> None:
    if rows:
        print_table(rows)
    else:
        say("(none)")
