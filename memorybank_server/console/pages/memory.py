"""One memory: its content, its settings and its revisions."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from starlette.responses import Response

from generated.memory_pb2 import Memory, MemoryMetadataValue
from memorybank_server.console import display, wording
from memorybank_server.console.forms import Form
from memorybank_server.console.pages.memories import link_to_schema
from memorybank_server.console.visit import Visit, redirect
from memorybank_server.core.errors import Aborted, InvalidArgument, NotFound
from memorybank_server.core.phrases import value_text

_PAGE = 20


async def show(visit: Visit) -> Response:
    config = await visit.open_config()
    name = _name(visit)
    page = await visit.call(
        "ListMemoryRevisions", parent=name, page_size=_PAGE, page_token=visit.query["page"]
    )
    # Each revision is shown against the one before it, which for the last is on the next page.
    earlier = list(page.memory_revisions[1:])
    if token := page.next_page_token:
        beyond = await visit.call("ListMemoryRevisions", parent=name, page_size=1, page_token=token)
        earlier += beyond.memory_revisions
    memory = None
    with suppress(NotFound):  # deleted, but its revisions can still restore it
        memory = await visit.call("GetMemory", name=name)
    scope = dict(memory.scope) if memory else visit.scope
    schema_id = memory.structured_content.schema_id if memory else ""
    return visit.render(
        "memory.html",
        memory=memory,
        scope=scope,
        schema_id=schema_id,
        schema_url=link_to_schema(visit, config, schema_id, scope),
        values=visit.sent("save") or (_form_of(memory) if memory else Form()),
        page=page,
        earlier=earlier,
    )


async def save(visit: Visit) -> Response:
    memory = await visit.call("GetMemory", name=_name(visit))
    form, shown = visit.form, _form_of(memory)
    if form["version"] != memory.update_time.ToJsonString():
        raise Aborted(wording.CHANGED_MEANWHILE)
    changes: dict[str, Any] = {}
    if form.differs(shown, "content"):
        changes |= _content(form, memory) | {"context": "Edited in the console."}
    if form.differs(shown, "expire_time"):
        changes["expire_time"] = _time(form["expire_time"], "expire_time")
    if form.differs(shown, "metadata"):
        changes["metadata"] = _metadata(form)
    if changes:
        await visit.call(
            "UpdateMemory",
            memory=Memory(name=memory.name, **changes),
            update_mask={"paths": list(changes)},
        )
    return redirect(visit.here(done="saved", page=""))


async def delete(visit: Visit) -> Response:
    memory = await visit.call("GetMemory", name=_name(visit))
    await visit.call("DeleteMemory", name=memory.name)
    return redirect(visit.here(scope=memory.scope, page=""))


async def roll_back(visit: Visit) -> Response:
    await visit.call("RollbackMemory", name=_name(visit), target_revision_id=visit.form["revision"])
    return redirect(visit.here(done="rolled-back", page=""))


def _name(visit: Visit) -> str:
    return f"{visit.parent}/memories/{visit.request.path_params['memory']}"


def _form_of(memory: Memory) -> Form:
    metadata = {key: display.metadata_value(value) for key, value in memory.metadata.items()}
    form = Form(
        content=memory.fact or value_text(display.field(memory)[1]),
        metadata=display.json_text(metadata) if metadata else "",
    )
    if memory.HasField("expire_time"):
        form["expire_time"] = memory.expire_time.ToDatetime().isoformat(timespec="minutes")
    return form


def _content(form: Form, memory: Memory) -> dict[str, Any]:
    if memory.fact:
        return {"fact": form["content"].strip()}
    name, old = display.field(memory)
    value = form["content"] if isinstance(old, str) else form.json("content")
    schema_id = memory.structured_content.schema_id
    return {"structured_content": {"schema_id": schema_id, "data": {name: value}}}


def _time(text: str, field: str) -> datetime | None:
    if not text:
        return None
    try:
        time = datetime.fromisoformat(text)
        return time.replace(tzinfo=time.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise InvalidArgument(field, "must be a time, such as 2030-01-31T12:00") from None


def _metadata(form: Form) -> dict[str, MemoryMetadataValue]:
    entries = form.json("metadata") if form["metadata"].strip() else {}
    if not isinstance(entries, dict):
        raise InvalidArgument("metadata", "must be a JSON object")
    return {key: _metadata_value(key, value) for key, value in entries.items()}


def _metadata_value(key: str, value: Any) -> MemoryMetadataValue:
    match value:
        case str():
            return MemoryMetadataValue(string_value=value)
        case bool():
            return MemoryMetadataValue(bool_value=value)
        case int() | float():
            return MemoryMetadataValue(double_value=value)
        case {"time": str(text)} if len(value) == 1:
            return MemoryMetadataValue(timestamp_value=_time(text, "metadata"))
    raise InvalidArgument("metadata", f'{key} must be text, a number, true, false or {{"time": …}}')
