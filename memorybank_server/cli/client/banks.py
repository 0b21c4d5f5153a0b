"""`memorybank banks`."""

from pathlib import Path
from typing import Annotated

import typer

from generated import memory_service_pb2 as api
from generated.bank_pb2 import ManagedSemanticMemoryConfig, MemoryBank, ReasoningEngine
from generated.engine_service_pb2 import GetReasoningEngineRequest, UpdateReasoningEngineRequest
from memorybank_server.cli.client.connection import (
    Client,
    bank_name,
    paged,
    require_success,
)
from memorybank_server.cli.client.json_files import file_label, read_object
from memorybank_server.cli.client.options import (
    AsJson,
    Connected,
    Limit,
    Yes,
    client_command,
    confirm,
)
from memorybank_server.cli.client.views import Row, show, show_list, when
from memorybank_server.cli.failures import BadInput
from memorybank_server.cli.output import print_json, print_table, progress, say
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.names import last_id
from memorybank_server.core.phrases import counted
from memorybank_server.core.protojson.from_json import fields_by_key, fill
from memorybank_server.core.protojson.to_json import to_document

app = typer.Typer(help="Create, configure and delete banks.", no_args_is_help=True)

BankId = Annotated[str | None, typer.Argument(help="The bank's id or name. Default: --bank.")]
ConfigFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="JSON: a bank, or only its configuration. - reads it in."),
]
_CONFIG = "managed_semantic_memory_config"


@app.command("list")
@client_command
def list_(client: Connected, limit: Limit = 100, as_json: AsJson = False) -> None:
    """List the banks."""
    banks = paged(client.api.ListMemoryBanks, api.ListMemoryBanksRequest(), "memory_banks")
    show_list(banks, _row, "banks", as_json, limit)


@app.command()
@client_command
def get(client: Connected, id: BankId = None, as_json: AsJson = False) -> None:
    """Show a bank and its configuration."""
    bank = _get(client, id)
    if as_json:
        print_json(to_document(bank))
        return
    print_table([_row(bank)])
    if config := to_document(bank.managed_semantic_memory_config):
        say()
        print_json(config)


@app.command()
@client_command
def create(
    client: Connected,
    name: Annotated[str, typer.Argument(help="A name for people to know it by.")] = "",
    config: ConfigFile = None,
    as_json: AsJson = False,
) -> None:
    """Create a bank."""
    bank, _ = _read_bank(config, name or None)
    operation = client.api.CreateMemoryBank(api.CreateMemoryBankRequest(memory_bank=bank))
    bank = client.result(operation, MemoryBank)
    number = last_id(bank.name)
    show(bank, as_json, f"Created bank {number}. Use it with --bank {number}.")


@app.command()
@client_command
def update(
    client: Connected,
    id: BankId = None,
    config: ConfigFile = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="A new name.")] = None,
    as_json: AsJson = False,
) -> None:
    """Replace the settings that a file names, and keep the others."""
    bank, paths = _read_bank(config, name)
    if not paths:
        raise BadInput("There is nothing to change. Give --name, or --config with a setting in it.")
    bank.name = client.bank if id is None else bank_name(id)
    request = api.UpdateMemoryBankRequest(memory_bank=bank, update_mask={"paths": paths})
    bank = client.result(client.api.UpdateMemoryBank(request), MemoryBank)
    show(bank, as_json, f"Updated bank {last_id(bank.name)}.")


@app.command("add-schema")
@client_command
def add_schema(
    client: Connected,
    schema_id: Annotated[str, typer.Argument(help="The profile's name, such as customer.")],
    file: Annotated[Path, typer.Argument(help="A JSON Schema. - is standard input.")],
    scope_key: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY", help="Only for scopes with this key. Repeatable."),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace a schema that has this id.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Add a profile schema, which later conversations fill in."""
    document = read_object(file).value
    # As an engine the bank has an etag, so a change made meanwhile is not overwritten.
    name = client.bank.replace("memoryBanks/", "reasoningEngines/")
    engine = client.engines.GetReasoningEngine(GetReasoningEngineRequest(name=name))
    configs = engine.context_spec.memory_bank_config.structured_memory_configs
    keys = sorted(set(scope_key or []))
    config = next((each for each in configs if sorted(each.scope_keys) == keys), None)
    schemas = (config or configs.add(scope_keys=keys)).schema_configs
    schema = next((each for each in schemas if each.id == schema_id), None)
    if schema and not replace:
        raise BadInput(f"The bank already has a schema {schema_id}. --replace replaces it.")
    schema = schema or schemas.add()
    schema.Clear()
    fill(schema, {"id": schema_id, "json_schema": document})
    engine.name = name
    mask = {"paths": ["context_spec.memory_bank_config.structured_memory_configs"]}
    request = UpdateReasoningEngineRequest(reasoning_engine=engine, update_mask=mask)
    client.result(client.engines.UpdateReasoningEngine(request), ReasoningEngine)
    show(_get(client, None), as_json, f"Bank {last_id(name)} now has the schema {schema_id}.")


@app.command()
@client_command
def delete(
    client: Connected,
    id: Annotated[str, typer.Argument(help="The bank's id or name.")],
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Delete a bank and all that it holds, for good."""
    bank, name = _get(client, id), bank_name(id)
    title = f"bank {last_id(name)}" + (f" ({bank.display_name})" if bank.display_name else "")
    page = client.api.RetrieveScopes(api.RetrieveScopesRequest(parent=name))
    held = ("over " if page.next_page_token else "") + counted(len(page.scopes), "scope")
    confirm(f"This deletes {title} and all that it holds, with the memories of {held}.", yes)
    with progress("Deleting"):
        operation = client.api.DeleteMemoryBank(api.DeleteMemoryBankRequest(name=name, force=True))
        require_success(client.wait(operation))
    show(bank, as_json, f"Deleted {title}.")


def _get(client: Client, id: str | None) -> MemoryBank:
    request = api.GetMemoryBankRequest(name=client.bank if id is None else bank_name(id))
    bank: MemoryBank = client.api.GetMemoryBank(request)
    return bank


def _row(bank: MemoryBank) -> Row:
    configs = bank.managed_semantic_memory_config.structured_memory_configs
    return {
        "ID": last_id(bank.name),
        "NAME": bank.display_name,
        "CREATED": when(bank.create_time),
        "SCHEMAS": ", ".join(schema.id for config in configs for schema in config.schema_configs),
        "DESCRIPTION": bank.description,
    }


def _read_bank(file: Path | None, display_name: str | None) -> tuple[MemoryBank, list[str]]:
    """The bank that a file describes, and the paths of the settings that it names."""
    bank, paths = MemoryBank(), []
    own, settings = map(
        fields_by_key, (MemoryBank.DESCRIPTOR, ManagedSemanticMemoryConfig.DESCRIPTOR)
    )
    if file:
        for key, value in read_object(file).value.items():
            try:
                fill(bank.managed_semantic_memory_config if key in settings else bank, {key: value})
            except InvalidArgument as error:
                raise BadInput(f"{file_label(file)}: {error}") from None
            if key in settings:
                paths.append(f"{_CONFIG}.{settings[key].name}")
            elif own[key].name == _CONFIG:
                paths += [f"{_CONFIG}.{settings[inner].name}" for inner in value or {}]
            else:
                paths.append(own[key].name)
    if display_name is not None:
        bank.display_name = display_name
        paths.append("display_name")
    return bank, paths
