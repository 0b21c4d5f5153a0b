"""Profile schemas: the list, and the editor with its Simple and JSON views."""

import json
from contextlib import suppress
from typing import Any

from google.protobuf.json_format import MessageToDict, ParseDict, ParseError
from starlette.responses import Response

from generated.bank_pb2 import StructuredMemoryConfig
from generated.schema_pb2 import Schema
from memorybank_server.console.forms import Form
from memorybank_server.console.schema_form import KINDS, apply_rows, fits_simple_view, rows_of
from memorybank_server.console.visit import Config, Visit, redirect
from memorybank_server.core.errors import InvalidArgument, NotFound

SchemaConfig = StructuredMemoryConfig.SchemaConfig

_NEW = {"type": "object", "properties": {"": {"type": "string"}}}
_LEADING = ("type", "title", "description")


async def index(visit: Visit) -> Response:
    listed = [
        (schema.id, keys_text(group), list(rows_of(_document(schema))))
        for group in (await visit.open_config()).structured_memory_configs
        for schema in group.schema_configs
    ]
    return visit.render("schemas.html", schemas=listed, kinds=KINDS)


async def editor(visit: Visit) -> Response:
    config = await visit.open_config()
    if not (values := visit.sent("edit")):
        values = Form(id=visit.query["id"], scope_keys=visit.query["keys"], view="simple")
        document = _document(_find(visit, config)[1]) if visit.query["id"] else _NEW
        _show(values, document)
    rows = list(rows_of(_simple_document(values))) if values["view"] == "simple" else []
    return visit.render("schema.html", values=values, rows=rows, kinds=KINDS)


async def edit(visit: Visit) -> Response:
    """Take in what was typed, then save it or show it again, perhaps in the other view."""
    form = visit.form
    if form["view"] == "simple" or form["step"] == "simple":
        document = _simple_document(form)
    else:
        document = form.json("document")
    if form["view"] == "simple":
        apply_rows(form, document)
    if form["step"] in ("simple", "json"):
        form["view"] = form["step"]
    if form["view"] == "simple":
        _show(form, document)
    elif form["step"] == "json":
        form["document"] = _text(document)
    if form["step"] != "save":
        return await editor(visit)
    _store(visit, await visit.open_config(), document)
    await visit.save_bank()
    return redirect(visit.url("schemas", done="saved"))


async def remove(visit: Visit) -> Response:
    config = await visit.open_config()
    _take_out(config, *_find(visit, config))
    await visit.save_bank()
    return redirect(visit.url("schemas", done="removed"))


def keys_text(group: StructuredMemoryConfig) -> str:
    return ", ".join(sorted(group.scope_keys))


def _simple_document(form: Form) -> Any:
    if not fits_simple_view(document := form.json("document")):
        raise InvalidArgument("document", 'must be an object, with its fields in "properties"')
    return document


def _show(form: Form, document: Any) -> None:
    form["document"] = _text(document)
    for row in rows_of(document):
        form |= {f"{row.key}.{name}": value for name, value in row.inputs.items()}


def _text(document: Any) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False)


def _document(schema: SchemaConfig) -> Any:
    stored = schema.schema if schema.HasField("schema") else schema.json_schema
    return _in_order(MessageToDict(stored))


def _in_order(value: Any, leading: tuple[str, ...] = _LEADING) -> Any:
    """Protobuf keeps no order, so the page gives one."""
    if isinstance(value, list):
        return [_in_order(item) for item in value]
    if not isinstance(value, dict):
        return value
    keys = [key for key in leading if key in value] + sorted(value.keys() - leading)
    return {key: _in_order(value[key], () if key == "properties" else _LEADING) for key in keys}


def _find(visit: Visit, config: Config) -> tuple[StructuredMemoryConfig, SchemaConfig]:
    for group in config.structured_memory_configs:
        for schema in group.schema_configs:
            if (schema.id, keys_text(group)) == (visit.query["id"], visit.query["keys"]):
                return group, schema
    raise NotFound("This bank has no such schema.")


def _take_out(config: Config, group: StructuredMemoryConfig, schema: SchemaConfig) -> None:
    group.schema_configs.remove(schema)
    if not group.schema_configs:  # left empty, it would hide the other schemas from its scopes
        config.structured_memory_configs.remove(group)


def _store(visit: Visit, config: Config, document: Any) -> None:
    keys = visit.form["scope_keys"]
    if visit.query["id"]:
        group, schema = _find(visit, config)
        if keys != keys_text(group):
            moved = SchemaConfig.FromString(schema.SerializeToString())
            _take_out(config, group, schema)
            schema = _group_for(config, keys).schema_configs.add()
            schema.CopyFrom(moved)
    else:
        schema = _group_for(config, keys).schema_configs.add(id=visit.form["id"].strip())

    # A client that set the OpenAPI form reads it back, for as long as that form can hold it.
    if schema.HasField("schema"):
        with suppress(ParseError, TypeError):
            schema.schema.CopyFrom(ParseDict(document, Schema()))
            return
        schema.ClearField("schema")
    schema.json_schema.Clear()
    ParseDict(document, schema.json_schema)


def _group_for(config: Config, text: str) -> StructuredMemoryConfig:
    keys = sorted({key.strip() for key in text.split(",")} - {""})
    groups = config.structured_memory_configs
    same = (group for group in groups if sorted(group.scope_keys) == keys)
    return next(same, None) or groups.add(scope_keys=keys)
