"""Creating, updating and listing banks."""

from datetime import datetime

from google.longrunning.operations_pb2 import Operation
from google.protobuf.field_mask_pb2 import FieldMask
from google.protobuf.json_format import MessageToDict, SerializeToJsonError

from generated.bank_pb2 import ReasoningEngine
from generated.engine_service_pb2 import ListReasoningEnginesRequest
from generated.memory_service_pb2 import ListMemoryBanksRequest
from memorybank_server.access.caller import Caller
from memorybank_server.banks.bank import Bank, BankMissing
from memorybank_server.banks.config import BankConfig
from memorybank_server.banks.spellings import (
    Resource,
    as_engine,
    as_resource,
    collection,
    config_path,
    engine_paths,
)
from memorybank_server.banks.triggers import rule_column
from memorybank_server.core import limits
from memorybank_server.core.checks import check_labels, check_text
from memorybank_server.core.clock import set_time
from memorybank_server.core.errors import Aborted, InvalidArgument
from memorybank_server.core.filtering import compile_filter, map_field, text_field, time_field
from memorybank_server.core.masks import copy_paths
from memorybank_server.core.names import BankName, parse_place
from memorybank_server.core.paging import Cursor, Page
from memorybank_server.core.sql import Params
from memorybank_server.db.pool import Connection, Database, Row
from memorybank_server.operations.render import render_operation
from memorybank_server.operations.store import record_finished

_FILTER_FIELDS = {
    "display_name": text_field("display_name"),
    "labels": map_field("labels"),
    "create_time": time_field("create_time"),
    "update_time": time_field("update_time"),
}


async def create_bank(db: Database, parent: str, sent: Resource, now: datetime) -> Operation:
    place = parse_place(parent)
    async with db.transaction() as tx:
        bank_id = await tx.fetchval(
            "INSERT INTO banks (place, create_time, update_time) VALUES ($1, $2, $2) RETURNING id",
            *(place, now),
        )
        name = str(BankName(place, collection(type(sent)), bank_id))
        return await _save(tx, "Create", name, bank_id, as_engine(sent), type(sent), now)


async def update_bank(
    db: Database, bank: Bank, sent: Resource, mask: FieldMask, now: datetime
) -> Operation:
    paths = engine_paths(sent, mask)
    changes = as_engine(sent)
    async with db.transaction() as tx:
        row = await tx.fetchrow("SELECT * FROM banks WHERE id = $1 FOR NO KEY UPDATE", bank.id)
        if not row:
            raise BankMissing(bank.id)
        if changes.etag and changes.etag != str(row["version"]):
            raise Aborted("The bank has changed since this etag was read.")
        engine = ReasoningEngine.FromString(row["body"])
        copy_paths(changes, engine, paths)
        return await _save(tx, "Update", bank.name, bank.id, engine, type(sent), now)


async def get_bank(db: Database, bank: Bank, kind: type[Resource]) -> Resource:
    if not (row := await db.fetchrow("SELECT * FROM banks WHERE id = $1", bank.id)):
        raise BankMissing(bank.id)
    return _render(bank.name, row, kind)


async def list_banks(
    db: Database,
    request: ListMemoryBanksRequest | ListReasoningEnginesRequest,
    caller: Caller,
    kind: type[Resource],
) -> tuple[list[Resource], str]:
    place = parse_place(request.parent)
    page = Page(request.page_size, request.page_token, [place, request.filter])
    allowed = None if caller.bank_ids is None else list(caller.bank_ids)
    params = Params(place, allowed, page.after.number if page.after else 0, page.limit)
    rows = await db.fetch(
        f"""
        SELECT * FROM banks
        WHERE coalesce(place = $1, true) AND coalesce(id = ANY ($2), true) AND id > $3
            AND {compile_filter(request.filter, _FILTER_FIELDS, params)}
        ORDER BY id LIMIT $4
        """,
        *params.values,
    )

    def render(row: Row) -> Resource:
        return _render(str(BankName(place or row["place"], collection(kind), row["id"])), row, kind)

    return page.fill(rows, render, lambda row: Cursor(row["id"]))


async def _save(
    tx: Connection,
    verb: str,
    name: str,
    bank_id: int,
    engine: ReasoningEngine,
    kind: type[Resource],
    now: datetime,
) -> Operation:
    _check(engine, kind)
    config = engine.context_spec.memory_bank_config
    [row] = await tx.fetch(
        """
        UPDATE banks SET body = $2, display_name = $3, labels = $4, default_rule = $5,
            update_time = $6, version = version + 1
        WHERE id = $1 RETURNING *
        """,
        *(bank_id, engine.SerializeToString(), engine.display_name, dict(engine.labels)),
        *(rule_column(config.generation_config.generation_trigger_config) or None, now),
    )
    resource = _render(name, row, kind)
    return render_operation(
        name, await record_finished(tx, bank_id, verb + kind.DESCRIPTOR.name, resource, now)
    )


def _check(engine: ReasoningEngine, kind: type[Resource]) -> None:
    field = "reasoning_engine" if kind is ReasoningEngine else "memory_bank"
    for output_only in ("name", "etag", "create_time", "update_time"):
        engine.ClearField(output_only)
    if engine.ByteSize() > limits.BANK_BYTES:
        raise InvalidArgument(field, f"is larger than {limits.BANK_BYTES} bytes")
    check_text(engine.display_name, f"{field}.display_name")
    check_text(engine.description, f"{field}.description")
    check_labels(engine.labels, f"{field}.labels")
    BankConfig(
        engine.context_spec.memory_bank_config,
        f"{field}.{config_path(kind)}",
        "customization_configs" if kind is ReasoningEngine else "unstructured_memory_configs",
    )
    try:
        MessageToDict(engine)
    except (SerializeToJsonError, ValueError):
        raise InvalidArgument(field, "holds a number, time or duration out of range") from None


def _render(name: str, row: Row, kind: type[Resource]) -> Resource:
    engine = ReasoningEngine.FromString(row["body"])
    engine.etag = str(row["version"])
    set_time(engine.create_time, row["create_time"])
    set_time(engine.update_time, row["update_time"])
    # Google's SDK fails on a context spec that has no memory bank config in it.
    if not engine.context_spec.HasField("memory_bank_config"):
        engine.ClearField("context_spec")
    resource = as_resource(engine, kind)
    resource.name = name
    return resource
