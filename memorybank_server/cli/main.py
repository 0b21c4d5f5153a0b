"""The entry point. Commands import what they need when they run, so that help is instant."""

import os
import sys

import typer

from memorybank_server.cli import database, keys, serve
from memorybank_server.core.errors import StartupError

app = typer.Typer(
    help="A self-hosted Memory Bank: long-term memory for AI agents.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(database.migrate)
app.add_typer(keys.app, name="keys")


@app.callback()
def _options() -> None:
    pass


def main() -> None:
    # A search is one small matrix product, and more threads only fight the event loop for cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app(prog_name="memorybank")
    except StartupError as error:
        sys.exit(f"error: {error}")
