"""`memorybank streams`."""

from typing import Annotated

import typer

from generated import admin_pb2 as admin
from memorybank_server.cli.client.connection import paged
from memorybank_server.cli.client.options import (
    AsJson,
    Connected,
    Limit,
    OptionalScope,
    Scope,
    StreamId,
    Wait,
    client_command,
)
from memorybank_server.cli.client.remember import follow
from memorybank_server.cli.client.views import Row, rule_text, scope_text, show_list, when

app = typer.Typer(help="See pending events, flush them, and retry failures.", no_args_is_help=True)


@app.command("list")
@client_command
def list_(
    client: Connected, pairs: OptionalScope, limit: Limit = 100, as_json: AsJson = False
) -> None:
    """List the streams, with what each is waiting for."""
    request = admin.ListStreamsRequest(parent=client.bank, scope=pairs)
    streams = paged(client.admin.ListStreams, request, "streams")
    show_list(streams, _stream_row, "streams", as_json, limit)


@app.command()
@client_command
def flush(
    client: Connected,
    scope: Scope,
    stream: StreamId = "default",
    wait: Wait = True,
    as_json: AsJson = False,
) -> None:
    """Generate from a stream's pending events now."""
    request = admin.FlushStreamRequest(parent=client.bank, scope=scope, stream_id=stream)
    follow(client, [client.admin.FlushStream(request)], wait, as_json)


@app.command()
@client_command
def windows(
    client: Connected, pairs: OptionalScope, limit: Limit = 100, as_json: AsJson = False
) -> None:
    """List the flushed events that are not yet memories."""
    request = admin.ListWindowsRequest(parent=client.bank, scope=pairs)
    found = paged(client.admin.ListWindows, request, "windows")
    show_list(found, _window_row, "windows are waiting", as_json, limit)


@app.command()
@client_command
def retry(
    client: Connected,
    ids: Annotated[list[str], typer.Argument(help="As `streams windows` lists them.")],
    wait: Wait = True,
    as_json: AsJson = False,
) -> None:
    """Try parked or failing windows again now."""
    requests = (admin.RetryWindowRequest(parent=client.bank, window_id=each) for each in ids)
    follow(client, [client.admin.RetryWindow(request) for request in requests], wait, as_json)


def _stream_row(stream: admin.Stream) -> Row:
    return {
        "SCOPE": scope_text(stream.scope),
        "STREAM": stream.stream_id,
        "PENDING": stream.pending_events,
        "TRIGGER": rule_text(stream.rule),
        "FLUSH BY": when(stream.next_flush_time),
        "WAITING": stream.waiting_windows or "",
        "PARKED": stream.parked_windows or "",
        "ERROR": stream.last_error,
    }


def _window_row(window: admin.Window) -> Row:
    return {
        "ID": window.window_id,
        "SCOPE": scope_text(window.scope),
        "STREAM": window.stream_id,
        "STATE": window.State.Name(window.state).lower(),
        "EVENTS": window.event_count,
        "FAILURES": window.failures or "",
        "NEXT TRY": when(window.next_try_time),
        "ERROR": window.last_error,
    }
