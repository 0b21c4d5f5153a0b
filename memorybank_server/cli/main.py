"""The entry point. A command's module is imported only when it runs, so that help is instant."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

# By section of the help: each command's `module:attribute` in this package, and its summary.
SECTIONS = {
    "Run a server": {
        "serve": ("serve:serve", "Run the server."),
        "demo": ("demo:demo", "Watch a temporary server remember a conversation."),
        "doctor": ("doctor:doctor", "Check the database, the models and the ports."),
        "keys": ("keys:app", "Create, list and revoke API keys."),
        "migrate": ("database:migrate", "Bring the database's tables up to date."),
        "reembed": ("reembed:reembed", "Switch to another embedding model."),
    },
    "Remember and recall": {
        "ingest": ("client.remember:ingest", "Turn transcripts into memories."),
        "generate": ("client.remember:generate", "Turn a few sentences into memories."),
        "search": ("client.recall:search", "Find a scope's most relevant memories."),
        "profile": ("client.recall:profile", "Show a scope's profiles."),
        "scopes": ("client.recall:scopes", "List the scopes that have memories."),
        "memories": ("client.memories:app", "List, add and delete memories."),
        "revisions": ("client.revisions:app", "Show a memory's history, or roll it back."),
        "watch": ("client.watch:watch", "Follow changes to memories as they happen."),
    },
    "Look after banks": {
        "banks": ("client.banks:app", "Create, configure and delete banks."),
        "streams": ("client.streams:app", "See pending events, flush them, retry failures."),
        "operations": ("client.operations:app", "See what a generation did, and why."),
        "erase": ("client.data:erase", "Remove everything about a scope, for good."),
        "export": ("client.data:export", "Write a bank to a JSON Lines file."),
        "import": ("client.data:import_", "Read an export into a bank."),
    },
}
COMMANDS = {name: entry for section in SECTIONS.values() for name, entry in section.items()}


class _Commands(TyperGroup):
    """Lists stand-ins for the commands, and loads the one that is named."""

    def __init__(self, **attributes: Any) -> None:
        super().__init__(**attributes)
        for name, (_, summary) in COMMANDS.items():
            self.add_command(TyperCommand(name, help=summary))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, command, rest = super().resolve_command(ctx, args)
        return name, _load(name) if name else command, rest

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for title, section in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{name:10}", text) for name, (_, text) in section.items()])

    def invoke(self, ctx: Any) -> None:
        try:
            super().invoke(ctx)
            sys.stdout.flush()  # so that a closed pipe shows here, and not at exit
        except Exception as error:
            from memorybank_server.cli.failures import exit_for

            exit_for(error)


def _load(name: str) -> Any:
    module, _, attribute = COMMANDS[name][0].partition(":")
    target = getattr(import_module(f"{__package__}.{module}"), attribute)
    parent = typer.Typer(rich_markup_mode=None)
    if isinstance(target, typer.Typer):
        parent.add_typer(target, name=name)
    else:
        parent.command(name)(target)
    return typer.main.get_group(parent).commands[name]


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"memorybank {version('memorybank-server')}")
        raise typer.Exit


app = typer.Typer(
    cls=_Commands, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A self-hosted Memory Bank: long-term memory for AI agents."""


def main() -> None:
    # A search is one small matrix product, and more threads only fight the event loop for cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # memories are in any script, whatever the locale
    app(prog_name="memorybank")
