"""`memorybank keys`. It works on the database itself, so it needs no key and no server."""

import json
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

import typer

from memorybank_server.cli.database import DATABASE_SETTINGS, command_database
from memorybank_server.cli.flags import with_settings
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.names import last_id
from memorybank_server.settings import Settings

if TYPE_CHECKING:
    from memorybank_server.db.pool import Database, Row

app = typer.Typer(help="Create, list and revoke API keys.", no_args_is_help=True)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
_Result = TypeVar("_Result")


@app.command()
@with_settings(*DATABASE_SETTINGS)
def create(
    settings: Settings,
    name: Annotated[str, typer.Argument(help="Who or what will use the key.")],
    role: Annotated[
        Literal["viewer", "editor", "admin"],
        typer.Option(help="A viewer reads, an editor also writes, an admin also manages banks."),
    ] = "editor",
    bank: Annotated[
        list[str] | None, typer.Option(help="Limit it to this bank, by id or name. Repeatable.")
    ] = None,
    scope: Annotated[
        list[str] | None, typer.Option(help="Limit it to scopes with this key=value. Repeatable.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Create a key and print it, once. From then on, servers require keys."""
    from memorybank_server.access.caller import Role
    from memorybank_server.access.keys import create_key
    from memorybank_server.core.names import parse_number

    def work(db: "Database") -> Awaitable[tuple[str, str]]:
        bank_ids = [parse_number(last_id(one), "Bank") for one in bank] if bank else None
        return create_key(db, name, Role[role.upper()], bank_ids, _pairs(scope or []))

    key_id, secret = _run(settings, work)
    print(json.dumps({"id": key_id, "key": secret}) if as_json else secret)
    if not as_json:
        print(
            f"Created {role} key {key_id}. Keep it now: it cannot be shown again.", file=sys.stderr
        )


@app.command("list")
@with_settings(*DATABASE_SETTINGS)
def list_(settings: Settings, as_json: AsJson = False) -> None:
    """List the keys, revoked ones included."""
    from rich.console import Console
    from rich.table import Table

    from memorybank_server.access.keys import list_keys

    keys = [_describe(row) for row in _run(settings, list_keys)]
    if as_json:
        print(json.dumps(keys))
    elif not keys:
        print("There are no keys. `memorybank keys create NAME` makes one.")
    else:
        table = Table("ID", "NAME", "ROLE", "BANKS", "SCOPE", "CREATED", "REVOKED", box=None)
        for column in table.columns:
            column.overflow = "fold"
        table.columns[0].no_wrap = True
        for key in keys:
            table.add_row(
                *(key["id"], key["name"], key["role"], ", ".join(key["banks"] or ["all"])),
                ", ".join(map("=".join, key["scope"].items())) or "all",
                *(key["create_time"][:10], (key["revoke_time"] or "")[:10]),
            )
        Console(markup=False, emoji=False).print(table)


@app.command()
@with_settings(*DATABASE_SETTINGS)
def revoke(
    settings: Settings,
    key: Annotated[str, typer.Argument(help="The key's id, or the key itself.")],
    as_json: AsJson = False,
) -> None:
    """Revoke a key. Every server stops accepting it within 5 seconds."""
    from memorybank_server.access.keys import revoke_key

    row = _run(settings, lambda db: revoke_key(db, key))
    print(json.dumps(_describe(row)) if as_json else f"Revoked key {row['id']} ({row['name']}).")


def _pairs(texts: list[str]) -> dict[str, str]:
    pairs = {key: value for key, _, value in (text.partition("=") for text in texts)}
    if len(pairs) < len(texts) or not all(pairs.values()):
        raise InvalidArgument("--scope", "takes key=value, with each key once")
    return pairs


def _describe(row: "Row") -> dict[str, Any]:
    return {
        "id": row["id"],
        "name": row["name"],
        "role": row["role"],
        "banks": row["bank_ids"] and list(map(str, row["bank_ids"])),
        "scope": row["scope_limit"],
        "create_time": row["create_time"].isoformat(),
        "revoke_time": row["revoke_time"] and row["revoke_time"].isoformat(),
    }


def _run(settings: Settings, work: Callable[["Database"], Awaitable[_Result]]) -> _Result:
    import asyncio

    async def run() -> _Result:
        async with command_database(settings) as db:
            return await work(db)

    return asyncio.run(run())
