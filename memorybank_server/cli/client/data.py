"""`memorybank erase`, `export` and `import`."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Annotated

import typer

from generated import admin_pb2 as admin
from memorybank_server.cli.client.json_files import STDIN, file_label, open_input
from memorybank_server.cli.client.options import (
    AsJson,
    Connected,
    OptionalScope,
    Scope,
    Yes,
    client_command,
    confirm,
)
from memorybank_server.cli.client.views import scope_text, show
from memorybank_server.cli.failures import BadInput, Failure
from memorybank_server.cli.output import listing, note, progress
from memorybank_server.core.names import last_id
from memorybank_server.core.phrases import counted

_CHUNK_BYTES = 2**20
_ERASED = {
    "scopes": "scope",
    "memories": "memory",
    "revisions": "revision",
    "streams": "stream",
    "events": "pending event",
    "windows": "window",
    "operations": "operation",
    "sessions": "session",
    "session_events": "session event",
}


@client_command
def erase(
    client: Connected,
    pairs: Scope,
    exact: Annotated[
        bool, typer.Option("--exact", help="Only the scope with these pairs and no others.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count.")] = False,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Remove all that is held for every scope that contains these pairs, for good."""
    request = admin.EraseScopeRequest(parent=client.bank, scope=pairs, exact=exact, dry_run=True)
    where = f"for {scope_text(pairs)} in bank {last_id(client.bank)}"
    if dry_run or not yes:
        found = client.admin.EraseScope(request)
        if dry_run or not found.ByteSize():
            show(found, as_json, f"This would erase {_counts(found)} {where}.")
            return
        confirm(f"This erases {_counts(found)} {where}, for good.", yes)
    request.dry_run = False
    with progress("Erasing"):
        erased = client.admin.EraseScope(request)
    show(erased, as_json, f"Erased {_counts(erased)} {where}.")


def _counts(erased: admin.EraseScopeResponse) -> str:
    numbers = {noun: getattr(erased, field) for field, noun in _ERASED.items()}
    phrases = [counted(number, noun) for noun, number in numbers.items() if number]
    return listing(phrases) or "nothing"


@client_command
def export(
    client: Connected,
    pairs: OptionalScope,
    file: Annotated[Path, typer.Argument(help="- is standard output.", dir_okay=False)] = STDIN,
) -> None:
    """Write the bank, or the scopes that contain given pairs, as JSON Lines.

    The file appears whole or not at all, and only its owner can read it.
    """
    request = admin.ExportBankRequest(parent=client.bank, scope=pairs)
    lines = 0
    with _destination(file) as out, progress("Exporting"):
        for chunk in client.admin.ExportBank(request):
            out.write(chunk.data)
            lines += chunk.data.count(b"\n")
    part = f"the scopes with {scope_text(pairs)} of " if pairs else ""
    note(f"Exported {part}bank {last_id(client.bank)}, in {counted(lines, 'line')}.")


@contextmanager
def _destination(file: Path) -> Iterator[IO[bytes]]:
    if file == STDIN:
        if sys.stdout.isatty():
            raise BadInput("Name a file to export to, or pipe standard output.")
        yield sys.stdout.buffer
    elif file.exists() and not file.is_file():  # a pipe or a device must not be replaced
        with file.open("wb") as out:
            yield out
    else:
        file = file.resolve()
        if not os.access(file.parent, os.W_OK):
            raise BadInput(f"{file.parent}: is not a folder that this user can write to")
        with tempfile.TemporaryDirectory(prefix=".memorybank-", dir=file.parent) as folder:
            partial = Path(folder, file.name)
            partial.touch(mode=0o600)
            with partial.open("wb") as out:
                yield out
                out.flush()
                os.fsync(out.fileno())
            partial.replace(file)


@client_command
def import_(
    client: Connected,
    file: Annotated[Path, typer.Argument(help="- is standard input.")] = STDIN,
    as_json: AsJson = False,
) -> None:
    """Read an export, or memories as Google lists them. It is safe to run again.

    Bad lines are reported, and the others still land.
    """
    size = file.stat().st_size if file.is_file() else None
    with open_input(file) as source, progress("Importing", size) as advance:
        # Unbuffered: Python aborts at exit if gRPC's thread still holds a buffer's lock.
        chunks = iter(lambda: os.read(source.fileno(), _CHUNK_BYTES), b"")
        if not (first := next(chunks, None)):
            raise BadInput(f"{file_label(file)}: is empty")

        def requests() -> Iterator[admin.ImportBankRequest]:
            for data in chain([first], chunks):
                yield admin.ImportBankRequest(parent=client.bank, chunk={"data": data})
                advance(len(data))

        result = client.admin.ImportBank(requests())
    show(result, as_json, _imported(result))
    for problem in result.problems:
        note(f"{file_label(file)}, line {problem.line}: {problem.message}")
    if result.problem_count:
        raise Failure(f"Found {counted(result.problem_count, 'problem')}. The rest was imported.")


def _imported(result: admin.ImportBankResponse) -> str:
    others = {
        "revision": result.revisions_created,
        "session": result.sessions_created,
        "session event": result.session_events_created,
    }
    added = [counted(result.memories_created, "memory")]
    added += [counted(number, noun) for noun, number in others.items() if number]
    sentences = {
        f"Added {listing(added)}.": True,
        f"Updated {counted(result.memories_updated, 'memory')}.": result.memories_updated,
        f"Already had {counted(result.memories_skipped, 'memory')}.": result.memories_skipped,
        "Applied the configuration.": result.configuration_applied,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)
