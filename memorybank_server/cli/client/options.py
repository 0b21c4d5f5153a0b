"""The options that client commands share."""

import inspect
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, get_args

import grpc
import typer

from memorybank_server.cli.client.connection import Client
from memorybank_server.cli.failures import BadInput, Failure
from memorybank_server.cli.output import note
from memorybank_server.settings import Settings

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, in the REST API's form.")]
Limit = Annotated[int, typer.Option(min=0, metavar="N", help="The most to list; 0 lists all.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
Wait = Annotated[bool, typer.Option(help="Wait for the memories, and show them.")]
StreamId = Annotated[str, typer.Option(metavar="ID", help="The stream within the scope.")]


def _option(name: str, metavar: str | None, description: str, **rest: Any) -> Any:
    variable = f"MEMORYBANK_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, metavar=metavar, help=description, **rest)


def _pem(name: str, description: str) -> Any:
    return _option(name, "FILE", description, exists=True, dir_okay=False)


def _connect(
    bank: Annotated[str, _option("bank", "ID", "The bank's id or name.")] = "1",
    server: Annotated[
        str, _option("server", "HOST:PORT", "The server's gRPC address.")
    ] = f"{Settings.host}:{Settings.grpc_port}",
    api_key: Annotated[str | None, _option("api-key", "KEY", "If the server needs one.")] = None,
    tls: Annotated[bool, _option("tls", None, "Use TLS. Any certificate implies it.")] = False,
    ca_cert: Annotated[Path | None, _pem("ca-cert", "Trust these PEM authorities.")] = None,
    client_cert: Annotated[Path | None, _pem("client-cert", "For mutual TLS.")] = None,
    client_key: Annotated[Path | None, _pem("client-key", "That certificate's key.")] = None,
) -> Client:
    if not server or "://" in server:
        raise BadInput("--server takes the host and the gRPC port, as in 127.0.0.1:50051.")
    if bool(client_cert) != bool(client_key):
        raise BadInput("--client-cert and --client-key go together.")
    api_key = (api_key or "").strip()
    if not (api_key.isascii() and api_key.isprintable()):
        raise BadInput("--api-key holds a character that no key has.")
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")  # or it logs each failed handshake itself
    credentials = None
    if tls or ca_cert or client_cert:
        credentials = grpc.ssl_channel_credentials(
            _read_pem(ca_cert, "--ca-cert", "CERTIFICATE"),
            _read_pem(client_key, "--client-key", "PRIVATE KEY"),
            _read_pem(client_cert, "--client-cert", "CERTIFICATE"),
        )
    return Client(server, bank, api_key, credentials)


def _read_pem(path: Path | None, flag: str, label: str) -> bytes | None:
    data = path.read_bytes() if path else None
    if data is not None and f"{label}-----".encode() not in data:
        raise BadInput(f"{flag}: {path} holds no {label.lower()} in PEM form.")
    return data


def _pairs(
    scope: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE", help="A pair of the scope. Repeatable. [env var: MEMORYBANK_SCOPE]"
        ),
    ] = None,
    user: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Short for --scope user_id=ID. [env var: MEMORYBANK_USER]"),
    ] = None,
) -> dict[str, str]:
    # Flags replace both variables: a mixture would name a scope that nobody meant.
    if not scope and user is None:
        scope = [pair for pair in os.environ.get("MEMORYBANK_SCOPE", "").split(",") if pair]
        user = os.environ.get("MEMORYBANK_USER") or None
    if user == "":
        raise BadInput("--user is empty.")
    pairs = {"user_id": user} if user else {}
    for text in scope or []:
        key, _, value = text.partition("=")
        if not key or not value:
            raise BadInput(f"--scope takes key=value, not {text!r}.")
        if pairs.setdefault(key, value) != value:
            raise BadInput(f"--scope gives {key} two values.")
    return pairs


@wraps(_pairs)
def _scope(**options: Any) -> dict[str, str]:
    if not (pairs := _pairs(**options)):
        raise BadInput("Say whose memories: give --user ID or --scope key=value.")
    return pairs


Connected = Annotated[Client, _connect]
Scope = Annotated[dict[str, str], _scope]
OptionalScope = Annotated[dict[str, str], _pairs]


def client_command(command: Callable[..., None]) -> Callable[..., None]:
    """Replace each parameter of the three types above with the options that it is made from."""
    makers, own = {}, []
    shared: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if parameter.annotation in (Connected, Scope, OptionalScope):
            makers[name] = get_args(parameter.annotation)[1]
            shared[:0] = inspect.signature(makers[name]).parameters.values()
        else:
            own.append(parameter)

    @wraps(command)
    def run(**arguments: Any) -> None:
        _require_text(arguments)
        with ExitStack() as stack:
            for name, make in makers.items():
                made = make(
                    **{key: arguments.pop(key) for key in inspect.signature(make).parameters}
                )
                arguments[name] = stack.enter_context(made) if isinstance(made, Client) else made
            command(**arguments)

    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *shared)]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run


def _require_text(arguments: dict[str, Any]) -> None:
    for name, value in arguments.items():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, str) and item.encode(errors="replace").decode() != item:
                raise BadInput(f"{name}: is not valid UTF-8.")


def confirm(consequence: str, yes: bool) -> None:
    if yes:
        return
    if not sys.stdin.isatty():
        raise BadInput(f"{consequence} There is no terminal to ask on, so give --yes to go ahead.")
    note(consequence)
    if not typer.confirm("Go ahead?", err=True):
        raise Failure("Nothing was changed.")
